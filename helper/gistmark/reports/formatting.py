"""Wording that the reports share, and the escaping of untrusted text."""

import re
import textwrap

# Control characters drive terminals, and direction overrides disguise the text around them.
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    """One line of plain text."""
    return printable_part(text).strip()


def printable_part(text: str) -> str:
    """A stretch of a line, which keeps a space at either end."""
    return _CONTROL.sub("\ufffd", re.sub(r"\s+", " ", text))


def without_controls(text: str) -> str:
    """The same, but with its lines and spaces."""
    return _CONTROL.sub(lambda control: control[0] if control[0] in "\t\r\n" else "\ufffd", text)


def shortened(text: str, width: int = 160) -> str:
    line = printable(text)
    return line if len(line) <= width else f"{textwrap.wrap(line[: width + 1], width)[0]}…"


def web_address(url: str | None) -> str | None:
    return url if url and re.match(r"https?://\S+\Z", url, re.IGNORECASE) else None


def counted(count: int, noun: str, plural: str | None = None) -> str:
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"
