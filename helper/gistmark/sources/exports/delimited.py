"""CSV and TSV, as programs write them and as spreadsheets save them."""

import csv
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice
from statistics import median_high
from typing import NamedTuple

from gistmark import limits
from gistmark.errors import GistmarkError
from gistmark.sources.exports.column_names import field_of
from gistmark.sources.exports.rows import Row, Table

DELIMITERS = ",\t;|"
SAMPLE_ROWS = 60
SAMPLE_SIZE = 2**19
# A number, a date, a handle, a link or an id. Such a cell is neither a header nor the start of a sentence.
_VALUE = re.compile(r"\s*(?:-?\d[\d\W TZ]*$|@\w\S*$|https?://\S*$|[A-Za-z]\S*\d\S*$(?<!\d[.!?]))")
_LINE = re.compile(r"[^\r\n]*(?:\r\n?|\n)|[^\r\n]+")


class Layout(NamedTuple):
    """The first two fields say how well it fits."""

    known_names: int
    width: int
    delimiter: str
    titles: int
    """How many rows that are not empty stand above the table."""
    header: list[str] | None


def read_delimited(text: str, name: str, is_sheet: bool) -> Table | None:
    """None where it is no table. `is_sheet` says that it is one, if only of a single column."""
    sample = text[:SAMPLE_SIZE]
    layouts = filter(None, (_layout(sample, delimiter, is_sheet) for delimiter in DELIMITERS))
    layout = max(layouts, key=lambda layout: layout[:2], default=None) or _single_column(sample, is_sheet)
    if not layout:
        return None
    limits.COLUMNS.check(layout.width, name)
    limits.CELLS.check(text.count(layout.delimiter), name)
    columns = _distinct(layout.header or [""] * layout.width)
    try:
        return Table(name, columns, list(_rows(text, name, layout, columns, quoted=True)))
    except GistmarkError:
        # Scripts that join cells with tabs do not quote, so there a quotation mark is just a character.
        if layout.delimiter == "\t" or layout.width == 1:
            with suppress(GistmarkError):
                rows = list(_rows(text, name, layout, columns, quoted=False))
                if all(len(row) == len(columns) for row in rows):
                    return Table(name, columns, rows)
        raise


def _sample(text: str, delimiter: str) -> list[list[str]]:
    rows: list[list[str]] = []
    with suppress(csv.Error):
        for row in islice(filter(_is_filled, csv.reader(_lines(text), delimiter=delimiter)), SAMPLE_ROWS):
            rows.append(row)  # noqa: PERF402 (the rows before an error are kept)
    return rows


def _layout(text: str, delimiter: str, is_sheet: bool) -> Layout | None:
    rows = _sample(text, delimiter)
    known = [len({field_of(cell) for cell in row} - {None}) for row in rows]
    if not rows:
        return None
    if max(known) >= 2:
        start = known.index(max(known))
    else:
        usual = median_high(map(_filled, rows))
        start = next(at for at, row in enumerate(rows) if _filled(row) >= usual)
    first, *body = rows[start:]
    is_even = len(first) > 1 and _mostly(1 < len(row) <= len(first) for row in body)
    if known[start] >= 2:
        is_table = (
            is_sheet
            or known[start] > 2
            or (_mostly(len(row) > 1 for row in body) and (start <= len(body) or (is_even and bool(body))))
        )
    elif delimiter == "\t" or is_sheet or text.count(f'{delimiter}"') >= len(rows) / 2:
        is_table = is_even and (delimiter == "\t" or not _mostly(row[1].startswith(" ") for row in rows if row[1:]))
    else:
        is_table = is_even and bool(body) and _mostly(_are_cells(row, len(first)) for row in body)
    is_header = known[start] or _is_header(first, body)
    return Layout(known[start], len(first), delimiter, start, first if is_header else None) if is_table else None


def _are_cells(row: list[str], width: int) -> bool:
    """In a sentence, a comma has a space or a small letter after it, and no lone number or id beside it."""
    if len(row) < 2 or row[1].startswith(" "):
        return False
    return len(row) == width > 2 or any(map(_VALUE.match, row)) or row[1][:1].isupper() or not row[1]


