"""k-means on sparse rows. SciPy's own needs a dense table, which would take gigabytes for a large thread."""

import numpy as np

from gistmark.comments.arrays import Floats, Integers, Matrix, membership

# Chosen for speed; the paper gives no settings for k-means.
_STARTS = 3
_DRAWS = 5
_MOST_STEPS = 100


def kmeans(vectors: Matrix, count: int) -> Integers:
    """Each row's cluster, from the tightest of several runs. Copies can leave fewer clusters than `count`."""
    chance = np.random.default_rng(0)
    squares = vectors.multiply(vectors) @ np.ones(vectors.shape[1])
    runs = (_lloyd(vectors, squares, _first_centres(vectors, squares, count, chance)) for _ in range(_STARTS))
    return min(runs, key=lambda run: run[0])[1]


def _first_centres(vectors: Matrix, squares: Floats, count: int, chance: np.random.Generator) -> Floats:
    """k-means++ (Arthur and Vassilvitskii, 2007), which draws rows by their squared distance from the centres so far.

    Of several draws, the one that brings all rows nearest is kept.
    """
    centres = vectors[[chance.integers(len(squares))]].toarray()
    while len(centres) < count and (nearest := _distances(vectors, squares, centres).min(axis=1)).any():
        drawn = vectors[chance.choice(len(squares), _DRAWS, p=nearest / nearest.sum())].toarray()
        totals = np.minimum(_distances(vectors, squares, drawn), nearest[:, None]).sum(axis=0)
        centres = np.vstack([centres, drawn[totals.argmin()]])
    return centres


def _lloyd(vectors: Matrix, squares: Floats, centres: Floats) -> tuple[float, Integers]:
    """The sum of the rows' squared distances from their centres, and each row's cluster."""
    clusters = np.full(len(squares), -1)
    for _ in range(_MOST_STEPS):
        distances = _distances(vectors, squares, centres)
        before, clusters = clusters, np.unique(distances.argmin(axis=1), return_inverse=True)[1]
        if np.array_equal(before, clusters):
            break
        centres = (membership(clusters) @ vectors).toarray() / np.bincount(clusters)[:, None]
    return float(distances.min(axis=1).sum()), clusters


def _distances(vectors: Matrix, squares: Floats, centres: Floats) -> Floats:
    """Squared, with a line for each row and a column for each centre."""
    distances: Floats = np.maximum(squares[:, None] - 2 * (vectors @ centres.T) + (centres**2).sum(axis=1), 0)
    return distances
