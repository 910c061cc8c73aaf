"""Dates as pages, programs and spreadsheets write them."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta, timezone
from functools import cache

from icu4py.messageformat import MessageFormat

MONTH_LANGUAGES = ("en", "de", "fr", "es", "it", "pt", "nl", "ru", "pl", "sv", "tr")
"""Tried after the text's own, as a page often declares a language other than its theme's, and a file declares none."""
LONGEST_WRITING = 200
"""Characters. A date with its weekday, clock, zone and a byline around it takes about half of this."""

MONTH = r"(?P<month>[^\W\d_]{3,12})\.?"
_DAY = r"(?P<day>\d{1,2})(?:st|nd|rd|th|er|\.)?"
_YEAR = r"(?P<year>(?:19|20)\d\d|['’]\d\d)(?!\d)"
_NUMERIC = re.compile(r"(?<![\d.])(?P<first>\d\d?)(?P<mark>[./-]) ?(?P<second>\d\d?)(?P=mark) ?(?P<year>\d{4}|\d\d)\b")
_DAYS = (
    re.compile(r"(?P<year>(?:19|20)\d\d) ?[-/.年년] ?(?P<month>\d\d?) ?[-/.月월] ?(?P<day>\d\d?)"),
    re.compile(rf"(?<![\d:]){_DAY}[ -](?:de |of )?{MONTH}[ ,-]+(?:de )?{_YEAR}"),
    re.compile(rf"\b{MONTH} {_DAY},? {_YEAR}"),
    re.compile(rf"{_YEAR}\. {MONTH} {_DAY}"),
)
# Spreadsheets' forms. Running text is full of their like, so they count only as the whole of a value.
_DAYS_ALONE = (
    re.compile(rf"^{_DAY}[ /-]?{MONTH}[ /-]?(?P<year>\d\d|\d{{4}})\W*$"),
    re.compile(rf"^{MONTH}[ /-]{_DAY}[ ,/-]+(?P<year>\d\d|\d{{4}})\W*$"),
    re.compile(rf"^{_YEAR}[ /-]{MONTH}[ /-]{_DAY}\W*$"),
)
CLOCK = re.compile(
    r"(?<![\d:])(?P<hour>\d\d?)(?::|h| h )(?P<minute>\d\d)(?::(?P<second>\d\d)(?:[.,]\d+)?)?(?!\d)"
    r"\s?(?:(?P<half>[ap])\.? ?m\b\.?)?",
    re.IGNORECASE,
)
_AFTERNOON = re.compile("午後|下午|오후")
# Hours from UTC. Abbreviations that name several zones, such as IST and BST, are left out.
_ZONES = {"Z": 0, "UTC": 0, "GMT": 0, "CET": 1, "CEST": 2}
_ZONES |= {"EST": -5, "EDT": -4, "CST": -6, "CDT": -5, "MST": -7, "MDT": -6, "PST": -8, "PDT": -7}
_ZONE = re.compile(
    rf"\s*\(?(?P<name>(?:{'|'.join(_ZONES)})\b)?"
    r"(?:(?(name)\s?)(?P<sign>[+−-])(?P<hours>(?(name)\d\d?|\d\d))(?::?(?P<minutes>\d\d))?(?![\d/.-]))?"
)
_NUMBER = re.compile(r"\d+(?:[.,]\d+)?(?:[eE]\+?\d+)?")
_SPREADSHEET_EPOCH = datetime(1899, 12, 30)


def read_dates(written: Sequence[str], language: str = "en") -> list[date | None]:
    """A datetime, a date without a time, or None for each. One 25/12 among them settles the order in every 01/02."""
    distinct = dict.fromkeys(written)
    day_first = _is_day_first(distinct, language)
    dates = {text: _read(text, language, day_first) for text in distinct}
    return [dates[text] for text in written]


def ambiguous_date(written: Sequence[str], language: str = "en") -> str | None:
    """One of the dates whose day and month cannot be told apart, if any."""
    if _is_day_first(written, language) is not None:
        return None
    return next((found.string for found in _numeric(written) if _reads_both_ways(found)), None)


def has_date(text: str) -> bool:
    return bool(_NUMERIC.search(text)) or any(pattern.search(text) for pattern in _DAYS)


def month_number(written: str, language: str = "en") -> int | None:
    if written.isdecimal():
        return int(written)
    name = written.casefold()
    return next((months[name] for months in map(_months, (language, *MONTH_LANGUAGES)) if name in months), None)


def _numeric(written: Iterable[str]) -> list[re.Match[str]]:
    return [found for text in written if text[4:5] != "-" and (found := _NUMERIC.search(text, 0, LONGEST_WRITING))]


def _reads_both_ways(numeric: re.Match[str]) -> bool:
    first, second = int(numeric["first"]), int(numeric["second"])
    return first != second and max(first, second) <= 12


def _is_day_first(written: Iterable[str], language: str) -> bool | None:
    numeric = _numeric(written)
    day_first = any(int(found["first"]) > 12 for found in numeric)
    month_first = any(int(found["second"]) > 12 for found in numeric)
    if day_first or month_first:
        return None if day_first and month_first else day_first
    if any(found["mark"] == "." for found in numeric):
        return True
    if numeric and language.lower() not in ("en", "en-us"):  # Themes declare these two wherever they are used.
        return MessageFormat("{0,date,short}", language).format({"0": datetime(2000, 3, 15)}).startswith("1")
    return None


def _read(text: str, language: str, day_first: bool | None) -> date | None:
    if len(text) > LONGEST_WRITING:
        return None
    with suppress(ValueError, OverflowError):  # Such as 31 February.
        if _NUMBER.fullmatch(text) and len(text.partition(".")[0]) != len("20260131"):
            return _from_number(float(text.replace(",", ".")))
        with suppress(ValueError):
            return datetime.fromisoformat(text) if len(text) > len("2026-01-31") else date.fromisoformat(text)
        return _from_writing(text, language, day_first)
    return None


def _from_number(number: float) -> datetime | None:
    if 20_000 < number < 80_000:  # A spreadsheet's count of days, from 1954 to 2119.
        return _SPREADSHEET_EPOCH + timedelta(seconds=round(number * 86_400))
    for per_second in (1, 10**3, 10**6, 10**9):
        if 10**8 < number / per_second < 10**10:  # Unix time, from 1973 to 2286.
            return datetime.fromtimestamp(int(number / per_second), UTC)
    return None


def _from_writing(text: str, language: str, day_first: bool | None) -> date | None:
    clock = CLOCK.search(text)
    zone = _ZONE.match(text, clock.end()) if clock else None
    if not clock or not zone:
        return _day(text, language, day_first)
    # Some programs put the clock between the day and the year.
    day = _day(f"{text[: clock.start()]} {text[zone.end() :]}", language, day_first)
    if not day:
        return None
    hour = int(clock["hour"])
    if half := clock["half"] or (_AFTERNOON.search(text) and "p"):
        hour = hour % 12 + (12 if half.lower() == "p" else 0)
    return datetime(day.year, day.month, day.day, hour, int(clock["minute"]), int(clock["second"] or 0), 0, _zone(zone))


def _day(text: str, language: str, day_first: bool | None) -> date | None:
    text = " ".join(text.split())
    for pattern in (*_DAYS, *_DAYS_ALONE):
        if (found := pattern.search(text)) and (month := month_number(found["month"], language)):
            return date(_year(found["year"]), month, int(found["day"]))
    found = _NUMERIC.search(text)
    if not found or (day_first is None and _reads_both_ways(found)):
        return None
    first, second = int(found["first"]), int(found["second"])
    day, month = (first, second) if day_first or first > 12 else (second, first)
    return date(_year(found["year"]), month, day)


def _zone(found: re.Match[str]) -> timezone | None:
    if found["sign"]:
        offset = timedelta(hours=int(found["hours"]), minutes=int(found["minutes"] or 0))
        return timezone(offset if found["sign"] == "+" else -offset)
    return timezone(timedelta(hours=_ZONES[found["name"]])) if found["name"] else None


def _year(written: str) -> int:
    digits = written.lstrip("'’")
    return int(digits) if len(digits) == 4 else datetime.strptime(digits, "%y").year


@cache
def _months(language: str) -> dict[str, int]:
    """Each way in which ICU writes a month's name."""
    names = MessageFormat("{0,date,MMMM}|{0,date,MMM}|{0,date,LLLL}", language)
    months = {"sept": 9}
    for month in range(1, 13):
        for name in names.format({"0": datetime(2000, month, 15)}).split("|"):
            months[name.casefold().rstrip(".")] = month
    return months
