"""Comments out of a file: another tool's export, a spreadsheet, a saved page, or one comment a line."""

import re
from pathlib import Path

from gistmark import limits
from gistmark.comments.thread import Comment, Thread
from gistmark.errors import GistmarkError
from gistmark.sources.exports.delimited import read_delimited
from gistmark.sources.exports.json_formats import read_json
from gistmark.sources.exports.saved_pages import read_archived_page, read_saved_page
from gistmark.sources.exports.table import read_table
from gistmark.sources.files import name_of, read_file

__all__ = ["read_content", "read_export"]

_SUFFIX = re.compile(r"\.(\w+)(?:\.(?:gz|bz2|xz))?$")
_JSON_START = re.compile(r'\s*(?:\[\s*[\[{"\]]|\{\s*["}])')
_HTML_START = re.compile(r"\s*<(?:!doctype|!--|\?xml|html|head|body|meta|title|div|main|section|article|ol|ul)", re.I)
_ARCHIVE_START = re.compile(r"From: <Saved by |MIME-Version: 1\.0")
_WIKI_START = re.compile(r"\s*(?:<\?xml[^>]*>\s*)?<mediawiki\b")
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1a]")
_LINE = re.compile(r"[^\r\n]+")


def read_export(source: str | Path, text_column: str | None = None) -> Thread:
    return read_content(read_file(source, limits.COMMENT_FILE_SIZE), name_of(source), text_column)


def read_content(content: bytes | str, name: str, text_column: str | None = None, url: str | None = None) -> Thread:
    """The content tells the format. `name` is for messages, and its suffix settles what the content leaves open."""
    text = _decode(content, name)
    suffix = found[1] if (found := _SUFFIX.search(name.lower())) else ""
    if _WIKI_START.match(text):
        raise GistmarkError("bad-input", f"{name} is a wiki's history. Read it with `gistmark history`.")
    if _ARCHIVE_START.match(text):
        return read_archived_page(text, name)
    if _JSON_START.match(text):
        thread = read_json(text, name, text_column)
    elif _HTML_START.match(text) or suffix in ("html", "htm") or url:
        return read_saved_page(text if url else content, name, url)
    elif suffix in ("json", "jsonl", "ndjson"):
        thread = read_json(text, name, text_column)
    elif table := read_delimited(text, name, is_sheet=suffix in ("csv", "tsv") or text_column is not None):
        thread = Thread(read_table(table, text_column))
    else:
        thread = Thread(_read_lines(text, name))
    if not thread.comments:
        raise GistmarkError("no-comments", f"{name} holds no comments.")
    return thread


def _decode(content: bytes | str, name: str) -> str:
    from bs4 import UnicodeDammit

    text = UnicodeDammit(content, user_encodings=["utf-8"]).unicode_markup or ""  # type: ignore[arg-type]
    if len(_CONTROL.findall(text, 0, 1024)) > len(text[:1024]) / 10:
        raise GistmarkError("bad-input", f"{name} is not a text file. If it is a workbook, save the sheet as CSV.")
    if not text or text.isspace():
        raise GistmarkError("no-comments", f"{name} is empty.")
    return text.removeprefix("\ufeff").replace("\0", "")


def _read_lines(text: str, name: str) -> list[Comment]:
    comments: list[Comment] = []
    for line in _LINE.finditer(text):
        if words := line[0].strip():
            comments.append(Comment(str(len(comments) + 1), words))
            limits.COMMENTS.check(len(comments), name)
    return comments
