"""How much two comments say the same thing: by their letters and, where the encoder has read some, by meaning."""

import numpy as np

from gistmark.comments.arrays import Floats, Integers, Matrix
from gistmark.comments.corpus.encoding import Encoded

# Chosen with tests/bench/point_quality.py. None is sensitive: half or twice the value moves F1 by about 0.01.
_MEANING_SHARE = 0.35
_RIDGE = 0.6
_ESTIMATE_TRUST = 0.8
_DIRECTIONS = 64
_CHANCE_COMMENTS = 3
"""The mean of a few vectors is largely those vectors, so it is taken as if this many more were zero."""


class Likeness:
    """A cosine, from about 0 to 1.

    The encoder reads only some comments. The others' vectors are estimated from the comments whose letters they
    share, by kernel ridge regression, so that each still gains from what the thread's words mean.
    """

    def __init__(self, ngrams: Matrix, encoded: Encoded | None = None) -> None:
        self._ngrams = ngrams
        self._meanings = None if encoded is None or len(encoded.rows) == 0 else _meanings(ngrams, encoded)

    @property
    def by_meaning(self) -> bool:
        return self._meanings is not None

    def between(self, rows: Integers, others: Integers) -> Floats:
        """A table with a line for each of `rows`."""
        by_letters = _cosines(self._ngrams[rows], self._ngrams[others])
        if self._meanings is not None:
            by_letters *= 1 - _MEANING_SHARE
            by_letters += (_MEANING_SHARE * self._meanings[rows]) @ self._meanings[others].T
        return by_letters

    def to_centre(self, core: Integers, rows: Integers) -> Floats:
        """The mean likeness of each of `rows` to those of `core`."""
        letters = self._ngrams[core]
        means: Floats = self._ngrams[rows] @ np.bincount(letters.indices, letters.data, letters.shape[1]) / len(core)
        if self._meanings is not None:
            means += _MEANING_SHARE * (self._meanings[rows] @ self._meanings[core].mean(axis=0) - means)
        return means


def _cosines(left: Matrix, right: Matrix) -> Floats:
    if right.shape[0] == 1:  # A product of two sparse matrices takes longer to set up than this takes in all.
        return np.asarray(left @ right.toarray().T)
    if left.shape[0] == 1:
        return _cosines(right, left).T
    products: Floats = (left @ right.T).toarray()
    return products


def _meanings(ngrams: Matrix, encoded: Encoded) -> Floats:
    """Each row's vector, less what the thread's common subject puts into all, along its main directions."""
    distinct = _unit(encoded.vectors - encoded.vectors.sum(axis=0) / (len(encoded.rows) + _CHANCE_COMMENTS))
    known = _unit(distinct @ np.linalg.eigh(distinct.T @ distinct)[1][:, -_DIRECTIONS:]).astype(np.float32)
    read = ngrams[encoded.rows]
    coefficients = np.linalg.solve(_cosines(read, read) + _RIDGE * np.eye(len(known), dtype=np.float32), known)
    meanings = _ESTIMATE_TRUST * _unit(ngrams @ (read.T @ coefficients))
    meanings[encoded.rows] = known
    return meanings


def _unit(rows: Floats) -> Floats:
    unit: Floats = rows / np.maximum(np.linalg.norm(rows, axis=1, keepdims=True), 1e-9)
    return unit
