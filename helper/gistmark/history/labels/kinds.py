"""The plain kind of an edit that changes no prose and no fact."""

import re
from collections.abc import Callable, Iterable

from gistmark.history.summary import Detail, Kind
from gistmark.history.text.passages import LONGEST_LINE
from gistmark.history.text.texts import LineChange, Texts

_TEMPLATE = re.compile(r"\{\{([^{}]*+)")
_LINK = re.compile(r"\[\[[^\[\]|]*+|https?://[^\s\]|<}]*+")
_LINES_READ = 40  # A limit on the work for one edit.


def kind_of(change: LineChange, texts: Texts) -> tuple[Kind, Detail | None]:
    """The first of these that the edit changes. Images come before references, which their captions may hold."""
    removed, added = (lines[:_LINES_READ] for lines in change)

    def differ(parts: Callable[[int], Iterable[str]]) -> bool:
        old, new = (sorted(part for line in lines for part in parts(line)) for lines in (removed, added))
        return old != new

    def matches(pattern: re.Pattern[str]) -> Callable[[int], list[str]]:
        return lambda line: pattern.findall(texts.source(line), 0, LONGEST_LINE)

    markup = texts.markup
    tests: list[tuple[Kind, Detail | None, Callable[[int], Iterable[str]]]] = [
        ("minor", "files", lambda line: map("|".join, markup(line).images)),
        ("references", None, lambda line: markup(line).reference_sources),
        ("minor", "categories", lambda line: markup(line).categories),
        ("minor", "languages", lambda line: markup(line).languages),
        ("minor", "templates", matches(_TEMPLATE)),
        ("minor", "links", matches(_LINK)),
    ]
    for kind, detail, parts in tests:
        if differ(parts):
            return kind, detail
    if texts.source((removed or added)[0]).lstrip().startswith(("|", "!", "{|")):
        return "minor", "tables"
    old, new = (texts.shown(lines).split() for lines in change)
    if old == new:
        return "minor", "formatting"
    return "minor", "move" if sorted(old) == sorted(new) else "spelling"
