"""Short labels for groups of comments, in the commenters' own spelling."""

from collections import Counter, defaultdict

import numpy as np

from gistmark.comments.arrays import Integers, best_first, spread
from gistmark.comments.corpus import Corpus
from gistmark.comments.corpus.vocabulary import NO_TERM, written_words
from gistmark.comments.themes import keyness
from gistmark.text import words
from gistmark.text.abuse import abusive

# Chosen by reading the labels of real threads.
_MOST_TERMS = 3
_SAMPLE = 24
_MOST_WORDS = 3
_USUAL_NEIGHBOUR = 0.5
"""A word that stands beside the term in more than this share of its uses joins it: "battery life"."""

Phrase = tuple[str, ...]
Use = tuple[list[str], int]
"""A comment's words as written, and a place among them."""


def _telling_terms(corpus: Corpus, rows: Integers) -> list[int]:
    """The key terms that these comments use, and others do not."""
    users = corpus.has_term[rows].sum(axis=0)
    telling = keyness(corpus) * users**2 / np.maximum(corpus.users_of_term, 1) * (users > 1)
    return [int(term) for term in best_first(telling)[:_MOST_TERMS] if telling[term]]


def label(corpus: Corpus, rows: Integers) -> str:
    """The distinctive terms as these comments spell them, the most used first; empty if none can be shown."""
    named = _telling_terms(corpus, rows)
    holds = corpus.has_term[rows][:, named].toarray() > 0
    phrases = [_phrase(corpus, spread(rows[holds[:, at]], _SAMPLE), named[at]) for at in best_first(holds.sum(axis=0))]
    shown: list[Phrase] = []
    for phrase in sorted(phrases, key=len, reverse=True):  # "Saudi Arabia" makes "Saudi" needless.
        clean = phrase and not abusive(_written(phrase), corpus.language)
        if clean and not any(_overlap(corpus, phrase, other) for other in shown):
            shown.append(phrase)
    return ", ".join(map(_written, sorted(shown, key=phrases.index)))


def _written(phrase: Phrase) -> str:
    return ("" if words.is_unspaced("".join(phrase)) else " ").join(phrase)


def _overlap(corpus: Corpus, phrase: Phrase, other: Phrase) -> bool:
    terms, other_terms = (set(map(corpus.vocabulary.term_of, each)) - {NO_TERM} for each in (phrase, other))
    return any(corpus.vocabulary.related(term, other_term) for term in terms for other_term in other_terms)


def _phrase(corpus: Corpus, rows: Integers, term: int) -> Phrase:
    """The term's commonest spelling, with the words that usually stand beside it."""
    uses = [use for row in rows for use in _first_use(corpus, row, term)]
    before = after = 0
    for _ in range(_MOST_WORDS - 1):
        if usual := _sharing_neighbour(corpus, uses, after + 1):
            after += 1
        elif usual := _sharing_neighbour(corpus, uses, -before - 1):
            before += 1
        uses = usual or uses
    spellings = Counter(tuple(text[at - before : at + after + 1]) for text, at in uses)
    return max(spellings, key=spellings.__getitem__, default=())


def _first_use(corpus: Corpus, row: int, term: int) -> list[Use]:
    text = written_words(corpus.comments[row].text)
    places = np.flatnonzero(corpus.vocabulary.term[corpus.tokens_of(row)] == term)
    # Folding can, rarely, change where words break, and then the places do not match.
    return [(text, int(places[0]))] if len(text) == corpus.lengths[row] else []


def _sharing_neighbour(corpus: Corpus, uses: list[Use], offset: int) -> list[Use]:
    """The uses that have the same content word or number at `offset`, if they are most."""
    by_neighbour = defaultdict(list)
    for text, at in uses:
        if 0 <= at + offset < len(text):
            by_neighbour[words.fold(text[at + offset])].append((text, at))
    for neighbour, sharing in by_neighbour.items():
        usual = len(sharing) > max(_USUAL_NEIGHBOUR * len(uses), 1)
        # A Chinese character that is a stop word alone can still be part of a name.
        joins = corpus.vocabulary.term_of(neighbour) != NO_TERM or "一" <= neighbour <= "鿿"
        joins |= neighbour.isdigit() and offset > 0  # "Pixel 6"
        if usual and joins and not abusive(neighbour, corpus.language):
            return sharing
    return []
