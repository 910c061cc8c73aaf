"""Comments out of a file: another tool's export, a spreadsheet, a saved page, or one comment a line.

Only the content tells the format, so a file gives the same result by name, by standard input and over HTTP.
"""

import re
from pathlib import Path

from gistmark import limits
from gistmark.comments.thread import Comment, Thread
from gistmark.errors import GistmarkError
from gistmark.sources.decoding import decode_text
from gistmark.sources.exports.delimited import read_delimited
from gistmark.sources.exports.json_formats import read_json
from gistmark.sources.exports.saved_pages import read_archived_page, read_saved_page
from gistmark.sources.exports.table import read_table
from gistmark.sources.files import name_of, read_file, unpack

__all__ = ["read_content", "read_export"]

_WORKBOOK_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_SAVE_AS_TEXT = "Save the comments as plain text, one on each line."
_SAVE_AS_HTML = "Open it in a browser, and save the page as HTML."
_REFUSED = {
    re.compile(r"\s*%PDF-\d"): f"a PDF document. {_SAVE_AS_TEXT}",
    re.compile(r"\s*\{\\rtf"): f"an RTF document. {_SAVE_AS_TEXT}",
    re.compile(r"bplist0|\s*<\?xml[^>]*>\s*<!DOCTYPE plist"): f"a Safari web archive. {_SAVE_AS_HTML}",
    re.compile(r"WARC/\d"): f"a WARC web archive. {_SAVE_AS_HTML}",
    re.compile(r"\s*(?:<\?xml[^>]*>\s*)?<mediawiki\b"): "a wiki's history. Read it with `gistmark history`.",
}
_JSON_START = re.compile(r'(?:\s*//.*\n)*+(?=\s*(?:\[\s*[\[{"\]]|\{\s*["}]))')
_XML_START = re.compile(r"\s*(?:<\?xml[^>]*>\s*)?(?:<!--(?:(?!-->).)*+-->\s*)*+<(?:rss|disqus)\b", re.S)
# Any tag but those that a line of plain text may well begin with.
_HTML_START = re.compile(r"\s*<(?:!doctype|!--|\?xml|(?!(?:[abisu]|em|strong|br)\b)[a-z][\w-]*(?:>|\s+[\w-]+=))", re.I)
_MHTML_START = re.compile(r"From: <Saved by |MIME-Version: 1\.0")
_FENCED = re.compile(r"\s*```\w*\r?\n(.*)\n```\s*", re.S)
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1a]")
_LINE = re.compile(r"[^\r\n]+")


def read_export(source: str | Path, text_column: str | None = None) -> list[Thread]:
    return read_content(read_file(source, limits.COMMENT_FILE_SIZE), name_of(source), text_column)


def read_content(
    content: bytes | str, name: str, text_column: str | None = None, url: str | None = None
) -> list[Thread]:
    """One thread for each video or post that it holds. `name` is for messages."""
    if isinstance(content, bytes):
        content = unpack(content, name, limits.COMMENT_FILE_SIZE)
    if isinstance(content, bytes) and content.startswith(_WORKBOOK_STARTS):
        from gistmark.sources.exports.workbook import read_workbook

        threads = read_workbook(content, name, text_column)
    else:
        threads = _read_text(_as_text(content, name), name, text_column, url)
    if not threads:
        raise GistmarkError("no-comments", f"{name} holds no comments.")
    return threads


def _read_text(text: str, name: str, text_column: str | None, url: str | None) -> list[Thread]:
    if _MHTML_START.match(text):
        return [read_archived_page(text, name)]
    if found := _JSON_START.match(text):
        return read_table(read_json(text[found.end() :], name), text_column)
    if _XML_START.match(text):
        from gistmark.sources.exports.xml_formats import read_xml

        return read_table(read_xml(text, name), text_column)
    if url or _HTML_START.match(text):
        return [read_saved_page(text, name, url)]
    if table := read_delimited(text, name, is_sheet=text_column is not None):
        return read_table(table, text_column)
    return [Thread(_read_lines(text, name))]


def _as_text(content: bytes | str, name: str) -> str:
    start = content[:1024] if isinstance(content, str) else content[:1024].decode("latin-1")
    for pattern, kind in _REFUSED.items():
        if pattern.match(start.removeprefix("\xef\xbb\xbf")):
            raise GistmarkError("bad-input", f"{name} is {kind}")
    text = (content if isinstance(content, str) else decode_text(content)).removeprefix("\ufeff")
    if len(_CONTROL.findall(text, 0, 1024)) > len(text[:1024]) / 10:
        raise GistmarkError("bad-input", f"{name} is not a text file, or a workbook that Gistmark can read.")
    text = text.replace("\0", "")
    if not text or text.isspace():
        raise GistmarkError("no-comments", f"{name} is empty.")
    return fenced[1] if (fenced := _FENCED.fullmatch(text)) else text


def _read_lines(text: str, name: str) -> list[Comment]:
    comments: list[Comment] = []
    for line in _LINE.finditer(text):
        if words := line[0].strip():
            comments.append(Comment(str(len(comments) + 1), words))
            limits.COMMENTS.check(len(comments), name)
    return comments
