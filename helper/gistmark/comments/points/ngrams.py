"""Comments as weighted runs of letters, which match across inflections and misspellings in any language."""

from functools import cached_property

import numpy as np
from scipy import sparse

from gistmark.comments.arrays import Floats, Integers, Matrix, run_hashes, scale_columns, unit_rows, with_values
from gistmark.comments.corpus import Corpus
from gistmark.comments.corpus.vocabulary import NO_TERM, folded_words

# Chosen by how well the nearest comments share a labelled point (tests/bench/point_quality.py has the labels).
_LETTERS = 4
_RARITY_POWER = 0.6
_LONG_WORD_POWER = 0.4
"""Scales down long words, which have more n-grams without carrying more meaning."""
_STOP_WORD_WEIGHT = 0.8
_PARTICLE_WEIGHT = 0.3
"""For a stop word in a script of syllables, which is mostly a particle or an ending."""
_SUBJECT_SHARE = 0.06
"""A term in more of the comments than this names what the whole thread is about, and not what is said of it."""
_SMALL_THREAD = 100
"""Added to the thread's size for that share, as in a small thread one point can hold a large part."""

_FIRST_SYLLABLE = 0x3040
"""From kana on, through Han and Hangul, a character is a syllable or a word, so runs of one and two are used."""


class Ngrams:
    def __init__(self, corpus: Corpus, stop_word_weight: float = _STOP_WORD_WEIGHT) -> None:
        self._corpus = corpus
        runs = _runs_of_words(corpus.vocabulary.words)
        users = np.minimum(np.bincount(corpus.word_counts.indices, minlength=runs.shape[0]) @ runs, len(corpus))
        rarity = np.log1p(len(corpus) / (users + 1)) ** _RARITY_POWER
        lengths = np.diff(runs.indptr)
        of_word = _word_weights(corpus, stop_word_weight) / lengths.clip(1) ** _LONG_WORD_POWER
        weighted = scale_columns(runs, rarity).data * np.repeat(of_word, lengths)
        self._of_words = with_values(runs, weighted.astype(np.float32))

    @cached_property
    def vectors(self) -> Matrix:
        """One unit row for each comment."""
        return self._vectors(self._corpus.word_counts)

    def of_texts(self, texts: list[str]) -> Matrix:
        """The same for parts of comments. Words that the thread lacks are left out."""
        numbers = self._corpus.vocabulary.numbers
        known = [[numbers[word] for word in folded_words(text) if word in numbers] for text in texts]
        rows = np.repeat(np.arange(len(texts)), [len(words) for words in known])
        columns = np.array([number for words in known for number in words], dtype=int)
        return self._vectors(_counts(rows, columns, (len(texts), len(numbers))))

    def _vectors(self, word_counts: Matrix) -> Matrix:
        return unit_rows(with_values(word_counts, np.sqrt(word_counts.data)) @ self._of_words)


def _word_weights(corpus: Corpus, stop_word_weight: float) -> Floats:
    terms = corpus.vocabulary.term
    shares = np.append(corpus.users_of_term, 0)[terms] / (len(corpus) + _SMALL_THREAD)
    is_syllabic = np.array([ord(word[0]) >= _FIRST_SYLLABLE for word in corpus.vocabulary.words], dtype=bool)
    of_stop_words = np.where(is_syllabic, _PARTICLE_WEIGHT, stop_word_weight)
    return np.where(terms == NO_TERM, of_stop_words, np.sqrt(_SUBJECT_SHARE / np.maximum(shares, _SUBJECT_SHARE)))


def _runs_of_words(words: list[str]) -> Matrix:
    """How often each word holds each run. Spaces mark the ends of an alphabetic word."""
    padded = [word if ord(word[0]) >= _FIRST_SYLLABLE else f" {word} " for word in words]
    letters = np.frombuffer("".join(padded).encode("utf-32-le"), dtype=np.uint32)
    lengths = np.array([len(word) for word in padded], dtype=int)
    owners = np.repeat(np.arange(len(words)), lengths)
    alphabetic = np.repeat(letters[np.cumsum(lengths) - lengths] == ord(" "), lengths)
    found = [run_hashes(letters[alphabetic], owners[alphabetic], _LETTERS)]
    found += [run_hashes(letters[~alphabetic], owners[~alphabetic], length) for length in (1, 2)]
    hashes, rows = (np.concatenate(parts) for parts in zip(*found, strict=True))
    distinct, columns = np.unique(hashes, return_inverse=True)
    return _counts(rows, columns, (len(words), len(distinct)))


def _counts(rows: Integers, columns: Integers, shape: tuple[int, int]) -> Matrix:
    ones: Floats = np.ones(len(rows), dtype=np.float32)
    return sparse.csr_array((ones, (rows.astype(np.int32), columns.astype(np.int32))), shape=shape)
