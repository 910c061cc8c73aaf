import csv
import gzip
import io
from datetime import datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gistmark.comments.thread import Comment
from gistmark.errors import GistmarkError
from gistmark.sources.exports import read_content

ROWS = [
    ["id", "author", "text", "date", "likes", "parent"],
    ["1", "Zoë", "Très bien, vraiment; merci", "2026-03-25 14:05:00", "1234", ""],
    ["2", "reader_2", 'She said "rest it"\nand I did', "2026-03-02 09:00:00", "0", "1"],
]
COMMENTS = [
    Comment("1", "Très bien, vraiment; merci", "2026-03-25T14:05:00", author="Zoë", likes=1234),
    Comment("2", 'She said "rest it"\nand I did', "2026-03-02T09:00:00", "1", "reader_2", 0),
]


def sheet(rows, **options):
    written = io.StringIO()
    csv.writer(written, **options).writerows(rows)
    return written.getvalue()


def read(content, name="comments.csv", text_column=None):
    (thread,) = read_content(content, name, text_column)
    return thread.comments


def texts(*arguments):
    return [comment.text for comment in read(*arguments)]


SAVED = {
    "plain": sheet(ROWS),
    "semicolons": sheet(ROWS, delimiter=";"),
    "tabs": sheet(ROWS, delimiter="\t"),
    "all quoted": sheet(ROWS, quoting=csv.QUOTE_ALL),
    "separator line": "sep=;\n" + sheet(ROWS, delimiter=";"),
    "title rows": sheet([["Comments", "", "", "", "", ""], [], ["Saved in March, by hand"], *ROWS]),
    "empty rows": sheet([ROWS[0], [], ROWS[1], [""] * 6, ROWS[2], []]),
    "empty columns": sheet([["", *row, "", ""] for row in ROWS]),
    "other names": sheet(
        [["Comment ID", " USERNAME", "Comment ", "Published At (UTC)", "likeCount", "Reply to"], *ROWS[1:]]
    ),
    "joined files": sheet([*ROWS[:2], *ROWS]),
    "sum row": sheet([*ROWS, ["", "", "Total", "", "1234", ""]]),
    "from pandas": sheet([ROWS[0], [*ROWS[1][:4], "1234.0", "NaN"], [*ROWS[2][:5], "1.0"]]),
    "grouped digits": sheet(ROWS, delimiter=";").replace("1234", "1.234"),
    "byte order mark": sheet(ROWS).encode("utf-8-sig"),
    "unicode text": sheet(ROWS, delimiter="\t").encode("utf-16"),
    "windows": sheet(ROWS).encode("cp1252"),
    "packed": gzip.compress(sheet(ROWS).encode()),
    "in a Markdown fence": f"```csv\n{sheet(ROWS)}```\n",
    "old mac": sheet(ROWS).replace("\r\n", "\n").replace("\n", "\r"),
}


@pytest.mark.parametrize("way", SAVED)
@pytest.mark.parametrize("name", ["COMMENTS.CSV", "Standard input"])
def test_however_it_was_saved(way, name):
    assert read(SAVED[way], name) == COMMENTS


@pytest.mark.parametrize(
    "cells",
    [
        ["25/03/2026 14:05", "02/03/2026 09:00"],
        ["3/25/26 2:05 PM", "3/2/26 9:00 AM"],
        ["25.03.2026, 14:05:00", "2.3.2026, 9:00:00"],
        ["2026/3/25 14:05", "2026/3/2 9:00"],
        ["Mar 25, 2026 2:05 PM", "2-Mar-26 09:00"],
        ["Wed, 25 Mar 2026 15:05:00 +0100", "2026-03-02 04:00:00 EST"],
        ["46106,58680556", "46083.375"],
        ["1774447500", "1772442000000"],
    ],
)
def test_spellings_of_a_time(cells):
    comments = read(sheet([["text", "time"], *(["Good loaf", cell] for cell in cells)]))
    assert [comment.time.removesuffix("Z") for comment in comments] == ["2026-03-25T14:05:00", "2026-03-02T09:00:00"]


def test_a_date_and_a_time_in_two_columns():
    assert read("Date,Time,Comment\n2026-03-25,14:05,Good loaf\n")[0].time == "2026-03-25T14:05:00"


@pytest.mark.parametrize(("date", "why"), [("01/02/2026", "day or the month first"), ("2 weeks ago", "is not a date")])
def test_a_date_is_never_guessed(date, why):
    (thread,) = read_content(f"text,date\nGood loaf,{date}\n", "comments.csv")
    assert thread.comments == [Comment("1", "Good loaf")]
    assert date in thread.warnings[0]
    assert why in thread.warnings[0]


def test_the_text_column_is_found_by_its_prose():
    rows = [
        ["Who", "Video", "What they wrote"],
        *([f"Reader {c}", "Bread", f"The crust came out {c} and thin"] for c in "abc"),
    ]
    assert texts(sheet(rows)) == [row[2] for row in rows[1:]]


@pytest.mark.parametrize("authors", [["7", "8"], ["reader_7", "reader_8"], ["Zoë", "Ann"]])
def test_a_file_without_a_header_keeps_its_first_row(authors):
    said = ["A good loaf with a thin crust", "Too salty for me"]
    assert texts(sheet(zip(authors, said, strict=True))) == said


