"""Choosing picks one by one, each for its score and for what it adds to those before it."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from gistmark.comments.arrays import Floats, Integers, best_first
from gistmark.comments.points.likeness import by_neighbours

# Set by hand with the benchmark (tests/bench/comment_quality.py) in view.
_SAME_THING = 0.4
"""Of two comments this alike, only one is picked."""
_COVERAGE_GAIN = 2.5
_SMALL_THREAD = 30
"""Added to the shortlist's size, as among a few comments one chance likeness would be a large share."""
_THEME_GAIN = 0.17
_OVERDUE_GAIN = 0.3
_USUAL_K = 5
_SIZEABLE = 0.1
_SAME_THEME_COST = 0.015
_SAME_AUTHOR_COST = 0.08
_CHANCE_OVERLAP = 0.15
_OVERLAP_COST = 0.5


class Candidates(NamedTuple):
    scores: Floats
    likeness: Floats
    themes: Integers
    theme_shares: Floats
    """The share of the thread that each one's theme holds; 0 where it has none."""
    authors: Integers


def select(candidates: Candidates, trust: float) -> Iterator[int]:
    """Places among the candidates, best first. `trust` is how much anything but coverage should count."""
    scores, likeness, themes, shares, authors = candidates
    covers = by_neighbours(likeness)
    covered, overlap, theme_picks = np.zeros((3, len(scores)))
    same_author = np.zeros(len(scores), dtype=bool)
    open_places = np.ones(len(scores), dtype=bool)
    turn = 0
    while open_places.any():
        turn += 1
        variety = (
            _owed(themes, shares * (theme_picks == 0), turn)
            - _SAME_THEME_COST * theme_picks
            - _SAME_AUTHOR_COST * same_author
        )
        variety -= _OVERLAP_COST * np.maximum(overlap - _CHANCE_OVERLAP, 0)
        newly_covered = np.maximum(covers - covered, 0).sum(axis=1) / (len(scores) + _SMALL_THREAD)
        worth = scores + trust * variety + _COVERAGE_GAIN * newly_covered * (1 - overlap) ** 3
        place = int(best_first(np.where(open_places, worth, -np.inf))[0])
        yield place

        covered = np.maximum(covered, covers[place])
        overlap = np.maximum(overlap, likeness[place])
        theme_picks += (themes == themes[place]) & (shares > 0)
        same_author |= authors == authors[place]
        open_places &= overlap < _SAME_THING
        open_places[place] = False


def _owed(themes: Integers, shares: Floats, turn: int) -> Floats:
    """What themes with no pick yet gain. Merit leads until only enough of the usual k is left for the sizeable ones."""
    sizeable = shares >= _SIZEABLE
    overdue = sizeable & (turn + len(set(themes[sizeable])) > _USUAL_K)
    owed: Floats = _THEME_GAIN * np.minimum(shares * turn**2 / 3, 1) ** 2 + _OVERDUE_GAIN * overdue
    return owed
