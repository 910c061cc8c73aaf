"""JSON and JSON Lines: which tool wrote it, and the rows in it."""

import json
import re
from collections.abc import Iterator
from typing import Any

from gistmark import limits
from gistmark.comments.thread import Thread
from gistmark.errors import GistmarkError
from gistmark.sources.exports import json_sites
from gistmark.sources.exports.column_names import fold
from gistmark.sources.exports.rows import Row, Table
from gistmark.sources.exports.table import read_table

_SPACE = re.compile(r"[\s\ufeff]*")
_LISTS = ("comments", "items", "data", "results", "records", "hits")
_REPLIES = ("replies", "children", "comments")


def read_json(text: str, name: str, text_column: str | None) -> Thread:
    try:
        documents = _documents(text, name)
        records = [
            record for document in documents for record in (document if isinstance(document, list) else [document])
        ]
        thread = Thread([])
        if not _reader(records):
            records = _unwrapped(records, thread)
        limits.COMMENTS.check(len(records), name)
        reader = _reader(records)
        rows = list(reader(records, thread) if reader else _flatten(records, None, name))
    except RecursionError as error:
        raise GistmarkError("too-large", f"{name} is nested too deeply to read.") from error
    except (KeyError, TypeError, AttributeError) as error:
        message = f"{name} starts like a known export, but a record differs from it ({type(error).__name__}: {error})."
        raise GistmarkError("bad-input", message) from error
    columns = list(dict.fromkeys(column for row in rows for column in row))
    limits.COLUMNS.check(len(columns), name)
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


def _reader(records: list[Any]) -> json_sites.Reader | None:
    return json_sites.reader_for(records[0]) if records else None


def _unwrapped(records: list[Any], thread: Thread) -> list[Any]:
    """The list inside a lone object: the one under a key such as "comments", or else its only list of objects."""
    if len(records) != 1 or not isinstance(wrapper := records[0], dict):
        return records
    lists = {fold(key): value for key, value in wrapper.items() if isinstance(value, list)}
    named = [lists[key] for key in _LISTS if key in lists]
    of_objects = [value for key, value in lists.items() if key not in _REPLIES and value and isinstance(value[0], dict)]
    if not named and len(of_objects) != 1:
        return records
    thread.title = json_sites.words(wrapper.get("title"))
    return (named or of_objects)[0]


def _flatten(records: list[Any], parent: object, name: str) -> Iterator[Row]:
    """Objects or strings, with their replies nested or not. An inner object's keys become "user.login"."""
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
            elif fold(key) in _REPLIES:
                replies += [reply for reply in value if isinstance(reply, dict)]
        yield row
        if replies:
            yield from _flatten(replies, record.get("id"), name)
