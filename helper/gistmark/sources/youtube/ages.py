"""Times from "3 weeks ago", which is all that YouTube tells."""

import re
from datetime import datetime, timedelta

_UNITS = {
    "second": timedelta(seconds=1),
    "minute": timedelta(minutes=1),
    "hour": timedelta(hours=1),
    "day": timedelta(days=1),
    "week": timedelta(weeks=1),
    "month": timedelta(days=30),
    "year": timedelta(days=365),
}
_AGE = re.compile(rf"\b(\d{{1,3}})\s({'|'.join(_UNITS)})s? ago")


def time_from_age(age: str, now: datetime, order: int) -> str | None:
    """Thousands of comments share one age, so `order` (higher is later) is kept in the microseconds."""
    found = _AGE.search(age)
    if not found:
        return None
    time = now - int(found[1]) * _UNITS[found[2]] + timedelta(microseconds=order)
    return time.isoformat(timespec="microseconds")
