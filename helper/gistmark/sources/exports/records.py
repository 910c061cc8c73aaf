"""Finds the comments in JSON from an unknown tool, however they are wrapped and nested."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from gistmark import limits
from gistmark.comments.thread import Thread
from gistmark.errors import GistmarkError
from gistmark.sources.exports.column_names import KEYS, field_of, fold, named_for
from gistmark.sources.exports.json_sites import words
from gistmark.sources.exports.rows import Row, Table, columns_of

Lists = dict[str, list[Any]]
"""A record's lists, by their paths."""


class _Paths(dict[tuple[str, str], str]):
    """A key with the path to its object. Each is made once and counted, as one long key lengthens all below it."""

    def __init__(self, source: str) -> None:
        self._source = source
        self._length = 0

    def __missing__(self, parts: tuple[str, str]) -> str:
        path = self[parts] = "".join(parts)
        self._length += len(path)
        limits.KEY_PATHS.check(self._length, self._source)
        return path


def table_of_records(records: list[Any], name: str) -> Table:
    table = Table(name, [], [])
    _add_records(table, records, _Paths(name), thread=None, parent=None)
    _drop_common_path(table)
    table.columns = columns_of(table.rows)
    for column in named_for("text", table.columns) + named_for("author", table.columns):
        _mend_double_encoding(table, column)
    return table


def _add_records(table: Table, records: list[Any], paths: _Paths, thread: str | None, parent: int | None) -> None:
    for record in records:
        if isinstance(record, list):
            raise GistmarkError("bad-input", f"{table.source} holds lists where comments should be objects or strings.")
        row: Row = {}
        lists: Lists = {}
        _flatten(record if isinstance(record, dict) else {"text": record}, "", paths, row, lists)
        may_wrap = parent is None and thread is None and isinstance(record, dict)
        if may_wrap and (inner := _wrapped(record, row, lists, is_alone=len(records) == 1)) is not None:
            _add_records(table, inner, paths, _note_thread(table, row), None)
            continue
        for path in [path for path, items in lists.items() if not _are_replies(path, items, record)]:
            if len(items := lists.pop(path)) == 1 and isinstance(items[0], dict):
                _flatten(items[0], paths[path, "."], paths, row, {})
        if thread:
            row["thread"] = thread
        if parent is not None:
            table.parent_rows[len(table.rows)] = parent
        table.rows.append(row)
        limits.COMMENTS.check(len(table.rows), table.source)
        place = len(table.rows) - 1
        for replies in lists.values():
            _add_records(table, [reply for reply in replies if isinstance(reply, dict)], paths, thread, place)


def _flatten(record: dict[str, Any], path: str, paths: _Paths, row: Row, lists: Lists) -> None:
    """An inner object's keys become paths such as "user.login"."""
    for key, value in record.items():
        whole = paths[path, key] if path else key
        if isinstance(value, dict):
            _flatten(value, paths[whole, "."], paths, row, lists)
        elif isinstance(value, list):
            lists[whole] = value
        else:
            row[whole] = value


def _wrapped(record: dict[str, Any], row: Row, lists: Lists, *, is_alone: bool) -> list[Any] | None:
    """The comments inside a post, a page of results or a data frame. None if the record is a comment itself."""
    if is_alone and (rows := list(_frame_rows(record))):
        return rows
    by_name = {fold(path.rpartition(".")[2]): items for path, items in reversed(lists.items())}
    named = [by_name[key] for key in KEYS["lists"] if key in by_name]
    if is_alone and named:
        return max(named, key=bool)
    has_text = any(field_of(column.rpartition(".")[2]) == "text" for column in row)
    if named and (not has_text or (named_for("title", list(row)) and "comments" in by_name)):
        return max(named, key=bool)
    of_objects = [items for path, items in lists.items() if items and isinstance(items[0], dict)]
    return of_objects[0] if is_alone and not has_text and len(of_objects) == 1 else None


def _frame_rows(record: dict[str, Any]) -> Iterator[dict[str, Any]]:
    """A data frame's JSON: a header and rows, a list or an object for each column, or an object for each row."""
    values = list(record.values())
    if isinstance(record.get("columns"), list) and isinstance(record.get("data"), list):
        header = list(map(str, record["columns"]))
        yield from (dict(zip(header, row, strict=False)) for row in record["data"] if isinstance(row, list))
    elif len(values) > 1 or (values and field_of(next(iter(record))) == "text"):
        columns = [dict(enumerate(value)) if isinstance(value, list) else value for value in values]
        if not all(isinstance(column, dict) and column for column in columns):
            return
        keys = dict.fromkeys(key for column in columns for key in column)
        if any(field_of(key) == "text" for key in keys if isinstance(key, str)):
            yield from ({"id": key} | row for key, row in record.items() if isinstance(row, dict))
        elif all(str(key).isdecimal() for key in keys) and not isinstance(next(iter(columns[0].values())), dict):
            limits.CELLS.check(len(keys) * len(columns), "The data frame")
            yield from ({name: column.get(key) for name, column in zip(record, columns, strict=True)} for key in keys)


def _note_thread(table: Table, wrapper: Row) -> str:
    """Pages of results name no thread, or all name the same one, so they are joined."""
    title, key, url, text = (
        next((words(str(wrapper[column] or "")) for column in named_for(field, list(wrapper))), None)
        for field in ("title", "thread", "permalink", "text")
    )
    url = url if title and url and url.startswith(("http://", "https://")) else None
    key = key or url or title or ""
    table.threads.setdefault(key, Thread([], title, url, article=text))
    return key


def _are_replies(path: str, items: list[Any], record: dict[str, Any]) -> bool:
    """By a name on their path, or by being built like the record that holds them."""
    if not items or not isinstance(items[0], dict):
        return False
    is_named = any(word in fold(path) for word in KEYS["replies"])
    return is_named or 2 * len(items[0].keys() & record.keys()) > len(record)


def _drop_common_path(table: Table) -> None:
    """Where the text is "data.text", its neighbours such as "data.user" describe the comment too."""
    columns = columns_of(table.rows[:100])
    texts = [column for column in columns if "text" in (field_of(column), field_of(column.rpartition(".")[2]))]
    path, _, key = min(texts, key=lambda column: column.count("."), default="").rpartition(".")
    if path and field_of(key) == "text":
        table.path = f"{path}."
        columns = columns_of(table.rows)
        names = {column: column.removeprefix(table.path) for column in columns if column.startswith(table.path)}
        for at, row in enumerate(table.rows):
            inner = {names[column]: cell for column, cell in row.items() if column in names}
            # Outside, all but the thread's key describes how it was saved.
            table.rows[at] = inner | {"thread": row["thread"]} if "thread" in row else inner


def _mend_double_encoding(table: Table, column: str) -> None:
    """Facebook's and Instagram's downloads escape each byte of UTF-8 as a character of its own."""
    rows = [row for row in table.rows if isinstance(cell := row.get(column), str) and not cell.isascii()]
    with suppress(UnicodeError):  # Real accented text is almost never valid UTF-8, and every cell must be.
        for row, mended in zip(rows, [row[column].encode("latin-1").decode() for row in rows], strict=True):
            row[column] = mended
