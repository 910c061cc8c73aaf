"""The fitted weights of this stage. tests/bench/fit_points.py writes them to weights.json."""

from functools import cache
from importlib.resources import files

from gistmark.comments.linear import Fitted, Linear, read_weights
from gistmark.comments.summary import Kind

WEIGHTS_FILE = files(__package__) / "weights.json"


class PointWeights(Fitted):
    membership: Linear
    """Log odds that a comment makes the same point as another in its group."""
    agreement: Linear
    """Log odds that two given comments of one group make the same point."""
    kinds: dict[Kind, Linear]


@cache
def shipped_point_weights() -> PointWeights:
    return read_weights(WEIGHTS_FILE, PointWeights)
