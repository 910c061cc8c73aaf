"""From rows with named cells to comments."""

import logging
import re
from contextlib import suppress
from datetime import UTC, date, datetime, time

from gistmark import limits
from gistmark.comments.thread import Comment
from gistmark.sources.counts import parse_count
from gistmark.sources.dates import ambiguous_date, read_dates
from gistmark.sources.exports.column_names import CELLS, fold, named_for
from gistmark.sources.exports.markup import html_to_text, looks_like_html
from gistmark.sources.exports.rows import Table
from gistmark.sources.exports.text_column import find_text_column
from gistmark.text.surrogates import encodable

log = logging.getLogger(__name__)

_TYPED_AS_FLOAT = re.compile(r"^(\d+)\.0$")


def read_table(table: Table, text_column: str | None = None) -> list[Comment]:
    limits.COMMENTS.check(len(table.rows), table.source)
    if not table.rows:
        return []
    text_column = find_text_column(table, text_column)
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
        _parents(values("parent"), ids),
        [encodable(author) or None for author in values("author")],
        [parse_count(likes) if likes else None for likes in values("likes")],
        [link if link.startswith(("http://", "https://")) else None for link in values("permalink")],
        flags("pinned"),
        flags("by_creator"),
        flags("all_replies_read"),
    )
    written = [comment for comment in comments if comment.text not in CELLS["deleted"]]
    if written and len(table.columns) > 1 and _is_sum(written[-1]):
        written.pop()
    return _with_own_ids(written)


def _is_sum(last: Comment) -> bool:
    return fold(last.text) in CELLS["total"] and not (last.author or last.time)


def _texts(table: Table, column: str) -> list[str]:
    texts = table.cells(column)
    if not table.is_plain and fold(column) not in ("textoriginal", "rawtext") and looks_like_html(texts):
        texts = list(map(html_to_text, texts))
    # YouTube used to end every comment with a byte order mark.
    return [encodable(text).replace("\r\n", "\n").replace("\r", "\n").replace("\ufeff", "").strip() for text in texts]


def _times(table: Table, columns: list[str]) -> list[str | None]:
    """Times only order the comments, so a column that cannot be read is left out with a warning."""
    trouble = None
    for column in columns:
        cells = table.values(column)
        if fold(column) == "date" and (clock := next((name for name in columns if fold(name) == "time"), None)):
            pairs = zip(cells, table.values(clock), strict=True)
            cells = [f"{day} {hour}" if ":" in hour and ":" not in day else day for day, hour in pairs]
        if unclear := ambiguous_date(cells):
            trouble = trouble or f"{unclear!r} in its column {column!r} could have the day or the month first"
            continue
        times = [_in_utc(found) if found else None for found in read_dates(cells)]
        if any(times):
            return times
        if example := next(filter(None, cells), None):
            trouble = trouble or f"{example[:40]!r} in its column {column!r} is not a date"
    if trouble:
        log.warning("The times in %s are left out: %s. Dates such as 2026-01-31 14:05 are read.", table.source, trouble)
    return [None] * len(table.rows)


def _in_utc(found: date) -> str | None:
    moment = found if isinstance(found, datetime) else datetime.combine(found, time())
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


def _with_own_ids(comments: list[Comment]) -> list[Comment]:
    """A comment that was exported twice counts once. One whose id is missing or taken is named by its place."""
    given = {comment.id for comment in comments}
    kept: dict[str, Comment] = {}
    for place, comment in enumerate(comments, 1):
        earlier = kept.get(comment.id) if comment.id in given else None
        if earlier and (earlier.text, earlier.author) == (comment.text, comment.author):
            continue
        if earlier or not comment.id:
            comment.id = str(place)
            while comment.id in given:
                comment.id = f"row-{comment.id}"
        kept[comment.id] = comment
    return list(kept.values())
