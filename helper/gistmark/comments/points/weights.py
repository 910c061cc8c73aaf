"""The fitted weights of this stage. tests/bench/fit_points.py writes them to weights.json."""

from functools import cache
from importlib.resources import files

import msgspec

from gistmark.comments.encoder import check_revision
from gistmark.comments.linear import Linear
from gistmark.comments.summary import Kind

WEIGHTS_FILE = files(__package__) / "weights.json"


class PointWeights(msgspec.Struct):
    encoder: str
    """The revision whose vectors they were fitted to."""
    membership: Linear
    """Log odds that a comment makes the same point as another in its group."""
    agreement: Linear
    """Log odds that two given comments of one group make the same point."""
    kinds: dict[Kind, Linear]


@cache
def shipped_point_weights() -> PointWeights:
    weights = msgspec.json.decode(WEIGHTS_FILE.read_bytes(), type=PointWeights)
    check_revision(weights.encoder)
    return weights
