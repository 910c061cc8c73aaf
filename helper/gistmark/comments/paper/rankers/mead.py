"""MEAD (Radev and others, 2001): centroid value and position, with short and redundant comments put last."""

import numpy as np

from gistmark.comments.arrays import Floats, Integers, Matrix, best_first, scale_columns
from gistmark.comments.corpus import Corpus

# The defaults of the MEAD toolkit's length cutoff and reranker.
LEAST_WORDS = 9
MOST_COSINE = 0.7
_SET_BACK = 3
"""More than both features together can give."""


def score(corpus: Corpus, rows: Integers) -> Floats:
    counts = corpus.term_counts[rows]
    centroid = scale_columns(counts, -np.log(corpus.vocabulary.term_frequency)).mean(axis=0)
    centroid_value = corpus.has_term[rows] @ centroid
    position = 1 / np.sqrt(np.arange(1, len(rows) + 1))
    scores: Floats = centroid_value / max(centroid_value.max(), 1e-12) + position
    scores -= _SET_BACK * (corpus.lengths[rows] < LEAST_WORDS)
    return scores - _SET_BACK * _redundant(corpus.vectors[rows], scores)


def _redundant(vectors: Matrix, scores: Floats) -> Floats:
    """1 for each comment that is too close to a better one which was kept."""
    users = vectors.T.tocsr()
    redundant = np.zeros(len(scores))
    undecided = np.ones(len(scores), dtype=bool)
    for row in best_first(scores):
        undecided[row] = False
        if not redundant[row]:
            cosines = vectors[row : row + 1] @ users
            close = cosines.indices[cosines.data > MOST_COSINE]
            redundant[close[undecided[close]]] = 1
    return redundant
