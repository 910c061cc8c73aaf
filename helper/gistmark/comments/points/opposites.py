"""Finds points that say opposite things. Similarity measures subject and not stance, so only clear cases are found."""

from collections.abc import Sequence

import numpy as np

from gistmark.comments.arrays import Floats, best_first
from gistmark.comments.corpus import index_corpus
from gistmark.comments.points.manner import tones
from gistmark.comments.points.membership import Membership
from gistmark.comments.ranking import FoundTheme
from gistmark.comments.thread import Comment

# Chosen by reading the pairs found in real threads.
_LEAST_SHARED = 0.1
"""The shares of two points' members that use a term of both labels, multiplied."""
_LEAST_TONE = 0.25
"""The share of a point's members that take its label's tone, less the share that take the other."""


def find_opposites(points: Sequence[FoundTheme], membership: Membership) -> dict[int, int]:
    """By each one's place among the points, that of its opposite.

    Their labels name one subject, one with approval and one without, and so do their members.
    """
    if len(points) < 2:
        return {}
    corpus = membership.corpus
    labels = index_corpus([Comment("", point.label) for point in points], corpus.languages)
    of_members = np.array([membership.manner["tone"][point.rows].mean() for point in points])
    tone = tones(labels)
    tone *= (tone * of_members >= _LEAST_TONE) & [point.kind != "question" for point in points]
    subjects: Floats = np.array([corpus.has_term[point.rows].mean(axis=0) for point in points])
    subjects *= np.array([corpus.vocabulary.terms_in(point.label) for point in points]) * (
        1 - corpus.vocabulary.is_filler
    )
    shared = (subjects @ subjects.T) * (np.outer(tone, tone) < 0)
    opposites: dict[int, int] = {}
    for cell in best_first(shared.ravel())[: np.count_nonzero(shared >= _LEAST_SHARED)].tolist():
        one, other = divmod(cell, len(points))
        if one not in opposites and other not in opposites:
            opposites[one], opposites[other] = other, one
    return opposites