def _is_header(first: list[str], body: list[list[str]]) -> bool:
    """For names that are not known: it has words where the rows below have values, or it has only short headings."""
    first = [cell.strip() for cell in first]
    if any(_VALUE.match(cell) or (cell.endswith((".", "!")) and " " in cell) for cell in first):
        return False
    columns = ([row[at].strip() for row in body if row[at:] and row[at].strip()] for at in range(len(first)))
    has_values = any(cells and _mostly(bool(_VALUE.match(cell)) for cell in cells) for cells in columns)
    return has_values or all(len(cell.split()) <= 4 and len(cell) < 40 for cell in first)


def _mostly(checks: Iterable[bool]) -> bool:
    """Nine in ten, which leaves room for a note under the table."""
    results = list(checks)
    return sum(results) >= 0.9 * len(results)


def _single_column(text: str, is_sheet: bool) -> Layout | None:
    rows = _sample(text, ",")
    for at, row in enumerate(rows[:3]):
        if len(row) == 1 and field_of(row[0]) == "text":
            return Layout(1, 1, ",", at, row)
    # A spreadsheet quotes every cell that has a comma or a line break.
    is_quoted = all(len(row) == 1 for row in rows[:-1]) and any("," in row[0] or "\n" in row[0] for row in rows)
    return Layout(0, 1, ",", 0, None) if is_sheet or is_quoted else None


def _rows(text: str, name: str, layout: Layout, columns: list[str], quoted: bool) -> Iterator[Row]:
    reader = csv.reader(
        _lines(text),
        delimiter=layout.delimiter,
        quoting=csv.QUOTE_MINIMAL if quoted else csv.QUOTE_NONE,
        skipinitialspace=layout.width > 1 and any(cell.startswith(" ") for cell in layout.header or []),
        strict=True,  # Otherwise a stray quotation mark silently swallows the rows after it.
    )
    width, line = layout.width, 0
    header = [cell.strip() for cell in layout.header or []]
    try:
        for count, row in enumerate(islice(filter(_is_filled, reader), layout.titles, None)):
            limits.COMMENTS.check(count, name)
            if len(row) > width and _is_filled(row[width:]):
                if width > 1 and field_of(columns[-1]) != "text":
                    raise GistmarkError(
                        "bad-input",
                        f"Line {reader.line_num} of {name} has {len(row)} cells where the table has {width}. "
                        f"A cell that holds {layout.delimiter!r} needs double quotes around it.",
                    )
                row[width - 1] = layout.delimiter.join(row[width - 1 :])
            line = reader.line_num
            # Files that were joined repeat their header.
            if not header or row[0].strip("\ufeff ") != header[0] or [cell.strip() for cell in row[1:]] != header[1:]:
                yield dict(zip(columns, row, strict=False))
    except csv.Error as error:
        if "field limit" in str(error):
            limit = limits.COMMENT_LENGTH
            cause = f"has a quotation mark that never closes, or is past the limit of {limit.most:,} {limit.unit}"
            raise GistmarkError("too-large", f"The row after line {line} of {name} {cause}.") from error
        cause = "has a quotation mark that is not closed, or is not doubled inside a quoted cell"
        raise GistmarkError("bad-input", f"The row after line {line} of {name} {cause}.") from error


def _lines(text: str) -> Iterator[str]:
    """Unlike StringIO, this makes no copy of the whole text at four bytes a character."""
    return (line[0] for line in _LINE.finditer(text))


def _distinct(header: list[str]) -> list[str]:
    names: dict[str, None] = {}
    for number, cell in enumerate(header, 1):
        name = cell.strip() or f"column {number}"
        names[f"{name} ({number})" if name in names else name] = None
    return list(names)


def _filled(row: list[str]) -> int:
    return sum(bool(cell.strip()) for cell in row)


def _is_filled(row: list[str]) -> bool:
    return any(map(str.strip, row))
