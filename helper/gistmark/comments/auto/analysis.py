"""All that the default method works out about a thread before it chooses what to show."""

from typing import NamedTuple

import numpy as np

from gistmark.comments.arrays import Integers
from gistmark.comments.auto.score import Scores, ScoreWeights
from gistmark.comments.auto.shortlist import best_scored
from gistmark.comments.corpus import Corpus
from gistmark.comments.corpus.encoding import Encoded, encode, within_budget
from gistmark.comments.encoder import Encoder
from gistmark.comments.points.groups import find_groups
from gistmark.comments.points.likeness import Likeness
from gistmark.comments.points.manner import manner
from gistmark.comments.points.membership import Membership
from gistmark.comments.points.ngrams import Ngrams
from gistmark.comments.points.sample import choose_sample, shuffled
from gistmark.comments.points.weights import PointWeights

# For the best scored and a sample together. Chosen for speed: 8,000 take about a second on two slow cores.
_TOKENS_A_COMMENT = 3
_LEAST_TOKENS, _MOST_TOKENS = 8_000, 24_000


class AutoWeights(NamedTuple):
    score: ScoreWeights
    points: PointWeights


class ThreadAnalysis(NamedTuple):
    scores: Scores
    best_scored: Integers
    encoded: Encoded | None
    ngrams: Ngrams
    membership: Membership


def analyse(corpus: Corpus, title: str | None, encoder: Encoder | None, weights: AutoWeights) -> ThreadAnalysis:
    scores = Scores(corpus, title, weights.score)
    best = best_scored(corpus, scores)
    order = shuffled(corpus, (corpus.lengths > 0) & ~scores.is_spam)
    encoded = None
    if encoder:
        tokens = min(max(_TOKENS_A_COMMENT * len(corpus), _LEAST_TOKENS), _MOST_TOKENS)
        encoded = encode(corpus, within_budget(corpus, np.append(best, order[~np.isin(order, best)]), tokens), encoder)
        scores.revise_spam(encoded)
    usable = (corpus.lengths > 0) & ~scores.is_spam
    sample = choose_sample(corpus, order[usable[order]], encoded.rows if encoded else best, encoded is not None)
    ngrams, manners = Ngrams(corpus), manner(corpus, scores.features, scores.spam)
    likeness = Likeness(ngrams.vectors, encoded)
    groups = find_groups(likeness, sample, manners)
    return ThreadAnalysis(
        scores, best, encoded, ngrams, Membership(corpus, likeness, groups, manners, usable, weights.points)
    )
