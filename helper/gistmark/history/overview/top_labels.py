"""The few labels that stand for many edits: those of a scope, and the surviving and extinct topics."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from gistmark.history.analysis import Analysis
from gistmark.history.labels.phrase import Phrase, repeats
from gistmark.history.lineage.tracked import comparable
from gistmark.history.paper import baselines
from gistmark.history.summary import Label
from gistmark.history.text.weights import FACTORS

_SCOPE_LABELS = 3  # As in the paper's Figure 5.
_LISTED_TOPICS = 30
_HOUR = 3600

# Factors on a label's score. These and the next were chosen by reading the overviews of English articles.
_LINKED = 3
_REMOVAL = 0.7
_REWORDING = 0.3
_APPENDIX = 0.05

# Further factors for a topic, which is read without its edit.
_LONE_WORD = 0.15
_CLAUSE = 0.4
_REWORDED = 0.3


class _Candidate(NamedTuple):
    label: Label
    score: float
    phrase: Phrase


def scope_labels(analysis: Analysis, positions: list[int], is_branch: bool) -> list[Label]:
    """The best of its edits' labels. Phrases come before single words, and on the mainstream folded labels last."""
    rows = analysis.rows
    if analysis.method == "auto":  # Reverts, and what they took out, say nothing of a scope.
        own = [at for at in positions if rows[at].restores is None and (is_branch or not rows[at].reverted)]
        candidates = _candidates(analysis, own) or _candidates(analysis, positions[:1])
    else:
        candidates = _candidates(analysis, positions)
    if not is_branch:
        candidates = [found for found in candidates if not found.label.folded] or candidates
    if analysis.method not in ("auto", "supergram"):
        return _distinct(candidates, baselines.WORDS)
    split = analysis.graph.language.split
    return _distinct([found for found in candidates if len(split(found.label.text)) > 1] or candidates, _SCOPE_LABELS)


def surviving_and_extinct(analysis: Analysis, period: range) -> tuple[list[Label], list[Label]]:
    """Of what a period's own edits added. An extinct phrase counts for more the longer it lived, from an hour up."""
    respelt = {row.id for row in analysis.rows if row.kind == "minor"}
    additions = [
        found
        for found in _candidates(analysis, [at for at in period if analysis.rows[at].restores is None])
        if found.label.change == "added" and not found.label.folded and found.label.removed_by not in respelt
    ]
    if analysis.method == "auto":
        additions = _as_topics(additions, analysis)
    surviving = [found for found in additions if found.label.fate == "surviving"]
    extinct = [
        _Candidate(label, score * math.log(2 + (label.lived or 0) / _HOUR), phrase)
        for label, score, phrase in additions
        if label.fate == "extinct"
    ]
    return _distinct(surviving, _LISTED_TOPICS), _distinct(extinct, _LISTED_TOPICS)


def _as_topics(candidates: list[_Candidate], analysis: Analysis) -> list[_Candidate]:
    """Noun phrases and links tell what an article gained or lost. Headings, lone words and bare values do not."""
    texts, language, current = analysis.graph.texts, analysis.graph.language, analysis.current
    reverted = {row.id for row in analysis.rows if row.reverted}
    topics = []
    for label, score, phrase in candidates:
        stands = label.fate == "surviving"
        is_fleeting = label.revision in reverted if stands else label.lived is not None and label.lived < _HOUR
        if is_fleeting or phrase.in_field or not any(map(str.isalpha, label.text)) or language.is_title(label.text):
            continue
        factors = [
            (1 / FACTORS.heading, texts.passage(phrase.line).heading),
            (_LONE_WORD, phrase.length == 1),
            (_CLAUSE, any(map(language.looks_like_verb, language.split(label.text)[1:]))),
            (
                _REWORDED,
                not stands and current is not None and current.keys.issuperset(comparable(language.split(label.text))),
            ),
        ]
        topics.append(_Candidate(label, score * math.prod(by for by, applies in factors if applies), phrase))
    return topics


def _candidates(analysis: Analysis, positions: Iterable[int]) -> list[_Candidate]:
    candidates = []
    for at in positions:
        for label, phrase in zip(analysis.rows[at].labels, analysis.phrases[at], strict=True):
            score = phrase.score * (_REMOVAL if label.change == "removed" else 1)
            if analysis.method == "auto":
                score *= math.log(2 + analysis.graph.sizes[at])  # A larger edit says more.
                score *= _REWORDING if label.replaces or label.focus else 1
                score *= _LINKED if phrase.linked else 1
                score *= _APPENDIX if label.text.casefold() in analysis.graph.language.appendices else 1
            candidates.append(_Candidate(label, score, phrase))
    return candidates


def _distinct(candidates: list[_Candidate], most: int) -> list[Label]:
    chosen: list[Label] = []
    for label, _, _ in sorted(candidates, key=lambda found: -found.score):
        if not repeats(label.text, chosen):
            chosen.append(label)
            if len(chosen) == most:
                break
    return chosen
