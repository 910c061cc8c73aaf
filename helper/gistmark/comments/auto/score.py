"""How informative a comment is and how likely it is to be spam, by the fitted weights in weights.json."""

from functools import cache
from importlib.resources import files

import msgspec
import numpy as np

from gistmark.comments.arrays import Floats, Integers
from gistmark.comments.auto.features import Features
from gistmark.comments.corpus import Corpus
from gistmark.comments.corpus.vocabulary import plain_text
from gistmark.comments.encoder import MOST_TOKENS, REVISION, check_revision

WEIGHTS_FILE = files(__package__) / "weights.json"

# A usual ratio for English in WordPiece tokens, and enough characters to fill MOST_TOKENS.
_TOKENS_A_WORD = 1.25
_ENCODED_CHARACTERS = 600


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
    encoder: str = REVISION
    """The version whose vectors these were fitted to."""


@cache
def shipped_weights() -> Weights:
    weights = msgspec.json.decode(WEIGHTS_FILE.read_bytes(), type=Weights)
    check_revision(weights.encoder)
    return weights


def probability(log_odds: Floats) -> Floats:
    return np.exp(-np.logaddexp(0, -log_odds))


def openings(corpus: Corpus, rows: Integers) -> list[str]:
    """What the encoder is given of each comment."""
    return [plain_text(corpus.comments[row].text[:_ENCODED_CHARACTERS]) for row in rows]


def token_estimates(corpus: Corpus) -> Floats:
    return corpus.lengths * _TOKENS_A_WORD + 2


def distinct_vectors(corpus: Corpus, rows: Integers, vectors: Floats) -> Floats:
    """What sets each comment apart from the others, scaled by the share of it that the encoder read."""
    share_read = np.minimum(MOST_TOKENS / token_estimates(corpus)[rows], 1)
    distinct: Floats = (vectors - vectors.mean(axis=0)) * share_read[:, None]
    return distinct
