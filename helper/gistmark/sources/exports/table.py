"""From rows with named cells to comments."""

import re
from contextlib import suppress
from datetime import UTC, date, datetime, time, tzinfo

import msgspec

from gistmark import limits
from gistmark.comments.thread import Comment, Thread
from gistmark.sources.counts import parse_count
from gistmark.sources.dates import ambiguous_date, read_dates
from gistmark.sources.exports.column_names import CELLS, KEYS, fold, named_for
from gistmark.sources.exports.markup import html_to_text, looks_like_html
from gistmark.sources.exports.rows import Row, Table
from gistmark.sources.exports.text_column import find_text_column
from gistmark.sources.exports.threads import split_threads
from gistmark.text.surrogates import encodable

_TYPED_AS_FLOAT = re.compile(r"^(\d+)\.0$")


class _TextRun(msgspec.Struct):
    text: str = ""
    segments: "list[_TextRun]" = msgspec.field(name="takeoutSegments", default=[])


def read_table(table: Table, text_column: str | None = None) -> list[Thread]:
    limits.COMMENTS.check(len(table.rows), table.source)
    limits.COLUMNS.check(len(table.columns), table.source)
    if not table.rows:
        return []
    text_column = find_text_column(table, text_column and text_column.removeprefix(table.path))
    _move_replies(table, text_column)
    others = [name for name in table.columns if name != text_column]

    def values(field: str) -> list[str]:
        filled = (cells for name in named_for(field, others) if any(cells := table.values(name)))
        return next(filled, None) or [""] * len(table.rows)

    def flags(field: str) -> list[bool]:
        return [value.lower() in CELLS["true"] for value in values(field)]

    ids = list(map(_id, values("id")))
    comments = map(
        Comment,
        ids,
        _texts(table, text_column),
        _times(table, named_for("time", others)),
        _parents(_parent_cells(table, others, ids) or values("parent"), ids),
        [None if author in ("", "0") else encodable(author) for author in values("author")],
        [parse_count(likes) if likes else None for likes in values("likes")],
        [link if link.startswith(("http://", "https://")) else None for link in values("permalink")],
        flags("pinned"),
        flags("by_creator"),
        flags("all_replies_read"),
    )
    return split_threads(table, list(comments))


def _move_replies(table: Table, text_column: str) -> None:
    """Some sheets keep replies in columns of their own, in the rows under their comment."""
    replies = [name for name in named_for("reply_text", table.columns) if name != text_column]
    if not replies or not any(" " in cell for cell in table.cells(replies[0])):
        return
    own = {field: named_for(f"reply_{field}", table.columns)[:1] for field in ("author", "time", "likes")}
    moved = {(named_for(field, table.columns) or [field])[0]: names[0] for field, names in own.items() if names}
    moved[text_column] = replies[0]
    rows: list[Row] = []
    parent = None
    for row, text, reply in zip(table.rows, table.cells(text_column), table.values(replies[0]), strict=True):
        if text:
            parent = len(rows)
            rows.append(row)
        if reply:
            table.parent_rows |= {} if parent is None else {len(rows): parent}
            rows.append(({} if text else row) | {column: row.get(source) for column, source in moved.items()})
    table.rows = rows


def _parent_cells(table: Table, columns: list[str], ids: list[str]) -> list[str] | None:
    """Of the columns whose names speak of replies or parents, the one that most often holds another row's id."""
    known = set(ids) - CELLS["no_parent"]
    best, most = None, 0
    for column in columns:
        name = fold(column)
        if any(word in name for word in KEYS["parent"]) and any(word in name for word in KEYS["pointing"]):
            cells = table.values(column)
            found = sum(cell in known and cell != own for cell, own in zip(map(_id, cells), ids, strict=True))
            best, most = (cells, found) if found > most else (best, most)
    return best


def _texts(table: Table, column: str) -> list[str]:
    texts = _from_json_cells(table.cells(column))
    if not table.is_plain and fold(column) not in ("textoriginal", "rawtext") and looks_like_html(texts):
        texts = list(map(html_to_text, texts))
    # YouTube used to end every comment with a byte order mark.
    return [encodable(text).replace("\r\n", "\n").replace("\r", "\n").replace("\ufeff", "").strip() for text in texts]


def _from_json_cells(cells: list[str]) -> list[str]:
    """Google Takeout writes a comment as its runs: {"text": "Thanks "},{"text": "@reader", "mention": ...}."""
    if 2 * sum(cell.startswith('{"') for cell in cells) > len(cells):
        for at, cell in enumerate(cells):
            with suppress(msgspec.DecodeError, RecursionError):
                runs = msgspec.json.decode(f"[{cell}]", type=list[_TextRun])
                cells[at] = "".join(part.text for run in runs for part in run.segments or [run])
    return cells


def _times(table: Table, columns: list[str]) -> list[str | None]:
    """Times only order the comments, so a column that cannot be read is left out with a warning."""
    trouble = None
    for column in columns:
        cells = table.values(column)
        if fold(column) == "date" and (clock := next((name for name in columns if fold(name) == "time"), None)):
            pairs = zip(cells, table.values(clock), strict=True)
            cells = [f"{day} {hour}" if ":" in hour and ":" not in day else day for day, hour in pairs]
        if unclear := ambiguous_date(cells):
            trouble = trouble or f"{unclear!r} in the column {column!r} could have the day or the month first"
            continue
        zone = UTC if fold(column).endswith("gmt") else None
        times = [_in_utc(found, zone) if found else None for found in read_dates(cells)]
        if any(times):
            return times
        if example := next(filter(None, cells), None):
            trouble = trouble or f"{example[:40]!r} in the column {column!r} is not a date"
    if trouble:
        table.warnings.append(f"The times are left out: {trouble}. Dates such as 2026-01-31 14:05 are read.")
    return [None] * len(table.rows)


def _in_utc(found: date, zone: tzinfo | None) -> str | None:
    moment = found if isinstance(found, datetime) else datetime.combine(found, time())
    moment = moment.replace(tzinfo=moment.tzinfo or zone)
    with suppress(OverflowError):
        return (moment.astimezone(UTC) if moment.tzinfo else moment).isoformat().replace("+00:00", "Z")
    return None


def _parents(parents: list[str], ids: list[str]) -> list[str | None]:
    if not any(parents):  # On YouTube a reply's id is its parent's, a dot and a suffix.
        return [own.partition(".")[0] if own.startswith("Ug") and "." in own else None for own in ids]
    known = set(ids)
    return [
        parent
        if parent and parent in known
        else None
        if parent in CELLS["no_parent"] or parent.startswith("t3_")
        else parent
        for parent in map(_id, parents)
    ]


def _id(cell: str) -> str:
    """Without Reddit's prefix, or the ".0" that pandas gives to numbers in a column with gaps."""
    return _TYPED_AS_FLOAT.sub(r"\1", cell) if cell.endswith(".0") else encodable(cell).removeprefix("t1_")
