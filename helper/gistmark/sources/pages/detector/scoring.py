"""Scores how much a group of elements looks like a thread."""

from collections.abc import Iterable
from itertools import islice
from math import cbrt, pow, sqrt
from statistics import fmean
from typing import NamedTuple

from gistmark.sources.pages.detector.features import Features, SubtreeSums, is_form
from gistmark.sources.pages.detector.surroundings import Surroundings, surroundings_of
from gistmark.sources.pages.markup.element import Element, named
from gistmark.sources.pages.markup.naming import SCHEMA_POST
from gistmark.sources.pages.post import Post

called_comment = named("comment")
called_post = named("post")
called_teaser = named("teaser")
called_one_comment = named("one_comment")


# Chosen by reading saved blog and forum pages, and checked with tests/bench/page_quality.py.
SAMPLE = 25
"""How many posts of a long group are sampled."""
MOST = 0.6
MOST_TIMES = 10
"""Elements that tell more times than this, on average, are whole threads or timetables."""
ENOUGH_POINTS = 2
POINTS_FOR_TWO = 2.5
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
    headlined: float
    teasing: float

    def points(self) -> float:
        """No single feature is required or sufficient, so a site's class names cannot decide alone."""
        strong = (self.dated, self.signed, self.answerable, self.called_comment)
        return sum(share > MOST for share in strong) + self.hints() / 2

    def hints(self) -> int:
        return sum(share > MOST for share in (self.timed, self.anchored, self.called_post))

    def is_talk(self) -> bool:
        return max(self.answerable, self.called_comment) > MOST


EVERY_SIGN = Evidence._make([1] * len(Evidence._fields))._replace(teasing=0)


def amount(sums: SubtreeSums, post: Post) -> float:
    inside = sums.under(post.element, post.nested)
    return inside + sum(map(sums.under, post.byline_rows)) if post.byline_rows else inside


def has_byline(post: Post, features: Features) -> bool:
    return bool(amount(features.time, post) or amount(features.author, post) or amount(features.reply, post))


def sample_of(posts: list[Post]) -> list[Post]:
    return posts[:: 1 + len(posts) // SAMPLE]


def best_possible(group: Iterable[Element], features: Features) -> float:
    """The score of these elements if they showed every sign, which is quick to tell."""
    return _weight(EVERY_SIGN) * sum(map(cbrt, map(features.prose.under, group)))


def score(posts: list[Post], features: Features) -> float:
    """Zero if it is not a thread. The highest score goes to the group that splits the page into single comments."""
    sample = sample_of(posts)
    if sum(has_byline(post, features) for post in sample) <= MOST * len(sample):
        return 0
    times_each = max(1, fmean(amount(features.time, post) for post in sample))
    if times_each > MOST_TIMES:
        return 0
    prose = [amount(features.prose, post) for post in posts]
    evidence = Evidence(*map(fmean, zip(*(_evidence(post, features) for post in sample), strict=True)))
    if not _is_thread(evidence, posts, sum(prose), features):
        return 0
    # The cube root stops one long text from outweighing many, and a wrapper from outweighing its posts.
    size = sum(map(cbrt, prose))
    if sample[-1].byline_rows:  # A byline beside an element is less surely its own than one inside it.
        size *= 0.8
    return size * _weight(evidence) / pow(times_each, 0.4)


def _weight(evidence: Evidence) -> float:
    # Whole posts have a date and an author, which their parts lack, and few dates, unlike their wrappers.
    whole = sqrt(evidence.worded) * (0.2 + evidence.dated) ** 2 * (0.5 + evidence.signed)
    naming = 1 + evidence.called_comment / 2 + evidence.called_post / 4
    return whole * naming * (1 - evidence.teasing)


def _is_thread(evidence: Evidence, posts: list[Post], prose: float, features: Features) -> bool:
    if evidence.worded < 0.4 or evidence.teasing > 0.5:
        return False
    if len(posts) == 1:
        is_own = evidence.answerable or not amount(features.teaser, posts[0])
        return evidence.points() >= POINTS_FOR_ONE and bool(evidence.dated and evidence.called_comment and is_own)
    surroundings = surroundings_of(posts[0].element, features.document)
    if surroundings.is_item and not evidence.is_talk():
        return False
    if surroundings.is_thread and (len(posts) > 2 or min(evidence.dated, evidence.signed) > MOST):
        evidence = evidence._replace(called_comment=1)
    if _is_listing(evidence, surroundings):
        return False
    if evidence.dated <= MOST and not _needs_no_dates(evidence, posts[-1]):
        return False
    letters = sum(post.element.letters - sum(reply.letters for reply in post.nested) for post in posts)
    needed = ENOUGH_POINTS if len(posts) > 2 else POINTS_FOR_TWO if evidence.is_talk() else SURE_POINTS
    return evidence.points() >= needed and prose >= _least_prose(evidence) * letters


def _is_listing(evidence: Evidence, surroundings: Surroundings) -> bool:
    """Many lists have names, dates and prose. If nothing is named as a comment, the group must look like a forum."""
    if surroundings.is_listing and evidence.answerable <= MOST:
        return True
    if evidence.is_talk():
        return False
    if evidence.headlined > MOST:  # Few forums give each post a subject of its own.
        return min(evidence.dated, evidence.signed, evidence.anchored, evidence.called_post) <= MOST
    return not evidence.hints()


def _needs_no_dates(evidence: Evidence, post: Post) -> bool:
    if post.byline_rows or is_in_form(post.element):  # Glossaries and forms are rows of names and text too.
        return False
    return evidence.signed > MOST or min(evidence.answerable, evidence.called_comment) > MOST


def _least_prose(evidence: Evidence) -> float:
    """Listings have dates, numbers and names too, so the weaker the features, the more of the text must be prose."""
    is_talk = evidence.is_talk() or evidence.called_post > MOST
    if evidence.points() >= SURE_POINTS:
        return 0 if is_talk else 0.15
    return 0.25 if is_talk else 0.4


def is_in_form(element: Element) -> bool:
    return any(map(is_form, islice(element.ancestry(), 6)))


def _opens_with_link(post: Post, features: Features) -> bool:
    """As a row in a list of topics does, whose headline need not be marked as one."""
    link = next((each for each in post.opening() if "href" in each.attributes), None)
    return link is not None and "#" not in link.attributes["href"] and bool(features.headline.at(link))


def _evidence(post: Post, features: Features) -> Evidence:
    element = post.element
    around = [each for each in islice(element.ancestry(), 4) if each.name not in ("body", "html")]
    inside = features.document.start_of(element, 3)
    is_marked = SCHEMA_POST in element.naming.kinds
    is_answerable = is_marked or amount(features.reply, post) > 0
    is_comment = is_marked or any(map(called_comment, around + inside))
    is_anchored = amount(features.anchor, post) > 0
    is_headlined = amount(features.headline, post) > 0
    # A comment may link to its author's site, or to a page of its own.
    may_link = is_answerable or (is_comment and not is_headlined) or (is_anchored and called_one_comment(element))
    leads_away = not may_link and (
        amount(features.teaser, post) > 0 or (is_headlined and _opens_with_link(post, features))
    )
    return Evidence(
        worded=amount(features.prose, post) > 0,
        dated=amount(features.time, post) > 0,
        timed=amount(features.moment, post) > 0,
        signed=amount(features.author, post) > 0,
        answerable=is_answerable,
        anchored=is_anchored,
        called_comment=is_comment,
        called_post=is_marked or any(map(called_post, around[:2] + inside)),
        headlined=is_headlined,
        teasing=leads_away or any(map(called_teaser, around[:3])),
    )
