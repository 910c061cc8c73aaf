"""Which lines lie inside a template, reference or comment that an earlier line opened.

Such a line is cleaned with the missing opening marks put before it, so each line can be cleaned by itself, once.
"""

import re
from array import array
from collections.abc import Sequence

import numpy as np

from gistmark.history.text.templates import is_citation

OPAQUE_TAGS = "ref|references|gallery|math|chem|timeline|imagemap|score|graph|mapframe|syntaxhighlight|source|pre|style"
"""Tags whose content is not the article's prose."""

_TEMPLATE, _CITATION, _COMMENT, _HEADING = "{{_|", "{{cite|", "<!--", "="
_MARK = re.compile(rf"\{{\{{(?=([^|{{}}]{{0,40}}))|\}}\}}|<!--|-->|</?(?i:{OPAQUE_TAGS})(?:\s[^<>]*+)?(?<!/)>")
_TAG_NAME = re.compile(r"\w+")
_DEEPEST = 8

Shape = tuple[tuple[bool, str], ...]
"""The marks that a line leaves unmatched: whether each one opens, and the opening mark in question."""


class Enclosures:
    """Numbers each line together with what encloses it. The later stages know lines by these numbers."""

    def __init__(self, lines: Sequence[str]) -> None:
        self._lines = lines
        numbers: dict[Shape, int] = {(): 0}
        self._shape_of = np.array([numbers.setdefault(_shape(line), len(numbers)) for line in lines], np.int32)
        self._shapes = list(numbers)
        self._openings = [""]
        self._offsets: dict[bytes, np.ndarray] = {}

    def number_lines(self, lines: "array[int]") -> "array[int]":
        numbers = np.asarray(lines, np.int64)
        shapes = self._shape_of[numbers]
        key = shapes.tobytes()
        if key not in self._offsets:
            if len(self._offsets) > 64:  # Neighbouring revisions share a layout; distant ones do not.
                self._offsets.clear()
            self._offsets[key] = self._enclose(shapes) * len(self._lines)
        return array("q", (numbers + self._offsets[key]).tobytes())

    def source(self, number: int) -> str:
        opening, line = divmod(number, len(self._lines))
        return self._openings[opening] + self._lines[line]

    def _enclose(self, shapes: np.ndarray) -> np.ndarray:
        """Each line's opening marks, by number. A mark that is never closed encloses nothing, as in MediaWiki."""
        openings = np.zeros(len(shapes), np.int64)
        marked = shapes.nonzero()[0]
        unclosed: list[tuple[str, int]] = []
        for at, shape in zip(marked.tolist(), shapes[marked].tolist(), strict=True):
            for opens, mark in self._shapes[shape]:
                if mark == _HEADING:
                    unclosed = [entry for entry in unclosed if entry[0] == _COMMENT]
                elif opens:
                    unclosed = [*unclosed[-_DEEPEST:], (mark, at)]
                elif (depth := _innermost(unclosed, mark)) is not None:
                    opening, start = unclosed[depth]
                    del unclosed[depth:]
                    inside = openings[start + 1 : at + 1]
                    # What is hidden within a template stays hidden.
                    inside[inside == 0 if opening == _TEMPLATE else ...] = self._number(opening)
        return openings

    def _number(self, opening: str) -> int:
        if opening not in self._openings:
            self._openings.append(opening)
        return self._openings.index(opening)


def _shape(line: str) -> Shape:
    if line.startswith("==") and "<!--" not in line and "-->" not in line:
        return ((True, _HEADING),)
    if _is_balanced(line):
        return ()
    closed: list[str] = []
    unclosed: list[tuple[str, int]] = []
    for match in _MARK.finditer(line):
        opens, mark = _read_mark(match)
        if opens:
            unclosed = [*unclosed[-_DEEPEST:], (mark, 0)]
        elif (depth := _innermost(unclosed, mark)) is not None:
            del unclosed[depth:]
        else:
            closed.append(mark)
    return (*((False, mark) for mark in closed[:_DEEPEST]), *((True, mark) for mark, _ in unclosed))


def _is_balanced(line: str) -> bool:
    """A quick test that spares nearly every line the search for marks."""
    if line.count("{{") != line.count("}}") or line.count("<!--") != line.count("-->"):
        return False
    return line.count("<") == 2 * line.count("</ref>") == 2 * line.count("<ref")


def _read_mark(match: re.Match[str]) -> tuple[bool, str]:
    mark = match[0]
    if mark == "{{":
        return True, _CITATION if is_citation(match[1]) else _TEMPLATE
    if mark == "}}":
        return False, _TEMPLATE
    if mark in (_COMMENT, "-->"):
        return mark == _COMMENT, _COMMENT
    return mark[1] != "/", f"<{_TAG_NAME.findall(mark)[0].lower()}>"


def _innermost(unclosed: list[tuple[str, int]], mark: str) -> int | None:
    for depth in reversed(range(len(unclosed))):
        opening = unclosed[depth][0]
        if opening == mark or (opening, mark) == (_CITATION, _TEMPLATE):
            return depth
    return None
