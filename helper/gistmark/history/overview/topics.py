"""What a period was about: the subjects of the sentences that its edits worked on.

Each row carries its own topics, and a period's are their sum, so a saved report can add them up for any period.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import cache

from gistmark.history.graph.revision_graph import RevisionGraph
from gistmark.history.labels.folding.folding import Folding
from gistmark.history.labels.phrase import distinct
from gistmark.history.summary import Row, Topic
from gistmark.history.text.deltas import Fragment

LISTED = 30

# All chosen by reading the overviews of English articles, year by year.
_FRAGMENTS_READ = 4
_TOPICS_OF_A_SIZE = 1.5  # An edit has so many topics for each step of its size, which is a logarithm.
_LONGEST_TERM = 3  # Words.
_PHRASE = 3  # A phrase is more informative than its words.
_LINKED = 2
_UNCHANGED = 0.25  # The term stands in a changed sentence, and is not itself changed.
_SECTION = 0.5
_EVER_PRESENT = -0.3  # An exponent on a term's weight over all time, as the lead is worked on in every period.

_Term = tuple[str, int, int]
"""A group of words as written, and their range in the sentence."""


def popular_topics(rows: Sequence[Row]) -> list[Topic]:
    weights: dict[str, float] = defaultdict(float)
    for row in rows:
        for topic in row.topics:
            weights[topic.text] += topic.weight
    topics = [Topic(text, round(weight, 3)) for text, weight in weights.items()]
    return distinct(sorted(topics, key=lambda topic: -topic.weight), LISTED)


def add_topics(rows: Sequence[Row], graph: RevisionGraph, folding: Folding) -> None:
    """Set the topics of each edit that changed prose, and that is neither a revert nor reverted."""
    terms, language = _Terms(graph, folding), graph.language
    stem_of = cache(lambda term: language.stem_of(language.plain_form(term)))
    reverting = {row.reverted_by for row in rows}
    worked = [
        (row, terms.of_edit(at, row.section))
        for at, row in enumerate(rows)
        if graph.sizes[at] and not (row.reverted or row.kind or row.restores or row.id in reverting)
    ]
    forms = Counter(term for _, own in worked for term, _ in own)
    spellings = {stem_of(form): form for form, _ in reversed(forms.most_common())}
    totals: dict[str, float] = defaultdict(float)
    for _, own in worked:
        for term, weight in own:
            totals[stem_of(term)] += weight
    for row, own in worked:
        stems = ((stem_of(term), weight) for term, weight in own)
        row.topics = [
            Topic(spellings[stem], round(weight * totals[stem] ** _EVER_PRESENT, 3)) for stem, weight in stems
        ]


class _Terms:
    def __init__(self, graph: RevisionGraph, folding: Folding) -> None:
        self._graph = graph
        self._language = graph.language
        self._folding = folding
        self._in_sentence = cache(
            lambda sentence: () if folding.folds(sentence) else tuple(self._noun_groups(sentence))
        )
        self._worth = cache(self._worth_of)
        self._tells = cache(lambda word: len(word) > 1 and word[0].isalpha() and graph.language.weight(word) > 0)

    def of_edit(self, at: int, section: str | None) -> list[tuple[str, float]]:
        """An edit's best terms. A larger edit counts for more, but far less than its size."""
        texts = self._graph.texts
        delta = self._graph.deltas.of(texts.edit(at))
        weights: dict[str, float] = {}
        for fragment in sorted([*delta.added, *delta.removed], key=_length, reverse=True)[:_FRAGMENTS_READ]:
            for term, start, end in self._in_sentence(fragment.sentence):
                if weight := self._worth(term):
                    weight *= 1 if start < fragment.end and end > fragment.start else _UNCHANGED
                    weight *= _LINKED if term in texts.linked(fragment.line) else 1
                    weights[term] = max(weight, weights.get(term, 0))
        if section and weights and (weight := self._worth(section)):
            weights[section] = max(weight * _SECTION, weights.get(section, 0))
        size = math.log(2 + self._graph.sizes[at])
        best = sorted(weights, key=weights.__getitem__, reverse=True)[: math.ceil(size * _TOPICS_OF_A_SIZE)]
        return [(term, weights[term] * size) for term in best]

    def _worth_of(self, term: str) -> float:
        """0 for what names no subject, repeats the title, or has words that the editors did not keep."""
        language = self._language
        found = language.split(term)
        is_routine = term.casefold() in language.appendices or language.is_title(term)
        if is_routine or len(set(found)) < len(found) or not language.names_a_subject(term):
            return 0
        if not self._folding.kept.has_words(term):
            return 0
        return (_PHRASE if len(found) > 1 else 1) * max(map(language.weight, found))

    def _noun_groups(self, sentence: str) -> Iterator[_Term]:
        """Runs of nouns and adjectives. A name is a run of its own, and a long run keeps its end, which is its head."""
        found, gaps = self._language.split(sentence), self._language.gaps(sentence)
        start = None
        for at in range(len(found) + 1):
            is_noun = at < len(found) and self._is_noun(found, gaps, at, start is not None)
            if start is not None and not (is_noun and self._goes_on(found, gaps, at)):
                first = start if found[start].istitle() else max(start, at - _LONGEST_TERM)
                while first < at - 1 and gaps[first] == "-":
                    first += 1
                if at - first <= _LONGEST_TERM + 1 and not (at - first == 1 and _is_unit(found, first)):
                    term = "".join([gaps[it] * (it > first) + found[it] for it in range(first, at)])
                    yield term.removesuffix("'s").removesuffix("’s"), first, at
                start = None
            if is_noun and start is None:
                start = at

    def _is_noun(self, found: Sequence[str], gaps: Sequence[str], at: int, in_group: bool) -> bool:
        word = found[at]
        following = found[at + 1] if at + 1 < len(found) and gaps[at + 1] == " " else ""
        if not self._tells(word):  # A name goes on through "of", as in "Joseph of Arimathea".
            joins = in_group and gaps[at] == " " and word in self._language.name_joiners
            return joins and found[at - 1].istitle() and following.istitle() and self._tells(following)
        previous = found[at - 1] if in_group and gaps[at] == " " else ""
        return word.istitle() or not self._language.takes_more(previous, word, following)

    def _goes_on(self, found: Sequence[str], gaps: Sequence[str], at: int) -> bool:
        is_joined = not self._tells(found[at]) or not self._tells(found[at - 1])
        return gaps[at] == "-" or (
            gaps[at] == " " and (is_joined or found[at - 1][0].isupper() == found[at][0].isupper())
        )


def _is_unit(found: Sequence[str], at: int) -> bool:
    """As in "12 miles", "19:30 UTC" and "3:30 p.m. EDT"."""
    before = [word for word in found[max(at - 3, 0) : at] if len(word) > 1 or word.isdigit()]
    return not found[at].istitle() and bool(before) and before[-1][0].isdigit()


def _length(fragment: Fragment) -> int:
    return fragment.end - fragment.start
