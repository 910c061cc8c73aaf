"""The paper's method: contract the token transition graph of a scope's deltas, and rank the supergrams by TF-IDF."""

import math
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from gistmark.history.labels.phrase import Phrase
from gistmark.history.labels.phrase_bounds import PhraseBounds
from gistmark.history.summary import Change
from gistmark.history.text.deltas import Delta, Fragment
from gistmark.history.text.language import ArticleLanguage

_START, _END = "^", "$"
_LONG = 10  # Figure 5 drops the stop words of a longer supergram.
_TOO_LONG = 20  # Section 3.5 excludes what is one unchanged text.
_PHRASES_OF_AN_EDIT = 3
_FRAGMENTS_READ = 100


class _Occurrence(NamedTuple):
    tokens: tuple[str, ...]
    change: Change
    fragment: Fragment
    start: int


def contract(fragments: Sequence[Sequence[str]]) -> list[list[tuple[int, int]]]:
    """Each fragment of tokens as ranges, each range one supergram.

    An edge is contracted when nothing else leaves its first token and nothing else enters its second. Beginning or
    ending a fragment is such an edge too.
    """
    edges = {edge for tokens in fragments for edge in pairwise([_START, *tokens, _END])}
    ways_out, ways_in = Counter(u for u, _ in edges), Counter(v for _, v in edges)
    ranges = []
    for tokens in fragments:
        borders = [at for at, (u, v) in enumerate(pairwise(tokens), 1) if ways_out[u] > 1 or ways_in[v] > 1]
        ranges.append(list(pairwise([0, *borders, len(tokens)])))
    return ranges


def label_scope(deltas: Sequence[Delta], language: ArticleLanguage, bounds: PhraseBounds) -> list[list[Phrase]]:
    """For each delta of a scope, its best supergrams, scored within the scope."""
    occurrences: list[list[_Occurrence]] = [[] for _ in deltas]
    for change in ("added", "removed"):
        for at, occurrence in _supergrams(deltas, change, language):
            occurrences[at].append(occurrence)
    frequency = Counter((found.change, found.tokens) for delta in occurrences for found in delta)
    spread = Counter(gram for delta in occurrences for gram in {(found.change, found.tokens) for found in delta})

    labelled = []
    for delta in occurrences:
        scored: dict[tuple[Change, tuple[str, ...]], tuple[float, _Occurrence]] = {}
        for found in delta:
            gram = (found.change, found.tokens)
            # The 1 keeps a scope of one delta from scoring all zeros.
            scored.setdefault(gram, (frequency[gram] * math.log(1 + len(deltas) / spread[gram]), found))
        labelled.append(_best(list(scored.values()), language, bounds))
    return labelled


def _supergrams(deltas: Sequence[Delta], change: Change, language: ArticleLanguage) -> list[tuple[int, _Occurrence]]:
    """Tokens are stems, so case and plurals are folded."""
    fragments = [
        (at, fragment)
        for at, delta in enumerate(deltas)
        for fragment in (delta.added if change == "added" else delta.removed)[:_FRAGMENTS_READ]
    ]
    tokens = [list(map(language.stem_of, fragment.words(language))) for _, fragment in fragments]
    return [
        (at, _Occurrence(tuple(own[start:end]), change, fragment, fragment.start + start))
        for (at, fragment), own, ranges in zip(fragments, tokens, contract(tokens), strict=True)
        for start, end in ranges
        if end - start <= _TOO_LONG
    ]


def _best(scored: list[tuple[float, _Occurrence]], language: ArticleLanguage, bounds: PhraseBounds) -> list[Phrase]:
    """Phrases come first; single words serve where there is nothing better."""
    phrases = []
    for score, (tokens, change, fragment, start) in sorted(scored, key=lambda it: (len(it[1].tokens) == 1, -it[0])):
        end = start + len(tokens)
        telling = [word for word in language.split(fragment.sentence)[start:end] if language.weight(word)]
        if telling:
            text = " ".join(telling) if len(tokens) > _LONG else bounds.text(fragment.sentence, start, end)
            phrases.append(Phrase.of(text, change, score, fragment, (start, end)))
        if len(phrases) == _PHRASES_OF_AN_EDIT:
            break
    return phrases
