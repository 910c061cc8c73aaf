"""The screen for hate and threats: a logistic regression on the encoder's vectors, by tests/bench/fit_hate.py."""

from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from itertools import pairwise

import numpy as np

from gistmark.comments.arrays import Floats
from gistmark.comments.corpus.vocabulary import folded_words
from gistmark.comments.encoder import Encoder
from gistmark.comments.linear import Fitted, read_weights
from gistmark.text.sentences import sentence_spans
from gistmark.text.word_lists import word_lists

WEIGHTS_FILE = files(__package__) / "hate_weights.json"
_WORDS = word_lists(__package__, "hate_words.toml")
_OPENING = 250
"""Characters, about as many as the encoder reads."""
_LATER_MARGIN = 1.5
"""In log odds. A sentence out of context needs more evidence, or long comments on race or sex would often be barred.
Chosen by comparing the fitter's figures for a few values."""
_MOST_SENTENCES = 12
"""Bounds the time that one very long comment takes."""


class HateWeights(Fitted):
    threshold: float
    weights: list[float]
    """One for each column of `features`."""


def is_hate(text: str, encoder: Encoder) -> bool:
    fitted = shipped_weights()
    return hate_score(features(passages(text), encoder) @ fitted.weights) > fitted.threshold


def hate_score(of_passages: Floats) -> float:
    return float(max([of_passages[0], *(of_passages[1:] - _LATER_MARGIN)]))


def passages(text: str) -> list[str]:
    """The text, of which the encoder reads only the opening, and each later sentence that names a group."""
    if len(text) <= _OPENING:
        return [text]
    later = (text[start:end] for start, end in sentence_spans(text, "en") if end > _OPENING)
    return [text, *list(filter(_names_group, later))[:_MOST_SENTENCES]]


def features(texts: Sequence[str], encoder: Encoder) -> Floats:
    """A text that names a group gets a second set of weights, since harsh words then indicate hate more strongly."""
    vectors = np.column_stack([encoder(texts), np.ones(len(texts))])
    named = np.array([_names_group(text[:_OPENING]) for text in texts])
    return np.hstack([vectors, vectors * named[:, None]])


@cache
def shipped_weights() -> HateWeights:
    return read_weights(WEIGHTS_FILE, HateWeights)


def _names_group(text: str) -> bool:
    words = folded_words(text)
    by_colour = (first in _WORDS["colours"] and second in _WORDS["people"] for first, second in pairwise(words))
    return not _WORDS["groups"].isdisjoint(words) or any(by_colour)
