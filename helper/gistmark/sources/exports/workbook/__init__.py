"""Workbooks (.xlsx, .ods, .xls). Each sheet is read as the CSV that it would be saved as."""

import csv
import io
import zipfile
import zlib
from collections.abc import Iterator

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, PasswordError, SheetVisibleEnum

from gistmark import limits
from gistmark.comments.thread import Thread
from gistmark.errors import GistmarkError
from gistmark.sources.exports.column_names import named_for
from gistmark.sources.exports.delimited import read_delimited
from gistmark.sources.exports.rows import Table
from gistmark.sources.exports.table import read_table
from gistmark.sources.exports.workbook.size import check_zipped_workbook


def read_workbook(content: bytes, name: str, text_column: str | None) -> list[Thread]:
    """Every sheet that names a column of comments, or failing that the longest."""
    tables = dict(_tables(content, name))
    chosen = [
        sheet for sheet, table in tables.items() if named_for("text", table.columns) or text_column in table.columns
    ]
    chosen = chosen or sorted(tables, key=lambda sheet: -len(tables[sheet].rows))[:1]
    others = ", ".join(repr(sheet) for sheet in tables if sheet not in chosen)
    threads = []
    for sheet in chosen:
        for thread in read_table(tables[sheet], text_column):
            thread.title = thread.title or (sheet if len(chosen) > 1 else None)
            thread.warnings += [f"These sheets name no column of comments and are left out: {others}."] * bool(others)
            threads.append(thread)
    return threads


def _tables(content: bytes, name: str) -> Iterator[tuple[str, Table]]:
    try:
        if content.startswith(b"PK"):
            check_zipped_workbook(content, name)
        with CalamineWorkbook.from_filelike(io.BytesIO(content)) as workbook:
            cells = length = 0
            for sheet in workbook.sheets_metadata:
                if sheet.visible == SheetVisibleEnum.Visible:
                    grid = workbook.get_sheet_by_name(sheet.name, load_merged_cells=False)
                    cells += grid.height * grid.width
                    limits.CELLS.check(cells, name)
                    text = _as_csv(grid, name, length)
                    length += len(text)
                    if text and (table := read_delimited(text, name, is_sheet=True)):
                        yield sheet.name, table
    except PasswordError as error:
        raise GistmarkError("bad-input", f"{name} is locked with a password. Save a copy without one.") from error
    except (CalamineError, zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:
        message = f"{name} cannot be read as a workbook ({error}). If it is a zip archive, unpack it first."
        raise GistmarkError("bad-input", message) from error


def _as_csv(sheet: CalamineSheet, name: str, earlier: int) -> str:
    """`earlier` is the length of the sheets before it. It is checked since a workbook stores a repeated text once."""
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_ALL)
    for row in sheet.iter_rows() if sheet.height else ():
        if row.count("") < len(row):
            writer.writerow([int(cell) if isinstance(cell, float) and cell.is_integer() else cell for cell in row])
            limits.COMMENT_FILE_SIZE.check(earlier + text.tell(), name)
    return text.getvalue()
