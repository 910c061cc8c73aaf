"""Comments for the library and the command line: from a list, a file or an address to a summary or a search."""

import logging
import re
from collections.abc import Collection, Iterable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

from gistmark import limits
from gistmark.comments.encoder import LANGUAGE
from gistmark.comments.summary import CommentSearch, CommentSummary
from gistmark.comments.thread import Comment, Thread
from gistmark.errors import GistmarkError
from gistmark.jobs.comments.checks import check_count, check_method, check_thread, parse_comments
from gistmark.jobs.comments.worker import make_summary, version
from gistmark.jobs.progress import no_progress, progress_bar
from gistmark.settings import load_settings
from gistmark.sources.encoder import (
    SentenceEncoder,
    download_encoder,
    download_failed_lately,
    encoder_state,
    load_encoder,
)
from gistmark.sources.exports import read_export

if TYPE_CHECKING:
    from gistmark.comments.search import Filter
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


def read_comments(source: str | Path, *, limit: int | None = 1000, text_column: str | None = None) -> list[Comment]:
    """The comments at an address, or in a saved page or an export. A file of several threads needs `read_threads`."""
    thread, *others = read_threads(source, limit=limit, text_column=text_column)
    if others:
        raise GistmarkError("bad-input", f"{source} holds {len(others) + 1} threads. Read it with read_threads.")
    for warning in thread.warnings:
        log.warning("%s", warning)
    return thread.comments


def read_threads(
    source: str | Path, *, limit: int | None = 1000, text_column: str | None = None, progress: "Progress" = no_progress
) -> list[Thread]:
    """Each thread at an address, or in a saved page, an export or standard input ("-"). `limit` is for addresses."""
    if not isinstance(source, str | Path):
        raise GistmarkError("bad-input", f"The source must be a path or a URL, not {type(source).__name__}.")
    if limit is not None:
        check_count("The limit", limit)
    if isinstance(source, Path) or not _ADDRESS.match(source):
        return read_export(source, text_column)
    from gistmark.jobs.context import run_to_end  # Late, as it loads asyncio and aiohttp.
    from gistmark.sources.web import read_address

    url = source.strip()
    return run_to_end(read_address(url if "://" in url else f"https://{url}", limit, progress))


def summarize_thread(thread: Thread, k: int = 5, method: str = "auto") -> CommentSummary:
    check_count("k", k)
    check_method(method)
    check_thread(thread)
    encoder = _encoder_for(thread) if method == "auto" else None
    summary = make_summary(thread, int(k), method, encoder)
    if method == "auto" and summary.language == LANGUAGE and (state := encoder_state()) in ("missing", "damaged"):
        mend = "Check the setting 'encoder'" if load_settings().encoder else "`gistmark install` downloads it"
        summary.warnings.append(f"The sentence encoder is {state}, so this was ranked on words alone. {mend}.")
    return summary


def search_thread(thread: Thread, query: str, filters: Collection["Filter"] = ()) -> CommentSearch:
    from gistmark.comments.search import SearchIndex

    limits.PHRASE_LENGTH.check(len(query), "The search")
    check_thread(thread)
    found = SearchIndex(thread.comments, _encoder_for(thread) if query.strip() else None).search(query, filters)
    return CommentSearch(
        title=thread.title,
        url=thread.url,
        total=len(thread.comments),
        query=query,
        by_words=found.by_words,
        by_meaning=found.by_meaning,
        warnings=thread.warnings,
        version=version(),
    )


def _encoder_for(thread: Thread) -> SentenceEncoder | None:
    """The encoder, only for a thread in its language. It is downloaded first if it is missing or damaged."""
    from gistmark.text import language

    setting = load_settings().encoder
    if setting == "off" or language.detect(list(dict.fromkeys(each.text for each in thread.comments))) != LANGUAGE:
        return None
    if setting is None and encoder_state() != "ready" and not download_failed_lately():
        log.warning("Downloading the sentence encoder (24 MB), which is needed only once.")
        try:
            with progress_bar() as progress:
                download_encoder(progress)
        except GistmarkError as error:
            log.warning("%s", error)
    if encoder := load_encoder():
        encoder.start_loading()
    return encoder
