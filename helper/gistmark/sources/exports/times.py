"""A column of times, however a program or a spreadsheet spelled them."""

import re
from datetime import UTC, datetime, timedelta, timezone

_NUMBER = re.compile(r"\d+(?:[.,]\d+)?(?:[eE]\+?\d+)?")
_WRITTEN = re.compile(
    r"(\d{1,4})([./-]) ?(\d\d?)\2 ?(\d{1,4})\.?(?:,? +(\d\d?)[:.](\d\d)(?:[:.](\d\d)(?:[.,]\d+)?)?\s*([AaPp][Mm])?)?"
)
_YEAR = re.compile(r"\b(?:19|20)\d\d\b|\d[ -][A-Za-z]{3}[ -]\d\d\b")
_SPREADSHEET_EPOCH = datetime(1899, 12, 30)
_ZONES = {"EST": -5, "EDT": -4, "CST": -6, "CDT": -5, "MST": -7, "MDT": -6, "PST": -8, "PDT": -7, "CET": 1, "CEST": 2}


class AmbiguousDateError(ValueError):
    """Nothing in the column tells whether the day or the month comes first."""


def read_times(cells: list[str]) -> list[str | None]:
    """ISO 8601, or None for a cell that is no time."""
    distinct = dict.fromkeys(cells)
    day_first = _is_day_first([found for cell in distinct if (found := _WRITTEN.match(cell)) and len(found[1]) < 3])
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
    except (ValueError, OverflowError, OSError):
        return None
    return time and time.isoformat().replace("+00:00", "Z")


def _parse(cell: str, day_first: bool) -> datetime | None:
    if _NUMBER.fullmatch(cell) and len(cell.partition(".")[0]) != 8:  # Eight digits are 20260131.
        return _from_number(float(cell.replace(",", ".")))
    if written := _WRITTEN.fullmatch(cell):
        return _from_digits(written, day_first)
    try:
        return datetime.fromisoformat(cell)
    except ValueError:
        return _from_words(cell, day_first)


def _from_number(number: float) -> datetime | None:
    if 20_000 < number < 80_000:  # A spreadsheet's count of days, from 1954 to 2119.
        return _SPREADSHEET_EPOCH + timedelta(seconds=round(number * 86_400))
    for per_second in (1, 10**3, 10**6, 10**9):
        if 10**8 < number / per_second < 10**10:
            return datetime.fromtimestamp(int(number / per_second), UTC)
    return None


def _from_digits(written: re.Match[str], day_first: bool) -> datetime:
    """By hand, as this is what a spreadsheet writes on every row, and dateutil takes ten times as long."""
    first, second, third, hour, minute, seconds = (int(written[group] or 0) for group in (1, 3, 4, 5, 6, 7))
    if len(written[1]) == 4:
        year, month, day = first, second, third
    else:
        year = third if third > 99 else third + (2000 if third < 70 else 1900)
        day, month = (first, second) if first > 12 or (day_first and second <= 12) else (second, first)
    if half := written[8]:
        hour = hour % 12 + (12 if half.lower() == "pm" else 0)
    return datetime(year, month, day, hour, minute, seconds)


def _from_words(cell: str, day_first: bool) -> datetime | None:
    if not _YEAR.search(cell):
        return None  # dateutil would fill in what is missing from today's date.
    from dateutil import parser

    return parser.parse(cell, datetime(2000, 1, 1), dayfirst=day_first, tzinfos=_zone)  # type: ignore[arg-type]


def _zone(name: str | None, offset: int | None) -> timezone | None:
    if offset is None and name not in _ZONES:
        return None
    return timezone(timedelta(hours=_ZONES[name or ""]) if offset is None else timedelta(seconds=offset))
