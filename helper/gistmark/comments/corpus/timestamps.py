"""Places in a video, as commenters write them."""

import re

LIST_OF_TIMES = 3
"""This many in one comment make an index of the video, not a remark on a moment."""

# Not a time of day, a ratio such as 16:10, or part of an address.
TIMESTAMP = re.compile(
    r"(?<![0-9A-Za-z:/.])(?:(\d{1,2})[:：])?(\d{1,3})[:：]([0-5]\d)(?![\d:]| ?[ap]\.?m\b| (?:aspect|ratio))",
    re.IGNORECASE,
)


def timestamps(text: str) -> list[int]:
    """In seconds."""
    if ":" not in text and "：" not in text:
        return []
    return [
        int(hours or 0) * 3600 + int(minutes) * 60 + int(seconds) for hours, minutes, seconds in TIMESTAMP.findall(text)
    ]
