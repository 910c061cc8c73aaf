"""The comments that picks are chosen from: the best by their score, and the best of each large group."""

import numpy as np

from gistmark.comments.arrays import Floats, Integers, best_first
from gistmark.comments.auto.score import Scores
from gistmark.comments.corpus import Corpus
from gistmark.comments.corpus.encoding import within_budget

# Chosen for speed, with tests/bench/comment_quality.py in view.
_TOKENS = 3_000
_MOST_COMMENTS = 150
_GROUPS = 9
_OF_EACH_GROUP = 3


def best_scored(corpus: Corpus, scores: Scores) -> Integers:
    order = best_first(scores.values)
    return within_budget(corpus, order[~scores.is_spam[order]][:_MOST_COMMENTS], _TOKENS)


def best_of_groups(worths: Floats, groups: Integers, group_weights: Floats) -> Integers:
    """`groups` holds -1 for a row that is a member of none."""
    members = (np.flatnonzero(groups == group) for group in best_first(group_weights)[:_GROUPS])
    return np.concatenate([rows[best_first(worths[rows])[:_OF_EACH_GROUP]] for rows in members])
