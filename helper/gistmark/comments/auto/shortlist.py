"""The comments that get a closer look: the best by a cheap score, and the best of each theme."""

from collections.abc import Callable

import numpy as np

from gistmark.comments.arrays import Floats, Integers, best_first
from gistmark.comments.auto.score import token_estimates
from gistmark.comments.corpus import Corpus
from gistmark.comments.encoder import MOST_TOKENS

# Set by hand with the benchmark (tests/bench/comment_quality.py) in view.
_TOKEN_BUDGET = 5_600
"""The encoder's time follows the tokens: this is 100 long comments."""
_MOST_COMMENTS = 300
_HEAD_START = 6
"""The best of each theme joins as if it ranked 6th overall, its second as if 12th, and so on."""
_OF_EACH_THEME = 4


def shortlist(corpus: Corpus, scores: Floats, themes: Integers, fit_to_pick: Callable[[int], bool]) -> Integers:
    costs = np.minimum(token_estimates(corpus), MOST_TOKENS)
    rows: list[int] = []
    spent = 0.0
    for row in _queue(scores, themes).tolist():
        if spent >= _TOKEN_BUDGET or len(rows) == _MOST_COMMENTS:
            break
        if fit_to_pick(row):
            rows.append(row)
            spent += costs[row]
    return np.array(sorted(rows), dtype=int)


def _queue(scores: Floats, themes: Integers) -> Integers:
    order = best_first(scores)
    turns = np.arange(len(order))
    for theme in np.unique(themes):
        leaders = np.flatnonzero(themes[order] == theme)[:_OF_EACH_THEME]
        turns[leaders] = np.minimum(leaders, _HEAD_START * np.arange(1, len(leaders) + 1))
    return order[np.argsort(turns, kind="stable")]
