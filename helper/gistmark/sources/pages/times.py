"""Times as pages write them, and as ISO 8601."""

import re
from contextlib import suppress
from datetime import UTC, datetime
from functools import cache

from icu4py.messageformat import MessageFormat

from gistmark.sources.pages.element import Element
from gistmark.sources.pages.prose import one_line
from gistmark.sources.youtube.ages import time_from_age

LONGEST = 100
"""Characters in a line that tells a time."""
MONTH_LANGUAGES = ("en", "de", "fr", "es", "it", "pt", "nl", "ru", "pl", "sv", "tr")
"""Tried after the page's own, as a page often declares a language other than its theme's."""

_WORD = r"(?P<month>[^\W\d_]{3,12})\.?"
_DAY = r"(?P<day>\d{1,2})(?:st|nd|rd|th|er|\.)?"
_YEAR = r"(?P<year>(?:19|20)\d\d|['’]\d\d)(?!\d)"
EPOCH = re.compile(r"\d{9,10}(?P<milliseconds>\d{3})?")
ISO = re.compile(r"\d{4}-\d\d-\d\d[T ]\d\d:\d\d(?::\d\d(?:\.\d+)?)?(?:Z| ?[+-]\d\d:?\d\d)?")
NUMERIC_DATE = re.compile(
    r"(?<![\d.])(?P<first>\d\d?)(?P<mark>[./-]) ?(?P<second>\d\d?)(?P=mark) ?(?P<year>\d{4}|\d\d)\b"
)
DATES = (
    re.compile(r"(?P<year>(?:19|20)\d\d) ?[-/.年년] ?(?P<month>\d\d?) ?[-/.月월] ?(?P<day>\d\d?)"),
    re.compile(rf"(?<![\d:]){_DAY}[ -](?:de |of )?{_WORD}[ ,-]+(?:de )?{_YEAR}"),
    re.compile(rf"\b{_WORD} {_DAY},? {_YEAR}"),
    re.compile(rf"{_YEAR}\. {_WORD} {_DAY}"),
)
CLOCK = re.compile(r"(?<![\d:])(\d\d?)(?::|h| h )(\d\d)(?::(\d\d))?(?!\d) ?(?:([ap])\.?m\b)?", re.IGNORECASE)
AGE = re.compile(
    r"\w ago\b|\b(?:vor|il y a|hace|há|před|acum|för) (?:\w+ )?(?:\d+|ein\w*|une?|um) \w+$"
    r"|\d \w+ (?:fa|geleden|temu|sedan|siden|sitten|önce|назад|тому|trước|lalu|her)\b|\d ?\w{1,3} ?[前전]|منذ|قبل \d"
    r"|^(?:\d\d? ?(?:[smhdwy]|mo|min|hrs?|yrs?)|just now|today|yesterday|gestern|heute|ayer|aujourd.hui)$",
    re.IGNORECASE,
)
PART_OF_DATE = re.compile(rf"\d(?:st|nd|rd|th|\.)? {_WORD}$|\b(?P<leading>[^\W\d_]{{3,12}})\.? \d{{1,4}}\w{{0,2}}$")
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
    return bool(CLOCK.search(text) or has_date(text) or (part and _month(part["month"] or part["leading"], "en")))


def is_moment(text: str) -> bool:
    """Articles carry a day and events start on the quarter hour, but people write at any minute."""
    clock = CLOCK.search(text)
    return int(clock[2]) % 15 != 0 if clock else bool(AGE.search(text))


def has_date(text: str) -> bool:
    return bool(NUMERIC_DATE.search(text)) or any(pattern.search(text) for pattern in DATES)


def written_time(element: Element) -> str | None:
    """The most exact form that the element gives: sites often keep the date behind "2 days ago"."""
    for carrier in (element, *element.branches, element.parent or element):
        for name in _ATTRIBUTES:
            value = carrier.attributes.get(name, "")[:LONGEST]
            if value and (EPOCH.fullmatch(value) or has_date(value)):
                return value
    return one_line(element)[: 2 * LONGEST]


def iso_times(written: list[str | None], language: str, now: datetime | None) -> list[str | None]:
    """A thread's times, read together so that one 25/12 settles every 01/02. What stays unclear is None."""
    numeric = [found for text in written if text and (found := NUMERIC_DATE.search(text))]
    day_first = None
    if any(int(found["second"]) > 12 for found in numeric):
        day_first = False
    elif any(int(found["first"]) > 12 or found["mark"] == "." for found in numeric):
        day_first = True
    elif numeric and language.lower() not in ("en", "en-us"):  # Themes declare these two wherever they are used.
        day_first = MessageFormat("{0,date,short}", language).format({"0": datetime(2000, 3, 15)}).startswith("1")
    return [_iso_time(text, language, day_first, now) if text else None for text in written]


def _iso_time(text: str, language: str, day_first: bool | None, now: datetime | None) -> str | None:
    with suppress(ValueError):  # Such as 31 February.
        if found := EPOCH.fullmatch(text):
            return datetime.fromtimestamp(int(text) // (1000 if found["milliseconds"] else 1), UTC).isoformat()
        if found := ISO.search(text):
            return datetime.fromisoformat(re.sub(r" (?=[+-])", "", found[0])).isoformat(timespec="seconds")
        if day := _day(text, language, day_first):
            return _with_clock(day, text)
    return time_from_age(text, now, 0) if now else None


def _day(text: str, language: str, day_first: bool | None) -> datetime | None:
    for pattern in DATES:
        if (found := pattern.search(text)) and (month := _month(found["month"], language)):
            return datetime(_year(found["year"]), month, int(found["day"]))
    if day_first is not None and (found := NUMERIC_DATE.search(text)):
        day, month = (int(found[part]) for part in (("first", "second") if day_first else ("second", "first")))
        return datetime(_year(found["year"]), month, day)
    return None


def _with_clock(day: datetime, text: str) -> str:
    clock = CLOCK.search(text)
    if not clock:
        return day.date().isoformat()
    hour = int(clock[1])
    if clock[4]:
        hour = hour % 12 + (12 if clock[4].lower() == "p" else 0)
    return day.replace(hour=hour, minute=int(clock[2]), second=int(clock[3] or 0)).isoformat()


def _year(written: str) -> int:
    digits = written.lstrip("'’")
    return int(digits) if len(digits) == 4 else datetime.strptime(digits, "%y").year


def _month(written: str, language: str) -> int | None:
    if written.isdecimal():
        return int(written)
    name = written.casefold()
    return next((months[name] for months in map(_months, (language, *MONTH_LANGUAGES)) if name in months), None)


@cache
def _months(language: str) -> dict[str, int]:
    """Each way in which ICU writes a month's name."""
    names = MessageFormat("{0,date,MMMM}|{0,date,MMM}|{0,date,LLLL}", language)
    months = {"sept": 9}
    for month in range(1, 13):
        for name in names.format({"0": datetime(2000, month, 15)}).split("|"):
            months[name.casefold().rstrip(".")] = month
    return months
