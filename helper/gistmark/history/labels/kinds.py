"""The plain kind of an edit that changes no prose and no fact."""

import re
from collections import Counter

from gistmark.history.summary import Detail, Kind
from gistmark.history.text.links import FILE_NAME
from gistmark.history.text.passages import LONGEST_LINE, OPAQUE
from gistmark.history.text.templates import is_citation
from gistmark.history.text.texts import LineChange, Texts

_TEMPLATE = re.compile(r"\{\{([^{}]*+)")
_ADDRESS = re.compile(r"https?://[^\s\]|<}]*+")
_LINK_TARGET = re.compile(r"\[\[([^\[\]|]*+)")
_LINES_READ = 40


def kind_of(change: LineChange, texts: Texts) -> tuple[Kind, Detail | None]:
    old, new = ([texts.source(line)[:LONGEST_LINE] for line in lines[:_LINES_READ]] for lines in change)
    if _references(old) != _references(new):
        return "references", None
    return "minor", _unseen_links(old, new, texts) or _markup("\n".join(old), "\n".join(new)) or _prose(change, texts)


def _references(lines: list[str]) -> list[str]:
    found = []
    for line in lines:
        if "<" in line:
            found += [tag[0] for tag in OPAQUE.finditer(line) if tag[1].lower().startswith("ref")]
        if "{{" in line:
            found += filter(is_citation, _TEMPLATE.findall(line))
    return sorted(found)


def _unseen_links(old: list[str], new: list[str], texts: Texts) -> Detail | None:
    before, after = (Counter(link for line in side for link in texts.links.unseen(line)) for side in (old, new))
    return next((role for role, _ in (after - before) + (before - after)), None)


def _markup(old: str, new: str) -> Detail | None:
    def differ(pattern: re.Pattern[str]) -> bool:
        return sorted(pattern.findall(old)) != sorted(pattern.findall(new))

    if differ(_TEMPLATE):
        return "files" if FILE_NAME.search(old + new) else "templates"
    if differ(_LINK_TARGET) or differ(_ADDRESS):
        return "links"
    if (old or new).lstrip().startswith(("|", "!", "{|")):
        return "tables"
    return "files" if (old or new).startswith("<gallery") else None


def _prose(change: LineChange, texts: Texts) -> Detail:
    old, new = (texts.shown(lines).split() for lines in change)
    if old == new:
        return "formatting"
    return "move" if sorted(old) == sorted(new) else "spelling"
