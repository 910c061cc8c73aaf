"""The jobs of a wiki's history page: labels for its rows, the overview, and finding a phrase."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from typing import Annotated, Any, TypeVar

import msgspec

from gistmark.errors import GistmarkError
from gistmark.history.summary import HistorySummary, PhraseHistory
from gistmark.jobs.context import Context
from gistmark.jobs.history import worker
from gistmark.jobs.history.checks import check_method, check_phrase
from gistmark.jobs.state import Kept
from gistmark.sources.wiki import fetch_order
from gistmark.sources.wiki.api import IDS_A_REQUEST, WikiApi
from gistmark.sources.wiki.cache.articles import ArticleCaches
from gistmark.sources.wiki.cache.cached_history import CachedHistory, pack_listing
from gistmark.sources.wiki.conventions import plain_title
from gistmark.sources.wiki.listing import Entry
from gistmark.sources.wiki.locks import Locks
from gistmark.sources.wiki.reader import WikiReader

T = TypeVar("T")

# With ten for the listing and three for the rows, an overview of 5,000 revisions takes 25 requests.
OVERVIEW_REQUESTS = 12
PERIOD_REQUESTS = 2
NARROWING_REQUESTS = 3
# For this many seconds a change of period or a search trusts the last listing, and so needs no request.
LISTING_TRUSTED = 600


class ListingTimes:
    """When each article's revisions were last listed in full. Private windows have times of their own."""

    def __init__(self) -> None:
        self._times: dict[tuple[str, bool], float] = {}

    def is_recent(self, name: str, private: bool) -> bool:
        oldest = time.monotonic() - LISTING_TRUSTED
        self._times = {article: listed for article, listed in self._times.items() if listed >= oldest}
        return (name, private) in self._times

    def record(self, name: str, private: bool) -> None:
        self._times[name, private] = time.monotonic()


class PageParams(msgspec.Struct, kw_only=True):
    api: Annotated[str, msgspec.Meta(pattern=r"^(/[^/?#\\]+)*/api\.php$", max_length=500)]
    title: Annotated[str, msgspec.Meta(pattern=r"^[^|\x1f]+$", max_length=500)]


class RowsParams(PageParams, kw_only=True):
    revisions: Annotated[list[Annotated[int, msgspec.Meta(gt=0, lt=2**53)]], msgspec.Meta(max_length=5_000)]
    """As on screen, from the top."""
    method: str = "auto"


class OverviewParams(PageParams, kw_only=True):
    method: str = "auto"
    all: bool = False
    start: int | None = None
    end: int | None = None


class FindParams(PageParams, kw_only=True):
    phrase: str
    all: bool = False


class NoParams(msgspec.Struct):
    pass


class Cleared(msgspec.Struct):
    bytes: int


async def label_rows(context: Context, params: RowsParams) -> HistorySummary:
    """Label the rows from their own texts first, and then from all that the cache holds."""
    check_method(params.method)
    reader = await _open(context, params, urgent=True)
    confirmed = await reader.list_around(params.revisions)
    rows = [row for row in params.revisions if row in confirmed]
    wanted = fetch_order.for_rows(reader.cache.listing.only(confirmed).entries, rows)
    own_texts = frozenset(entry.checksum for entry in wanted if entry.checksum)

    def own_snapshot() -> CachedHistory:
        return CachedHistory(
            pack_listing(reader.cache.listing.only(confirmed)), reader.cache.snapshot().packs, own_texts
        )

    async def from_own_texts() -> HistorySummary:
        snapshot = await asyncio.to_thread(own_snapshot)
        return await context.compute(worker.label_rows, Kept(worker.Histories), None, snapshot, params.method, rows)

    await _read(context, reader, wanted, from_own_texts)
    summary = await from_own_texts()
    if reader.cache.checksums <= own_texts:
        return summary
    context.partial(summary)
    return await _analyse(context, reader, worker.label_rows, params.method, rows)


