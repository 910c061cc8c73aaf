"""Sorting a table's comments into the threads that they were written in."""

from collections import Counter

from msgspec.structs import replace

from gistmark.comments.thread import Comment, Thread
from gistmark.sources.exports.column_names import CELLS, fold, named_for
from gistmark.sources.exports.rows import Table
from gistmark.text.surrogates import encodable

FEWEST_IN_THREAD = 3
"""If most comments are in smaller threads, the file is one person's comments and is read as one thread."""


def split_threads(table: Table, comments: list[Comment]) -> list[Thread]:
    """`comments` has one for each row."""
    column, keys = _thread_keys(table, comments)
    written = [row for row, comment in enumerate(comments) if comment.text not in CELLS["deleted"]]
    if written and len(table.columns) > 1 and _is_sum(comments[written[-1]]):
        written.pop()
    sizes = Counter(keys[row] for row in written)
    if len(sizes) > 2 and 2 * sum(size for size in sizes.values() if size < FEWEST_IN_THREAD) > len(written):
        if len(sizes) < len(written) or table.threads:  # Otherwise the column may hold each comment's own id.
            table.warnings.append(f"The file holds {len(sizes):,} very short threads, which are read as one.")
        keys, table.threads = [""] * len(keys), {}
    rows_by_key: dict[str, list[int]] = {}
    for row in written:
        rows_by_key.setdefault(keys[row], []).append(row)
    titles = table.values(next(iter(named_for("thread_title", table.columns)), None))
    threads = []
    for key, rows in rows_by_key.items():
        about = table.threads.get(key) or table.threads.get("") or Thread([])
        title = about.title or (titles[rows[0]] or f"{column} {key}" if len(rows_by_key) > 1 else None)
        own = _with_own_ids([comments[row] for row in rows])
        threads.append(replace(about, comments=own, title=title and encodable(title), warnings=list(table.warnings)))
    for row, parent in table.parent_rows.items():
        comments[row].parent = comments[row].parent or comments[parent].id or f"row-{parent + 1}"
    return threads


def _thread_keys(table: Table, comments: list[Comment]) -> tuple[str, list[str]]:
    for column in named_for("thread", table.columns):
        keys = table.values(column)
        # On YouTube a "thread" is one comment with its replies.
        own = sum(key in (comment.id, comment.parent) for key, comment in zip(keys, comments, strict=True) if key)
        if any(keys) and (table.threads or 2 * own <= len(keys)):
            last = next(filter(None, keys))
            return column, [last := key or last for key in keys]  # Sheets and nested replies name it only once.
    return "", [""] * len(comments)


def _is_sum(last: Comment) -> bool:
    return fold(last.text) in CELLS["total"] and not (last.author or last.time)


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
