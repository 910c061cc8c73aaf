"""Telling the time of a post among a page's other short texts."""

import re
from datetime import date, datetime

from gistmark.sources.dates import CLOCK as CLOCK
from gistmark.sources.dates import MONTH, month_number, read_dates
from gistmark.sources.dates import has_date as has_date
from gistmark.sources.pages.element import Element
from gistmark.sources.pages.prose import one_line
from gistmark.sources.youtube.ages import time_from_age

LONGEST = 100
"""Characters in a line that tells a time."""
EPOCH = re.compile(r"\d{9,10}(?:\d{3})?")
AGE = re.compile(
    r"\w ago\b|\b(?:vor|il y a|hace|há|před|acum|för) (?:\w+ )?(?:\d+|ein\w*|une?|um) \w+$"
    r"|\d \w+ (?:fa|geleden|temu|sedan|siden|sitten|önce|назад|тому|trước|lalu|her)\b|\d ?\w{1,3} ?[前전]|منذ|قبل \d"
    r"|^(?:\d\d? ?(?:[smhdwy]|mo|min|hrs?|yrs?)|just now|today|yesterday|gestern|heute|ayer|aujourd.hui)$",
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
    """Articles carry a day and events start on the quarter hour, but people write at any minute."""
    clock = CLOCK.search(text)
    return int(clock["minute"]) % 15 != 0 if clock else bool(AGE.search(text))


def written_time(element: Element) -> str | None:
    """The most exact form that the element gives: sites often keep the date behind "2 days ago"."""
    for carrier in (element, *element.branches, element.parent or element):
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
