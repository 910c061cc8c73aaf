"""Which lines lie inside a template, reference or comment that an earlier line opened, and which belong together.

An enclosed line is cleaned with the missing opening marks put before it, so each line can be cleaned by itself, once.
The lines of one sentence or one reference are joined, and count as a single line from here on.
"""

import re
from array import array
from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from gistmark.history.text.templates import template_kind

OPAQUE_TAGS = "ref|references|gallery|math|chem|timeline|imagemap|score|graph|mapframe|syntaxhighlight|source|pre|style"
"""Tags whose content is not the article's prose."""

REDIRECT = "<redirect>"
"""Put before the first line of a redirect, whose own keyword may be in any language."""

_REDIRECT = re.compile(r"\s*[#＃]\w+\s*:?\s*\[\[[^\[\]]++\]\]\s*+(?:$|\{\{|\[\[|<!--)")
# A line of a paragraph starts with no mark of a list, heading, table or block, and with no file or category.
_IN_PARAGRAPH = re.compile(r"""[^\W_]|['"“«(]|\[\[[^\[\]:]*+\]""")
_UNFINISHED = re.compile(r"(?:[^\W_]|[,;–—，、]|(?<![.!?])(?:\]\]|''|\)))\s*$")
_WRAPPED = 40  # Characters. A shorter line without a full stop is more often a title or a scribble than wrapped text.
_LONGEST_REFERENCE = 40  # Lines. A citation with a line for each parameter has about fifteen.
_SURELY_JOINED = 3  # One side of a line break is surely in mid-sentence, and the other may be.
_RECENT_LAYOUTS = 64  # Neighbouring revisions share a layout; distant ones do not.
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
        self._openings = ["", REDIRECT, _TEMPLATE, _CITATION, _COMMENT, *(f"<{tag}>" for tag in OPAQUE_TAGS.split("|"))]
        self._ends, self._starts = np.array([_joints(line) for line in lines], np.int8).reshape(-1, 2).T.copy()
        self._first_joined = len(self._openings) * len(lines)
        self._joined: list[str] = []
        self._joined_numbers: dict[bytes, int] = {}
        self._layout = lru_cache(_RECENT_LAYOUTS)(self._enclose)
        self._join = lru_cache(_RECENT_LAYOUTS)(self._number_groups)

    def number_lines(self, lines: "array[int]") -> "array[int]":
        if not lines:
            return array("q")
        written = np.asarray(lines, np.int64)
        offsets, is_free, in_reference = self._layout(self._shape_of[written].tobytes())
        numbers = written + offsets
        if _REDIRECT.match(self._lines[lines[0]]):
            numbers[0] += self._openings.index(REDIRECT) * len(self._lines)
        goes_on = in_reference.copy()
        goes_on[1:] |= (self._ends[written[:-1]] + self._starts[written[1:]] >= _SURELY_JOINED) & is_free
        if goes_on.any():
            grouped = goes_on.copy()
            grouped[:-1] |= goes_on[1:]
            numbers[grouped & ~goes_on] = self._join(numbers[grouped].tobytes(), goes_on[grouped].tobytes())
            numbers = numbers[~goes_on]
        return array("q", numbers.tobytes())

    def source(self, number: int) -> str:
        if number >= self._first_joined:
            return self._joined[number - self._first_joined]
        opening, line = divmod(number, len(self._lines))
        return self._openings[opening] + self._lines[line]

    def _number_groups(self, members: bytes, goes_on: bytes) -> np.ndarray:
        """A number for each group of lines. A line that does not go on from the one before starts a group."""
        numbers = array("q", members)
        starts = [at for at, flag in enumerate(goes_on) if not flag]
        groups = []
        for start, end in zip(starts, [*starts[1:], len(numbers)], strict=True):
            group = numbers[start:end]
            index = self._joined_numbers.setdefault(group.tobytes(), len(self._joined))
            if index == len(self._joined):
                rest = (self._lines[number % len(self._lines)] for number in group[1:])
                self._joined.append("\n".join([self.source(group[0]), *rest]))
            groups.append(self._first_joined + index)
        return np.array(groups)

    def _enclose(self, layout: bytes) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """What each line's enclosure adds to its number, the line breaks that nothing encloses, and the lines that
        go on with a reference. A mark that is never closed encloses nothing, as in MediaWiki.
        """
        shapes = np.frombuffer(layout, np.int32)
        openings, in_reference = np.zeros(len(shapes), np.int64), np.zeros(len(shapes), bool)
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
                    inside[inside == 0 if opening == _TEMPLATE else ...] = self._openings.index(opening)
                    if opening in ("<ref>", _CITATION) and at - start <= _LONGEST_REFERENCE:
                        in_reference[start + 1 : at + 1] = True
        return openings * len(self._lines), (openings[:-1] == 0) & (openings[1:] == 0), in_reference


def _joints(line: str) -> tuple[int, int]:
    """How surely a line ends in mid-sentence, and how surely it starts so: 0 for not, 1 for maybe, 2 for surely."""
    if not _IN_PARAGRAPH.match(line):
        return 0, 0
    is_unfinished = _UNFINISHED.search(line, max(len(line) - 4, 0)) is not None
    return is_unfinished * (1 + (len(line) >= _WRAPPED or line.endswith(","))), 1 + line[0].islower()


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
        return True, _CITATION if template_kind(match[1]) == "citation" else _TEMPLATE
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


def as_written(source: str) -> str:
    """A line's source without those opening marks put before it that are not wikitext."""
    return source.removeprefix(_TEMPLATE).removeprefix(REDIRECT)
