"""The default method's picks: informative comments that between them make the largest points."""

from collections.abc import Iterator, Mapping, Sequence

import numpy as np

from gistmark.comments.arrays import Flags, Floats, Integers, best_first
from gistmark.comments.auto import adjustments
from gistmark.comments.auto.analysis import ThreadAnalysis
from gistmark.comments.auto.reasons import Reasons
from gistmark.comments.auto.selection import Candidates, select
from gistmark.comments.auto.shortlist import best_of_groups
from gistmark.comments.corpus.encoding import encode
from gistmark.comments.corpus.screen import Screen
from gistmark.comments.encoder import Encoder
from gistmark.comments.points.choice import group_weights
from gistmark.comments.points.membership import Membership
from gistmark.comments.ranking import NO_THEME, Choice, FoundTheme
from gistmark.comments.summary import Kind
from gistmark.comments.themes import theme_of_rows

# Chosen, not fitted, with tests/bench/comment_quality.py and point_quality.py in view.
_COVERAGE_GAIN = 17
_OUTSIDER_SHARE = 0.3
"""Of that gain, for a comment that is near a group but in no point."""
_LIKES_GAIN = 0.15
"""Of the comments that make a point, one that many liked stands for more people."""
_KIND_SHARES: Mapping[Kind, float] = {"joke": 0.5, "praise": 0.5, "request": 2, "problem": 2}
"""The label of a joke says all that there is to it. A request or a problem is something to act on."""
_THREAD_SIZES, _SIZE_SHARES = (100, 250, 500, 2000), (0.07, 1.1, 1.1, 2.2)
"""Of the gain. A reader can skim a small thread, whose groups are also partly chance, but not a large one."""
_LARGE_THREADS, _FULL_TERMS, _FULL_CHANCE = (400, 900), (2, 7), (1, 0.33)
"""The larger a point, the more members have nothing but its label to say. Beyond these, being typical gains no more."""
_LARGE_THREAD = 700
"""From this size, only the first pick gains less for coverage, and otherwise the first two do."""
_RELATED = (0.25, 0.8)
"""Groups whose centres are this close go from different points to the same one."""
_LEAST_AGREEMENT = 0.425
_SAME_WORDS = 0.55


def _coverage(membership: Membership, weights: Floats, in_point: Flags) -> Floats:
    """What each row gains for making a point that many make."""
    size = len(membership.corpus)
    terms = np.diff(membership.corpus.has_term.indptr)
    substance = np.minimum(terms / np.interp(size, _LARGE_THREADS, _FULL_TERMS), 1)
    chances = np.minimum(membership.chances, np.interp(size, _LARGE_THREADS, _FULL_CHANCE)) * substance
    chances *= np.where(in_point, 1, _OUTSIDER_SHARE) * (1 + _LIKES_GAIN * membership.corpus.liking)
    gain = _COVERAGE_GAIN * np.interp(size, _THREAD_SIZES, _SIZE_SHARES)
    coverage: Floats = gain * chances * np.sqrt(weights)[membership.groups.of_row]
    return coverage


class Picker:
    def __init__(
        self, analysis: ThreadAnalysis, points: Sequence[FoundTheme], kinds: Sequence[Kind], screen: Screen
    ) -> None:
        self._analysis, self._points, self._screen = analysis, points, screen
        self._membership = membership = analysis.membership
        self._corpus = membership.corpus
        self._point_of = theme_of_rows(points, len(self._corpus))
        self._group_weights = group_weights(membership, kinds) * [_KIND_SHARES.get(kind, 1) for kind in kinds]
        self._coverage = _coverage(membership, self._group_weights, self._point_of != NO_THEME)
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
        groups = np.where(self._point_of != NO_THEME, membership.groups.of_row, NO_THEME)
        of_groups = best_of_groups(scores.values + self._coverage, groups, self._group_weights)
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
        trust, by_score = self._analysis.scores.trust, 1 if len(self._corpus) >= _LARGE_THREAD else 2
        for place in select(
            self._candidates(rows, scores), trust, by_score, lambda place: self._fit_to_show(rows[place])
        ):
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
            if not closed[row] and self._fit_to_show(row):
                yield row
                close_repeats([row])

    def _fit_to_show(self, row: int) -> bool:
        return self._screen.passes(row) and self._screen.fit_to_show(self._corpus.comments[row].text)

    def _claim(self, row: int) -> list[int]:
        """The members of its point that most likely agree with it, and that no earlier pick speaks for."""
        self._unclaimed[row] = False
        if self._point_of[row] == NO_THEME:
            return []
        members = self._points[self._point_of[row]].rows
        agreeing = self._membership.agreeing(row, members[self._unclaimed[members]], _LEAST_AGREEMENT)
        agreeing = agreeing[~self._membership.denies(row, agreeing)]
        self._unclaimed[agreeing] = False
        return [int(other) for other in agreeing]
