"""Reading a thread page by page for the browser, with results on the way and an end on Stop."""

import asyncio
from collections.abc import AsyncIterator, Sized
from typing import Protocol

from gistmark.comments.thread import Thread
from gistmark.errors import GistmarkError
from gistmark.jobs.comments.worker import Ranker, Reading
from gistmark.jobs.context import Context
from gistmark.jobs.state import Kept

GROWTH = 1.5
"""Picks are refined each time the thread has grown by this much. Any factor keeps all the ranking linear in the
thread's size; this one is chosen so that it costs at most three times the last ranking."""


class PagedReader(Protocol):
    @property
    def comments(self) -> Sized: ...

    def thread(self) -> Thread:
        """What is read so far. Later pages leave it as it is."""

    def resume(self) -> str | None:
        """Where to go on from, or None when nothing is left to read."""


async def read_and_rank(
    context: Context, reader: PagedReader, pages: AsyncIterator[None], method: str, key: str
) -> Reading:
    """Rank what the reader holds once `pages` ends or the page says stop. `pages` yields after each page."""
    picks = _RunningPicks(context, reader, method, key)
    fetching = asyncio.create_task(picks.follow(pages))
    stopping = asyncio.create_task(context.stopped.wait())
    try:
        await asyncio.wait([fetching, stopping], return_when=asyncio.FIRST_COMPLETED)
        if not fetching.cancel():
            fetching.result()
        await picks.settle()
    except GistmarkError:
        await picks.send_the_rest()  # The page keeps what was read, and can go on from there.
        raise
    finally:
        fetching.cancel()
        stopping.cancel()
        picks.cancel()
    return await picks.reading()


class _RunningPicks:
    """Partial results, ranked beside the fetching so that neither waits for the other."""

    def __init__(self, context: Context, reader: PagedReader, method: str, key: str) -> None:
        self._context, self._reader, self._method, self._key = context, reader, method, key
        self._ranked = len(reader.comments)
        self._task: asyncio.Task[None] | None = None

    async def follow(self, pages: AsyncIterator[None]) -> None:
        async for _ in pages:
            self._refine_if_due()

    async def reading(self, hurry: bool = False) -> Reading:
        thread, resume = self._reader.thread(), self._reader.resume()
        self._ranked = len(thread.comments)
        summary = await self._context.compute(Ranker.rank, Kept(Ranker), thread, self._method, hurry, key=self._key)
        return Reading(summary, thread.comments, resume=resume)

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

    def _refine_if_due(self) -> None:
        if self._task:
            if not self._task.done():
                return
            self._task.result()  # A ranking that failed ends the job.
        if len(self._reader.comments) > self._ranked * GROWTH:
            self._task = asyncio.create_task(self._send())

    async def _send(self) -> None:
        self._context.partial(await self.reading(hurry=self._ranked == 0))
