"""What the page around a run of elements says that they are."""

import re
from itertools import islice
from typing import NamedTuple

from gistmark.sources.pages.about import COMMENTS
from gistmark.sources.pages.detector.names import named
from gistmark.sources.pages.document import Document
from gistmark.sources.pages.element import Element
from gistmark.sources.pages.prose import HEADINGS, one_line

THREAD_HEADING = re.compile(
    rf"(?:[1-9][\d.,]*k? ?|(?:all|readers?\W?|user) )?(?:{COMMENTS}|discussion|guestbook|gästebuch)\W*(?:[1-9]\d*\W*)?"
    rf"|[1-9][\d.,]* {COMMENTS}\b.*",
    re.IGNORECASE,
)
LISTING_HEADING = re.compile(
    r"^(?:recent|related|neueste|letzte|derniers|últimos) |testimonial|^what .* say|frequently asked|^faq|changelog",
    re.IGNORECASE,
)
called_section = named(r"^[ck]omm?ent(?:s|are|aires|arios|i)$")
called_listing = named(r"^(?:testimonial|faq|changelog|liveblog|transcript|footnote|reference|pagehistory)s?$")
called_item = named(r"^(?:live|release|commit|job|product|episode|event|team|session|lastpost)s?$")
REACH = 40
"""Elements between a heading and what it announces, which leaves room for a form."""
WRAPPERS = 6
SUBTITLE = 30
LONGEST_HEADING = 150
PAGE_TAGS = ("html", "body", "main")


class Setting(NamedTuple):
    is_thread: bool
    """The heading above it, or a wrapper, announces comments."""
    is_listing: bool
    """They announce something else that has names and dates, such as testimonials or other pages' comments."""
    is_item: bool
    """It is named like a job or a release. That is a weaker sign, as a product's comments are named after it too."""


def setting_of(first: Element, document: Document) -> Setting:
    wrappers = [each for each in islice(first.lineage(), WRAPPERS) if each.name not in PAGE_TAGS]
    # An article's classes list its topics.
    wrappers[1:] = [each for each in wrappers[1:] if each.name != "article"]
    nearest = next((each for each in wrappers if called_section(each) or called_listing(each)), None)
    is_in_listing = nearest is not None and called_listing(nearest)
    heading, between = _heading_above(first, document)
    return Setting(
        is_thread=bool(THREAD_HEADING.fullmatch(heading)) or (nearest is not None and not is_in_listing),
        # Past some text, the heading is that of a list which has ended.
        is_listing=is_in_listing or (between <= SUBTITLE and bool(LISTING_HEADING.search(heading))),
        is_item=any(map(called_item, wrappers[:2])),
    )


def _heading_above(first: Element, document: Document) -> tuple[str, int]:
    """Its text, and how many characters stand after it."""
    between = 0
    for element in reversed(document.elements[max(0, first.order - REACH) : first.order]):
        between += len(element.own_text)
        if element.name in HEADINGS and element.letters:
            # A page's own title may be about anything.
            is_title = element.name == "h1" or element.letters > LONGEST_HEADING
            return "" if is_title else one_line(element), between - element.letters
    return "", between
