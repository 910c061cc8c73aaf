"""The browser's job on the comments of a captured web page."""

import msgspec

from gistmark.comments.summary import CommentSummary
from gistmark.comments.thread import Comment, Thread
from gistmark.errors import GistmarkError
from gistmark.jobs.comments.checks import check_method
from gistmark.jobs.comments.worker import Ranker, Reading
from gistmark.jobs.context import Context
from gistmark.jobs.state import Kept
from gistmark.sources.pages import read_tree


class CaptureParams(msgspec.Struct):
    url: str
    tree: msgspec.Raw
    title: str | None = None
    known: list[Comment] = []
    article: str | None = None
    stated_total: int | None = None
    """Like `article`, what an earlier reading found outside the part that is sent now."""
    method: str = "auto"


async def summarize_page(context: Context, params: CaptureParams) -> Reading:
    check_method(params.method)
    earlier = Thread(params.known, params.title, params.url, params.stated_total, params.article)
    reading, refinable = await context.compute(
        read_page, Kept(Ranker), bytes(params.tree), earlier, params.method, key=params.url
    )
    if not refinable:
        return reading
    context.partial(reading)
    summary = reading.summary
    thread = Thread(reading.comments, summary.title, summary.url, summary.stated_total, reading.article)
    refined: CommentSummary = await context.compute(Ranker.rank, Kept(Ranker), thread, params.method, key=params.url)
    return msgspec.structs.replace(reading, summary=refined)


def read_page(ranker: Ranker, tree: bytes, earlier: Thread, method: str) -> tuple[Reading, bool]:
    """First picks for a captured page, and whether the encoder would refine them. This runs in a worker."""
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
    summary = ranker.rank(thread, method, hurry=True)
    reading = Reading(summary, thread.comments, page.nodes, page.container, page.site, page.closed, thread.article)
    return reading, ranker.can_refine(summary)


def merge(known: list[Comment], seen: list[Comment]) -> list[Comment]:
    """Both, by id. A comment that is seen again is brought up to date, and keeps what the page no longer shows."""
    merged = {comment.id: comment for comment in known}
    for comment in seen:
        if earlier := merged.get(comment.id):
            shown = {name: value for name, value in msgspec.to_builtins(comment).items() if value != ""}
            comment = msgspec.structs.replace(earlier, **shown)
        merged[comment.id] = comment
    return list(merged.values())
