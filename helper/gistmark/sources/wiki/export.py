"""Reading an article from a MediaWiki XML export, as a stream."""

import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO

from gistmark import limits
from gistmark.history.article import Article
from gistmark.sources.fetching import Progress
from gistmark.sources.files import name_of, open_file
from gistmark.sources.wiki.export_parser import ExportParser

BLOCK = limits.MIB
_TEXT_TAG = re.compile(rb"<text(?: [^<>]*)?(?<!/)>")


def read_export(source: str | Path, page: str | None, progress: Progress) -> Article:
    """`page` is the title to read from a file of many pages."""
    name = name_of(source)
    parser = ExportParser(name, page)
    with open_file(source) as stream:
        for piece, whole_text in _pieces(_blocks(stream, name, progress)):
            if whole_text:
                parser.feed_text(piece)
            else:
                parser.feed(piece)
            if parser.has_enough:
                break
    return parser.finish()


def _blocks(stream: BinaryIO, name: str, progress: Progress) -> Iterator[bytes]:
    unpacked = 0
    while block := stream.read(BLOCK):
        unpacked += len(block)
        limits.EXPORT_SIZE.check(unpacked, name)
        try:  # A packed file's own place and size, since its unpacked size is unknown.
            done, total = os.lseek(stream.fileno(), 0, os.SEEK_CUR), os.fstat(stream.fileno()).st_size or None
        except OSError:  # A pipe has neither.
            done, total = unpacked, None
        progress("export", done, total)
        yield block


def _pieces(blocks: Iterator[bytes]) -> Iterator[tuple[bytes, bool]]:
    """Cut the stream so that all between a <text> and its </text> comes as one piece, marked True.

    Texts are nearly all of an export, and parsing them is most of the cost of reading it. A cut is only an offer:
    every byte is in some piece, and the parser decides what it is.
    """
    rest = b""
    for block in blocks:
        buffer, done, keep = rest + block, 0, None
        while tag := _TEXT_TAG.search(buffer, done):
            end = buffer.find(b"<", tag.end())
            if end < 0 or end + len(b"</text>") > len(buffer):
                keep = tag.start()
                break
            yield buffer[done : tag.end()], False
            yield buffer[tag.end() : end], buffer.startswith(b"</text>", end)
            done = end
        # A text that goes on in the next block waits for it, unless it is so long that the parser must judge it.
        if keep is None or len(buffer) - keep > limits.REVISION_SIZE.most - BLOCK:
            keep = len(buffer)
        yield buffer[done:keep], False
        rest = buffer[keep:]
    yield rest, False
