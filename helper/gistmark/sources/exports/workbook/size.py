"""How large a zipped workbook is, found before Calamine opens it.

Calamine sets aside room for every cell between a sheet's first and last, which is gigabytes where one stray cell lies
far from the rest.
"""

import io
import re
import zipfile
from functools import reduce

from gistmark import limits

_FILLED_XLSX_CELL = re.compile(rb"""<(?:\w+:)?c\s[^<>]*?\br=["']([A-Z]{1,3})(\d{1,7})["'][^<>]*+(?<!/)><(?!/)""")
_ODS_TAG = re.compile(rb"<table:(?:covered-)?table(-row|-cell|)(?=[\s/>])([^<>]*+)")
_ODS_REPEATS = re.compile(rb"""-repeated=["'](\d{1,12})""")


def check_zipped_workbook(content: bytes, name: str) -> None:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        limits.WORKBOOK_SIZE.check(sum(part.file_size for part in archive.infolist()), name)
        for part in archive.namelist():
            if part == "content.xml":
                limits.CELLS.check(_cells_of_ods(archive.read(part)), name)
            elif "worksheets/" in part:
                limits.CELLS.check(_cells_of_xlsx_sheet(archive.read(part)), name)


def _cells_of_xlsx_sheet(xml: bytes) -> int:
    columns, rows = set(), set()
    for cell in _FILLED_XLSX_CELL.finditer(xml):
        columns.add(cell[1])
        rows.add(int(cell[2]))
    across = [reduce(lambda number, letter: 26 * number + letter - ord("A") + 1, column, 0) for column in columns]
    return (max(across) - min(across) + 1) * (max(rows) - min(rows) + 1) if rows else 0


def _cells_of_ods(xml: bytes) -> int:
    """In all its sheets. Empty rows and cells at the end, which are often repeated a million times, do not count."""
    total = row = column = height = width = 0
    for tag in _ODS_TAG.finditer(xml):
        kind, attributes = tag.groups()
        repeats = int(found[1]) if (found := _ODS_REPEATS.search(attributes)) else 1
        if kind == b"-cell":
            column += repeats
            if b"value" in attributes:
                height, width = row, max(width, column)
        elif kind == b"-row":
            row, column = row + repeats, 0
        else:
            total += height * width
            row = height = width = 0
    return total + height * width
