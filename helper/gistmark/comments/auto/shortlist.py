"""The comments that picks are chosen from: the best by their score, and the best of each large group."""

from itertools import islice

import numpy as np

from gistmark.comments.arrays import Floats, Integers, best_first
from gistmark.comments.auto.score import Scores
from gistmark.comments.corpus import Corpus
from gistmark.comments.corpus.encoding import within_budget
from gistmark.comments.corpus.screen import Screen

# Chosen for speed, with tests/bench/comment_quality.py in view.
_TOKENS = 3_300
_MOST_COMMENTS = 150
_GROUPS = 8
_OF_EACH_GROUP = 3


def best_scored(corpus: Corpus, scores: Scores, screen: Screen) -> Integers:
    order = best_first(scores.values)
    passing = (row for row in order[~scores.is_spam[order]].tolist() if screen.passes(row))
    wanted = len(within_budget(corpus, order[:_MOST_COMMENTS], _TOKENS))
    return np.fromiter(islice(passing, wanted), dtype=int)


def best_of_groups(worths: Floats, groups: Integers, group_weights: Floats, screen: Screen) -> Integers:
    """`groups` holds -1 for a row that is a member of none."""
    rows: list[int] = []
    for group in best_first(group_weights)[:_GROUPS]:
        members = np.flatnonzero(groups == group)
        rows += islice(filter(screen.passes, members[best_first(worths[members])].tolist()), _OF_EACH_GROUP)
    return np.array(rows, dtype=int)
