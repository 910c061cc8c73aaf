"""Where the summary commands put their results."""

import re
import sys
from collections.abc import Sequence
from pathlib import Path

import msgspec

from gistmark.errors import GistmarkError

# JSON leaves these controls as they are, yet some terminals obey them.
_C1_CONTROL = re.compile(rb"\xc2([\x80-\x9f])")
_REPORT_HEAD = re.compile(
    "<!doctype html>\\s*<html [^<]*<head>(?:\\s*<meta [^<]*)*<title>[^<]* · Gistmark</title>".encode()
)


def print_json(result: msgspec.Struct | Sequence[msgspec.Struct]) -> None:
    indented = msgspec.json.format(msgspec.json.encode(result))
    print_utf8(_C1_CONTROL.sub(lambda match: rb"\u%04x" % match[1][0], indented))


def print_utf8(document: bytes) -> None:
    """Documents are UTF-8 whatever the console's encoding, since they are mostly sent to a file."""
    sys.stdout.buffer.write(document + b"\n")


def check_page_path(page: Path | None, source: str) -> None:
    """Fail before doing the work, and never overwrite a file that is not a report."""
    if page is None:
        return
    if page.is_dir() or not page.parent.is_dir():
        raise GistmarkError("bad-input", f"--html needs a file's name in a folder that exists, not {page}.")
    if page.exists() and page.resolve() == Path(source).expanduser().resolve():
        raise GistmarkError("bad-input", f"--html would overwrite the source, {source}. Choose another name.")
    if page.is_file() and not _is_empty_or_report(page):
        raise GistmarkError(
            "bad-input", f"{page} exists and is not a Gistmark report. Choose another name, or delete it."
        )


def _is_empty_or_report(page: Path) -> bool:
    with page.open("rb") as file:
        head = file.read(2**16)
    return not head or bool(_REPORT_HEAD.match(head))


def write_page(page: Path, html: str) -> None:
    page.write_text(html, encoding="utf-8")
    print(f"Wrote {page}", file=sys.stderr)
