"""JSON and JSON Lines: which tool wrote it, and the rows in it."""

import json
import re
from collections.abc import Iterator
from typing import Any

from gistmark import limits
from gistmark.comments.thread import Thread
from gistmark.errors import GistmarkError
from gistmark.sources.exports import json_sites
from gistmark.sources.exports.names import fold
from gistmark.sources.exports.rows import Row, Table
from gistmark.sources.exports.table import read_table

_SPACE = re.compile(r"[\s\ufeff]*")
_LISTS = ("comments", "items", "data", "results", "records", "children", "replies", "hits")
_MOST_COLUMNS = 300


def read_json(text: str, name: str, text_column: str | None) -> Thread:
    try:
        documents = _documents(text, name)
        records = [
            record for document in documents for record in (document if isinstance(document, list) else [document])
        ]
        thread = Thread([])
        reader = json_sites.reader_for(records[0]) if records else None
        rows = list(reader(records, thread) if reader else _any_records(records, thread, name))
    except RecursionError as error:
        raise GistmarkError("too-large", f"{name} is nested too deeply to read.") from error
    except (KeyError, TypeError, AttributeError) as error:
        message = f"{name} starts like a known export, but a record differs from it ({type(error).__name__}: {error})."
        raise GistmarkError("bad-input", message) from error
    columns = list(dict.fromkeys(column for row in rows for column in row))[:_MOST_COLUMNS]
    thread.comments = read_table(Table(name, columns, rows, is_plain=reader is not None), text_column)
    return thread


def _documents(text: str, name: str) -> list[Any]:
    """One document, or several: a line each, or the pages of an interface written one after another."""
    decode = json.JSONDecoder(strict=False).raw_decode
    documents: list[Any] = []
    at = 0
    while (space := _SPACE.match(text, at)) and space.end() < len(text):
        try:
            document, at = decode(text, space.end())
        except ValueError as error:
            raise GistmarkError("bad-input", f"{name} is not valid JSON, or is cut short. {error}.") from error
        documents.append(document)
        limits.COMMENTS.check(len(documents), name)
    return documents


def _any_records(records: list[Any], thread: Thread, name: str) -> Iterator[Row]:
    """Objects or strings, in a list or under a key such as "comments", with replies nested or not."""
    if len(records) == 1 and isinstance(wrapper := records[0], dict):
        lists = [key for key, value in wrapper.items() if isinstance(value, list) and fold(key) in _LISTS]
        lists = lists or [
            key for key, value in wrapper.items() if value and isinstance(value, list) and isinstance(value[0], dict)
        ]
        if len(lists) == 1 or (lists and fold(lists[0]) == "comments"):
            thread.title = json_sites.words(wrapper.get("title"))
            records = wrapper[lists[0]]
    limits.COMMENTS.check(len(records), name)
    return _flatten(records, None, name)


def _flatten(records: list[Any], parent: object, name: str) -> Iterator[Row]:
    for record in records:
        if isinstance(record, list):
            raise GistmarkError("bad-input", f"{name} holds lists where comments should be objects or strings.")
        if not isinstance(record, dict):
            yield {"text": record}
            continue
        row: Row = {} if parent is None else {"parent": parent}
        replies: list[Any] = []
        for key, value in record.items():
            if isinstance(value, dict):
                row.update({f"{key}.{inner}": cell for inner, cell in value.items()})
            elif not isinstance(value, list):
                row[key] = value
            elif fold(key) in ("replies", "children", "comments"):
                replies += [reply for reply in value if isinstance(reply, dict)]
        yield row
        if replies:
            yield from _flatten(replies, record.get("id"), name)
