"""The browser's jobs on a web page: the comments that it shows, and those on its thread's other pages."""

import msgspec

from gistmark.comments.summary import CommentSummary
from gistmark.comments.thread import Comment, Thread
from gistmark.errors import GistmarkError
from gistmark.jobs.comments.checks import check_method
from gistmark.jobs.comments.paging import read_and_rank
from gistmark.jobs.comments.recapture import merge
from gistmark.jobs.comments.worker import Ranker, Reading
from gistmark.jobs.context import Context
from gistmark.jobs.state import Kept
from gistmark.sources.pages import ExtractedPage, read_html, read_tree
from gistmark.sources.pages.page import ThreadPages
from gistmark.sources.pages.paging import ThreadReader


class KnownThread(msgspec.Struct, kw_only=True):
    """What earlier readings found, since the helper keeps nothing between jobs."""

    url: str
    title: str | None = None
    known: list[Comment] = []
    article: str | None = None
    stated_total: int | None = None
    method: str = "auto"

    def thread(self) -> Thread:
        return Thread(self.known, self.title, self.url, self.stated_total, self.article)


class CaptureParams(KnownThread, kw_only=True):
    tree: msgspec.Raw
    base: str | None = None
    """The address that the page's links start from."""
    shown: list[str] = []
    """The ids of the comments that the last capture held."""
    cut_short: bool = False
    """The tree is only the start of a long page, whose picks are shown until the whole is read."""
    previewed: bool = False
    """Picks from the start of this page are on show, so the reader does not need hurried ones."""


class OtherPagesParams(KnownThread, kw_only=True):
    resume: str


async def summarize_page(context: Context, params: CaptureParams) -> Reading:
    check_method(params.method)
    reading, refinable = await context.compute(read_page, Kept(Ranker), params, key=params.url)
    if not refinable:
        return reading
    context.partial(reading)
    summary = reading.summary
    thread = Thread(reading.comments, summary.title, summary.url, summary.stated_total, reading.article)
    refined: CommentSummary = await context.compute(Ranker.rank, Kept(Ranker), thread, params.method, key=params.url)
    return msgspec.structs.replace(reading, summary=refined)


def read_page(ranker: Ranker, params: CaptureParams) -> tuple[Reading, bool]:
    """First picks for a captured page, and whether the encoder should refine them. This runs in a worker."""
    earlier = params.thread()
    page = read_tree(bytes(params.tree), params.url, params.base)
    if params.cut_short:
        del page.thread.comments[-1:]  # The last comment may be truncated.
    # Known comments mean that only the thread's container was sent, whose first heading is not the page's title.
    whole, other = (earlier, page.thread) if earlier.comments else (page.thread, earlier)
    comments = merge(params.known, params.shown, page)
    total = page.thread.stated_total or earlier.stated_total
    total = total if total and total >= len(comments) else None
    thread = Thread(comments, whole.title or other.title, earlier.url, total, whole.article or other.article)
    summary = ranker.rank(thread, params.method, hurry=not params.previewed)
    resume = page.pages.resume() if page.pages else None
    reading = Reading(summary, comments, page.nodes, page.container, page.site, page.closed, thread.article, resume)
    return reading, not (params.cut_short or params.previewed) and ranker.can_refine(summary)


async def summarize_other_pages(context: Context, params: OtherPagesParams) -> Reading:
    check_method(params.method)
    try:
        pages = msgspec.json.decode(params.resume, type=ThreadPages)
    except msgspec.DecodeError as error:
        raise GistmarkError("bad-message", f"The place to resume from is not one that was sent: {error}.") from error

    async def extract(html: str, url: str) -> ExtractedPage:
        page: ExtractedPage = await context.compute(read_html, html, url, key=params.url)
        return page

    reader = ThreadReader(context.fetch, extract, params.thread(), pages, context.progress)
    return await read_and_rank(context, reader, reader.pages(), params.method, params.url)
