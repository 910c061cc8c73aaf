"""Uses the headings and wrappers around a group of elements to tell whether they are comments."""

import re
from itertools import islice
from typing import NamedTuple

from gistmark.sources.pages.markup.document import Document
from gistmark.sources.pages.markup.element import Element, named
from gistmark.sources.pages.markup.text import HEADINGS, one_line
from gistmark.sources.pages.words import any_of

COMMENTS = any_of("comments")
THREAD_HEADING = re.compile(
    rf"(?:[1-9][\d.,]*k? ?|(?:all|readers?\W?|user) )?(?:{COMMENTS}|{any_of('thread')})\W*(?:[1-9]\d*\W*)?"
    rf"|[1-9][\d.,]* {COMMENTS}\b.*",
    re.IGNORECASE,
)
LISTING_HEADING = re.compile(any_of("other_heading"), re.IGNORECASE)
called_comment_section = named("comment_section")
called_other_section = named("other_section")
called_other_item = named("other_item")

# Chosen by reading saved blog and forum pages, and checked with tests/bench/page_quality.py.
REACH = 40
"""Elements between a heading and what it announces, which leaves room for a form."""
WRAPPERS = 6
SUBTITLE = 30
LONGEST_HEADING = 150
PAGE_TAGS = ("html", "body", "main")


class Surroundings(NamedTuple):
    is_thread: bool
    """The heading above it, or a wrapper, announces comments."""
    is_listing: bool
    """They announce something else that has names and dates, such as testimonials or other pages' comments."""
    is_item: bool
    """It is named like a job or a release. That is a weaker sign, as a product's comments are named after it too."""


def surroundings_of(first: Element, document: Document) -> Surroundings:
    wrappers = [each for each in islice(first.ancestry(), WRAPPERS) if each.name not in PAGE_TAGS]
    # An article's classes list its topics.
    wrappers[1:] = [each for each in wrappers[1:] if each.name != "article"]
    nearest = next((each for each in wrappers if called_comment_section(each) or called_other_section(each)), None)
    is_in_listing = nearest is not None and called_other_section(nearest)
    heading, between = _heading_above(first, document)
    return Surroundings(
        is_thread=bool(THREAD_HEADING.fullmatch(heading)) or (nearest is not None and not is_in_listing),
        # Past some text, the heading is that of a list which has ended.
        is_listing=is_in_listing or (between <= SUBTITLE and bool(LISTING_HEADING.search(heading))),
        is_item=any(map(called_other_item, wrappers[:2])),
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
