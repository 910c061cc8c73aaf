"""A column of times, however a program or a spreadsheet spelled them."""

import re
from contextlib import suppress
from datetime import UTC, datetime, timedelta, timezone
from functools import lru_cache

_NUMBER = re.compile(r"\d+(?:[.,]\d+)?(?:[eE]\+?\d+)?")
_DIGITS = re.compile(r"(\d\d?)([./-]) ?(\d\d?)\2 ?\d{2,4}\b")
_CLOCK = re.compile(r"(?<![\d+:-])(\d\d?):(\d\d)(?::(\d\d)(?:[.,]\d+)?)?(?:\s*([ap])\.?m\b\.?)?", re.IGNORECASE)
_YEAR = re.compile(r"\b(?:19|20)\d\d\b|\d[ -][A-Za-z]{3}[ -]\d\d\b")
_SPREADSHEET_EPOCH = datetime(1899, 12, 30)
_ZONES = {"EST": -5, "EDT": -4, "CST": -6, "CDT": -5, "MST": -7, "MDT": -6, "PST": -8, "PDT": -7, "CET": 1, "CEST": 2}


class AmbiguousDateError(ValueError):
    """Nothing in the column tells whether the day or the month comes first."""


def read_times(cells: list[str]) -> list[str | None]:
    """ISO 8601, or None for a cell that is no time."""
    distinct = dict.fromkeys(cells)
    day_first = _is_day_first([found for cell in distinct if (found := _DIGITS.match(cell))])
    times = {cell: _read_time(cell, day_first) for cell in distinct}
    return [times[cell] for cell in cells]


def _is_day_first(dates: list[re.Match[str]]) -> bool:
    day_first = any(int(date[1]) > 12 or date[2] == "." for date in dates)
    month_first = any(int(date[3]) > 12 for date in dates)
    unsure = next(
        (date for date in dates if int(date[1]) != int(date[3]) and max(int(date[1]), int(date[3])) <= 12), None
    )
    if unsure and day_first == month_first:
        raise AmbiguousDateError(unsure.string)
    return day_first


def _read_time(cell: str, day_first: bool) -> str | None:
    try:
        time = _parse(cell, day_first) if 0 < len(cell) < 80 else None
        time = time.astimezone(UTC) if time and time.tzinfo else time
    except (ValueError, OverflowError, OSError):
        return None
    return time.isoformat().replace("+00:00", "Z") if time else None


def _parse(cell: str, day_first: bool) -> datetime | None:
    if _NUMBER.fullmatch(cell) and len(cell.partition(".")[0]) != 8:  # Eight digits are 20260131.
        return _from_number(float(cell.replace(",", ".")))
    with suppress(ValueError):
        return datetime.fromisoformat(cell)
    return _from_writing(cell, day_first)


def _from_number(number: float) -> datetime | None:
    if 20_000 < number < 80_000:  # A spreadsheet's count of days, from 1954 to 2119.
        return _SPREADSHEET_EPOCH + timedelta(seconds=round(number * 86_400))
    for per_second in (1, 10**3, 10**6, 10**9):
        if 10**8 < number / per_second < 10**10:
            return datetime.fromtimestamp(int(number / per_second), UTC)
    return None


def _from_writing(cell: str, day_first: bool) -> datetime | None:
    """dateutil is slow, so it is asked once for each day, and the clock is added after."""
    clock = _CLOCK.search(cell)
    if not clock:
        return _midnight(cell, day_first)
    hours, minutes, seconds = (int(part or 0) for part in clock.groups()[:3])
    if half := clock[4]:
        hours = hours % 12 + (12 if half in "pP" else 0)
    midnight = _midnight(cell.replace(clock[0], "00:00", 1), day_first)
    return midnight and midnight + timedelta(hours=hours, minutes=minutes, seconds=seconds)


@lru_cache(maxsize=8192)
def _midnight(date: str, day_first: bool) -> datetime | None:
    if not (_YEAR.search(date) or _DIGITS.match(date)):
        return None  # dateutil would make up what is missing.
    from dateutil import parser

    day_first = day_first and not _YEAR.match(date)
    return parser.parse(date, default=datetime(2000, 1, 1), dayfirst=day_first, tzinfos=_zone)


def _zone(name: str | None, offset: int | None) -> timezone | None:
    if offset is None and name not in _ZONES:
        return None
    return timezone(timedelta(hours=_ZONES[name or ""]) if offset is None else timedelta(seconds=offset))
