"""The part of the browser's comment jobs that runs in a worker process. It never downloads the encoder."""

import msgspec

from gistmark.comments.encoder import LANGUAGE
from gistmark.comments.summary import CommentSummary
from gistmark.comments.thread import Comment, Thread
from gistmark.errors import GistmarkError
from gistmark.jobs.comments_input import check_thread
from gistmark.sources.encoder import load_encoder
from gistmark.sources.pages import read_tree

PICKS = 40
"""Enough that neither a change of k nor a dismissal needs a request."""

_engines_used: set[str] = set()


class Reading(msgspec.Struct):
    summary: CommentSummary
    comments: list[Comment]
    nodes: dict[str, int] = {}
    container: int | None = None
    site: str | None = None
    closed: bool = False
    article: str | None = None
    resume: str | None = None
    """Where to go on reading; None when all is read."""


def rank(thread: Thread, method: str, hurry: bool = False) -> CommentSummary:
    """In a hurry, rank on words alone rather than wait for the encoder to load."""
    from gistmark.comments.summarize import summarize

    check_thread(thread)
    may_encode = method == "auto" and (not hurry or "encoder" in _engines_used)
    summary = summarize(thread, PICKS, method, load_encoder() if may_encode else None)
    _engines_used.add(summary.engine)
    return summary


def read_page(tree: bytes, earlier: Thread, method: str) -> tuple[Reading, bool]:
    """First picks for a captured page, and whether the encoder would refine them."""
    try:
        page = read_tree(msgspec.json.decode(tree), earlier.url)
    except RecursionError as error:
        raise GistmarkError("too-large", "The page's elements are nested too deeply to read.") from error
    # Known comments mean that only the thread's container was sent, whose first heading is not the page's title.
    whole, other = (earlier, page.thread) if earlier.comments else (page.thread, earlier)
    thread = Thread(
        merge(earlier.comments, page.thread.comments),
        whole.title or other.title,
        earlier.url,
        page.thread.stated_total or earlier.stated_total,
        whole.article or other.article,
    )
    is_cold = "encoder" not in _engines_used
    summary = rank(thread, method, hurry=True)
    refinable = is_cold and method == "auto" and summary.language == LANGUAGE and load_encoder() is not None
    reading = Reading(summary, thread.comments, page.nodes, page.container, page.site, page.closed, thread.article)
    return reading, refinable


def merge(known: list[Comment], seen: list[Comment]) -> list[Comment]:
    """Both, by id. A comment that is seen again is brought up to date, and keeps what the page no longer shows."""
    merged = {comment.id: comment for comment in known}
    for comment in seen:
        if earlier := merged.get(comment.id):
            shown = {name: value for name, value in msgspec.to_builtins(comment).items() if value != ""}
            comment = msgspec.structs.replace(earlier, **shown)
        merged[comment.id] = comment
    return list(merged.values())