def test_one_broken_byte_costs_one_character():
    content = sheet(ROWS).encode().replace(b"rest", b"r\xe9st")
    assert texts(content) == [COMMENTS[0].text, COMMENTS[1].text.replace("rest", "r\ufffdst")]


def test_a_column_of_any_name_that_points_at_other_rows_holds_the_parents():
    rows = [["id", "text", "replyCount", "isReply", "respondingTo"], [1, "Rye?", 2, 0, ""], [2, "Half rye", 0, 1, 1]]
    assert [comment.parent for comment in read(sheet(rows))] == [None, "1"]


def test_replies_in_columns_of_their_own():
    rows = [["Name", "Comment", "Likes", "Reply Author", "Reply"], ["Ann", "Is it rye?", 4, "", ""]]
    rows += [["", "", "", "Zoë", "Half of it"], ["Bo", "Too salty", 1, "Zoë", "Use less then"]]
    assert read(sheet(rows)) == [
        Comment("1", "Is it rye?", author="Ann", likes=4),
        Comment("2", "Half of it", parent="1", author="Zoë"),
        Comment("3", "Too salty", author="Bo", likes=1),
        Comment("4", "Use less then", parent="3", author="Zoë"),
    ]


def test_cells_that_hold_runs_of_json():
    cells = ['{"text":"Thanks "},{"text":"@baker","mention":{}}', '{"takeoutSegments":[{"text":"Good loaf"}]}']
    assert texts(sheet([["Comment ID", "Comment Text"], *enumerate(cells)])) == ["Thanks @baker", "Good loaf"]


@pytest.mark.parametrize("header", ["", "Comment\n"])
def test_one_column_needs_no_quotes(header):
    lines = ["Good loaf, thin crust", "Salty, but fine", '"Rest it" is the trick']
    assert texts(header + "\n".join(lines)) == lines


@pytest.mark.parametrize("columns", [("Liked", "Disliked"), ("comment", "message")])
def test_two_columns_of_prose_are_named(columns):
    content = sheet([columns, ["The crust was thin", "It took all day"]])
    with pytest.raises(GistmarkError, match=f"'{columns[0]}' or '{columns[1]}'.*--text-column"):
        read(content)
    assert texts(content, "a.csv", columns[1].upper()) == texts(content, "a.csv", "2") == ["It took all day"]
    with pytest.raises(GistmarkError, match="no column 'words'"):
        read(content, text_column="words")


def test_html_is_undone_unless_the_typed_text_is_there_too():
    shown, typed = 'It&#39;s good<br />see <a href="https://example.org">this</a>', "It's good\nsee this"
    assert texts(sheet([["id", "text"], [1, shown]])) == [typed]
    assert texts(sheet([["text", "raw_text"], [shown, typed]])) == [typed]
    about_tags = ["Use a <br> tag", "if a < b then &amp; fails", "salt & pepper"]
    assert texts(sheet([["id", "text"], *enumerate(about_tags)])) == about_tags


def test_ids_are_made_distinct_and_no_comment_is_lost():
    comments = read("id,text\n2,One\n2,Two\n,Three\n2,One\n")
    assert [(comment.id, comment.text) for comment in comments] == [("2", "One"), ("row-2", "Two"), ("3", "Three")]


def test_unquoted_tabs_and_a_last_column_with_commas():
    assert texts('id\ttext\n1\t"Rest it" works\n2\t"never closed\n', "a.tsv") == ['"Rest it" works', '"never closed']
    assert texts("id,text\n1,Flour, water, salt\n") == ["Flour, water, salt"]


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ('id,text\n1,Fine\n2,"Never closed\n3,Lost\n', "after line 2 .* quotation mark"),
        ("text,likes\nFine,1\nFlour, water,2\n", "Line 3 .* 3 cells"),
        ("id,text\n1," + "a" * 200_000, "past the limit"),
        ("id,likes\n1,2\n", "No column .* 'id' and 'likes'"),
        ("id,text\n", "holds no comments"),
        (" \n", "is empty"),
        (b"\xd0\xcf\x11\xe0" + bytes(500), "cannot be read as a workbook"),
        (b"\x89PNG" + bytes(500), "not a text file"),
    ],
    ids=range(8),
)
def test_a_fault_is_named(content, words):
    with pytest.raises(GistmarkError, match=words):
        read(content)


WRITING = st.text(st.sampled_from("ab é中🍞,;|\t\n\"'"), max_size=30).map(lambda middle: f"so it {middle} ends")
TIMES = st.datetimes(datetime(1990, 1, 1), datetime(2060, 1, 1))


@given(
    st.lists(st.tuples(WRITING, TIMES, st.integers(0, 10**7)), min_size=1),
    st.sampled_from(",;\t|"),
    st.permutations(range(3)),
)
def test_what_the_csv_module_writes_comes_back(records, delimiter, order):
    rows = [[row[at] for at in order] for row in [("text", "time", "likes"), *records]]
    comments = read(sheet(rows, delimiter=delimiter).encode())
    assert [(comment.text, datetime.fromisoformat(comment.time), comment.likes) for comment in comments] == records


def test_quotations_and_struck_words_in_html_cells_keep_their_meaning():
    cell = "<blockquote>It is safe.</blockquote>It is <del>safe</del> not, at 10<sup>6</sup> volts."
    assert texts(sheet([["id", "text"], [1, cell]])) == ["> It is safe.\n\nIt is not, at 10⁶ volts."]
