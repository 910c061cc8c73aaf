"""Finds the comments that a pick speaks for."""

from collections.abc import Mapping

import numpy as np

from gistmark.comments.arrays import Flags, Floats, Integers, Matrix, best_first, scale_columns, spread, with_values
from gistmark.comments.corpus import Corpus
from gistmark.comments.corpus.cues import NEGATIONS
from gistmark.comments.themes import keyness

# Two subjects in common must be nearly all that the other comment says; three may be half of it.
_COVERED_BY_TWO, _COVERED_BY_MORE = 0.8, 0.5
_LEAST_COSINE = 0.18
"""A long pick contains many common terms by chance, so the shared terms must also be important in it."""
_LEAST_LIKENESS = 0.22
_NEGATION_REACH = 3
_SAMPLE = 2_000


class Audience:
    """A pick speaks for a comment if it holds most of that comment's subjects, and denies none that the other affirms.

    Each comment goes to the first pick that speaks for it, so the counts add up and do not depend on k.
    """

    def __init__(self, corpus: Corpus) -> None:
        self._vectors = corpus.shared_vectors
        self._subjects = scale_columns(corpus.has_term, (keyness(corpus) > 0).astype(np.float32))
        self._denied = corpus.count_terms(corpus.follows(NEGATIONS, _NEGATION_REACH)).minimum(corpus.has_term)
        self._affirmed = corpus.has_term - self._denied
        self._users = corpus.shared_vectors.T.tocsr()
        self._waiting = np.ones(len(corpus), dtype=bool)

    def sizes(self, rows: Integers) -> Integers:
        """How many of a sample of the thread each row could speak for."""
        sample = spread(np.arange(len(self._waiting)), _SAMPLE)
        return np.asarray((self._speaks_for(rows, sample) & (rows[:, None] != sample)).sum(axis=1))

    def claim(self, row: int, likeness: Mapping[int, float] | None = None) -> list[int]:
        """The rows that this one speaks for, nearest first. `likeness` is by row, where the encoder has judged it."""
        self._waiting[row] = False
        nearness = (self._vectors[row : row + 1] @ self._users).toarray()[0]
        near = np.flatnonzero((nearness >= _LEAST_COSINE) & self._waiting)
        rows = near[self._speaks_for(np.array([row]), near)[0]]
        if likeness:
            alike = np.array([other for other, value in likeness.items() if value >= _LEAST_LIKENESS], dtype=int)
            alike = alike[self._waiting[alike] & ~self._disagree(np.array([row]), alike)[0]]
            nearness[alike] = np.maximum(nearness[alike], [likeness[other] for other in alike.tolist()])
            rows = np.union1d(rows, alike)
        self._waiting[rows] = False
        return [int(other) for other in rows[best_first(nearness[rows])]]

    def _speaks_for(self, picks: Integers, others: Integers) -> Flags:
        subjects, vectors = self._subjects[picks], self._vectors[others]
        shared = _pairs(subjects, self._subjects[others])
        covered = _pairs(subjects, with_values(vectors, vectors.data**2))
        same = ((shared > 2) & (covered >= _COVERED_BY_MORE)) | ((shared == 2) & (covered >= _COVERED_BY_TWO))
        near = _pairs(self._vectors[picks], vectors) >= _LEAST_COSINE
        speaks_for: Flags = same & near & ~self._disagree(picks, others)
        return speaks_for

    def _disagree(self, picks: Integers, others: Integers) -> Flags:
        denied, affirmed = self._denied, self._affirmed
        return _pairs(denied[picks], affirmed[others]) + _pairs(affirmed[picks], denied[others]) > 0


def _pairs(left: Matrix, right: Matrix) -> Floats:
    products: Floats = (left @ right.T).toarray()
    return products
