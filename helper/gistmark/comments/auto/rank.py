"""The default method, from a corpus of originals to its points and picks."""

from gistmark.comments.auto.analysis import AutoWeights, analyse
from gistmark.comments.auto.picker import Picker
from gistmark.comments.auto.score import shipped_weights
from gistmark.comments.corpus import Corpus
from gistmark.comments.corpus.screen import Screen
from gistmark.comments.encoder import Encoder
from gistmark.comments.points.choice import choose_points
from gistmark.comments.points.kinds import group_kinds, rest_kinds
from gistmark.comments.points.leads import Leads
from gistmark.comments.points.weights import shipped_point_weights
from gistmark.comments.ranking import Ranking


def rank(
    corpus: Corpus, title: str | None, screen: Screen, encoder: Encoder | None, weights: AutoWeights | None = None
) -> Ranking:
    """`weights` lets a benchmark use some that were fitted without this thread."""
    analysis = analyse(corpus, title, encoder, weights or AutoWeights(shipped_weights(), shipped_point_weights()))
    membership = analysis.membership
    kinds = group_kinds(membership, analysis.encoded)
    points = choose_points(membership, kinds, Leads(membership, analysis.ngrams, screen))
    choices = Picker(analysis, points, kinds, screen).choices(encoder)
    return Ranking(points, choices, rest_kinds(membership.manner, analysis.scores.is_spam))
