"""How informative a comment is and how likely it is to be spam, by the fitted weights in weights.json."""

from functools import cache
from importlib.resources import files

import numpy as np

from gistmark.comments.arrays import Flags, Floats
from gistmark.comments.auto import adjustments
from gistmark.comments.corpus import Corpus
from gistmark.comments.corpus.encoding import Encoded, share_read
from gistmark.comments.corpus.features import features
from gistmark.comments.linear import Fitted, Linear, read_weights

WEIGHTS_FILE = files(__package__) / "weights.json"

_LIKELY_SPAM = 0.5


class ScoreWeights(Fitted):
    informative: Linear
    informative_by_encoder: list[float]
    """What each of the encoder's dimensions adds to `informative`."""
    spam: Linear
    """Log odds."""
    spam_by_encoder: Linear
    """Log odds, in place of `spam`."""


@cache
def shipped_weights() -> ScoreWeights:
    return read_weights(WEIGHTS_FILE, ScoreWeights)


class Scores:
    """Every comment's score by its words. The encoder can then revise some."""

    def __init__(self, corpus: Corpus, title: str | None, weights: ScoreWeights) -> None:
        self._corpus, self._weights = corpus, weights
        self.features = features(corpus, title)
        self.trust = adjustments.trust(corpus)
        informative = weights.informative.apply(self.features) + adjustments.for_length(corpus)
        self._before_spam = self.trust * informative + adjustments.for_standing(corpus)
        self.spam = weights.spam.probability(self.features)

    @property
    def values(self) -> Floats:
        return self._before_spam + adjustments.for_spam(self.spam)

    @property
    def is_spam(self) -> Flags:
        return self.spam >= _LIKELY_SPAM

    def revise_spam(self, encoded: Encoded) -> None:
        of_rows = {name: values[encoded.rows] for name, values in self.features.items()}
        by_encoder = self._weights.spam_by_encoder.probability(of_rows, encoded.vectors)
        self.spam[encoded.rows] = np.maximum(self.spam[encoded.rows], by_encoder)

    def revised(self, encoded: Encoded) -> Floats:
        """The scores of the encoded rows, for comparing them with each other."""
        informative = distinct_vectors(self._corpus, encoded) @ self._weights.informative_by_encoder
        revised: Floats = self.values[encoded.rows] + self.trust * informative
        return revised


def distinct_vectors(corpus: Corpus, encoded: Encoded) -> Floats:
    """What sets each comment apart from the others, scaled by the share of it that the encoder read."""
    distinct: Floats = (encoded.vectors - encoded.vectors.mean(axis=0)) * share_read(corpus, encoded.rows)[:, None]
    return distinct
