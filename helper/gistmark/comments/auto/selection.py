"""Choosing picks one by one, each for its score and for what it adds to those before it."""

from collections.abc import Callable, Iterator
from itertools import islice
from typing import NamedTuple

import numpy as np

from gistmark.comments.arrays import Floats, Integers, best_first

# Chosen, not fitted, with tests/bench/comment_quality.py and point_quality.py in view.
_SAME_THING = 0.52
"""Of two comments this alike, only one is picked."""
_SAME_AUTHOR_COST = 0.08
_CHANCE_OVERLAP = 0.2
_OVERLAP_COST = 0.2
_OTHER_SIDE_GAIN = 0.15
_EARLY_COVERAGE = 0.4
"""The first picks gain less for coverage, as the most informative comments often make no common point."""
_USUAL_K = 5


class Candidates(NamedTuple):
    scores: Floats
    coverage: Floats
    """What each gains for making a point that many make, while no pick makes it."""
    likeness: Floats
    same_point: Floats
    """From 0 to 1, how far picking the one in a line covers the point of the one in a column."""
    opposed: Floats
    """1 where two make opposite points."""
    authors: Integers


def select(candidates: Candidates, trust: float, by_score: int, fit_to_show: Callable[[int], bool]) -> Iterator[int]:
    """Places among the candidates, best first. `trust` is how much anything but coverage should count.

    The score counts more for the first `by_score` picks. The first five are then put in order of their scores.
    """
    places = _in_turn(candidates, trust, by_score, fit_to_show)
    yield from sorted(islice(places, _USUAL_K), key=lambda place: -candidates.scores[place])
    yield from places


def _in_turn(candidates: Candidates, trust: float, by_score: int, fit_to_show: Callable[[int], bool]) -> Iterator[int]:
    scores, coverage, likeness, same_point, opposed, authors = candidates
    covered, overlap, other_side, same_author = np.zeros((4, len(scores)))
    open_places = np.ones(len(scores), dtype=bool)
    taken = 0
    while open_places.any():
        repeating = _SAME_AUTHOR_COST * same_author + _OVERLAP_COST * np.maximum(overlap - _CHANCE_OVERLAP, 0)
        adding = coverage * (_EARLY_COVERAGE if taken < by_score else 1) + _OTHER_SIDE_GAIN * other_side
        worth = scores - trust * repeating + adding * (1 - covered) * (1 - overlap)
        place = int(best_first(np.where(open_places, worth, -np.inf))[0])
        open_places[place] = False
        if not fit_to_show(place):
            continue
        yield place
        taken += 1

        covered = np.maximum(covered, same_point[place] * (1 - opposed[place]))
        overlap = np.maximum(overlap, likeness[place] * (1 - opposed[place]))
        other_side = np.maximum(other_side, opposed[place])
        same_author[authors == authors[place]] = 1
        open_places &= overlap < _SAME_THING
