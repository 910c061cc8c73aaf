"""The few labels that stand for many edits: those of a scope, and the surviving and extinct topics."""

import math
from collections.abc import Iterable, Sequence

from gistmark.history.graph.revision_graph import RevisionGraph
from gistmark.history.labels.fates import CurrentText
from gistmark.history.labels.keywords import HEADING
from gistmark.history.labels.phrase import Phrase, distinct
from gistmark.history.methods import BASELINE_WORDS
from gistmark.history.overview.topics import LISTED
from gistmark.history.summary import Label, Row

_SCOPE_LABELS = 3  # As in the paper's Figure 5.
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


class TopLabels:
    def __init__(self, graph: RevisionGraph, method: str, rows: list[Row], phrases: Sequence[Sequence[Phrase]]) -> None:
        self._graph = graph
        self._method = method
        self._rows = rows
        self._phrases = phrases

    def of_scope(self, positions: list[int], is_branch: bool) -> list[Label]:
        """The best of its edits' labels. Phrases come before single words, and on the mainstream folded labels last."""
        rows = self._rows
        if self._method == "auto":  # Reverts, and what they removed, do not describe a scope.
            own = [at for at in positions if rows[at].restores is None and (is_branch or not rows[at].reverted)]
            labels = self._best_first(own) or self._best_first(positions[:1])
        else:
            labels = self._best_first(positions)
        if not is_branch:
            labels = [label for label in labels if not label.folded] or labels
        if self._method not in ("auto", "supergram"):
            return distinct(labels, BASELINE_WORDS)
        split = self._graph.language.split
        return distinct([label for label in labels if len(split(label.text)) > 1] or labels, _SCOPE_LABELS)

    def weigh(self, current: CurrentText | None) -> None:
        """Set the weight of each label that an edit newly added. An extinct one counts for more the longer it lived."""
        respelt = {row.id for row in self._rows if row.kind == "minor"}
        for at, row in enumerate(self._rows):
            for label, phrase in zip(row.labels, self._phrases[at], strict=True):
                is_new = label.change == "added" and row.restores is None and not label.restored
                if is_new and label.fate and not label.folded and label.removed_by not in respelt:
                    weight = self._score(label, phrase, at)
                    weight *= self._as_topic(label, phrase, row, current) if self._method == "auto" else 1
                    weight *= math.log(2 + (label.lived or 0) / _HOUR) if label.fate == "extinct" else 1
                    label.weight = round(weight, 5)

    def _as_topic(self, label: Label, phrase: Phrase, row: Row, current: CurrentText | None) -> float:
        """Noun phrases and links tell what an article gained or lost. Headings, lone words and bare values do not."""
        language, stands = self._graph.language, label.fate == "surviving"
        is_fleeting = row.reverted if stands else label.lived is not None and label.lived < _HOUR
        is_value = phrase.in_field or label.replaces or not any(map(str.isalpha, label.text))
        if is_fleeting or is_value or language.is_title(label.text):
            return 0
        if stands and not (current and _still_reads(label, phrase, current)):
            return 0
        found = language.split(label.text)
        if len(set(found)) == 1 < len(found):  # "test test"
            return 0
        factors = [
            (1 / HEADING, self._graph.texts.passage(phrase.line).heading),
            (_LONE_WORD, phrase.length == 1),
            (_CLAUSE, any(map(language.looks_like_verb, found[1:]))),
            (_REWORDED, not stands and current is not None and current.keys.issuperset(language.keys(label.text))),
        ]
        return math.prod([by for by, applies in factors if applies])

    def _best_first(self, positions: Iterable[int]) -> list[Label]:
        scored = [
            (self._score(label, phrase, at), label)
            for at in positions
            for label, phrase in zip(self._rows[at].labels, self._phrases[at], strict=True)
        ]
        return [label for _, label in sorted(scored, key=lambda pair: -pair[0])]

    def _score(self, label: Label, phrase: Phrase, at: int) -> float:
        score = phrase.score * (_REMOVAL if label.change == "removed" else 1)
        if self._method == "auto":
            score *= math.log(2 + self._graph.sizes[at])  # A larger edit says more.
            score *= _REWORDING if label.replaces or label.focus else 1
            score *= _LINKED if phrase.linked else 1
            score *= _APPENDIX if label.text.casefold() in self._graph.language.appendices else 1
        return score


def _still_reads(label: Label, phrase: Phrase, current: CurrentText) -> bool:
    """A label survives while its words do, even apart. A topic quotes the article, so it needs them as they were."""
    if label.elsewhere:  # A lone word is at another place by chance.
        return phrase.length > 1
    return current.holds(label.text) or current.holds(f"{label.text}'s")  # A label drops a possessive's ending.


def surviving_and_extinct(rows: Sequence[Row]) -> tuple[list[Label], list[Label]]:
    """Of what a period's own edits added."""
    labels = sorted([label for row in rows for label in row.labels if label.weight], key=lambda label: -label.weight)
    surviving, extinct = ([label for label in labels if label.fate == fate] for fate in ("surviving", "extinct"))
    return distinct(surviving, LISTED), distinct(extinct, LISTED)
