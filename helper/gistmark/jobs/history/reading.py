"""What every job of a wiki page does: open the article, read texts, and show only what the wiki still shows."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from typing import Annotated, Any, TypeVar

import msgspec

from gistmark.jobs.context import Context
from gistmark.jobs.history import worker
from gistmark.jobs.state import Kept
from gistmark.sources.wiki.api import WikiApi
from gistmark.sources.wiki.cache.articles import ArticleCaches
from gistmark.sources.wiki.conventions import plain_title
from gistmark.sources.wiki.listing import Entry
from gistmark.sources.wiki.locks import Locks
from gistmark.sources.wiki.reader import WikiReader

T = TypeVar("T")

# Any other whole number in a result may be a revision's id. Taking one for an id by mistake costs at most a request.
_NOT_IDS = frozenset({"size", "lived", "scope", "texts_read"})
_GROWTH = 3


class ArticleParams(msgspec.Struct, kw_only=True):
    api: Annotated[str, msgspec.Meta(pattern=r"^(/[^/?#\\]+)*/api\.php$", max_length=500)]
    title: Annotated[str, msgspec.Meta(pattern=r"^[^|\x1f]+$", max_length=500)]


async def open_reader(context: Context, params: ArticleParams, *, urgent: bool) -> WikiReader:
    title, locks = plain_title(params.title), context.state.get(Locks)
    api = WikiApi(context.origin, params.api, title, context.fetch, context.progress, locks, urgent=urgent)
    return await WikiReader.open(api, context.state.get(ArticleCaches), context.progress, private=context.private)


async def read_showing_partials(
    context: Context, reader: WikiReader, wanted: list[Entry], result: Callable[[], Awaitable[Any]], shown: int = 0
) -> None:
    """Fetch, and show the result so far each time the texts have tripled. More often would slow a long read.

    The fetching waits only for the first result. Later ones take longer, and are worked out beside it. None
    starts in the last two thirds, where it would take nearly as long as the final result and hold that up.
    `shown` is the number of texts behind a result that the page already has.
    """

    async def show() -> None:
        context.partial(await result())

    showing: asyncio.Task[None] | None = None
    try:
        async for done in reader.read_texts(wanted):
            if not shown:
                shown = done
                await show()
            elif _GROWTH * shown <= done <= len(wanted) / _GROWTH and (not showing or showing.done()):
                if showing:
                    showing.result()  # An analysis that failed ends the job.
                showing, shown = asyncio.create_task(show()), done
        if showing:
            await showing
    finally:
        if showing:
            showing.cancel()


async def analyse(context: Context, reader: WikiReader, work: Callable[..., T], *arguments: object) -> T:
    """Work on all that is cached, and have the wiki confirm that no revision in the result has since been hidden."""
    while True:
        context.progress("analysing", 0, None)
        async with reader.api.locks.named("analysis"):  # One at a time, which leaves a worker free for rows.
            cached = await asyncio.to_thread(reader.cache.snapshot)
            listing = reader.cache.listing
            histories = Kept(worker.Histories)
            result = await context.compute(work, histories, reader.name, cached, *arguments, key=reader.name)
        if await reader.confirm(_possible_ids(result), listing):
            return result


def _possible_ids(result: object) -> Iterator[int]:
    waiting = [msgspec.to_builtins(result)]
    while waiting:
        value = waiting.pop()
        if isinstance(value, dict):
            waiting += [inner for name, inner in value.items() if name not in _NOT_IDS]
            waiting += [name for name in value if isinstance(name, int)]
        elif isinstance(value, list | tuple):
            waiting += value
        elif type(value) is int:
            yield value
