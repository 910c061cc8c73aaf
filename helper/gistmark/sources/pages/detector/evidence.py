"""How much a run of elements is like a thread."""

from itertools import islice
from math import cbrt, pow, sqrt
from statistics import fmean
from typing import NamedTuple

from gistmark.sources.pages.detector.kinds import SCHEMA_POST, named_kinds
from gistmark.sources.pages.detector.names import named
from gistmark.sources.pages.detector.signs import Signs, Tally, is_form
from gistmark.sources.pages.element import Element
from gistmark.sources.pages.post import Post

called_comment = named(r"[ck]omm?ent(?!ary)|^cmts?$|^repl(?:y|ies)$|^responses?$|^answers?$|^reactie")
called_post = named(r"^post|message|^msg|^thread|^topic|^discussion|^review|^forum|beitrag")
called_elsewhere = named(r"^(?:recent|latest|related|popular|similar|teaser|testimonials?|excerpt)")

SAMPLE = 50
"""How many posts of a long group speak for it."""
MOST = 0.6
MOST_TIMES = 10
"""Elements that tell more times than this, on average, are whole threads or timetables."""
ENOUGH_POINTS = 2
SURE_POINTS = 3
POINTS_FOR_ONE = 3.5


class Evidence(NamedTuple):
    """Whether a post shows each sign, or the share of a group's posts that do."""

    worded: float
    dated: float
    timed: float
    signed: float
    answerable: float
    anchored: float
    called_comment: float
    called_post: float
    teasing: float

    def points(self) -> float:
        """No sign is needed and none is enough, so a site's naming decides nothing by itself."""
        strong = (self.dated, self.signed, self.answerable, self.called_comment)
        weak = (self.timed, self.anchored, self.called_post)
        return sum(share > MOST for share in strong) + sum(share > MOST for share in weak) / 2


def amount(tally: Tally, post: Post) -> float:
    inside = tally.under(post.element, post.nested)
    return inside + sum(map(tally.under, post.lead)) if post.lead else inside


def has_byline(post: Post, signs: Signs) -> bool:
    return bool(amount(signs.time, post) or amount(signs.author, post))


def score(posts: list[Post], signs: Signs) -> float:
    """Zero for what is no thread. Among threads, the highest is the one that parts the page into single comments."""
    sample = posts[:: 1 + len(posts) // SAMPLE]
    if sum(has_byline(post, signs) for post in sample) <= MOST * len(sample):
        return 0
    prose = [amount(signs.prose, post) for post in posts]
    evidence = Evidence(*map(fmean, zip(*(_evidence(post, signs) for post in sample), strict=True)))
    times_each = max(1, fmean(amount(signs.time, post) for post in sample))
    if times_each > MOST_TIMES or not _is_thread(evidence, posts, sum(prose)):
        return 0
    # The root keeps one long text from outweighing many, and a wrapper of posts from outweighing the posts.
    size = sum(map(cbrt, prose))
    # Whole posts have a date and an author, which their parts lack, and few dates, unlike their wrappers.
    whole = sqrt(evidence.worded) * (0.2 + evidence.dated) ** 2 * (0.5 + evidence.signed)
    if sample[-1].lead:  # A byline beside an element is less surely its own than one inside it.
        whole *= 0.8
    naming = 1 + evidence.called_comment / 2 + evidence.called_post / 4
    return size * whole * naming * (1 - evidence.teasing) / pow(times_each, 0.4)


def _is_thread(evidence: Evidence, posts: list[Post], prose: float) -> bool:
    if evidence.worded < 0.4 or evidence.teasing > 0.5:
        return False
    if len(posts) == 1:
        return evidence.points() >= POINTS_FOR_ONE and bool(evidence.dated and evidence.called_comment)
    if evidence.dated <= MOST and (evidence.signed <= MOST or is_in_form(posts[0].element)):
        return False
    letters = sum(post.element.letters - sum(reply.letters for reply in post.nested) for post in posts)
    needed = ENOUGH_POINTS if len(posts) > 2 else SURE_POINTS
    return evidence.points() >= needed and prose >= _least_prose(evidence) * letters


def _least_prose(evidence: Evidence) -> float:
    """Listings have dates, numbers and names too, so the weaker the signs, the more of the text must be prose."""
    is_talk = max(evidence.answerable, evidence.called_comment, evidence.called_post) > MOST
    if evidence.points() >= SURE_POINTS:
        return 0 if is_talk else 0.15
    return 0.25 if is_talk else 0.4


def is_in_form(element: Element) -> bool:
    return any(map(is_form, islice(element.lineage(), 6)))


def _evidence(post: Post, signs: Signs) -> Evidence:
    element = post.element
    around = [each for each in islice(element.lineage(), 4) if each.name not in ("body", "html")]
    inside = signs.document.elements[element.order : min(element.last, element.order + 3) + 1]
    is_marked = SCHEMA_POST in named_kinds(element)
    is_answerable = is_marked or amount(signs.reply, post) > 0
    leads_away = not is_answerable and amount(signs.teaser, post) > 0
    return Evidence(
        worded=amount(signs.prose, post) > 0,
        dated=amount(signs.time, post) > 0,
        timed=amount(signs.moment, post) > 0,
        signed=amount(signs.author, post) > 0,
        answerable=is_answerable,
        anchored=amount(signs.anchor, post) > 0,
        called_comment=is_marked or any(map(called_comment, around + inside)),
        called_post=is_marked or any(map(called_post, around[:2] + inside)),
        teasing=leads_away or any(map(called_elsewhere, around[:3])),
    )
