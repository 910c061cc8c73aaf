"""Choosing picks one by one, each for its merit and for what it adds to those before it."""

from collections.abc import Iterator

import numpy as np

from gistmark.comments.arrays import Floats, Integers, best_first
from gistmark.comments.auto.likeness import Likeness

_SAME_THING = 0.4
"""Of two comments this alike, only one is picked."""

_COVERAGE = 2.0
_SMALL_THREAD = 30
"""Added to the shortlist's size, as among a few comments one chance likeness would be a large share."""
_LEAST_MERIT_WEIGHT = 0.001
_THEME_GAIN = 0.2
_SAME_THEME_COST = 0.02
_OVERLAP = 0.15
_OVERLAP_COST = 0.5
_SAME_AUTHOR_COST = 0.08


def select(merits: Floats, likeness: Likeness, themes: Integers, shares: Floats, authors: Integers) -> Iterator[int]:
    """Places in the shortlist, best first. `shares` has the share of the thread that each one's theme holds."""
    # Where all comments are equally to the point, their scores differ by noise, and only coverage tells them apart.
    merit_weight = max((1 - likeness.uniformity) ** 2, _LEAST_MERIT_WEIGHT)
    covers = likeness.by_neighbours()
    covered = np.zeros(len(merits))
    overlap = np.zeros(len(merits))
    repeats_author = np.zeros(len(merits), dtype=bool)
    theme_picks = np.zeros(len(merits))
    open_places = np.ones(len(merits), dtype=bool)
    turn = 0
    while open_places.any():
        turn += 1
        # A theme with a fifth of the thread is fully owed a pick by the fifth turn.
        owed = np.minimum(shares * turn, 1) ** 2 * (theme_picks == 0)
        own_worth = merits + _THEME_GAIN * owed - _SAME_THEME_COST * theme_picks - _SAME_AUTHOR_COST * repeats_author
        own_worth -= _OVERLAP_COST * np.maximum(overlap - _OVERLAP, 0)
        coverage = np.maximum(covers - covered, 0).sum(axis=1) / (len(merits) + _SMALL_THREAD)
        worth = merit_weight * own_worth + _COVERAGE * coverage
        place = int(best_first(np.where(open_places, worth, -np.inf))[0])
        yield place

        covered = np.maximum(covered, covers[place])
        overlap = np.maximum(overlap, likeness.direct[place])
        repeats_author |= authors == authors[place]
        theme_picks += (themes == themes[place]) & (shares > 0)
        open_places &= overlap < _SAME_THING
        open_places[place] = False
