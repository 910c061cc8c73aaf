"""The default method's picks: informative comments that between them make the largest points."""

from collections.abc import Iterator, Sequence

import numpy as np

from gistmark.comments.arrays import Floats, Integers, best_first
from gistmark.comments.auto import adjustments
from gistmark.comments.auto.analysis import ThreadAnalysis
from gistmark.comments.auto.reasons import Reasons
from gistmark.comments.auto.selection import Candidates, select
from gistmark.comments.auto.shortlist import best_of_groups
from gistmark.comments.corpus.encoding import encode
from gistmark.comments.corpus.screen import Screen
from gistmark.comments.encoder import Encoder
from gistmark.comments.ranking import NO_THEME, Choice, FoundTheme
from gistmark.comments.themes import theme_of_rows

# Set by hand with tests/bench/comment_quality.py and point_quality.py in view.
_COVERAGE_GAIN = 2.0
_SIZE_POWER = 0.5
_RELATED = (0.1, 0.5)
"""Groups whose centres are this close go from different points to the same one."""
_LEAST_AGREEMENT = 0.4
_SAME_WORDS = 0.55


class Picker:
    def __init__(
        self, analysis: ThreadAnalysis, points: Sequence[FoundTheme], group_weights: Floats, screen: Screen
    ) -> None:
        self._analysis, self._points, self._group_weights, self._screen = analysis, points, group_weights, screen
        self._membership = membership = analysis.membership
        self._corpus = membership.corpus
        self._point_of = theme_of_rows(points, len(self._corpus))
        self._coverage = _COVERAGE_GAIN * membership.chances * group_weights[membership.groups.of_row] ** _SIZE_POWER
        self._unclaimed = np.ones(len(self._corpus), dtype=bool)

    def choices(self, encoder: Encoder | None) -> Iterator[Choice]:
        rows, scores = self._shortlist(encoder)
        all_scores = self._analysis.scores.values
        all_scores[rows] = scores
        reasons = Reasons(self._corpus, all_scores, self._point_of)
        for row in self._ranked(rows, scores):
            speaks_for = self._claim(row)
            yield Choice(row, reasons.explain(row, speaks_for), speaks_for)

    def _shortlist(self, encoder: Encoder | None) -> tuple[Integers, Floats]:
        """Its rows, and their scores."""
        scores, membership = self._analysis.scores, self._membership
        groups = np.where(membership.is_member, membership.groups.of_row, NO_THEME)
        of_groups = best_of_groups(scores.values + self._coverage, groups, self._group_weights, self._screen)
        rows = np.union1d(self._analysis.best_scored, of_groups)
        values = scores.values[rows]
        if encoder and len(rows):
            encoded = encode(self._corpus, rows, encoder)
            scores.revise_spam(encoded)
            values = scores.revised(encoded)
        sound = ~scores.is_spam[rows]
        return rows[sound], (values + adjustments.for_swearing(self._corpus, rows))[sound]

    def _ranked(self, rows: Integers, scores: Floats) -> Iterator[int]:
        picked = []
        trust = self._analysis.scores.trust
        for place in select(self._candidates(rows, scores), trust, lambda place: self._fit_to_show(rows[place])):
            picked.append(int(rows[place]))
            yield picked[-1]
        yield from self._unlisted(rows, picked)

    def _candidates(self, rows: Integers, scores: Floats) -> Candidates:
        membership, numbers = self._membership, dict[str | int, int]()
        authors = [numbers.setdefault(self._corpus.comments[row].author or row, at) for at, row in enumerate(rows)]
        groups, points = membership.groups.of_row[rows], self._point_of[rows]
        related = np.interp(membership.groups.related[np.ix_(groups, groups)], _RELATED, (0, 1))
        same_point = np.maximum(related, groups[:, None] == groups) * membership.is_member[rows, None]
        opposite = np.array([*(point.opposes for point in self._points), None])[points]
        return Candidates(
            scores,
            self._coverage[rows],
            membership.likeness.between(rows, rows),
            same_point,
            (opposite[:, None] == points).astype(float),
            np.array(authors),
        )

    def _unlisted(self, listed: Integers, picked: list[int]) -> Iterator[int]:
        """For a k that outruns the shortlist: the rest by score, less those that repeat a pick."""
        vectors = self._corpus.vectors
        users = vectors.T.tocsr()
        closed = self._analysis.scores.is_spam
        closed[listed] = True

        def close_repeats(rows: list[int]) -> None:
            cosines = vectors[rows] @ users
            closed[cosines.indices[cosines.data >= _SAME_WORDS]] = True

        close_repeats(picked)
        for row in best_first(self._analysis.scores.values).tolist():
            if not closed[row] and self._screen.passes(row) and self._fit_to_show(row):
                yield row
                close_repeats([row])

    def _fit_to_show(self, row: int) -> bool:
        return self._screen.fit_to_show(self._corpus.comments[row].text)

    def _claim(self, row: int) -> list[int]:
        """The members of its point that most likely agree with it, and that no earlier pick speaks for."""
        self._unclaimed[row] = False
        if self._point_of[row] == NO_THEME:
            return []
        members = self._points[self._point_of[row]].rows
        others = members[self._unclaimed[members]]
        chances = self._membership.agreement(np.array([row]), others)[0]
        agreeing = others[best_first(chances)[: np.count_nonzero(chances >= _LEAST_AGREEMENT)]]
        self._unclaimed[agreeing] = False
        return [int(other) for other in agreeing]
