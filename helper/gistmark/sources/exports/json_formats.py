"""JSON and JSON Lines: which tool wrote it, and the rows in it."""

import json
import re
from typing import Any

from gistmark import limits
from gistmark.comments.thread import Thread
from gistmark.errors import GistmarkError
from gistmark.sources.exports import json_sites
from gistmark.sources.exports.records import table_of_records
from gistmark.sources.exports.rows import Table, columns_of

_SPACE = re.compile(r"[\s\ufeff]*")


def read_json(text: str, name: str) -> Table:
    # Parsed, an empty list takes twenty times its room in the file.
    limits.CELLS.check(sum(map(text.count, ",[{")), name)
    try:
        documents = _documents(text, name)
        records = [
            record for document in documents for record in (document if isinstance(document, list) else [document])
        ]
        limits.COMMENTS.check(len(records), name)
        # Some tools put a known format inside an object of their own.
        inner = records[0].values() if len(records) == 1 and isinstance(records[0], dict) else ()
        lists = (items for items in (records, *inner) if isinstance(items, list) and items)
        records = next((items for items in lists if json_sites.reader_for(items[0])), records)
        if not records or not (reader := json_sites.reader_for(records[0])):
            return table_of_records(records, name)
        threads: dict[str, Thread] = {}
        rows = list(reader(records, threads))
        return Table(name, columns_of(rows), rows, is_plain=True, threads=threads)
    except RecursionError as error:
        raise GistmarkError("too-large", f"{name} is nested too deeply to read.") from error
    except (KeyError, TypeError, AttributeError) as error:
        message = f"{name} starts like a known export, but a record differs from it ({type(error).__name__}: {error})."
        raise GistmarkError("bad-input", message) from error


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
