"""How much two shortlisted comments say the same thing, from 0 to 1."""

import numpy as np

from gistmark.comments.arrays import Floats, Integers, scale_columns, unit_rows
from gistmark.comments.corpus import Corpus

_WORDS_ALONE = 0.7
"""Shared words say less than words and meaning together, so their cosine is scaled down to match."""
_WORDS_WEIGHT = 1.8
"""Of that scaled cosine, against 1 for the encoder's."""


def by_words(corpus: Corpus, rows: Integers, title: str | None) -> Floats:
    """Everyone repeats the title, so sharing its terms counts for nothing."""
    vectors = unit_rows(scale_columns(corpus.vectors[rows], 1 - corpus.vocabulary.terms_in(title or "")))
    likeness: Floats = _WORDS_ALONE * (vectors @ vectors.T).toarray()
    return likeness


def with_meaning(words: Floats, vectors: Floats, title_vector: Floats | None) -> Floats:
    """Add the encoder's cosines, less what the title and the thread's common subject put into every vector."""
    if title_vector is not None:
        vectors = _unit(vectors - np.outer(vectors @ title_vector, title_vector))
    # The mean of a few comments is largely those comments, so less of it is taken.
    distinct = _unit(vectors - vectors.sum(axis=0) / (len(vectors) + 3))
    likeness: Floats = np.maximum(distinct @ distinct.T + _WORDS_WEIGHT * words, 0) / (1 + _WORDS_WEIGHT * _WORDS_ALONE)
    return likeness


def by_neighbours(likeness: Floats) -> Floats:
    """Comments that resemble the same others make the same point, even with no word in common."""
    profiles = _unit(likeness**2)
    indirect: Floats = profiles @ profiles.T
    np.fill_diagonal(indirect, 0)
    return indirect


def _unit(rows: Floats) -> Floats:
    unit: Floats = rows / np.maximum(np.linalg.norm(rows, axis=1, keepdims=True), 1e-9)
    return unit