async def read_overview(context: Context, params: OverviewParams) -> HistorySummary:
    check_method(params.method)
    whole = params.start is None and params.end is None
    reader = await _open(context, params, urgent=False)
    entries = await _list_all(context, reader, anew=whole, needed={params.start, params.end} - {None})
    period = _period(entries, params)
    bounds = (None, None) if whole else (period[0].id, period[-1].id)

    async def summary() -> HistorySummary:
        return await _analyse(context, reader, worker.overview, params.method, *bounds)

    wanted = await _telling_texts(reader, entries, OVERVIEW_REQUESTS)
    if not whole:
        # The period's first edit is compared with the revision before it.
        first = entries.index(period[0])
        of_period = await _telling_texts(reader, entries[max(first - 1, 0) : first + len(period)], PERIOD_REQUESTS)
        if reader.lacking(of_period) and not reader.lacking(wanted):
            context.partial(await summary())
        wanted = fetch_order.one_for_each_text([entries[-1], *of_period, *wanted])
    await _read(context, reader, _and_the_rest(wanted, entries) if params.all else wanted, summary)
    return await summary()


async def find_in_history(context: Context, params: FindParams) -> PhraseHistory:
    """Short of reading all, search the overview's texts, and then close in on each change that they show."""
    check_phrase(params.phrase)
    reader = await _open(context, params, urgent=False)
    entries = await _list_all(context, reader, anew=False, needed=set())

    async def sightings() -> PhraseHistory:
        return await _analyse(context, reader, worker.find_phrase, params.phrase)

    wanted = await _telling_texts(reader, entries, OVERVIEW_REQUESTS)
    await _read(context, reader, _and_the_rest(wanted, entries) if params.all else wanted, sightings)
    found = await sightings()
    for _ in range(NARROWING_REQUESTS):
        inexact = [seen.revision for seen in found.sightings if not seen.exact]
        between = fetch_order.for_narrowing(
            reader.cache.listing.entries, reader.cache.checksums, inexact, IDS_A_REQUEST
        )
        if not between:
            break
        context.partial(found)
        await _read(context, reader, between, sightings)
        found = await sightings()
    return found


async def forget_histories(context: Context, params: NoParams) -> Cleared:
    return Cleared(await asyncio.to_thread(context.state.get(ArticleCaches).clear))


async def _open(context: Context, params: PageParams, *, urgent: bool) -> WikiReader:
    title, locks = plain_title(params.title), context.state.get(Locks)
    api = WikiApi(context.origin, params.api, title, context.fetch, context.progress, locks, urgent=urgent)
    return await WikiReader.open(api, context.state.get(ArticleCaches), context.progress, private=context.private)


async def _list_all(context: Context, reader: WikiReader, *, anew: bool, needed: set[int | None]) -> list[Entry]:
    times = context.state.get(ListingTimes)
    listing = reader.cache.listing
    usable = listing.entries and not any(listing.gaps()) and needed <= {entry.id for entry in listing.entries}
    if not times.is_recent(reader.name, context.private) or anew or not usable:
        await reader.list_all()
        times.record(reader.name, context.private)
    return reader.cache.listing.entries


def _period(entries: list[Entry], params: OverviewParams) -> list[Entry]:
    places = {entry.id: place for place, entry in enumerate(entries)}
    for end in (params.start, params.end):
        if end is not None and end not in places:
            raise GistmarkError("not-found", f"Revision {end} is no longer in the history of {params.title}.")
    first = 0 if params.start is None else places[params.start]
    last = len(entries) - 1 if params.end is None else places[params.end]
    return entries[min(first, last) : max(first, last) + 1]


async def _telling_texts(reader: WikiReader, entries: list[Entry], requests: int) -> list[Entry]:
    return reader.within(requests, await asyncio.to_thread(fetch_order.for_overview, entries))


def _and_the_rest(wanted: list[Entry], entries: list[Entry]) -> list[Entry]:
    return fetch_order.one_for_each_text([*wanted, *reversed(entries)])


async def _read(
    context: Context, reader: WikiReader, wanted: list[Entry], result: Callable[[], Awaitable[Any]]
) -> None:
    """Fetch, and show the result so far each time the texts have tripled. More often would slow a long read."""
    shown = 0
    async for done in reader.read_texts(wanted):
        if done >= 3 * shown:
            context.partial(await result())
            shown = done


async def _analyse(context: Context, reader: WikiReader, work: Callable[..., T], *arguments: object) -> T:
    """Work on all that is cached. One such call runs at a time, which leaves a worker free for rows."""
    context.progress("analysing", 0, None)
    async with reader.api.locks.named("analysis"):
        snapshot = await asyncio.to_thread(reader.cache.snapshot)
        return await context.compute(work, Kept(worker.Histories), reader.name, snapshot, *arguments, key=reader.name)
