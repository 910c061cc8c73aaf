"""Groups of comments that may make one point: found in a sample, and then extended to the whole thread."""

from typing import NamedTuple

import numpy as np
from scipy import sparse

from gistmark.comments.arrays import Floats, Integers, Matrix, best_first, membership, scale_columns
from gistmark.comments.linear import Features
from gistmark.comments.points.likeness import Likeness
from gistmark.comments.points.linkage import agglomerate, average_link, centre_link

# Chosen with tests/bench/point_quality.py.
_NEIGHBOURS = 8
_COMMENTS_A_NEIGHBOUR = 25
"""A small thread has small points, and so fewer neighbours."""
_NEIGHBOURS_WEIGHT = 1.9
_OWN_WEIGHT = 0.55
"""Of a comment's likeness to itself, most of which is wording that no other shares."""
_LEAST_LINK = 0.44
_LEAST_MERGE = 0.4
_PRAISE_PULL = 0.7
"""Thanks and compliments are one point in many wordings."""
_SIZE_PUSH = 2.0
_TONE_PUSH = 0.5
_OPPOSITE_TONES = 0.2
"""What is left of the likeness of two comments when one approves and the other does not."""
_LEAST_CORE = 3
_MOST_GROUPS = 24
"""A group that is too weak to be shown would still draw comments away from one that is."""
_COHESION_POWER = 1.7
_MOST_COMPLAINT_GROUPS = 6
_MOSTLY_COMPLAINING = 0.5

_BLOCK = 2_000
"""Rows compared with the sample at once, which bounds memory."""


class Groups(NamedTuple):
    of_row: Integers
    """The nearest group, however far it is."""
    closeness: Features
    """For each row, measures of how near that group is and how well it holds together."""
    cores: Matrix
    """A line for each group, with a weight for each row that defines it. Each line adds up to 1."""
    related: Floats
    """The cosine of each two groups' centres."""


class _Neighbourhoods(NamedTuple):
    """Some rows, as they stand to the sample."""

    likeness: Floats
    """Less what each comment has in common with everything."""
    neighbours: Matrix
    density: Floats
    """The mean likeness of the neighbours."""


def find_groups(likeness: Likeness, sample: Integers, manner: Features) -> Groups:
    if len(sample) < _LEAST_CORE:
        return _no_groups(len(manner["tone"]))
    space = _Space(likeness, sample, manner["tone"])
    groups = agglomerate(space.smoothed, np.arange(len(sample)), average_link, _LEAST_LINK)
    kept = np.flatnonzero(np.bincount(groups)[groups] >= _LEAST_CORE)
    if len(kept) == 0:
        return _no_groups(len(manner["tone"]))
    groups = _merge(
        space.own.likeness[np.ix_(kept, kept)],
        groups[kept],
        {name: manner[name][sample[kept]] for name in ("praise", "tone")},
        len(sample),
    )
    members = membership(groups) @ membership(kept, len(sample)).T.tocsr()
    cohesion = space.cohesion(members)
    strongest = _strongest(members, cohesion, manner["complaining"][sample])
    return space.extend(members[strongest], cohesion[strongest])


def _strongest(members: Matrix, cohesion: Floats, complaining: Floats) -> Integers:
    """The groups that are large and hold together, and some of complaints, which matter however few make them."""
    sizes = members.sum(axis=1)
    order = best_first(sizes * cohesion**_COHESION_POWER)
    complaints = order[(members @ complaining / sizes)[order] >= _MOSTLY_COMPLAINING]
    return np.union1d(order[:_MOST_GROUPS], complaints[:_MOST_COMPLAINT_GROUPS])


def _no_groups(count: int) -> Groups:
    """One group with no core, which has no members."""
    return Groups(np.zeros(count, dtype=int), {}, sparse.csr_array((1, count)), np.ones((1, 1)))


def _merge(likeness: Floats, groups: Integers, manner: Features, total: int) -> Integers:
    """Average link leaves one point in several tight groups. Those whose centres lie in one direction are joined."""

    def closeness(sums: Floats, members: Matrix) -> Floats:
        sizes = np.diff(members.indptr)
        praise, tone = members @ manner["praise"] / sizes, members @ manner["tone"] / sizes
        crowding = (sizes + sizes[:, None]) / total * (1 - np.outer(praise, praise))
        close: Floats = centre_link(sums, members) - _SIZE_PUSH * crowding
        close += _PRAISE_PULL * np.outer(praise, praise)
        close += _TONE_PUSH * np.minimum(np.outer(tone, tone), 0)
        return close

    return agglomerate(likeness, groups, closeness, _LEAST_MERGE)


