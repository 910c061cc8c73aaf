"""Opening a user's file: plain, gzip, bzip2 or xz, or standard input."""

import bz2
import gzip
import io
import lzma
import sys
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import BinaryIO, cast

from gistmark.errors import GistmarkError
from gistmark.limits import MIB, Limit

STANDARD_INPUT = "-"

# Told by their first bytes, since standard input has no name and browsers unpack a download without renaming it.
_BZIP2 = tuple(b"BZh%d" % level for level in range(1, 10))
_OTHER_ARCHIVES = {b"PK\x03\x04": "a zip archive or a workbook", b"7z\xbc\xaf": "a 7z archive"}


def name_of(source: str | Path) -> str:
    """What messages call it."""
    return "Standard input" if source == STANDARD_INPUT else str(source)


@contextmanager
def open_file(source: str | Path) -> Iterator[BinaryIO]:
    """Yield its unpacked bytes as a stream. A fault in opening or in reading becomes a GistmarkError."""
    name = name_of(source)
    try:
        with ExitStack() as stack:
            stream = sys.stdin.buffer if source == STANDARD_INPUT else stack.enter_context(_open_path(source))
            yield _unpacked(cast(io.BufferedReader, stream), name)
    except (EOFError, zlib.error, lzma.LZMAError, gzip.BadGzipFile) as error:
        raise GistmarkError("bad-input", f"{name} is damaged or cut short: {error}.") from error
    except OSError as error:
        raise GistmarkError("bad-input", f"{name} cannot be read: {error.strerror or error}.") from error


def read_file(source: str | Path, limit: Limit) -> bytes:
    """All its unpacked bytes, refused as soon as they pass `limit`."""
    content = io.BytesIO()
    with open_file(source) as stream:
        while block := stream.read(MIB):
            content.write(block)
            limit.check(content.tell(), name_of(source))
    return content.getvalue()


def _open_path(source: str | Path) -> io.BufferedReader:
    path = Path(source).expanduser()
    if path.is_dir():
        raise GistmarkError("bad-input", f"{source} is a folder. Name a file in it.")
    if not path.exists():
        raise GistmarkError("not-found", f"There is no file {source}.")
    return path.open("rb")


def _unpacked(stream: io.BufferedReader, name: str) -> BinaryIO:
    start = stream.peek(6)
    if start.startswith(b"\x1f\x8b"):
        return cast(BinaryIO, gzip.GzipFile(fileobj=stream))
    if start.startswith(_BZIP2):
        return cast(BinaryIO, bz2.BZ2File(stream))
    if start.startswith(b"\xfd7zXZ"):
        return cast(BinaryIO, lzma.LZMAFile(stream))
    if archive := _OTHER_ARCHIVES.get(start[:4]):
        raise GistmarkError("bad-input", f"{name} is {archive}. Unpack it first, or save the sheet as CSV.")
    return stream
