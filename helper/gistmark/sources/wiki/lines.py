"""The texts of an export as line numbers, with each distinct line stored once."""

from array import array
from xml.etree import ElementTree

import numpy as np

from gistmark import limits
from gistmark.sources.wiki.conventions import split_lines

NEWLINE = ord("\n")


class LineTable:
    def __init__(self, subject: str) -> None:
        self._subject = subject
        self._numbers: dict[str, int] = {}
        self._characters = 0
        self._lines_read = 0
        self._escaped_numbers: dict[bytes, int] = {}
        self._last_escaped = b""
        self._last_text = array("I")

    def lines(self) -> list[str]:
        return list(self._numbers)

    def add(self, text: str) -> "array[int]":
        return self._counted(array("I", map(self._number, split_lines(text))))

    def add_escaped(self, escaped: bytes) -> "array[int] | None":
        """Take a text as it stands in UTF-8 XML, or return None if it needs a parser from end to end.

        A revision repeats nearly all of the one before. Comparing bytes finds the lines between the first and the
        last change, and of those only the ones never seen before are unescaped.
        """
        if escaped.endswith(b"\r"):
            return None
        last = self._last_escaped
        start, end = _changed_lines(last, escaped)
        changed = escaped[start:end].split(b"\n")
        numbers = list(map(self._escaped_numbers.get, changed))
        if None in numbers:
            if not self._learn([line for line, number in zip(changed, numbers, strict=True) if number is None]):
                return None
            numbers = list(map(self._escaped_numbers.get, changed))
        before, after = _newlines(escaped, 0, start), _newlines(escaped, end, len(escaped))
        text = self._last_text[:before]
        text.fromlist(numbers)  # type: ignore[arg-type]  # Every line has its number by now.
        text += self._last_text[len(self._last_text) - after :]
        self._last_escaped, self._last_text = escaped, text
        return self._counted(text)

    def _learn(self, escaped_lines: list[bytes]) -> bool:
        """Number new lines, unless one is malformed or hides a line break in a character reference."""
        try:
            text = ElementTree.fromstring(b"<text>%b\n</text>" % b"\n".join(escaped_lines)).text or ""
        except ElementTree.ParseError:
            return False
        lines = text.split("\n")[:-1]
        if len(lines) != len(escaped_lines) or "\r" in text:
            return False
        self._escaped_numbers.update(zip(escaped_lines, map(self._number, lines), strict=True))
        return True

    def _number(self, line: str) -> int:
        if (number := self._numbers.get(line)) is None:
            number = self._numbers[line] = len(self._numbers)
            self._characters += len(line)
        return number

    def _counted(self, text: "array[int]") -> "array[int]":
        self._lines_read += len(text)
        limits.HISTORY_LINES.check(self._lines_read, self._subject)
        limits.DISTINCT_TEXT.check(self._characters, self._subject)
        return text


def text_sizes(lines: list[str], texts: "list[array[int]]") -> list[int]:
    """In bytes of UTF-8, as MediaWiki counts."""
    with_newline = np.array([len(line.encode()) + 1 for line in lines], np.int64)
    return [int(with_newline.take(np.asarray(text)).sum()) - 1 for text in texts]


def _changed_lines(old: bytes, new: bytes) -> tuple[int, int]:
    """The span of whole lines in `new` outside which it equals the start and the end of `old`."""
    shared = min(len(old), len(new))
    head = _equal_until(old, new, shared)
    start = new.rfind(b"\n", 0, head) + 1
    tail = _equal_from_end(old, new, shared - start)
    end = new.find(b"\n", len(new) - tail)
    return start, len(new) if end < 0 else end


def _equal_until(old: bytes, new: bytes, most: int) -> int:
    differs = np.frombuffer(old, np.uint8, most) != np.frombuffer(new, np.uint8, most)
    first = differs.tobytes().find(1)
    return most if first < 0 else first


def _equal_from_end(old: bytes, new: bytes, most: int) -> int:
    differs = np.frombuffer(old, np.uint8)[len(old) - most :] != np.frombuffer(new, np.uint8)[len(new) - most :]
    last: int = differs.tobytes().rfind(1)
    return most - 1 - last


def _newlines(text: bytes, start: int, end: int) -> int:
    # Several times as fast as bytes.count.
    return int(np.count_nonzero(np.frombuffer(text, np.uint8)[start:end] == NEWLINE))
