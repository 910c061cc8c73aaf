"""Themes."""

import numpy as np

from gistmark.comments.arrays import Integers, best_first


def theme_count(comments: int) -> int:
    """From the thread's size and never from k, so that changing k reshuffles nothing."""
    return min(max(round(comments**0.5 / 2), 1), 8)


def number_by_size(groups: Integers) -> Integers:
    return np.argsort(best_first(np.bincount(groups)))[groups]