class _Space:
    """Each comment is moved towards its nearest neighbours in the sample, so that two which resemble the same others
    come close even with no word in common."""

    def __init__(self, likeness: Likeness, sample: Integers, tones: Floats) -> None:
        self._likeness, self._sample, self._tones = likeness, sample, tones.astype(np.float32)
        table = self._table(sample)
        self._usual = table.mean(axis=1) / 2
        self._centred = self._centre(table)
        self._centred[np.diag_indices(len(sample))] *= _OWN_WEIGHT
        self._to_itself = float(self._centred.diagonal().mean())
        others = self._centred.copy()
        np.fill_diagonal(others, 0)
        self.own = _neighbourhoods(others)
        self._moves = self.own.neighbours + sparse.eye_array(len(sample), dtype=np.float32, format="csr")
        self.smoothed: Floats = self._moves @ np.ascontiguousarray((self._moves @ self._centred).T)
        self._lengths = np.sqrt(np.maximum(self.smoothed.diagonal(), 1e-6))
        self.smoothed /= self._lengths
        self.smoothed /= self._lengths[:, None]
        np.fill_diagonal(self.smoothed, 0)

    def cohesion(self, members: Matrix) -> Floats:
        """The mean likeness of two members of each group."""
        sizes = members.sum(axis=1)
        cohesion: Floats = (members * (members @ self.smoothed)).sum(axis=1) / sizes / (sizes - 1)
        return np.maximum(cohesion, 0.01)

    def extend(self, members: Matrix, cohesion: Floats) -> Groups:
        """Place every row of the thread. `members` has a line for each group, with 1 for its places in the sample.

        It is sparse because dense products start BLAS threads, which stall while another program is using a core.
        """
        sizes, inside = members.sum(axis=1), members.toarray().T
        smoothed, plain = ((members @ table).T / (sizes - inside) for table in (self.smoothed, self.own.likeness))
        plain_cohesion = (plain * inside).sum(axis=0) / sizes

        count = len(self._tones)
        of_row, measures = np.zeros(count, dtype=int), np.zeros((count, 4))
        of_row[self._sample], measures[self._sample] = _nearest(smoothed, plain, self.own.density, cohesion)
        means = sparse.csr_array(members / sizes[:, None])
        centres = (scale_columns(means, 1 / self._lengths) @ self._moves).T
        of_neighbours = self._centred @ centres
        outside = np.setdiff1d(np.arange(count), self._sample)
        for rows in (outside[start : start + _BLOCK] for start in range(0, len(outside), _BLOCK)):
            near = _neighbourhoods(self._centre(self._table(rows)))
            smoothed = (near.likeness @ centres + near.neighbours @ of_neighbours) / self._moved_lengths(near)[:, None]
            plain = np.asarray(near.likeness @ means.T)
            of_row[rows], measures[rows] = _nearest(smoothed, plain, near.density, cohesion)

        closeness = {
            "smoothed": measures[:, 0],
            "relative": measures[:, 0] / cohesion[of_row],
            "plain": _signed_root(measures[:, 1]),
            "remoteness": -np.log(np.clip(measures[:, 1] / plain_cohesion.clip(0.01)[of_row], 0.05, 1)),
            "rival": measures[:, 2],
            "density": measures[:, 3],
            "cohesion": cohesion[of_row],
            "plain cohesion": _signed_root(plain_cohesion)[of_row],
            "share": np.log(sizes / len(self._sample))[of_row],
            "sample": np.full(count, np.log(len(self._sample))),
            "by meaning": np.full(count, float(self._likeness.by_meaning)),
        }
        cores = means @ membership(self._sample, count).T
        return Groups(of_row, closeness, cores, centre_link(members @ self.own.likeness @ members.T, members))

    def _table(self, rows: Integers) -> Floats:
        """Praise and criticism of one thing share their words, so opposite tones are pushed apart."""
        table = self._likeness.between(rows, self._sample)
        for tone in (-1, 1):
            table[np.ix_(self._tones[rows] == tone, self._tones[self._sample] == -tone)] *= _OPPOSITE_TONES
        return table

    def _centre(self, table: Floats) -> Floats:
        table -= table.mean(axis=1, keepdims=True) / 2
        table -= self._usual
        return table

    def _moved_lengths(self, near: _Neighbourhoods) -> Floats:
        places, weights = (
            each.reshape(len(near.density), -1) for each in (near.neighbours.indices, near.neighbours.data)
        )
        to_neighbours = (np.take_along_axis(near.likeness, places, axis=1) * weights).sum(axis=1)
        among = np.einsum("ri,rij,rj->r", weights, self._centred[places[:, :, None], places[:, None, :]], weights)
        lengths: Floats = np.sqrt(np.maximum(self._to_itself + 2 * to_neighbours + among, 1e-6))
        return lengths


def _neighbourhoods(likeness: Floats) -> _Neighbourhoods:
    count = min(max(likeness.shape[1] // _COMMENTS_A_NEIGHBOUR, 2), _NEIGHBOURS)
    places = np.argpartition(likeness, -count, axis=1)[:, -count:]
    nearest = np.take_along_axis(likeness, places, axis=1)
    weights = np.maximum(nearest, 0) ** 2
    weights *= _NEIGHBOURS_WEIGHT / np.maximum(weights.sum(axis=1, keepdims=True), 1e-6)
    starts = np.arange(0, weights.size + 1, count)
    neighbours = sparse.csr_array((weights.ravel(), places.ravel(), starts), shape=likeness.shape)
    return _Neighbourhoods(likeness, neighbours, nearest.mean(axis=1))


def _nearest(smoothed: Floats, plain: Floats, density: Floats, cohesion: Floats) -> tuple[Integers, Floats]:
    """Each row's group, and its likeness to it, smoothed and plain, that to the next group, and its density."""
    rows, cosines = np.arange(len(smoothed)), smoothed / np.sqrt(cohesion)
    groups = cosines.argmax(axis=1)
    cosines[rows, groups] = 0
    return groups, np.column_stack([smoothed[rows, groups], plain[rows, groups], cosines.max(axis=1), density])


def _signed_root(values: Floats) -> Floats:
    roots: Floats = np.sign(values) * np.sqrt(np.abs(values))
    return roots
