"""Counts as pages display them."""

import re

COUNT = re.compile(r"(-?\d{1,9})")


def read_count(text: str) -> int | None:
    match = COUNT.search(text)
    return int(match[1]) if match else None
