"""Which column holds the comments."""

import re

from gistmark.errors import GistmarkError
from gistmark.sources.exports.column_names import field_of, fold, named_for
from gistmark.sources.exports.markup import html_to_text
from gistmark.sources.exports.rows import Table

SAMPLE = 500
CLEAR_LEAD = 3
"""A column of no known name is taken when it has this many times the prose of the next."""
_PROSE = re.compile(r"[^\W\d]{2}\W? +\W?[^\W\d]|[^\x00-\u0dff\W]{4}")  # Two words, or a script without spaces.
_LETTER = re.compile(r"[^\W\d]|[^\x00-\xff]")


def find_text_column(table: Table, asked: str | None) -> str:
    if asked is not None:
        return _asked_column(table, asked)
    # Two columns of the same name are as ambiguous as two of different names.
    twins = [name for name in table.columns if field_of(name) == "text"]
    named = [
        name
        for name in dict.fromkeys(named_for("text", table.columns) + twins)
        if any(map(_LETTER.search, table.values(name, SAMPLE)))
    ]
    prose = {
        name: _prose(table, name)
        for name in table.columns
        if field_of(name) in (None, "text", "thread", "title", "reply_text")
    }
    if named and (any(prose[name] for name in named) or not any(prose.values())):
        best, *others = sorted(named, key=lambda name: not prose[name])
        candidates = [best, *(name for name in others if prose[name] and not _say_the_same(table, best, name))]
    else:
        most = max(prose.values(), default=0)
        candidates = named[:1] or [name for name, amount in prose.items() if amount * CLEAR_LEAD > most]
    if len(candidates) == 1:
        return candidates[0]
    if candidates:
        raise GistmarkError(
            "bad-input",
            f"In {table.source}, the comments could be in {_listed(candidates, 'or')}. Name one with --text-column.",
        )
    if fallback := named_for("text", table.columns) or (table.columns if len(table.columns) == 1 else []):
        return fallback[0]
    raise GistmarkError(
        "bad-input",
        f"No column of {table.source} looks like text. It has {_listed(table.columns)}. Name one with --text-column.",
    )


def _asked_column(table: Table, asked: str) -> str:
    """By its exact name, its name in any spelling, or its number."""
    if asked in table.columns:
        return asked
    if alike := [name for name in table.columns if fold(asked) and fold(name) == fold(asked)]:
        return alike[0]
    if asked.isdecimal() and 1 <= int(asked) <= len(table.columns):
        return table.columns[int(asked) - 1]
    raise GistmarkError("bad-input", f"{table.source} has no column {asked!r}. It has {_listed(table.columns)}.")


def _prose(table: Table, column: str) -> int:
    """How much writing it holds. A title that every row repeats counts once."""
    return sum(len(cell) for cell in set(table.cells(column, SAMPLE)) if _PROSE.search(cell))


def _say_the_same(table: Table, first: str, second: str) -> bool:
    """Exports often hold each comment twice, as typed and as HTML."""
    pairs = list(zip(table.cells(first, SAMPLE), table.cells(second, SAMPLE), strict=True))
    return 2 * sum(fold(html_to_text(one)) == fold(html_to_text(other)) for one, other in pairs) > len(pairs)


def _listed(columns: list[str], last: str = "and") -> str:
    names = [repr(name[:60]) for name in columns[:30]]
    return f"{', '.join(names[:-1])} {last} {names[-1]}" if len(names) > 1 else "".join(names) or "none"
