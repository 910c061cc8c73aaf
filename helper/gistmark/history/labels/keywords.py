"""Which words of an edit say what it is about."""

from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

from gistmark.history.text.deltas import Fragment
from gistmark.history.text.language import ArticleLanguage
from gistmark.history.text.texts import Texts
from gistmark.history.text.weights import FACTORS

# Limits on the work for one edit. The words that editors choose stand early, so reading further changes few labels.
_WORDS_READ = 120
_FRAGMENTS_SEARCHED = 200
_OTHER_LINES = 2
_KEPT = 20

_LATE_IN_EDIT = tuple((1 + at) ** FACTORS.place_in_edit for at in range(2 * _WORDS_READ))
_LATE_IN_FRAGMENT = tuple((1 + at) ** FACTORS.place_in_fragment for at in range(_WORDS_READ))


class Keyword(NamedTuple):
    worth: float
    stem: str
    fragment: Fragment
    at: int


def rank_keywords(
    fragments: Sequence[Fragment], other_side: Sequence[int], texts: Texts, language: ArticleLanguage
) -> tuple[list[Keyword], dict[str, float]]:
    """The best words, each where it first stands, and the worth of every word as written.

    Words that are rare, repeated, early or in a heading count most. `other_side` is the changed lines on the
    other side of the edit: a word that they have too is less of a change.
    """
    first: dict[str, tuple[float, str, Fragment, int]] = {}
    repeats: dict[str, int] = {}
    stems: dict[str, str] = {}
    weigh, stem_of = language.weight, language.stem_of
    sentences = [sentence for line in other_side[:_OTHER_LINES] for sentence in texts.passage(line).sentences]
    there = set(chain.from_iterable(map(language.split, sentences)))
    read = 0
    for fragment, factor in _headings_first(fragments, texts, language):
        start = fragment.start
        found = language.split(fragment.sentence)[start : min(fragment.end, start + _WORDS_READ)]
        for at, word in enumerate(found):
            if weight := weigh(word):
                stem = stems[word] = stem_of(word)
                if stem in first:
                    repeats[stem] = repeats.get(stem, 1) + 1
                else:
                    weight *= factor * _LATE_IN_EDIT[read + at] * _LATE_IN_FRAGMENT[at]
                    first[stem] = (
                        weight * FACTORS.already_there if word in there else weight,
                        stem,
                        fragment,
                        start + at,
                    )
        read += len(found)
        if read >= _WORDS_READ:
            break
    worth = {stem: entry[0] for stem, entry in first.items()}
    for stem, times in repeats.items():
        worth[stem] *= times**FACTORS.repeats
    best = sorted(worth, key=worth.__getitem__, reverse=True)[:_KEPT]
    return [Keyword(worth[stem], *first[stem][1:]) for stem in best], {
        word: worth[stem] for word, stem in stems.items()
    }


def _headings_first(
    fragments: Sequence[Fragment], texts: Texts, language: ArticleLanguage
) -> list[tuple[Fragment, float]]:
    def factor(fragment: Fragment) -> float:
        is_heading = texts.passage(fragment.line).heading
        return FACTORS.heading if is_heading and fragment.sentence.casefold() not in language.appendices else 1

    return sorted([(found, factor(found)) for found in fragments[:_FRAGMENTS_SEARCHED]], key=lambda pair: -pair[1])
