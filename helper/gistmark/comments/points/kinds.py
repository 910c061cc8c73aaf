"""What sort of thing a point is, by a fitted model, and what sort each comment outside the points is, by rules."""

from collections.abc import Mapping

import numpy as np

from gistmark.comments.arrays import Flags, Floats
from gistmark.comments.arrays import membership as members_of
from gistmark.comments.corpus.encoding import Encoded
from gistmark.comments.encoder import DIMENSIONS
from gistmark.comments.linear import Features
from gistmark.comments.points.membership import Membership
from gistmark.comments.summary import Kind, RestKind

_TELLING = (
    "praise",
    "laughter",
    "negation",
    "asking",
    "self",
    "requesting",
    "complaining",
    "tone",
    "disapproving",
    "question mark",
)
# Chosen by reading.
_EVIDENCE: Mapping[Kind, tuple[str, float]] = {
    "joke": ("laughter", 0.15),
    "request": ("requesting", 0.15),
    "problem": ("complaining", 0.15),
}
"""The model has few examples of these kinds, so some of the members must also use a word that shows it."""
_MOSTLY = 0.6
_PLAIN_CUE = 0.6
"""One cue word in a comment of up to about 35 words."""


def group_kinds(membership: Membership, encoded: Encoded | None) -> list[Kind]:
    features, vectors = kind_features(membership, encoded)
    models = membership.weights.kinds
    scores = {kind: model.apply(features, vectors) for kind, model in models.items()}
    for kind, (cue, least) in _EVIDENCE.items():
        scores[kind] = np.where(features[cue] >= least, scores[kind], -np.inf)
    scores["problem"] = np.where(features["complaining"] >= _MOSTLY, np.inf, scores["problem"])
    mostly_ask = (features["question mark"] >= _MOSTLY) & (features["requesting"] < _MOSTLY)
    scores["question"] = np.where(mostly_ask, np.inf, scores["question"])
    return [list(scores)[best] for best in np.argmax(list(scores.values()), axis=0)]


def kind_features(membership: Membership, encoded: Encoded | None) -> tuple[Features, Floats]:
    """Each group's manner and its vector: means over its members, of which the surer count more."""
    members = members_of(membership.groups.of_row, len(membership.groups.related))
    weights = membership.chances * membership.is_member
    totals = np.maximum(members @ weights, 1e-9)
    features: Features = {name: members @ (weights * membership.manner[name]) / totals for name in _TELLING}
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
