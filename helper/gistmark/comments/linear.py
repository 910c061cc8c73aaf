"""The linear models that the fitters in tests/bench write and the default method applies."""

import msgspec
import numpy as np

from gistmark.comments.arrays import Floats

Features = dict[str, Floats]
"""By name, one value for each thing that is scored."""


class Linear(msgspec.Struct, omit_defaults=True):
    bias: float = 0.0
    features: dict[str, float] = {}
    vector: list[float] = []
    """One weight for each of the encoder's dimensions."""

    def apply(self, features: Features, vectors: Floats | None = None) -> Floats:
        total = self.bias + sum(weight * features[name] for name, weight in self.features.items())
        return np.asarray(total if vectors is None else total + vectors @ self.vector)

    def probability(self, features: Features, vectors: Floats | None = None) -> Floats:
        """For a model whose result is log odds."""
        return np.exp(-np.logaddexp(0, -self.apply(features, vectors)))
