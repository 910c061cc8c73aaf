"""Which lines lie inside a template, reference or comment that an earlier line opened, and which belong together.

An enclosed line is cleaned with the missing opening marks put before it, so each line can be cleaned by itself, once.
The lines of one sentence or one reference are joined, and count as a single line from here on.
"""

import re
from array import array
from collections.abc import Sequence
from functools import lru_cache
from itertools import compress, count
from operator import itemgetter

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
# One side of a line break is surely in mid-sentence, and the other may be. Each line is its digit from `_joints`.
_SURELY_JOINED = re.compile(r"[3-8](?:(?=[258])|(?<=[678])(?=[147]))")
_RECENT_LAYOUTS = 64  # Neighbouring revisions share a layout; distant ones do not.
_TEMPLATE, _CITATION, _COMMENT, _HEADING = "{{_|", "{{cite|", "<!--", "="
_MARK = re.compile(rf"\{{\{{(?=([^|{{}}]{{0,40}}))|\}}\}}|<!--|-->|</?(?i:{OPAQUE_TAGS})(?:\s[^<>]*+)?(?<!/)>")
_TAG_NAME = re.compile(r"\w+")
_DEEPEST = 8

Shape = tuple[tuple[bool, str], ...]
"""The marks that a line leaves unmatched: whether each one opens, and the opening mark in question."""

_Outline = tuple[Shape, int]
"""All that a line tells about the lines around it: its shape and its joints."""


class Enclosures:
    """Numbers each line together with what encloses it. The later stages know lines by these numbers."""

    def __init__(self, lines: Sequence[str]) -> None:
        self._lines = lines
        numbers: dict[_Outline, int] = {}
        # Each line's outline is one character, so that a text's layout is quick to make and to look up.
        self._codes = [chr(numbers.setdefault((_shape(line), _joints(line)), len(numbers))) for line in lines]
        self._shapes = {chr(number): shape for (shape, _), number in numbers.items()}
        self._joints = {number: str(joints) for (_, joints), number in numbers.items()}
        self._openings = ["", REDIRECT, _TEMPLATE, _CITATION, _COMMENT, *(f"<{tag}>" for tag in OPAQUE_TAGS.split("|"))]
        self._first_joined = len(self._openings) * len(lines)
        self._joined: list[str] = []
        self._joined_numbers: dict[tuple[int, ...], int] = {}
        self._layout = lru_cache(_RECENT_LAYOUTS)(self._lay_out)

    def number_lines(self, lines: "array[int]") -> "array[int]":
        numbers = array("I", lines)
        if not numbers:
            return numbers
        offsets, groups = self._layout("".join(itemgetter(*lines)(self._codes)))
        if _REDIRECT.match(self._lines[lines[0]]):
            numbers[0] += self._openings.index(REDIRECT) * len(self._lines)
        for at, offset in offsets:
            numbers[at] += offset
        for group in groups:
            numbers[group.start] = self._number_group(tuple(numbers[group]))
            del numbers[group.start + 1 : group.stop]
        return numbers

    def source(self, number: int) -> str:
        if number >= self._first_joined:
            return self._joined[number - self._first_joined]
        opening, line = divmod(number, len(self._lines))
        return self._openings[opening] + self._lines[line]

    def _number_group(self, group: tuple[int, ...]) -> int:
        if group not in self._joined_numbers:
            self._joined_numbers[group] = self._first_joined + len(self._joined)
            rest = (self._lines[number % len(self._lines)] for number in group[1:])
            self._joined.append("\n".join([self.source(group[0]), *rest]))
        return self._joined_numbers[group]

    def _lay_out(self, layout: str) -> tuple[list[tuple[int, int]], list[slice]]:
        """What its enclosure adds to the number of each enclosed line, and the lines to be joined, last first."""
        openings, goes_on = _enclose(list(map(self._shapes.__getitem__, layout)))
        for joint in _SURELY_JOINED.finditer(layout.translate(self._joints)):
            if openings.keys().isdisjoint((at := joint.start(), at + 1)):
                goes_on.add(at + 1)
        starts = sorted([at - 1 for at in goes_on if at - 1 not in goes_on], reverse=True)
        ends = sorted([at + 1 for at in goes_on if at + 1 not in goes_on], reverse=True)
        offsets = [
            (at, self._openings.index(mark) * len(self._lines)) for at, mark in openings.items() if at not in goes_on
        ]
        return offsets, list(map(slice, starts, ends))


def _enclose(shapes: list[Shape]) -> tuple[dict[int, str], set[int]]:
    """The opening mark of each enclosed line, and the lines that go on with a reference.

    A mark that is never closed encloses nothing, as in MediaWiki.
    """
    openings: dict[int, str] = {}
    in_reference: set[int] = set()
    unclosed: list[tuple[str, int]] = []
    for at in compress(count(), shapes):
        for opens, mark in shapes[at]:
            if mark == _HEADING:
                unclosed = unclosed and [entry for entry in unclosed if entry[0] == _COMMENT]
            elif opens:
                unclosed = [*unclosed[-_DEEPEST:], (mark, at)]
            elif (depth := _innermost(unclosed, mark)) is not None:
                opening, start = unclosed[depth]
                del unclosed[depth:]
                inside = range(start + 1, at + 1)
                # What is hidden within a template stays hidden.
                openings.update(
                    dict.fromkeys(set(inside) - openings.keys() if opening == _TEMPLATE else inside, opening)
                )
                if opening in ("<ref>", _CITATION) and len(inside) <= _LONGEST_REFERENCE:
                    in_reference.update(inside)
    return openings, in_reference


def _joints(line: str) -> int:
    """How surely a line ends, and starts, in mid-sentence, as 3 * end + start: 0 for not, 1 for maybe, 2 for surely."""
    if not _IN_PARAGRAPH.match(line):
        return 0
    is_unfinished = _UNFINISHED.search(line, max(len(line) - 4, 0)) is not None
    return 3 * is_unfinished * (1 + (len(line) >= _WRAPPED or line.endswith(","))) + 1 + line[0].islower()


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
    """A quick test that lets nearly every line skip the search for marks."""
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
