"""Whom a pick speaks for."""

from collections.abc import Mapping

import numpy as np

from gistmark.comments.arrays import best_first, with_values
from gistmark.comments.corpus import Corpus

_LEAST_COVERED = 0.5
"""The share of a comment's weight of terms that the pick must hold too."""
_LEAST_COSINE = 0.25
"""A long pick holds any few common terms, so they must also matter in the pick."""
_LEAST_TERMS = 2
_LEAST_LIKENESS = 0.33


class Audience:
    """The comments that no pick speaks for yet. Each goes to the first pick that can, so counts add up."""

    def __init__(self, corpus: Corpus) -> None:
        self._vectors = corpus.vectors
        self._users = corpus.vectors.T.tocsr()
        self._waiting = np.ones(len(corpus), dtype=bool)

    def claim(self, row: int, likeness: Mapping[int, float] | None = None) -> list[int]:
        """The rows that say much the same as this one, nearest first. `likeness` is by row, where it is known."""
        self._waiting[row] = False
        pick = self._vectors[row : row + 1]
        users = self._users[pick.indices]
        nearness = pick.data @ users
        covered = with_values(users, users.data**2).sum(axis=0)
        shared_terms = np.bincount(users.indices, minlength=len(covered))
        same = (covered >= _LEAST_COVERED) & (nearness >= _LEAST_COSINE) & (shared_terms >= _LEAST_TERMS)
        for other, alike in (likeness or {}).items():
            same[other] |= alike >= _LEAST_LIKENESS
            nearness[other] = max(nearness[other], alike)
        rows = np.flatnonzero(same & self._waiting)
        self._waiting[rows] = False
        return [int(other) for other in rows[best_first(nearness[rows])]]
