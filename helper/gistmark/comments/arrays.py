"""Array types, and the few operations that NumPy and SciPy lack."""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

Floats: TypeAlias = NDArray[np.floating[Any]]
Integers: TypeAlias = NDArray[np.integer[Any]]
Flags: TypeAlias = NDArray[np.bool_]
Matrix: TypeAlias = "sparse.csr_array[Any]"

# 2^64 divided by the golden ratio, as in Fibonacci hashing.
_MIXER = np.uint64(0x9E3779B97F4A7C15)


def with_values(matrix: Matrix, values: Floats) -> Matrix:
    """A matrix that has other values in the same cells."""
    return sparse.csr_array((values, matrix.indices, matrix.indptr), shape=matrix.shape)


def scale_columns(matrix: Matrix, factors: Floats) -> Matrix:
    return with_values(matrix, matrix.data * factors[matrix.indices])


def unit_rows(matrix: Matrix) -> Matrix:
    """Scale each row to length 1, so that products of rows are cosines."""
    lengths = np.sqrt(with_values(matrix, matrix.data**2).sum(axis=1))
    return with_values(matrix, matrix.data / np.repeat(np.maximum(lengths, 1e-12), np.diff(matrix.indptr)))


def membership(groups: Integers, count: int = 0) -> Matrix:
    """A row for each group, or for `count` if that is more, with 1 in the columns of its members."""
    sizes = np.bincount(groups, minlength=count)
    cells = (np.ones(len(groups), dtype=np.float32), np.argsort(groups, kind="stable"), np.append(0, np.cumsum(sizes)))
    return sparse.csr_array(cells, shape=(len(sizes), len(groups)))


def best_first(scores: Floats | Integers) -> Integers:
    """Indices by falling score. Scores are rounded so that floating-point noise ties, and the earlier index wins."""
    return np.argsort(-np.round(scores, 9), kind="stable")


def spread(rows: Integers, most: int) -> Integers:
    """Up to `most` of the rows, evenly spaced."""
    return rows if len(rows) <= most else rows[np.linspace(0, len(rows) - 1, most).astype(int)]


def row_means(counts: Matrix, values: Floats) -> Floats:
    """The mean value of what each row counts; 0 for an empty row."""
    means: Floats = counts @ values / np.maximum(counts.sum(axis=1), 1)
    return means


def run_hashes(tokens: Integers, rows: Integers, length: int) -> tuple[Integers, Integers]:
    """A hash of every run of `length` tokens within one row, and that row."""
    count = max(len(tokens) - length + 1, 0)
    hashes = np.zeros(count, dtype=np.uint64)
    for offset in range(length):
        hashes *= _MIXER
        hashes += tokens[offset : offset + count].astype(np.uint64)
    within = rows[:count] == rows[length - 1 :]
    return hashes[within], rows[:count][within]
