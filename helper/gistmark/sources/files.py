"""Opening a user's file: plain, gzip, bzip2 or xz, or standard input."""

import bz2
import gzip
import io
import lzma
import sys
import zlib
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path
from typing import BinaryIO, cast

from gistmark.errors import GistmarkError
from gistmark.limits import MIB, Limit

STANDARD_INPUT = "-"

# Told by their first bytes, since standard input has no name and browsers unpack a download without renaming it.
_BZIP2 = tuple(b"BZh%d" % level for level in range(1, 10))
_OTHER_ARCHIVES = {b"7z\xbc\xaf": "7z", b"Rar!": "RAR", b"\x28\xb5\x2f\xfd": "Zstandard"}


def name_of(source: str | Path) -> str:
    """What messages call it."""
    return "Standard input" if source == STANDARD_INPUT else str(source)


@contextmanager
def open_file(source: str | Path) -> Iterator[BinaryIO]:
    """Yield its unpacked bytes as a stream. An error in opening or reading becomes a GistmarkError."""
    with _errors_named(name_of(source)), _open(source) as stream:
        if stream.peek(4).startswith(b"PK\x03\x04"):
            raise GistmarkError("bad-input", f"{name_of(source)} is a zip archive. Unpack it first.")
        yield _unpacked(stream, name_of(source))


def read_file(source: str | Path, limit: Limit) -> bytes:
    """All its unpacked bytes, refused as soon as they pass `limit`."""
    with _errors_named(name_of(source)), _open(source) as stream:
        return _read_all(_unpacked(stream, name_of(source)), name_of(source), limit)


def unpack(content: bytes, name: str, limit: Limit) -> bytes:
    """The same for bytes that are already at hand."""
    with _errors_named(name):
        stream = cast(io.BufferedReader, io.BufferedReader(io.BytesIO(content)))
        unpacked = _unpacked(stream, name)
        return content if unpacked is stream else _read_all(unpacked, name, limit)


def _read_all(stream: BinaryIO, name: str, limit: Limit) -> bytes:
    content = io.BytesIO()
    while block := stream.read(MIB):
        content.write(block)
        limit.check(content.tell(), name)
    return content.getvalue()


@contextmanager
def _errors_named(name: str) -> Iterator[None]:
    try:
        yield
    except (EOFError, zlib.error, lzma.LZMAError, gzip.BadGzipFile) as error:
        raise GistmarkError("bad-input", f"{name} is damaged or cut short: {error}.") from error
    except OSError as error:
        raise GistmarkError("bad-input", f"{name} cannot be read: {error.strerror or error}.") from error


def _open(source: str | Path) -> AbstractContextManager[io.BufferedReader]:
    if source == STANDARD_INPUT:
        if sys.stdin is None:
            raise GistmarkError("bad-input", "Standard input is closed.")
        return nullcontext(cast(io.BufferedReader, sys.stdin.buffer))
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
        raise GistmarkError("bad-input", f"{name} is a {archive} archive. Unpack it first.")
    return stream
