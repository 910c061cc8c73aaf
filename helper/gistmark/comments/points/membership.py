"""Which comments of a group really make its point, and which of them agree with a given one. Both are fitted."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from gistmark.comments.arrays import Flags, Floats, Integers, Matrix, best_first
from gistmark.comments.corpus import Corpus, cues
from gistmark.comments.linear import Features
from gistmark.comments.points.groups import Groups
from gistmark.comments.points.likeness import Likeness
from gistmark.comments.points.weights import PointWeights

# Chosen with tests/bench/point_quality.py. Higher values give purer points that leave out more of their comments.
_LEAST_CHANCE = 0.05
_OF_USUAL_CHANCE = 0.42
_SURE_GROUP = 0.6
"""A member must reach a share of its group's usual chance, or of this if that is higher."""
_MOST_REMOTENESS = np.log(5)
"""A comment with under a fifth of the likeness that the members have to each other merely has no nearer group."""
_NEGATION_REACH = 2
_COMMON_TERM = 0.3
_COMPARED = ("length", "question mark", "praise", "negation", "tone")


@dataclass(frozen=True)
class Membership:
    corpus: Corpus
    likeness: Likeness
    groups: Groups
    manner: Features
    usable: Flags
    """False for spam, and for a comment with no words."""
    weights: PointWeights

    def features(self) -> Features:
        """Of each row, its group, and how the two differ."""
        groups, own = self.groups, self.manner
        usual = {name: (groups.cores @ values)[groups.of_row] for name, values in own.items() if name != "usual length"}
        differences = {f"difference in {name}": np.abs(own[name] - usual[name]) for name in _COMPARED}
        return groups.closeness | own | {f"group's {name}": values for name, values in usual.items()} | differences

    @cached_property
    def chances(self) -> Floats:
        """For each row, that it makes the same point as another member of its group."""
        if self.groups.cores.nnz == 0:
            return np.zeros(len(self.corpus))
        return self.weights.membership.probability(self.features()) * self.usable

    @cached_property
    def is_member(self) -> Flags:
        usual = np.minimum(self.groups.cores @ self.chances, _SURE_GROUP)
        sure: Flags = self.chances > _LEAST_CHANCE + _OF_USUAL_CHANCE * usual[self.groups.of_row]
        sure &= self.groups.closeness.get("remoteness", 0) <= _MOST_REMOTENESS
        return sure

    def members(self, group: int) -> Integers:
        """The surest first."""
        rows = np.flatnonzero(self.is_member & (self.groups.of_row == group))
        return rows[best_first(self.chances[rows])]

    def agreeing(self, row: int, others: Integers, least: float | Floats) -> Integers:
        """Those of `others` in its group that have at least that chance to agree with it, the likeliest first."""
        chances = self.agreement(np.array([row]), others)[0]
        sure = np.flatnonzero(chances >= least)
        return others[sure[best_first(chances[sure])]]

    def agreement(self, rows: Integers, others: Integers) -> Floats:
        """For each of `rows`, the chance that each of `others` in its group makes the same point."""
        return self.weights.agreement.probability(self.pair_features(rows, others))

    def pair_features(self, rows: Integers, others: Integers) -> Features:
        chances = np.log(np.maximum(self.chances, 1e-3))
        likeness = self.likeness.between(rows, others)
        differences = {
            f"difference in {name}": np.abs(self.manner[name][rows, None] - self.manner[name][others])
            for name in _COMPARED
        }
        return differences | {
            "chances": chances[rows, None] + chances[others],
            "likeness": np.sqrt(np.maximum(likeness, 0)),
            "by meaning": np.full(likeness.shape, float(self.likeness.by_meaning)),
            "lower chance": np.minimum(chances[rows, None], chances[others]),
            "length": self.manner["length"][rows, None]
            + self.manner["length"][others]
            + 2 * self.manner["usual length"][0],
        }

    def denies(self, row: int, others: Integers) -> Flags:
        """Whether each of `others` negates a term common among them that this row uses plainly, or the reverse."""
        denied, affirmed = self._stances
        common = self.corpus.has_term[others].sum(axis=0) >= _COMMON_TERM * len(others)
        own_denied, own_affirmed = (terms[[row]].sum(axis=0) * common for terms in (denied, affirmed))
        clashes: Flags = denied[others] @ own_affirmed + affirmed[others] @ own_denied > 0
        return clashes

    @cached_property
    def _stances(self) -> tuple[Matrix, Matrix]:
        """The terms that each row negates, and those that it uses plainly."""
        corpus = self.corpus
        denied = corpus.count_terms(corpus.follows(cues.NEGATIONS, _NEGATION_REACH)).minimum(corpus.has_term)
        return denied, corpus.has_term - denied
