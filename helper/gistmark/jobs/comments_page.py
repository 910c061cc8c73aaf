"""The browser's jobs on comments: a captured page, and a YouTube video."""

import asyncio
from typing import Any

import msgspec

from gistmark.comments.summary import CommentSummary
from gistmark.comments.thread import Comment, Thread
from gistmark.errors import GistmarkError
from gistmark.jobs.comments_input import check_count, check_method
from gistmark.jobs.comments_worker import Reading, rank, read_page
from gistmark.jobs.context import Context
from gistmark.sources.youtube.bookmark import Bookmark
from gistmark.sources.youtube.interface import Interface
from gistmark.sources.youtube.reader import Reader

GROWTH = 1.5
"""Picks are refined each time the thread has grown by this much, which keeps all the ranking linear in its size."""


class PageParams(msgspec.Struct):
    url: str
    tree: msgspec.Raw
    title: str | None = None
    known: list[Comment] = []
    article: str | None = None
    method: str = "auto"


class VideoParams(msgspec.Struct):
    video: str
    title: str | None = None
    client: dict[str, Any] = {}
    limit: int | None = 1000
    """How many comments to read beyond the known ones."""
    known: list[Comment] = []
    resume: str | None = None
    method: str = "auto"


async def summarize_page(context: Context, params: PageParams) -> Reading:
    check_method(params.method)
    earlier = Thread(params.known, params.title, params.url, article=params.article)
    reading, refinable = await context.compute(read_page, bytes(params.tree), earlier, params.method, key=params.url)
    if not refinable:
        return reading
    context.partial(reading)
    summary = reading.summary
    thread = Thread(reading.comments, summary.title, summary.url, summary.stated_total, reading.article)
    refined: CommentSummary = await context.compute(rank, thread, params.method, key=params.url)
    return msgspec.structs.replace(reading, summary=refined)


async def summarize_video(context: Context, params: VideoParams) -> Reading:
    check_method(params.method)
    if params.limit:
        check_count("The limit", params.limit)
    reader = await _open_reader(context, params)

    async def read_so_far(hurry: bool) -> Reading:
        thread, resume = reader.thread(), reader.resume()
        thread.title = params.title or thread.title
        summary = await context.compute(rank, thread, params.method, hurry, key=params.video)
        return Reading(summary, thread.comments, site="youtube", resume=resume)

    async def send_partial(hurry: bool) -> None:
        context.partial(await read_so_far(hurry))

    ranking: asyncio.Task[None] | None = None
    ranked = len(reader.comments)
    try:
        async for _ in reader.pages(params.limit):
            # Ranking runs beside the fetching, and a turn that comes while it is still busy is skipped.
            if len(reader.comments) > ranked * GROWTH and (ranking is None or ranking.done()):
                if ranking:
                    ranking.result()
                ranking = asyncio.create_task(send_partial(hurry=ranking is None))
                ranked = len(reader.comments)
                await asyncio.sleep(0)
        if ranking:
            await ranking
    except GistmarkError:
        if ranking:
            await ranking
            await send_partial(hurry=False)  # The page keeps what was read, and can go on from there.
        raise
    finally:
        if ranking:
            ranking.cancel()
    return await read_so_far(hurry=False)


async def _open_reader(context: Context, params: VideoParams) -> Reader:
    interface = Interface(context.fetch, params.client, context.progress)
    if params.resume is None:
        return await Reader.start(interface, params.video)
    try:
        bookmark = msgspec.json.decode(params.resume, type=Bookmark)
    except msgspec.DecodeError as error:
        raise GistmarkError("bad-message", f"The place to resume from is not one that was sent: {error}.") from error
    return Reader(interface, bookmark, params.known)
