"""Continuous LexRank (Erkan and Radev, 2004): PageRank over links weighted by cosine."""

import numpy as np

from gistmark.comments.arrays import Floats, Integers
from gistmark.comments.corpus import Corpus

# The usual damping of PageRank (Brin and Page, 1998).
DAMPING = 0.85
_STEPS = 150
"""The error shrinks by the damping at each step, so this leaves under 1e-10."""


def score(corpus: Corpus, rows: Integers) -> Floats:
    """The table of cosines is the vectors times their transpose, so it is applied without being built."""
    vectors = corpus.vectors[rows]
    users = vectors.T
    link_totals = np.maximum(vectors @ vectors.sum(axis=0), 1e-12)
    scores = np.ones(len(rows))
    for _ in range(_STEPS):
        scores = 1 - DAMPING + DAMPING * (vectors @ (users @ (scores / link_totals)))
    return scores
