"""Agglomerative clustering. SciPy's takes longer to import than a small thread takes to summarise, and cannot link
by a rule of ours."""

from collections.abc import Callable

import numpy as np

from gistmark.comments.arrays import Floats, Integers, Matrix, membership

_LEAST_COHESION = 0.15
"""A group that shares less has a centre of noise, which would lie close to any other. Chosen by reading groups."""

Closeness = Callable[[Floats, Matrix], Floats]
"""From the sums of likeness between groups, and the groups' members, to a new table of how close they are."""


def average_link(sums: Floats, members: Matrix) -> Floats:
    shares = 1 / np.diff(members.indptr).astype(np.float32)
    return sums * shares * shares[:, None]


def centre_link(sums: Floats, members: Matrix) -> Floats:
    """The cosine of two groups' centres. With 0 for each row's likeness to itself, a centre is only what is shared."""
    sizes = np.diff(members.indptr)
    lengths = sizes * np.sqrt(np.maximum(sums.diagonal() / sizes / (sizes - 1), _LEAST_COHESION))
    cosines: Floats = sums / lengths / lengths[:, None]
    return cosines


def agglomerate(likeness: Floats, groups: Integers, closeness: Closeness, least: float) -> Integers:
    """Join groups until none are as close as `least`. The result numbers them from 0.

    Each round joins every two groups that are each other's nearest, which for average link gives the same groups as
    joining one pair at a time (Murtagh, "A survey of recent advances in hierarchical clustering algorithms", 1983).
    """
    groups = np.unique(groups, return_inverse=True)[1]
    members = membership(groups)
    sums = _sum_blocks(likeness, members)
    while len(sums) > 1:
        close = closeness(sums, members)
        np.fill_diagonal(close, -np.inf)
        own, nearest = np.arange(len(close)), close.argmax(axis=1)
        joins = (nearest[nearest] == own) & (nearest < own) & (close[own, nearest] >= least)
        if not joins.any():
            break
        joined = (np.cumsum(~joins) - 1)[np.where(joins, nearest, own)]
        groups = joined[groups]
        members, sums = membership(groups), _sum_blocks(sums, membership(joined))
    return groups


def _sum_blocks(table: Floats, members: Matrix) -> Floats:
    sums: Floats = members @ np.ascontiguousarray((members @ table).T)
    return sums
