"""A summary of any period of an analysed history. This is cheap, so a change of period is quick."""

from msgspec.structs import replace

from gistmark.errors import GistmarkError
from gistmark.history.analysis import Analysis, analyse
from gistmark.history.article import Article
from gistmark.history.overview.top_labels import surviving_and_extinct
from gistmark.history.overview.topics import popular_topics
from gistmark.history.summary import (
    BranchStatistics,
    EditRun,
    HistorySummary,
    Label,
    MentionedRevision,
    Row,
    Scope,
    Topic,
)

__all__ = ["Analysis", "analyse", "summarize"]


def summarize(
    analysis: Analysis,
    start: int | None = None,
    end: int | None = None,
    topics: bool = True,
) -> HistorySummary:
    """`start` and `end` are revision ids, both included. Without `topics`, none are popular and none is dated."""
    texts = analysis.graph.texts
    period = _period(analysis, start, end)
    rows = analysis.rows[period.start : period.stop]
    ids = {row.id for row in rows}
    scopes = _scopes(analysis, period)
    branches = [len(scope.revisions) for scope in scopes if scope.kind == "branch"]
    statistics = BranchStatistics(len(branches), sum(branches), max(branches, default=0))
    surviving, extinct = surviving_and_extinct(rows)
    summary = HistorySummary(
        title=analysis.article.title,
        index_url=analysis.article.index_url,
        method=analysis.method,
        complete=texts.complete,
        texts_read=sum(texts.known[period.start : period.stop]),
        revisions=rows,
        scopes=scopes,
        runs=[run for run in analysis.runs if ids.issuperset(run.revisions)],
        wars=analysis.wars.during(period, disputes=True),
        vandalism=analysis.wars.during(period, disputes=False),
        branches=statistics if all(row.mainstream is not None for row in rows) else None,
        popular=_popular(analysis, period) if topics else [],
        surviving=_dated(surviving, analysis) if topics else surviving,
        extinct=_dated(extinct, analysis) if topics else extinct,
    )
    return with_mentions(summary, analysis.article)


def with_mentions(summary: HistorySummary, article: Article) -> HistorySummary:
    """So that a revision outside the summary's own can be shown with its date and editor."""
    if len(summary.revisions) == len(article.revisions):
        return summary
    groups: list[Row | Scope | EditRun] = [*summary.revisions, *summary.scopes, *summary.runs]
    labels = [*summary.surviving, *summary.extinct, *(label for group in groups for label in group.labels)]
    ids = {end for label in labels for end in (label.added_by, label.removed_by)}
    ids |= {other for row in summary.revisions for other in (row.reverted_by, row.restored_by, row.restores)}
    ids -= {row.id for row in summary.revisions}
    mentioned = [MentionedRevision(it.id, it.time, it.user) for it in article.revisions if it.id in ids]
    return replace(summary, mentioned=mentioned)


def _dated(topics: list[Label], analysis: Analysis) -> list[Label]:
    """A topic stands for a phrase wherever it is, so its `added_by` is the revision that Find credits with it."""
    texts, dated = analysis.graph.texts, []
    for topic in topics:
        at = analysis.finder.first_written(topic.text)
        first = texts.revisions[at].id if at is not None and texts.follows(at) else None
        dated.append(topic if at is None or first == topic.added_by else replace(topic, added_by=first, lived=None))
    return dated


def _period(analysis: Analysis, start: int | None, end: int | None) -> range:
    # Ids do not always rise with time: imported and restored revisions get new ones.
    positions = {row.id: at for at, row in enumerate(analysis.rows)}
    for revision in (start, end):
        if revision is not None and revision not in positions:
            raise GistmarkError("not-found", f"{analysis.article.title} has no revision {revision}.")
    ends = (0 if start is None else positions[start], len(analysis.rows) - 1 if end is None else positions[end])
    return range(min(ends), max(ends) + 1)


def _scopes(analysis: Analysis, period: range) -> list[Scope]:
    scopes = []
    for number, (kind, positions) in enumerate(analysis.graph.scopes):
        inside = [at for at in positions if at in period and analysis.rows[at].scope is not None]
        if inside:
            labels = analysis.top_labels.of_scope(inside, is_branch=kind == "branch")
            scopes.append(Scope(number, kind, [analysis.rows[at].id for at in inside], labels))
    return scopes


def _popular(analysis: Analysis, period: range) -> list[Topic]:
    texts, rows = analysis.graph.texts, analysis.rows
    if analysis.method == "auto":
        return popular_topics(rows[period.start : period.stop])
    from gistmark.history.paper.topics import lda_topics  # Late, as it loads numpy.

    sound = [at for at in period if texts.known[at] and not rows[at].reverted and rows[at].kind != "blanking"]
    return lda_topics([texts.versions[at] for at in sound], texts, analysis.graph.language)
