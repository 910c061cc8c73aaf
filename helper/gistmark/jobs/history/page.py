"""The jobs of a wiki's history page: labels for its rows, the overview, and finding a phrase."""

import asyncio
from typing import Annotated

import msgspec

from gistmark.errors import GistmarkError
from gistmark.history.summary import HistorySummary, PhraseHistory
from gistmark.jobs.context import Context
from gistmark.jobs.history import worker
from gistmark.jobs.history.checks import check_method, check_phrase
from gistmark.jobs.history.reading import ArticleParams, analyse, open_reader, read_showing_partials
from gistmark.jobs.state import Kept
from gistmark.sources.wiki import fetch_order
from gistmark.sources.wiki.api import IDS_A_REQUEST
from gistmark.sources.wiki.cache.articles import ArticleCaches
from gistmark.sources.wiki.cache.cached_history import CachedHistory, pack_listing
from gistmark.sources.wiki.listing import Entry
from gistmark.sources.wiki.reader import WikiReader

# With ten for the listing and three for the rows, an overview of 5,000 revisions takes 25 requests.
OVERVIEW_REQUESTS = 12
PERIOD_REQUESTS = 2
NARROWING_REQUESTS = 3


class RowsParams(ArticleParams, kw_only=True):
    revisions: Annotated[list[Annotated[int, msgspec.Meta(gt=0, lt=2**53)]], msgspec.Meta(max_length=5_000)]
    """As on screen, from the top."""
    method: str = "auto"


class OverviewParams(ArticleParams, kw_only=True):
    method: str = "auto"
    all: bool = False
    start: int | None = None
    end: int | None = None


class FindParams(ArticleParams, kw_only=True):
    phrase: str
    all: bool = False


class NoParams(msgspec.Struct):
    pass


class Cleared(msgspec.Struct):
    bytes: int


async def label_rows(context: Context, params: RowsParams) -> HistorySummary:
    """Label the rows from their own texts first, and then from all that the cache holds."""
    check_method(params.method)
    reader = await open_reader(context, params, urgent=True)
    await reader.list_around(params.revisions)
    confirmed = set(reader.confirmed)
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

    await read_showing_partials(context, reader, wanted, from_own_texts)
    summary = await from_own_texts()
    if reader.cache.checksums <= own_texts:
        return summary
    context.partial(summary)
    return await analyse(context, reader, worker.label_rows, params.method, rows)


async def read_overview(context: Context, params: OverviewParams) -> HistorySummary:
    check_method(params.method)
    whole = params.start is None and params.end is None
    reader = await open_reader(context, params, urgent=False)
    entries = await (reader.list_all() if whole else reader.complete_listing())
    period = _period(entries, params)
    bounds = (None, None) if whole else (period[0].id, period[-1].id)

    async def summary() -> HistorySummary:
        return await analyse(context, reader, worker.overview, params.method, *bounds)

    wanted = await _telling_texts(reader, entries, OVERVIEW_REQUESTS)
    if not whole:
        # The period's first edit is compared with the revision before it.
        first = entries.index(period[0])
        of_period = await _telling_texts(reader, entries[max(first - 1, 0) : first + len(period)], PERIOD_REQUESTS)
        if reader.lacking(of_period) and not reader.lacking(wanted):
            context.partial(await summary())
        wanted = fetch_order.one_for_each_text([entries[-1], *of_period, *wanted])
    if params.all:
        shown = 0 if reader.lacking(wanted) else len(wanted)  # The page offers to read all below its overview.
        await read_showing_partials(context, reader, _and_the_rest(wanted, entries), summary, shown)
    else:
        await read_showing_partials(context, reader, wanted, summary)
    return await summary()


async def find_in_history(context: Context, params: FindParams) -> PhraseHistory:
    """Unless `all` is set, search the overview's texts, and then narrow down each change that they show."""
    check_phrase(params.phrase)
    reader = await open_reader(context, params, urgent=False)
    entries = await reader.complete_listing()

    async def sightings() -> PhraseHistory:
        return await analyse(context, reader, worker.find_phrase, params.phrase)

    wanted = await _telling_texts(reader, entries, OVERVIEW_REQUESTS)
    await read_showing_partials(context, reader, _and_the_rest(wanted, entries) if params.all else wanted, sightings)
    found = await sightings()
    for _ in range(NARROWING_REQUESTS):
        inexact = [seen.revision for seen in found.sightings if not seen.exact]
        between = fetch_order.for_narrowing(
            reader.cache.listing.entries, reader.cache.checksums, inexact, IDS_A_REQUEST
        )
        if not between:
            break
        context.partial(found)
        await read_showing_partials(context, reader, between, sightings)
        found = await sightings()
    return found


async def forget_histories(context: Context, params: NoParams) -> Cleared:
    return Cleared(await asyncio.to_thread(context.state.get(ArticleCaches).clear))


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
