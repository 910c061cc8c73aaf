"""The linear models that the fitters in tests/bench write and the default method applies."""

from importlib.resources.abc import Traversable
from typing import TypeVar

import msgspec
import numpy as np

from gistmark.comments.arrays import Floats
from gistmark.comments.encoder import REVISION
from gistmark.errors import GistmarkError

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


class Fitted(msgspec.Struct):
    """What a fitter writes to one file."""

    encoder: str
    """The revision whose vectors the weights were fitted to."""


_Weights = TypeVar("_Weights", bound=Fitted)


def read_weights(file: Traversable, kind: type[_Weights]) -> _Weights:
    """Refuses weights that were fitted to another revision's vectors."""
    weights = msgspec.json.decode(file.read_bytes(), type=kind)
    if weights.encoder != REVISION:
        raise GistmarkError("internal", f"Weights for the encoder {weights.encoder} must be refitted to {REVISION}.")
    return weights
