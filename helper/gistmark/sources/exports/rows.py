"""The common form of every export: rows with named cells."""

from dataclasses import dataclass, field
from typing import Any

from gistmark.comments.thread import Thread
from gistmark.sources.exports.column_names import CELLS

Row = dict[str, Any]


@dataclass
class Table:
    source: str
    """The file's name, for messages."""
    columns: list[str]
    rows: list[Row]
    is_plain: bool = False
    """The format is known to hold text as it was typed, never HTML."""
    threads: dict[str, Thread] = field(default_factory=dict)
    """What is known of each thread, by the value in its rows' column "thread"."""
    parent_rows: dict[int, int] = field(default_factory=dict)
    """For replies that only their place in the file marks as such."""
    path: str = ""
    """What all the columns began with in the file, such as "data."."""
    warnings: list[str] = field(default_factory=list)

    def cells(self, column: str | None, most: int | None = None) -> list[str]:
        values = (row.get(column or "") for row in self.rows[:most])
        return [value.strip() if type(value) is str else _spell(value) for value in values]

    def values(self, column: str | None, most: int | None = None) -> list[str]:
        """The cells, with the words that programs write for "no value" blanked."""
        return ["" if cell in CELLS["missing"] else cell for cell in self.cells(column, most)]


def columns_of(rows: list[Row]) -> list[str]:
    """In the order of their first appearance."""
    return list(dict.fromkeys(column for row in rows for column in row))


def _spell(value: object) -> str:
    return "" if value is None or isinstance(value, list | dict) else str(value)
