"""Why a pick was chosen, in terms that a reader can check."""

import numpy as np

from gistmark.comments.arrays import Floats, Integers
from gistmark.comments.corpus import Corpus
from gistmark.comments.ranking import NO_THEME
from gistmark.comments.summary import Reason

# Chosen by reading the picks of real threads.
_MOST_REASONS = 3
_LEAST_AUDIENCE = 3
_LEAST_TERMS = 5
_WELL_LIKED = 0.36
_LEAST_MINORITY = 0.05
"""Of the thread."""
_MOST_MINORITY = 0.6
"""Of the largest theme."""


class Reasons:
    def __init__(self, corpus: Corpus, scores: Floats, themes: Integers) -> None:
        self._corpus = corpus
        self._themes = themes
        shares = np.bincount(themes - NO_THEME)[themes - NO_THEME] * (themes != NO_THEME) / len(themes)
        self._in_minority = (shares >= _LEAST_MINORITY) & (shares <= _MOST_MINORITY * shares.max())
        self._scores = scores
        self._informative = (scores >= np.quantile(scores, 0.6)) & (corpus.has_term.sum(axis=1) >= _LEAST_TERMS)
        liked = corpus.liking
        self._liked = liked >= max(_WELL_LIKED, float(np.quantile(liked, 0.9)))
        self._heard_themes: list[int] = []

    def explain(self, row: int, speaks_for: list[int]) -> list[Reason]:
        """To be called for each pick in turn."""
        corpus, theme = self._corpus, int(self._themes[row])
        opens_theme = theme != NO_THEME and theme not in self._heard_themes
        self._heard_themes.append(theme)
        # A pick whose score alone would not rank it this high was chosen to cover its theme.
        lifted = (self._scores > self._scores[row]).sum() >= 2 * len(self._heard_themes)
        was_first = corpus.comments[row].time is not None and all(other > row for other in speaks_for)
        speaks_for_many = len(corpus.voices([row, *speaks_for])) > _LEAST_AUDIENCE
        holds: dict[Reason, bool] = {
            "minority": opens_theme and self._in_minority[row] and lifted,
            "informative": self._informative[row],
            "echoed": speaks_for_many and was_first,
            "representative": speaks_for_many and not was_first,
            "liked": self._liked[row],
        }
        reasons = [reason for reason, true in holds.items() if true][:_MOST_REASONS]
        return reasons or ["representative" if opens_theme else "ranked"]
