"""Times from "3 weeks ago" or "3w ago", which is all that YouTube tells."""

import re
import tomllib
from datetime import datetime, timedelta
from importlib.resources import files

_UNITS = {
    name: timedelta(seconds=unit["seconds"])
    for unit in tomllib.loads(files(__package__).joinpath("age_units.toml").read_text("utf-8"))["units"]
    for name in unit["names"]
}
_AGE = re.compile(rf"\b(\d{{1,3}})\s?({'|'.join(_UNITS)})s?\.?\sago")


def time_from_age(age: str, now: datetime, order: int) -> str | None:
    """Thousands of comments share one age, so `order` (higher is later) is kept in the microseconds."""
    found = _AGE.search(age)
    if not found:
        return None
    time = now - int(found[1]) * _UNITS[found[2]] + timedelta(microseconds=order)
    return time.isoformat(timespec="microseconds")
