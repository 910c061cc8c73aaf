"""Ranks the words of an edit by how well they describe it."""

import math
from collections.abc import Sequence
from itertools import chain, filterfalse

import msgspec

from gistmark.history.text.deltas import Fragment
from gistmark.history.text.language import ArticleLanguage
from gistmark.history.text.texts import Texts
from gistmark.history.text.weights import WEIGHTS

# Limits on the work for one edit. The words that editors choose stand early, so reading further changes few labels.
_WORDS_READ = 120
_FRAGMENTS_SEARCHED = 200
_OTHER_LINES = 2
_KEPT = 20

HEADING = math.exp(WEIGHTS["heading"])
# Chosen by reading labels. A fit would favour these words, because summaries also name the passage that was edited,
# but a label has to say what is new in it.
ALREADY_THERE = 0.25
_LATE_IN_EDIT = tuple((1 + at) ** WEIGHTS["place_in_edit"] for at in range(2 * _WORDS_READ))
_LATE_IN_FRAGMENT = tuple((1 + at) ** WEIGHTS["place_in_fragment"] for at in range(_WORDS_READ))


class Keyword(msgspec.Struct, gc=False):
    worth: float
    stem: str
    fragment: Fragment
    at: int
    repeats: int


class Occurrence(msgspec.Struct, gc=False):
    """Where an edit first has a stem, and how often it has it."""

    word: str
    fragment: Fragment
    place_in_fragment: int
    place_in_edit: int
    heading: bool
    repeats: int = 1


def rank_keywords(
    fragments: Sequence[Fragment], other_side: Sequence[int], texts: Texts, language: ArticleLanguage
) -> tuple[list[Keyword], dict[str, float]]:
    """The best words, each where it first stands, and the worth of every stem.

    Words that are rare, repeated, early or in a heading count most. `other_side` is the changed lines on the
    other side of the edit: a word that they have too is less of a change.
    """
    first, there = occurrences(fragments, texts, language), already_there(other_side, texts, language)
    weigh, repeated = language.weight, WEIGHTS["repeats"]
    worth = {
        stem: weigh(it.word)
        * _LATE_IN_EDIT[it.place_in_edit]
        * _LATE_IN_FRAGMENT[it.place_in_fragment]
        * it.repeats**repeated
        * (HEADING if it.heading else 1)
        * (ALREADY_THERE if it.word in there else 1)
        for stem, it in first.items()
    }
    best = [(stem, first[stem]) for stem in sorted(worth, key=worth.__getitem__, reverse=True)[:_KEPT]]
    return [
        Keyword(worth[stem], stem, it.fragment, it.fragment.start + it.place_in_fragment, it.repeats)
        for stem, it in best
    ], worth


def occurrences(fragments: Sequence[Fragment], texts: Texts, language: ArticleLanguage) -> dict[str, Occurrence]:
    """By stem, for the words that are no stop words. Headings are read first."""
    first: dict[str, Occurrence] = {}
    fragments = fragments[:_FRAGMENTS_SEARCHED]
    passage = texts.passage
    headings = [
        it for it in fragments if passage(it.line).heading and it.sentence.casefold() not in language.appendices
    ]
    read = 0
    for fragment in chain(headings, filterfalse(headings.__contains__, fragments)):
        heading = fragment in headings
        found = language.split(fragment.sentence)[fragment.start : min(fragment.end, fragment.start + _WORDS_READ)]
        for at, stem in enumerate(map(language.telling_stem, found)):
            if stem in first:
                first[stem].repeats += 1
            elif stem is not None:
                first[stem] = Occurrence(found[at], fragment, at, read + at, heading)
        read += len(found)
        if read >= _WORDS_READ:
            break
    return first


def already_there(other_side: Sequence[int], texts: Texts, language: ArticleLanguage) -> set[str]:
    sentences = [sentence for line in other_side[:_OTHER_LINES] for sentence in texts.passage(line).sentences]
    return set(chain.from_iterable(map(language.split, sentences)))
