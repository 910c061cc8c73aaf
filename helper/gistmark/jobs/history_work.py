"""What a worker computes for a history page. It keeps its last analyses, so that a change of period is quick."""

from functools import lru_cache
from typing import TYPE_CHECKING

from msgspec.structs import replace

from gistmark.history.article import Article
from gistmark.history.summary import HistorySummary, Label, PhraseHistory
from gistmark.sources.wiki.snapshot import Snapshot

if TYPE_CHECKING:
    from gistmark.history.summarize import Analysis

KEPT = 2


def label_rows(snapshot: Snapshot, method: str, rows: list[int]) -> HistorySummary:
    from gistmark.history.summarize import analyse, summarize

    # A page's few texts are quickly analysed, and must not push a whole history out.
    whole = snapshot.only_texts is None
    article = _article(snapshot) if whole else snapshot.article()
    analysis = _analysis(snapshot, method) if whole else analyse(article, method)
    on_screen = set(rows)
    ids = [revision.id for revision in article.revisions if revision.id in on_screen]
    return _only_rows(summarize(analysis, ids[0], ids[-1], topics=False), on_screen)


def overview(snapshot: Snapshot, method: str, start: int | None, end: int | None) -> HistorySummary:
    """Without the labels of single rows, which the overview does not draw and which would be most of the message."""
    from gistmark.history.summarize import summarize

    summary = summarize(_analysis(snapshot, method), start, end)
    return replace(summary, revisions=[replace(row, labels=[]) for row in summary.revisions], runs=[])


def find_phrase(snapshot: Snapshot, phrase: str) -> PhraseHistory:
    from gistmark.history.find import find

    return find(_article(snapshot), phrase)


@lru_cache(KEPT)
def _article(snapshot: Snapshot) -> Article:
    return snapshot.article()


@lru_cache(KEPT)
def _analysis(snapshot: Snapshot, method: str) -> "Analysis":
    from gistmark.history.summarize import analyse

    return analyse(_article(snapshot), method)


def _only_rows(summary: HistorySummary, rows: set[int]) -> HistorySummary:
    """Quote the rows on screen alone: only of those has the wiki just confirmed that they are not hidden."""

    def quoting_rows(labels: list[Label]) -> list[Label]:
        return [label for label in labels if label.revision in rows]

    return replace(
        summary,
        revisions=[row for row in summary.revisions if row.id in rows],
        scopes=[
            replace(scope, labels=quoting_rows(scope.labels))
            for scope in summary.scopes
            if not rows.isdisjoint(scope.revisions)
        ],
        runs=[run for run in summary.runs if rows.issuperset(run.revisions)],
        wars=[war for war in summary.wars if not rows.isdisjoint(war.revisions)],
        surviving=[],
        extinct=[],
    )
