"""What a worker computes for a history page. It keeps its last analyses, so that a change of period is quick."""

from functools import cached_property
from typing import TYPE_CHECKING

from msgspec.structs import replace

from gistmark.errors import GistmarkError
from gistmark.history.article import Article
from gistmark.history.changes.period import Period
from gistmark.history.changes.summary import ChangeSummary
from gistmark.history.summary import HistorySummary, Label, PhraseHistory
from gistmark.sources.wiki.cache.cached_history import CachedHistory

if TYPE_CHECKING:
    from gistmark.history.lineage.find import Finder
    from gistmark.history.summarize import Analysis

KEPT_ARTICLES = 2


class _Unpacked:
    def __init__(self, snapshot: CachedHistory) -> None:
        self.snapshot = snapshot
        self._analysis: Analysis | None = None

    @cached_property
    def article(self) -> Article:
        return self.snapshot.article()

    @cached_property
    def finder(self) -> "Finder":
        from gistmark.history.lineage.find import Finder

        return self._analysis.finder if self._analysis else Finder(self.article)

    def analysis(self, method: str) -> "Analysis":
        from gistmark.history.analysis import analyse

        if not self._analysis or self._analysis.method != method:
            self._analysis = analyse(self.article, method)
        return self._analysis

    def summary(self, method: str, start: int | None, end: int | None, *, topics: bool) -> HistorySummary:
        from gistmark.history.summarize import summarize

        return summarize(self.analysis(method), start, end, topics)


class Histories:
    """The articles that one worker analysed last."""

    def __init__(self) -> None:
        self._by_name: dict[str, _Unpacked] = {}  # Least recently used first.

    def keep(self, name: str, snapshot: CachedHistory) -> _Unpacked:
        known = self._by_name.pop(name, None)
        self._by_name[name] = known if known and known.snapshot == snapshot else _Unpacked(snapshot)
        if len(self._by_name) > KEPT_ARTICLES:
            del self._by_name[next(iter(self._by_name))]
        return self._by_name[name]


def label_rows(
    histories: Histories, name: str | None, snapshot: CachedHistory, method: str, rows: list[int]
) -> HistorySummary:
    """Without a name nothing is kept: a page's few texts are quickly analysed, and must not push a history out."""
    history = histories.keep(name, snapshot) if name else _Unpacked(snapshot)
    on_screen = set(rows)
    ids = [revision.id for revision in history.article.revisions if revision.id in on_screen]
    if not ids:
        raise GistmarkError("not-found", "These revisions are no longer in the history. Reload the page.")
    from gistmark.history.summarize import with_mentions

    return with_mentions(_only_rows(history.summary(method, ids[0], ids[-1], topics=False), on_screen), history.article)


def overview(
    histories: Histories, name: str, snapshot: CachedHistory, method: str, start: int | None, end: int | None
) -> HistorySummary:
    """Without the labels of single rows, which the overview does not draw and which would be most of the message."""
    summary = histories.keep(name, snapshot).summary(method, start, end, topics=True)
    return replace(summary, revisions=[replace(row, labels=[]) for row in summary.revisions], runs=[])


def find_phrase(histories: Histories, name: str, snapshot: CachedHistory, phrase: str) -> PhraseHistory:
    return histories.keep(name, snapshot).finder.find(phrase)


def changes(snapshot: CachedHistory, period: Period) -> ChangeSummary:
    from gistmark.history.changes.summarize import summarize_period

    return summarize_period(snapshot.article(), period)


def _only_rows(summary: HistorySummary, rows: set[int]) -> HistorySummary:
    """Include text only from the rows on screen, since only those were just confirmed as not hidden."""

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
        wars=[replace(war, turns=[], settled=None) for war in summary.wars if not rows.isdisjoint(war.revisions)],
        vandalism=[],
        surviving=[],
        extinct=[],
    )
