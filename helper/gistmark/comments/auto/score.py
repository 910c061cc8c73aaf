"""How informative a comment is and how likely it is to be spam, by the fitted weights in weights.json."""

import math
from functools import cache
from importlib.resources import files

import msgspec
import numpy as np

from gistmark.comments.arrays import Floats, Integers
from gistmark.comments.auto.features import Features
from gistmark.comments.corpus import Corpus
from gistmark.comments.encoder import MOST_TOKENS
from gistmark.comments.thread import is_reply
from gistmark.comments.vocabulary import plain_text
from gistmark.text.abuse import abusive

WEIGHTS_FILE = files(__package__) / "weights.json"

_TOKENS_A_WORD = 1.25
_ENCODED_CHARACTERS = 600

# These are set, not fitted: no labelled set holds replies, or likes that do not follow from its label.
# The best of a thread's comments usually scores about 0.5 above its median.
_READING_COST = 0.003
"""For each multiple of the thread's usual length."""
_WALL_COST = 0.3
"""For a comment twice as long as the most that reads easily: 120 words, or five of the thread's usual comments."""
_REPLY_COST = 0.12
_SWEARING_COST = 0.2
_FULLNESS_GAIN = 0.2
_FULL_CASE = 200
"""In words."""
_LIKES_GAIN = 0.15
_AUDIENCE_GAIN = 0.04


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
    """Informativeness, adjusted for length, less a cost for needing a parent, plus a little for likes."""
    replies = np.array([is_reply(comment) for comment in corpus.comments])
    total: Floats = informative + _for_length(corpus.lengths) - _REPLY_COST * replies + _LIKES_GAIN * liking(corpus)
    return total


def _for_length(lengths: Integers) -> Floats:
    usual = max(float(np.median(lengths)), 10)
    reading = _READING_COST * lengths / usual
    wall = _WALL_COST * np.maximum(lengths / max(120, 5 * usual) - 1, 0)
    # Where everyone writes at length, as under news, all read well and editors choose those that make a full case.
    essays = np.interp(usual, (20, 50), (0, 1))
    fullness: Floats = _FULLNESS_GAIN * essays * np.log(np.clip(lengths, 1, _FULL_CASE) / _FULL_CASE)
    return fullness - reading - wall


def closer_look(corpus: Corpus, rows: Integers, audiences: Integers) -> Floats:
    """The parts of merit that take too long to work out for every comment."""
    swears = np.array([abusive(corpus.comments[row].text, corpus.language) for row in rows])
    return _AUDIENCE_GAIN * np.log1p(audiences / 4) - _SWEARING_COST * swears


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
