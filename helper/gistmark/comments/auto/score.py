"""How informative a comment is and how likely it is to be spam, by the fitted weights in weights.json."""

import math
from functools import cache
from importlib.resources import files

import msgspec
import numpy as np

from gistmark.comments.arrays import Floats, Integers
from gistmark.comments.auto.features import Features, usual_length
from gistmark.comments.corpus import Corpus
from gistmark.comments.encoder import MOST_TOKENS
from gistmark.comments.thread import is_reply
from gistmark.comments.vocabulary import plain_text

WEIGHTS_FILE = files(__package__) / "weights.json"

_TOKENS_A_WORD = 1.25
_ENCODED_CHARACTERS = 600

# No labelled set holds replies, or likes that do not follow from its label, so these are set and not fitted.
# The best of a thread's comments usually scores about 0.5 above its median.
_READING_COST = 0.008
"""For each multiple of the thread's usual length."""
_WALL_COST = 0.3
"""For each _WALL_WORDS past the first."""
_WALL_WORDS = 250
_REPLY_COST = 0.12
_MOST_LIKED_GAIN = 0.15


class Linear(msgspec.Struct, omit_defaults=True):
    bias: float = 0.0
    features: dict[str, float] = {}
    vector: list[float] = []
    """One weight for each of the encoder's dimensions."""

    def apply(self, features: Features, vectors: Floats | None = None) -> Floats:
        total = self.bias + sum(weight * features[name] for name, weight in self.features.items())
        return np.asarray(total if vectors is None else total + vectors @ self.vector)


class Weights(msgspec.Struct):
    informative: Linear
    informative_by_encoder: list[float]
    """What each of the encoder's dimensions adds to `informative`."""
    spam: Linear
    """Log odds."""
    spam_by_encoder: Linear
    """Log odds, in place of `spam`."""


@cache
def shipped_weights() -> Weights:
    return msgspec.json.decode(WEIGHTS_FILE.read_bytes(), type=Weights)


def merit(corpus: Corpus, informative: Floats) -> Floats:
    """Informativeness, less the costs of reading the comment and of needing its parent, plus a little for likes."""
    reading = _READING_COST * corpus.lengths / usual_length(corpus)
    wall = _WALL_COST * np.maximum(corpus.lengths / _WALL_WORDS - 1, 0)
    replies = np.array([is_reply(comment) for comment in corpus.comments])
    total: Floats = informative - reading - wall - _REPLY_COST * replies + _MOST_LIKED_GAIN * liking(corpus)
    return total


def liking(corpus: Corpus) -> Floats:
    """From 0 to 1 for the most liked, on a logarithmic scale."""
    likes = np.array([math.log(1 + max(comment.likes or 0, 0)) for comment in corpus.comments])
    return likes / max(float(likes.max()), math.log(10))


def probability(log_odds: Floats) -> Floats:
    return (1 + np.tanh(log_odds / 2)) / 2


def openings(corpus: Corpus, rows: Integers) -> list[str]:
    """What the encoder is given of each comment."""
    return [plain_text(corpus.comments[row].text[:_ENCODED_CHARACTERS]) for row in rows]


def token_estimates(corpus: Corpus) -> Floats:
    return corpus.lengths * _TOKENS_A_WORD + 2


def trusted_vectors(corpus: Corpus, rows: Integers, vectors: Floats) -> Floats:
    """What sets each comment apart from the others, scaled by the share of it that the encoder read."""
    share_read = np.minimum(MOST_TOKENS / token_estimates(corpus)[rows], 1)
    trusted: Floats = (vectors - vectors.mean(axis=0)) * share_read[:, None]
    return trusted
