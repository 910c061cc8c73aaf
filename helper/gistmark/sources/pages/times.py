"""Recognises the time of a post among a page's other short texts."""

import re
from datetime import date, datetime

from gistmark.sources.dates import CLOCK, MONTH, has_date, month_number, read_dates
from gistmark.sources.pages.markup.element import Element
from gistmark.sources.pages.markup.text import one_line
from gistmark.sources.pages.words import any_of
from gistmark.sources.youtube.ages import time_from_age

# Chosen by reading saved blog and forum pages, and checked with tests/bench/page_quality.py.
LONGEST = 100
"""Characters in a line that tells a time."""
EPOCH = re.compile(r"\d{9,10}(?:\d{3})?")
AGE = re.compile(
    rf"\w ago\b|\b{any_of('age_before')} (?:\w+ )?(?:\d+|ein\w*|une?|um) \w+$|\d \w+ {any_of('age_after')}\b"
    rf"|\d ?\w{{1,3}} ?[前전]|منذ|قبل \d|^(?:\d\d? ?(?:[smhdwy]|mo|min|hrs?|yrs?)|{any_of('near_day')})$",
    re.IGNORECASE,
)
PART_OF_DATE = re.compile(rf"\d(?:st|nd|rd|th|\.)? {MONTH}$|\b(?P<leading>[^\W\d_]{{3,12}})\.? \d{{1,4}}\w{{0,2}}$")
DIGIT = re.compile(r"\d")
LONGEST_VAGUE = 45
_ATTRIBUTES = ("datetime", "data-time", "data-timestamp", "content", "title", "data-tippy-content", "aria-label")


def is_time(text: str) -> bool:
    """Whether a short text tells when something was written, however vaguely."""
    if len(text) <= LONGEST_VAGUE and AGE.search(text):
        return True
    if not DIGIT.search(text):
        return False
    part = PART_OF_DATE.search(text) if len(text) <= LONGEST_VAGUE else None
    return bool(CLOCK.search(text) or has_date(text) or (part and month_number(part["month"] or part["leading"])))


def is_moment(text: str) -> bool:
    """A time to an odd minute suggests a comment: articles give a day, and events start on the quarter hour."""
    clock = CLOCK.search(text)
    return int(clock["minute"]) % 15 != 0 if clock else bool(AGE.search(text))


def written_time(element: Element) -> str | None:
    """The most exact form that the element gives: sites often keep the date behind "2 days ago"."""
    for carrier in (element, *element.children, element.parent or element):
        for name in _ATTRIBUTES:
            value = carrier.attributes.get(name, "")[:LONGEST]
            if value and (EPOCH.fullmatch(value) or has_date(value)):
                return value
    return one_line(element)[: 2 * LONGEST]


def iso_times(written: list[str | None], language: str, now: datetime | None) -> list[str | None]:
    """A thread's times. An age such as "3 days ago" is counted back from `now`, and what stays unclear is None."""
    texts = [text or "" for text in written]
    return [
        _iso(found) if found else time_from_age(text, now, 0) if now else None
        for text, found in zip(texts, read_dates(texts, language), strict=True)
    ]


def _iso(found: date) -> str:
    return found.isoformat(timespec="seconds") if isinstance(found, datetime) else found.isoformat()
