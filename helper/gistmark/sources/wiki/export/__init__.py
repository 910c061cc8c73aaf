"""Reading an article from a MediaWiki XML export, as a stream."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO

from gistmark import limits
from gistmark.history.article import Article
from gistmark.sources.files import name_of, open_file
from gistmark.sources.wiki.export.parser import ExportParser

if TYPE_CHECKING:  # Imported for types only, so that reading a file does not load the network libraries.
    from gistmark.sources.fetching import Progress

BLOCK = limits.MIB // 4
"""Small enough to stay in the processor's cache while it is parsed."""


def read_export(source: str | Path, page: str | None, progress: "Progress") -> Article:
    """`page` is the title to read from a file of many pages."""
    name = name_of(source)
    parser = ExportParser(name, page)
    with open_file(source) as stream:
        for block in _blocks(stream, name, progress):
            parser.feed(block)
            if parser.has_enough:
                break
    return parser.finish()


def _blocks(stream: BinaryIO, name: str, progress: "Progress") -> Iterator[bytes]:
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
