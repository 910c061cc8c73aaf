"""A summary of any period of an analysed history. This is cheap, so a change of period is quick."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from gistmark.errors import GistmarkError
from gistmark.history import baselines
from gistmark.history.analysis import Analysis, analyse
from gistmark.history.summary import BranchStatistics, Fate, HistorySummary, Label, Scope, Topic
from gistmark.history.topics import SAMPLED_REVISIONS, popular_topics
from gistmark.history.wars import find_wars
from gistmark.history.wording import repeats

__all__ = ["Analysis", "analyse", "summarize"]

_SCOPE_LABELS = 3
_LISTED_TOPICS = 30
_REMOVAL_FACTOR = 0.7


class _Candidate(NamedTuple):
    label: Label
    score: float


def summarize(
    analysis: Analysis, start: int | None = None, end: int | None = None, topics: bool = True
) -> HistorySummary:
    """`start` and `end` are revision ids, both included. Without `topics`, LDA is neither imported nor run."""
    period = _period(analysis, start, end)
    rows = analysis.rows[period.start : period.stop]
    scopes = _scopes(analysis, period)
    ids = {row.id for row in rows}
    branches = [len(scope.revisions) for scope in scopes if scope.kind == "branch"]
    statistics = BranchStatistics(len(branches), sum(branches), max(branches, default=0))
    lasting = _lasting_additions(analysis, period)
    return HistorySummary(
        title=analysis.article.title,
        index_url=analysis.article.index_url,
        method=analysis.method,
        complete=analysis.texts.complete,
        texts_read=sum(analysis.texts.known[period.start : period.stop]),
        revisions=rows,
        scopes=scopes,
        runs=[run for run in analysis.runs if ids.issuperset(run.revisions)],
        wars=find_wars(rows, analysis.current),
        branches=statistics if all(row.mainstream is not None for row in rows) else None,
        popular=_popular(analysis, period) if topics else [],
        surviving=_topics(lasting, "surviving"),
        extinct=_topics(lasting, "extinct"),
    )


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
    for number, (kind, positions) in enumerate(analysis.scopes):
        inside = [at for at in positions if at in period and analysis.rows[at].scope is not None]
        if inside:
            labels = _scope_labels(analysis, inside, kind == "branch")
            scopes.append(Scope(number, kind, [analysis.rows[at].id for at in inside], labels))
    return scopes


def _scope_labels(analysis: Analysis, positions: list[int], is_branch: bool) -> list[Label]:
    """The best of its edits' labels. Those of reverts say nothing of the scope, and folded ones come last."""
    rows = analysis.rows
    own = [at for at in positions if rows[at].restores is None and (is_branch or not rows[at].reverted)]
    candidates = _candidates(analysis, own) or _candidates(analysis, positions[:1])
    if not is_branch:
        candidates = [found for found in candidates if not found.label.folded] or candidates
    if analysis.method not in ("auto", "supergram"):
        return _distinct(candidates, baselines.WORDS)
    phrases = [found for found in candidates if len(analysis.lexicon.split(found.label.text)) > 1]
    return _distinct(phrases or candidates, _SCOPE_LABELS)


def _candidates(analysis: Analysis, positions: Iterable[int]) -> list[_Candidate]:
    """In the default method, a larger edit says more."""
    candidates = []
    for at in positions:
        weight = math.log(2 + analysis.sizes[at]) if analysis.method == "auto" else 1
        for label, score in zip(analysis.rows[at].labels, analysis.scores[at], strict=True):
            candidates.append(_Candidate(label, score * weight * (1 if label.change == "added" else _REMOVAL_FACTOR)))
    return candidates


def _distinct(candidates: list[_Candidate], most: int) -> list[Label]:
    chosen: list[Label] = []
    for label, _ in sorted(candidates, key=lambda found: -found.score):
        if not repeats(label.text, chosen):
            chosen.append(label)
            if len(chosen) == most:
                break
    return chosen


def _lasting_additions(analysis: Analysis, period: range) -> list[_Candidate]:
    """What the period added, less reverts. An extinct phrase counts for more the longer it lived."""
    edits = [at for at in period if analysis.rows[at].restores is None]
    return [
        _Candidate(label, score * (math.log(2 + (label.lived or 0) / 3600) if label.fate == "extinct" else 1))
        for label, score in _candidates(analysis, edits)
        if label.change == "added" and not label.folded
    ]


def _topics(candidates: list[_Candidate], fate: Fate) -> list[Label]:
    return _distinct([found for found in candidates if found.label.fate == fate], _LISTED_TOPICS)


def _popular(analysis: Analysis, period: range) -> list[Topic]:
    texts, rows = analysis.texts, analysis.rows
    sound = [at for at in period if texts.known[at] and not rows[at].reverted and rows[at].kind != "blanking"]
    sample = [texts.versions[at] for at in sound[:: -(len(sound) // SAMPLED_REVISIONS + 1)]]
    return popular_topics(sample, texts, analysis.lexicon, names=analysis.method == "auto")
