"""What sort of thing a point is, by a fitted model, and what sort each comment outside the points is, by rules."""

import numpy as np

from gistmark.comments.arrays import Flags, Floats
from gistmark.comments.arrays import membership as members_of
from gistmark.comments.corpus.encoding import Encoded
from gistmark.comments.encoder import DIMENSIONS
from gistmark.comments.linear import Features
from gistmark.comments.points.membership import Membership
from gistmark.comments.summary import Kind, RestKind

# Chosen by reading.
_PLAIN_CUE = 0.6
"""One cue word in a comment of up to about 35 words."""


def group_kinds(membership: Membership, encoded: Encoded | None) -> list[Kind]:
    features, vectors = kind_features(membership, encoded)
    models = membership.weights.kinds
    scores = np.array([model.apply(features, vectors) for model in models.values()])
    return [list(models)[best] for best in scores.argmax(axis=0)]


def kind_features(membership: Membership, encoded: Encoded | None) -> tuple[Features, Floats]:
    """Each group's manner and its vector: means over its members, of which the surer count more."""
    members = members_of(membership.groups.of_row, len(membership.groups.related))
    weights = membership.chances * membership.is_member
    totals = np.maximum(members @ weights, 1e-9)
    features: Features = {name: members @ (weights * values) / totals for name, values in membership.manner.items()}
    if encoded is None:
        return features, np.zeros((len(totals), DIMENSIONS))
    read = members[:, encoded.rows].toarray() * weights[encoded.rows]
    # One or two vectors say little of a group, so the mean starts from one of zeros.
    return features, read @ encoded.vectors / (read.sum(axis=1) + totals / members.sum(axis=1).clip(1))[:, None]


def rest_kinds(manner: Features, is_spam: Flags) -> dict[RestKind, Flags]:
    approves = (manner["tone"] > 0) | ((manner["praise"] >= _PLAIN_CUE) & (manner["negation"] == 0))
    return {
        "spam": is_spam,
        "replies": manner["reply"] > 0,
        "questions": (manner["question mark"] > 0) & (manner["laughter"] < _PLAIN_CUE),
        "jokes": manner["laughter"] >= _PLAIN_CUE,
        "praise": approves & (manner["length"] <= 0),
    }
