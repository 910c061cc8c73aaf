"""Which groups are shown as points."""

from collections.abc import Iterator, Sequence

import numpy as np

from gistmark.comments.arrays import Floats, Integers, best_first
from gistmark.comments.corpus import Corpus
from gistmark.comments.points.leads import Leads
from gistmark.comments.points.membership import Membership
from gistmark.comments.points.opposites import find_opposites
from gistmark.comments.ranking import FoundTheme
from gistmark.comments.summary import Kind
from gistmark.comments.thread import one_each

MOST_POINTS = 15
"""About as many as a reader takes in."""
# The rest were chosen with tests/bench/point_quality.py, and by reading.
_LEAST_PEOPLE = 3
_LIKES_SHARE = 0.2
"""All the likes of a thread count as much as this share of its comments."""
_PRAISE_WEIGHT = 0.25
_LEAST_AGREEMENT, _LEAST_AGREEMENT_IN_DOUBT = 0.13, 0.3
"""The second holds where only one of a member and the lead negates, as that member more often says the opposite."""
_NEGATION_GAP = 0.5
_KEPT_FOR_PROBLEMS = 2
_LEAST_REPORTERS = 5
_SURE_PROBLEM = 0.3


def group_weights(membership: Membership, kinds: Sequence[Kind]) -> Floats:
    """The share of the thread that each group stands for. Plain praise is uninformative, so it counts less."""
    corpus = membership.corpus
    voices = corpus.voice_counts / len(corpus) + _LIKES_SHARE * corpus.likes / max(corpus.likes.sum(), len(corpus))
    weights = np.bincount(membership.groups.of_row, voices * membership.chances * membership.is_member, len(kinds))
    return weights * [_PRAISE_WEIGHT if kind == "praise" else 1 for kind in kinds]


def choose_points(membership: Membership, kinds: Sequence[Kind], leads: Leads) -> list[FoundTheme]:
    """Those with most people first."""
    corpus = membership.corpus
    points = []
    for group in _queue(membership, kinds):
        rows = membership.members(group)
        if _people(corpus, rows) < _LEAST_PEOPLE or not (lead := leads.choose(rows, kinds[group])):
            continue
        rows = _with_the_lead(membership, lead.row, rows)
        if _people(corpus, rows) >= _LEAST_PEOPLE:
            points.append(FoundTheme(rows, lead.sentence, kinds[group]))
        if len(points) == MOST_POINTS:
            break
    points.sort(key=lambda point: -_people(corpus, point.rows))
    opposites = find_opposites(points, membership)
    return [point._replace(opposes=opposites.get(place)) for place, point in enumerate(points)]


def _with_the_lead(membership: Membership, lead: int, members: Integers) -> Integers:
    """The lead, and then the members that may agree with it, the likeliest first."""
    tones, negation = membership.manner["tone"], membership.manner["negation"]
    others = members[(members != lead) & (tones[members] * tones[lead] >= 0)]
    in_doubt = np.abs(negation[others] - negation[lead]) >= _NEGATION_GAP
    least = np.where(in_doubt, _LEAST_AGREEMENT_IN_DOUBT, _LEAST_AGREEMENT)
    return np.append(lead, membership.agreeing(lead, others, least))


def _queue(membership: Membership, kinds: Sequence[Kind]) -> Iterator[int]:
    """By falling weight, except that a clear problem that a few people report comes first, however small."""
    order = best_first(group_weights(membership, kinds)).tolist()
    problems = [group for group in order if kinds[group] == "problem" and _is_plain(membership, group)]
    return iter(dict.fromkeys([*problems[:_KEPT_FOR_PROBLEMS], *order]))


def _is_plain(membership: Membership, group: int) -> bool:
    return len(np.flatnonzero(membership.chances[membership.members(group)] >= _SURE_PROBLEM)) >= _LEAST_REPORTERS


def _people(corpus: Corpus, rows: Integers) -> int:
    return len(one_each(corpus.voices(rows.tolist())))
