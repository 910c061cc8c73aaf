"""How much two shortlisted comments say the same thing."""

from typing import NamedTuple

import numpy as np

from gistmark.comments.arrays import Floats, Integers, scale_columns, unit_rows
from gistmark.comments.corpus import Corpus

_WORDS_ALONE = 0.7
"""Shared words say less than words and meaning together, so their cosine is scaled down to match."""
_WORDS_WEIGHT = 1.8
"""Of that scaled cosine, against 1 for the encoder's."""
# Mean cosines. Threads under videos and news stay below the first; a debate of one motion passes the second.
_UNIFORM_WORDS = (0.125, 0.17)
_UNIFORM_MEANING = (0.42, 0.54)
_ENOUGH_TO_TELL = (30, 60)


class Likeness(NamedTuple):
    direct: Floats
    """For each pair, from 0 to 1."""
    uniformity: float
    """From 0, for a thread that ranges freely, to 1, where every comment is a short case on the same question."""

    def by_neighbours(self) -> Floats:
        """Comments that resemble the same others make the same point, even with no word in common."""
        profiles = _unit(self.direct**2)
        likeness: Floats = profiles @ profiles.T
        np.fill_diagonal(likeness, 0)
        return likeness


def by_words(corpus: Corpus, rows: Integers, title: str | None) -> Likeness:
    """Everyone repeats the title, so sharing its terms counts for nothing."""
    vectors = unit_rows(scale_columns(corpus.vectors[rows], 1 - corpus.vocabulary.terms_in(title or "")))
    unweighted = unit_rows(corpus.has_term[rows])
    uniformity = _uniformity((unweighted @ unweighted.T).toarray(), corpus.lengths[rows], _UNIFORM_WORDS)
    return Likeness(_WORDS_ALONE * (vectors @ vectors.T).toarray(), uniformity)


def with_meaning(words: Likeness, vectors: Floats, title_vector: Floats | None, lengths: Integers) -> Likeness:
    """Add the encoder's cosines, less what the title and the thread's common subject put into every vector."""
    uniformity = _uniformity(vectors @ vectors.T, lengths, _UNIFORM_MEANING)
    if title_vector is not None:
        vectors = _unit(vectors - np.outer(vectors @ title_vector, title_vector))
    # The mean of a few comments is largely those comments, so less of it is taken.
    distinct = _unit(vectors - vectors.sum(axis=0) / (len(vectors) + 3))
    direct = np.maximum(distinct @ distinct.T + _WORDS_WEIGHT * words.direct, 0) / (1 + _WORDS_WEIGHT * _WORDS_ALONE)
    return Likeness(direct, uniformity)


def _uniformity(cosines: Floats, lengths: Integers, span: tuple[float, float]) -> float:
    """Pairs count by length, so that a chorus of short praise does not hide the few who say more."""
    weights = np.outer(lengths, lengths) * (1 - np.eye(len(lengths)))
    mean_cosine = (cosines * weights).sum() / max(weights.sum(), 1)
    return float(np.interp(mean_cosine, span, (0, 1)) * np.interp(len(lengths), _ENOUGH_TO_TELL, (0, 1)))


def _unit(rows: Floats) -> Floats:
    unit: Floats = rows / np.maximum(np.linalg.norm(rows, axis=1, keepdims=True), 1e-9)
    return unit
