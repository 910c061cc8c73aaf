"""Whom a pick speaks for."""

import numpy as np

from gistmark.comments.arrays import Integers, best_first, with_values
from gistmark.comments.corpus import Corpus

_LEAST_COVERED = 0.5
_LEAST_TERMS = 2


class Audience:
    """The comments that no pick speaks for yet. Each goes to the first pick that can, so counts add up."""

    def __init__(self, corpus: Corpus) -> None:
        self._corpus = corpus
        self._shares = with_values(corpus.vectors, corpus.vectors.data**2).T.tocsr()
        self._waiting = np.ones(len(corpus), dtype=bool)

    def claim(self, row: int) -> list[int]:
        self._waiting[row] = False
        terms = self._corpus.has_term[[row]].indices
        shares = self._shares[terms]
        covered = shares.sum(axis=0)
        shared = np.bincount(shares.indices, minlength=len(covered))
        rows: Integers = np.flatnonzero(self._waiting & (covered >= _LEAST_COVERED) & (shared >= _LEAST_TERMS))
        self._waiting[rows] = False
        return [int(other) for other in rows[best_first(covered[rows])]]
