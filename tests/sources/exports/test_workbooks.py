import io
from datetime import datetime

import openpyxl
import pytest
from odf.opendocument import OpenDocumentSpreadsheet
from odf.table import Table, TableCell, TableRow
from odf.text import P

from gistmark.errors import GistmarkError
from gistmark.sources.exports import read_content
from tests.sources.exports.test_tables import COMMENTS, ROWS

TYPED = [
    ROWS[0],
    *(
        [int(id), *texts, datetime.fromisoformat(time), int(likes), parent and int(parent)]
        for id, *texts, time, likes, parent in ROWS[1:]
    ),
]


def xlsx(**sheets):
    workbook = openpyxl.Workbook()
    for name, rows in sheets.items():
        sheet = workbook.create_sheet(name)
        for row in rows:
            sheet.append(row)
    workbook.save(saved := io.BytesIO())
    return saved.getvalue()


def ods(rows):
    document, table = OpenDocumentSpreadsheet(), Table(name="Sheet")
    for row in rows:
        table.addElement(cells := TableRow())
        for text in row:
            cells.addElement(cell := TableCell(valuetype="string"))
            for line in text.split("\n"):
                cell.addElement(P(text=line))
    document.spreadsheet.addElement(table)
    document.save(saved := io.BytesIO())
    return saved.getvalue()


@pytest.mark.parametrize(
    "content",
    [xlsx(Sheet=TYPED), xlsx(Sheet=[["Comments in March"], [], *ROWS]), ods(ROWS)],
    ids=["xlsx", "title", "ods"],
)
def test_a_workbook_reads_as_its_csv_does(content):
    (thread,) = read_content(content, "Standard input")
    assert (thread.comments, thread.warnings) == (COMMENTS, [])


def test_each_sheet_of_comments_is_a_thread():
    threads = read_content(xlsx(About=[["Saved in March, by hand"]], Bread=TYPED, Cake=TYPED[:2]), "book.xlsx")
    assert [(thread.title, len(thread.comments)) for thread in threads] == [("Bread", 2), ("Cake", 1)]
    assert "'About'" in threads[0].warnings[0]


def test_a_cell_in_the_far_corner_is_refused():
    workbook = openpyxl.Workbook()
    workbook.active["A1"], workbook.active["XFD1048576"] = "text", "stray"
    workbook.save(saved := io.BytesIO())
    with pytest.raises(GistmarkError, match="limit"):
        read_content(saved.getvalue(), "book.xlsx")
