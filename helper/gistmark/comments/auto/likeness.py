"""How much two shortlisted comments say the same thing."""

from typing import NamedTuple

import numpy as np

from gistmark.comments.arrays import Floats, Integers, scale_columns, unit_rows
from gistmark.comments.corpus import Corpus

_WORDS_WEIGHT = 1.25
"""Against 1 for the encoder."""
_VARIED, _UNIFORM = 0.42, 0.56
"""Mean cosines by the encoder. Threads under videos and news stay below the first; a debate of one motion passes both."""


class Likeness(NamedTuple):
    direct: Floats
    """For each pair, from 0 to 1."""
    uniformity: float = 0.0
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
    return Likeness((vectors @ vectors.T).toarray())


def with_meaning(words: Likeness, vectors: Floats, title_vector: Floats | None, lengths: Integers) -> Likeness:
    """Add the encoder's cosines, less what the title and the thread's common subject put into every vector."""
    mean_cosine = np.average(
        vectors @ vectors.T, weights=np.outer(lengths, lengths) * (1 - np.eye(len(vectors))) + 1e-9
    )
    if title_vector is not None:
        vectors = _unit(vectors - np.outer(vectors @ title_vector, title_vector))
    # The mean of a few comments is largely those comments, so less of it is taken.
    distinct = _unit(vectors - vectors.sum(axis=0) / (len(vectors) + 3))
    direct = np.maximum(distinct @ distinct.T + _WORDS_WEIGHT * words.direct, 0) / (1 + _WORDS_WEIGHT)
    return Likeness(direct, float(np.interp(mean_cosine, [_VARIED, _UNIFORM], [0, 1])))


def _unit(rows: Floats) -> Floats:
    unit: Floats = rows / np.maximum(np.linalg.norm(rows, axis=1, keepdims=True), 1e-9)
    return unit
