"""Of all that repeats in a page, the run of elements that is most like a thread."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import islice
from math import sqrt
from statistics import fmean
from typing import NamedTuple

from gistmark.sources.pages.detector.kinds import SCHEMA_POST, group_by_kind, named_kinds
from gistmark.sources.pages.detector.signs import Signs, Tally, is_named
from gistmark.sources.pages.document import Element
from gistmark.sources.pages.post import Post
from gistmark.sources.pages.prose import BLOCKS

COMMENT_WORD = re.compile(r"[ck]omm?ent(?!ary)|^cmts?$|^repl(?:y|ies)$|^responses?$|^answers?$|^reactie")
POST_WORD = re.compile(r"^post|message|^msg|^thread|^topic|^discussion|^review|^forum|beitrag")
ELSEWHERE_WORD = re.compile(r"^(?:recent|latest|related|popular|similar|teaser|sidebar|testimonials?|excerpt)")
CANDIDATES = 60
"""How many groups, those with the most prose, are looked at closely."""
LEAD_ROWS = 2


class Evidence(NamedTuple):
    """For each sign, the share of a group's members that show it."""

    worded: float
    dated: float
    signed: float
    called_comment: float
    called_post: float
    teasing: float


class Member(NamedTuple):
    element: Element
    lead: list[Element]
    nested: list[Element]

    def amount(self, tally: Tally) -> float:
        return tally.under(self.element, self.nested) + sum(map(tally.under, self.lead))


def find_posts(signs: Signs) -> list[Post]:
    def prose(group: list[Element]) -> float:
        return sum(sqrt(max(signs.prose.under(element), 0)) for element in group)

    best: list[Member] = []
    best_score = 0.0
    groups = sorted(dict.fromkeys(map(tuple, _groups(signs))), key=lambda group: -prose(list(group)))
    several = [group for group in groups if len(group) > 1][:CANDIDATES]
    lone = [group for group in groups if len(group) == 1 and is_named(group[0], COMMENT_WORD)][:CANDIDATES]
    for group in several + lone:
        members = _members(group, signs)
        score = _score(members, signs)
        if score > best_score:
            best, best_score = members, score
    return [Post(each.element, each.element, each.lead, set(each.nested)) for each in best if _is_post(each, signs)]


def _groups(signs: Signs) -> Iterator[list[Element]]:
    """Blocks of one kind, and blocks that stand side by side under one tag."""
    blocks = [each for each in signs.document.elements if each.letters and (each.name in BLOCKS or "-" in each.name)]
    yield from group_by_kind(blocks).values()
    siblings: dict[tuple[Element | None, str], list[Element]] = defaultdict(list)
    for block in blocks:
        siblings[block.parent, block.name].append(block)
    yield from (group for group in siblings.values() if len(group) > 1)


def _members(group: tuple[Element, ...], signs: Signs) -> list[Member]:
    members: list[Member] = []
    around: list[Member] = []
    for element in group:
        while around and not around[-1].element.holds(element):
            around.pop()
        if around:
            around[-1].nested.append(element)
        members.append(Member(element, [], []))
        around.append(members[-1])
    if 2 * sum(bool(member.amount(signs.time)) for member in members) < len(members):
        for previous, member in zip([None, *group], members, strict=False):
            member.lead.extend(_lead(member.element, previous, signs))
    return members


def _lead(element: Element, previous: Element | None, signs: Signs) -> list[Element]:
    """In tables and definition lists, the byline is a row of its own before the text."""
    rows: list[Element] = []
    for row in islice((each for each in element.previous_siblings if isinstance(each, Element)), LEAD_ROWS):
        if (previous and row.last >= previous.order >= row.order) or signs.prose.under(row) > 100:
            break
        rows.insert(0, row)
    return rows


def _is_post(member: Member, signs: Signs) -> bool:
    return bool(member.amount(signs.time) or member.amount(signs.author) or member.amount(signs.prose))


def _score(members: list[Member], signs: Signs) -> float:
    evidence = Evidence(*map(fmean, zip(*(_evidence(member, signs) for member in members), strict=True)))
    if not _is_thread(evidence, len(members)):
        return 0
    # The root keeps one long text from outweighing many, and a wrapper of posts from outweighing the posts.
    prose = sum(sqrt(max(member.amount(signs.prose), 0)) for member in members)
    named = 1 + evidence.called_comment / 2 + evidence.called_post / 4
    return (
        prose * evidence.worded * (0.2 + evidence.dated) ** 2 * (0.5 + evidence.signed) * named * (1 - evidence.teasing)
    )


def _evidence(member: Member, signs: Signs) -> Evidence:
    element = member.element
    near = list(islice(element.lineage(), 4))
    inside = signs.document.elements[element.order : min(element.last, element.order + 3) + 1]
    return Evidence(
        worded=member.amount(signs.prose) > 1,
        dated=member.amount(signs.time) > 0,
        signed=member.amount(signs.author) > 0,
        called_comment=SCHEMA_POST in named_kinds(element)
        or any(is_named(each, COMMENT_WORD) for each in near + inside if each.name not in ("body", "html")),
        called_post=any(is_named(each, POST_WORD) for each in near[:2] + inside),
        teasing=member.amount(signs.headline) > 0 or any(is_named(each, ELSEWHERE_WORD) for each in near[:3]),
    )


def _is_thread(evidence: Evidence, size: int) -> bool:
    dated, signed, called_comment = evidence.dated > 0.6, evidence.signed > 0.6, evidence.called_comment > 0.6
    if evidence.worded < 0.5 or evidence.teasing > 0.5:
        return False
    if size == 1:
        return dated and signed and called_comment
    return dated + signed + called_comment >= 2 or (dated and evidence.called_post > 0.6)
