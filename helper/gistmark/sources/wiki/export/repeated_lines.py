"""Spares the XML parser the lines that each text repeats from the one before, which are nearly all of an export.

They are blanked in the file's bytes, and filled in again after parsing. The parser still checks and decodes each line
where it first stands, and the line numbers in its errors stay true.
"""

import os
import re
from collections.abc import Sequence
from typing import NamedTuple

from lxml import etree
from lxml.etree import Element

# The start of a text, or that of a comment, CDATA section or instruction, in which a tag may be no tag.
_OPENING = re.compile(rb'<(?:(text(?: [\w:]++="[^"<>]*+")*+)>|!|\?(?!xml\s))')
_END = b"</text>"
_ESCAPED_BREAK = re.compile(rb"&#(?:0*+1[03]|x0*+[aAdD]);")
# A search by halves stops here. Parsing so many more bytes costs less than another step.
_CLOSE_ENOUGH = 256


class ParsedText(NamedTuple):
    lines: list[bytes]
    """In UTF-8. Early revisions hold carriage returns, which end a line here as in the API's texts."""
    size: int
    earlier: Sequence[bytes] = ()
    """The lines of the text that it repeats, if any."""
    before: int = 0
    after: int = 0
    """How many of those it has at its start, and at its end."""


class RepeatedLines:
    def __init__(self) -> None:
        self.held_back = b""
        """The last bytes given, which the next block may complete to a text."""
        self._is_plain = True
        """False from the first comment, CDATA section or instruction on. The rest is then parsed as it is."""
        # The attribute that counts a text's blanked lines. Its name is random, so that no file has it already.
        self._attribute = f"blanked-{os.urandom(8).hex()}"
        self._last_written = b""
        self._last_count = 1
        self._last_parsed = [b""]
        self._bytes_in_lines = 0

    def blank(self, block: bytes) -> bytes:
        """What to parse in place of the next block of the file."""
        xml = self.held_back + block
        parts: list[bytes] = []
        done = searched = 0
        while self._is_plain and (opening := _OPENING.search(xml, searched)):
            self._is_plain = opening[1] is not None
            searched = xml.find(b"<", opening.end())
            if searched < 0 or searched + len(_END) > len(xml):
                ready = opening.start()
                break
            is_whole_text = self._is_plain and xml.startswith(_END, searched)
            if is_whole_text and (text := self._blanked(xml[opening.end() : searched])):
                parts += xml[done : opening.end(1)], text
                done = searched
        else:
            ready = xml.rfind(b"<")
        if ready < 0 or not self._is_plain:
            ready = len(xml)
        self.held_back = xml[ready:]
        return b"".join([*parts, xml[done:ready]])

    def fill_in(self, element: Element) -> ParsedText:
        """Every text must be passed here, in the file's order."""
        text = etree.tostring(element, method="text", encoding="utf-8", with_tail=False)
        lines = text.splitlines() + [b""] * (not text or text.endswith((b"\n", b"\r")))
        if not (blanked := element.get(self._attribute)):
            return ParsedText(lines, len(text))
        before, after = map(int, blanked.split())
        last, self._last_parsed = self._last_parsed, lines
        lines[:before], lines[len(lines) - after :] = last[:before], last[len(last) - after :]
        repeated = self._bytes_in_lines - sum(map(len, last[before : len(last) - after]))
        self._bytes_in_lines = repeated + len(text) - (len(lines) - 1)
        return ParsedText(lines, repeated + len(text), last, before, after)

    def _blanked(self, text: bytes) -> bytes | None:
        """The end of a text's opening tag, and its content. None if parsing would change where its lines break."""
        last = self._last_written
        start, end = _changed_lines(last, text)
        changed = text[start:end]
        if _ESCAPED_BREAK.search(changed) or (b"\r" in changed and _has_lone_return(text[start : end + 1])):
            return None
        kept = self._last_count - last.count(b"\n", start, end - len(text) + len(last)) - 1
        # Count on the shorter side.
        before = text.count(b"\n", 0, start) if start < len(text) - end else kept - text.count(b"\n", end)
        self._last_written, self._last_count = text, kept + changed.count(b"\n") + 1
        ending = f' {self._attribute}="{before} {kept - before}">'.encode()
        return b"".join([ending, b"\n" * before, changed, b"\n" * (kept - before)])


def _has_lone_return(text: bytes) -> bool:
    return text.count(b"\r") != text.count(b"\r\n")


def _changed_lines(old: bytes, new: bytes) -> tuple[int, int]:
    """A span of whole lines in `new`, outside which it equals the start and the end of `old`."""
    shared, view = min(len(old), len(new)), memoryview(new)
    head, most = 0, shared
    while most - head > _CLOSE_ENOUGH:
        middle = (head + most) // 2
        head, most = (middle, most) if old.startswith(view[head:middle], head) else (head, middle)
    start = new.rfind(b"\n", 0, head) + 1
    tail, most = 0, shared - start
    while most - tail > _CLOSE_ENOUGH:
        middle = (tail + most) // 2
        same = old.startswith(view[len(new) - middle : len(new) - tail], len(old) - middle)
        tail, most = (middle, most) if same else (tail, middle)
    end = new.find(b"\n", len(new) - tail)
    return start, len(new) if end < 0 else end
