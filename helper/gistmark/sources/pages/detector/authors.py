"""Finds each post's author. A name is accepted only from the place where the thread's template puts names."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import islice, takewhile
from typing import NamedTuple

from gistmark.sources.pages import times
from gistmark.sources.pages.detector.features import BYLINE, Features, called_author, called_name, is_profile_link
from gistmark.sources.pages.markup.element import Element, named
from gistmark.sources.pages.markup.naming import Kind
from gistmark.sources.pages.markup.text import HEADINGS, is_hidden, is_quotation, one_line
from gistmark.sources.pages.post import Post
from gistmark.sources.pages.words import any_of

called_not_name = named("not_name")
called_other_person = named("other_person")
AROUND_NAME = re.compile(
    rf"^(?:{any_of('by')}|from):? |\s*(?:\b(?:{any_of('says')}|said|wrote)\b.{{0,4}}|\(not verified\)|[:,]|\s[|·–-])$"
    rf"|\s*\b{any_of('replying_to')}\b.*",
    re.IGNORECASE,
)
NO_NAME = re.compile(f":|{any_of('no_name')}", re.IGNORECASE)
BEFORE_OTHER_PERSON = re.compile(rf"(?:\b{any_of('replying_to')}|\b{any_of('done_by')}|[→➤▸↪↳])\W*$", re.IGNORECASE)
NAME_BEFORE_TIME = re.compile(
    rf"(?P<credit>{any_of('by')}:? )?(?P<name>[^\W\d].{{1,40}}?) (?:{any_of('at_time')}|[|·–-]) .*\d", re.IGNORECASE
)

# Chosen by reading saved blog and forum pages, and checked with tests/bench/page_authors.py.
LONGEST_NAME = 50
BESIDE = 30
"""Characters that may stand beside a name or a date on its line."""
NEAR = 5
"""How many ancestors of a text are checked for markup that describes it."""
MARKED = 2
"""The score from which the markup itself says that a text is a person's name."""
LABEL_SHARE = 0.8
"""A text that so many posts have is more likely a label than a name."""
SLOT_DEPTH = 3

Slot = tuple[Kind, ...]
"""A place in the template, which is the same in each post: the kinds of an element and of those around it."""


class Candidate(NamedTuple):
    name: str
    score: float
    slot: Slot


def find_authors(bylines: dict[Post, list[Element]], features: Features) -> dict[Post, str]:
    """`bylines` has the elements around each post's words."""
    texts = Counter(text for parts in bylines.values() for text in {part.own_text for part in parts})
    labels = {text for text, count in texts.items() if count > LABEL_SHARE * len(bylines) > 2}
    found: dict[Post, dict[Slot, Candidate]] = {}
    scores: dict[Slot, float] = defaultdict(float)
    for post, parts in bylines.items():
        found[post] = {}
        for candidate in _candidates(post, parts, labels, features):
            if candidate.score > 0 and found[post].setdefault(candidate.slot, candidate) is candidate:
                scores[candidate.slot] += candidate.score
    if not scores:
        return {}

    usual = max(scores, key=scores.__getitem__)
    authors = {post: slots[usual].name for post, slots in found.items() if usual in slots}
    if scores[usual] < MARKED * len(authors) and 2 * len(authors) <= len(found):
        return {}  # A few posts have some short text, such as "via mobile".
    # Text that stands beside the author in one post, such as a rank or the person answered, is never an author.
    taken = {slot for post, name in authors.items() for slot, other in found[post].items() if other.name != name}
    least = min(MARKED, scores[usual] / len(authors))
    for post, slots in found.items():  # Guests, moderators and the first post often have markup of their own.
        free = [
            each
            for slot, each in slots.items()
            if slot not in taken and (each.score >= least or _is_beside(slot, usual))
        ]
        if free and post not in authors:
            authors[post] = max(free, key=lambda each: each.score).name
    return authors


def _is_beside(slot: Slot, usual: Slot) -> bool:
    """Whether it has the usual slot's wrappers, as a name that is no link does."""
    return len(usual) == SLOT_DEPTH and usual[1:] in (slot[1:], slot[:-1])


def _candidates(post: Post, parts: list[Element], labels: set[str], features: Features) -> Iterator[Candidate]:
    for part in parts:
        text = part.own_text
        if not text or len(text) > BYLINE or features.reply.at(part):
            continue
        if not features.time.at(part):
            name, bonus = AROUND_NAME.sub("", text), 0.0
        elif (found := NAME_BEFORE_TIME.match(text)) and not times.is_time(found["name"]):
            name, bonus = AROUND_NAME.sub("", found["name"]), 4 if found["credit"] else -0.25
        else:
            continue
        if len(name) > LONGEST_NAME or NO_NAME.search(name):
            continue
        around = list(islice(takewhile(lambda each: each is not post.element, part.ancestry()), NEAR)) or [part]
        near = [each for each in around if each.letters <= part.letters + BESIDE]
        if not (len(name) > 1 and (any(map(str.isalpha, name)) or _is_account(name, near))):
            continue
        is_initials = len(name) == 2 and name.isupper()
        score = _name_likeness(near) + bonus - 2.2 * (text in labels) - is_initials
        if score > 0 and not _is_someone_else(around, post):
            yield Candidate(name, score, tuple(each.naming.main_kind for each in around[:SLOT_DEPTH]))


def _is_account(name: str, near: list[Element]) -> bool:
    """A name may be all digits, if the link to its profile has it."""
    return any(is_profile_link(each) and each.attributes["href"].rstrip("/").endswith(f"/{name}") for each in near)


def _name_likeness(near: list[Element]) -> float:
    return (
        0.5
        + 2 * any(map(is_profile_link, near))
        + 2 * any(called_author(each) or each.name == "cite" for each in near)
        + 1 * any(map(called_name, near))
        + 0.5 * any(each.name in ("b", "strong", "a", *HEADINGS) for each in near)
        - 3 * any(called_not_name(each) or is_hidden(each) for each in near)
    )


def _is_someone_else(around: list[Element], post: Post) -> bool:
    """Whether the name is of someone who is quoted or answered, or who edited or liked the post."""
    wrappers = [each for each in around if not each.holds(post.body)]
    if any(called_other_person(each) or is_quotation(each) for each in wrappers):
        return True
    for element in wrappers:
        for before in islice(element.before(), NEAR):
            if isinstance(before, str):
                if not before.isspace():
                    return bool(BEFORE_OTHER_PERSON.search(before[-BYLINE:]))
            elif before.letters > 1 or before.own_text:
                return before.letters <= BYLINE and bool(BEFORE_OTHER_PERSON.search(one_line(before)))
    return False
