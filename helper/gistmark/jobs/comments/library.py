"""Comments for the library and the command line: from a list, a file or an address to a summary."""

import logging
import re
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import Any

from gistmark.comments.summary import CommentSummary
from gistmark.comments.thread import Comment, Thread
from gistmark.errors import GistmarkError
from gistmark.jobs.comments.checks import check_count, check_method, check_thread, parse_comments
from gistmark.jobs.context import no_progress, run_to_end
from gistmark.jobs.progress import progress_bar
from gistmark.settings import load_settings
from gistmark.sources.encoder import download_encoder, encoder_folder, load_encoder
from gistmark.sources.exports import read_export
from gistmark.sources.fetching import Progress

log = logging.getLogger(__name__)
_ADDRESS = re.compile(r"\s*(?:https?://|(?:www\.|m\.)?youtube\.com/|youtu\.be/)", re.IGNORECASE)


def summarize_comments(
    comments: Iterable[Comment | Mapping[str, Any]], k: int = 5, *, title: str | None = None, method: str = "auto"
) -> CommentSummary:
    """Pick the `k` comments most worth reading, and sort all of them into themes.

    Each comment is a Comment, or a mapping with `id` and `text` and optionally `time` (ISO 8601), `parent`, `author`,
    `likes`, `permalink`, `pinned` and `by_creator`. Bad input raises GistmarkError.
    """
    return summarize_thread(Thread(parse_comments(comments), title), k, method)


def summarize_thread(thread: Thread, k: int = 5, method: str = "auto") -> CommentSummary:
    check_count("k", k)
    check_method(method)
    check_thread(thread)
    if method == "auto" and thread.comments and load_settings().encoder is None and encoder_folder() is None:
        _try_download_once()
    from gistmark.comments.summarize import summarize

    return summarize(thread, int(k), method, load_encoder() if method == "auto" else None)


def read_thread(
    source: str | Path, *, limit: int | None = 1000, text_column: str | None = None, progress: Progress = no_progress
) -> Thread:
    """Read an address, a saved page, an export or standard input ("-"). `limit` holds for YouTube only."""
    if limit is not None:
        check_count("The limit", limit)
    if not isinstance(source, str) or not _ADDRESS.match(source):
        return read_export(source, text_column)
    from gistmark.sources.web import read_address  # A file should not wait for aiohttp to load.

    url = source.strip()
    return run_to_end(read_address(url if "://" in url else f"https://{url}", limit, progress))


@cache
def _try_download_once() -> None:
    """An offline program that summarises many threads should wait for the network only once."""
    try:
        with progress_bar() as progress:
            download_encoder(progress)
    except GistmarkError as error:
        log.info("Ranking on words alone. %s", error)
