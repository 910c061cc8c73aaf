"""The browser's job on the comments of a YouTube video."""

import asyncio
from typing import Any

import msgspec

from gistmark.comments.thread import Comment
from gistmark.errors import GistmarkError
from gistmark.jobs.comments.checks import check_count, check_method
from gistmark.jobs.comments.worker import Ranker, Reading
from gistmark.jobs.context import Context
from gistmark.jobs.state import Kept
from gistmark.sources.youtube.api import YouTubeApi
from gistmark.sources.youtube.cursor import Cursor
from gistmark.sources.youtube.reader import VideoReader

GROWTH = 1.5
"""Picks are refined each time the thread has grown by this much, which keeps all the ranking linear in its size."""


class VideoParams(msgspec.Struct):
    video: str
    title: str | None = None
    client: dict[str, Any] = {}
    limit: int | None = 1000
    """How many comments to read beyond the known ones."""
    known: list[Comment] = []
    resume: str | None = None
    method: str = "auto"


async def summarize_video(context: Context, params: VideoParams) -> Reading:
    check_method(params.method)
    if params.limit is not None:
        check_count("The limit", params.limit)
    reader = await _open_reader(context, params)
    picks = _RunningPicks(context, params, reader)
    try:
        async for _ in reader.pages(params.limit):
            picks.refine_if_due()
        await picks.settle()
    except GistmarkError:
        await picks.send_the_rest()  # The page keeps what was read, and can go on from there.
        raise
    finally:
        picks.cancel()
    return await picks.reading()


class _RunningPicks:
    """Partial results, ranked beside the fetching so that neither waits for the other."""

    def __init__(self, context: Context, params: VideoParams, reader: VideoReader) -> None:
        self._context, self._params, self._reader = context, params, reader
        self._ranked = len(reader.comments)
        self._task: asyncio.Task[None] | None = None

    async def reading(self, hurry: bool = False) -> Reading:
        thread, resume = self._reader.thread(), self._reader.resume()
        thread.title = self._params.title or thread.title
        self._ranked = len(thread.comments)
        summary = await self._context.compute(
            Ranker.rank, Kept(Ranker), thread, self._params.method, hurry, key=self._params.video
        )
        return Reading(summary, thread.comments, site="youtube", resume=resume)

    def refine_if_due(self) -> None:
        if self._task:
            if not self._task.done():
                return
            self._task.result()  # A ranking that failed ends the job.
        if len(self._reader.comments) > self._ranked * GROWTH:
            self._task = asyncio.create_task(self._send())

    async def settle(self) -> None:
        if self._task:
            await self._task

    async def send_the_rest(self) -> None:
        await self.settle()
        if len(self._reader.comments) > self._ranked:
            await self._send()

    def cancel(self) -> None:
        if self._task:
            self._task.cancel()

    async def _send(self) -> None:
        self._context.partial(await self.reading(hurry=self._ranked == 0))


async def _open_reader(context: Context, params: VideoParams) -> VideoReader:
    api = YouTubeApi(context.fetch, params.client, context.progress)
    if params.resume is None:
        return await VideoReader.start(api, params.video)
    try:
        cursor = msgspec.json.decode(params.resume, type=Cursor)
    except msgspec.DecodeError as error:
        raise GistmarkError("bad-message", f"The place to resume from is not one that was sent: {error}.") from error
    return VideoReader(api, cursor, params.known)
