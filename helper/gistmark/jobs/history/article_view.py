"""The jobs of a wiki's article: who wrote all of its text, and who wrote a selection."""

import asyncio
from typing import TYPE_CHECKING, Annotated

import msgspec

from gistmark import limits
from gistmark.errors import GistmarkError
from gistmark.history.article_view.summary import PageAuthors, SelectionAuthors, Stretch, TextOrigin
from gistmark.jobs.context import Context
from gistmark.jobs.history.reading import ArticleParams, analyse, open_reader, read_showing_partials
from gistmark.jobs.history.worker import Histories
from gistmark.sources.wiki import fetch_order
from gistmark.sources.wiki.api import IDS_A_REQUEST
from gistmark.sources.wiki.cache.cached_history import CachedHistory
from gistmark.sources.wiki.listing import Entry
from gistmark.sources.wiki.reader import WikiReader

if TYPE_CHECKING:
    from gistmark.history.article_view.attribution import RenderedPage

# Each request splits an unread stretch in 50, so three find one edit among 125,000. The rest go to the edits that
# reworded the text, and to fights over it.
SELECTION_REQUESTS = 8
FIGHT_REQUESTS = 2
# More stretches than this at once would each get too few texts to close in on its edit.
NARROWED_AT_ONCE = 6


class AuthorsParams(ArticleParams, kw_only=True):
    revision: Annotated[int, msgspec.Meta(gt=0)]
    """The one on screen."""
    blocks: list[str]
    """Its rendered text: each paragraph, list item, heading and cell."""
    all: bool = False
    """Whether to read every text of the history."""


class SelectionParams(AuthorsParams, kw_only=True):
    selected: list[Stretch]


async def find_page_authors(context: Context, params: AuthorsParams) -> PageAuthors:
    """Unless `all` is set, this answers from the cached texts."""
    reader, entries, shown = await _open(context, params)

    async def authors() -> PageAuthors:
        return await analyse(context, reader, _page_authors, params)

    wanted = await asyncio.to_thread(_all_texts, entries, shown) if params.all else [shown]
    await read_showing_partials(context, reader, wanted, authors)
    return await authors()


async def find_selection_authors(context: Context, params: SelectionParams) -> SelectionAuthors:
    """Unless `all` is set, sample the history, narrow down the edits that wrote the words, then look for fights."""
    reader, entries, shown = await _open(context, params)

    async def authors() -> SelectionAuthors:
        return await analyse(context, reader, _selection_authors, params)

    async def read(wanted: list[Entry]) -> SelectionAuthors:
        await read_showing_partials(context, reader, wanted, authors)
        return await authors()

    everything = await asyncio.to_thread(_all_texts, entries, shown)
    if params.all or len(reader.within(SELECTION_REQUESTS, everything)) == len(everything):
        return await read(everything)
    found = await read(reader.within(1, everything))
    for _ in range(SELECTION_REQUESTS - 1):
        if not (wanted := reader.lacking(_next_texts(reader, found))):
            break
        context.partial(found)
        found = await read(reader.within(1, wanted))
    return found


async def _open(context: Context, params: AuthorsParams) -> tuple[WikiReader, list[Entry], Entry]:
    limits.RENDERED_TEXT.check(sum(map(len, params.blocks)), "The article")
    reader = await open_reader(context, params, urgent=False)
    entries = await reader.complete_listing()
    shown = next((entry for entry in entries if entry.id == params.revision and entry.checksum), None)
    if shown is None:
        raise GistmarkError("not-found", "This revision has been hidden or deleted. Reload the page.")
    return reader, entries, shown


def _all_texts(entries: list[Entry], shown: Entry) -> list[Entry]:
    """First a sample that dates every word roughly, and then the largest changes, which credit the most words."""
    sample = fetch_order.for_sample(fetch_order.without_blankings(entries[: entries.index(shown)]), IDS_A_REQUEST - 1)
    return fetch_order.one_for_each_text([shown, *sample, *fetch_order.for_overview(entries)])


def _next_texts(reader: WikiReader, found: SelectionAuthors) -> list[Entry]:
    if found.first is None:
        return []
    entries, held = reader.cache.listing.entries, reader.cache.checksums
    others = sorted([*found.older, *found.reworded], key=lambda contribution: -len(contribution.text))
    origins: list[TextOrigin] = [found.first, *(contribution.origin for contribution in others)]
    if unsure := [origin.revision for origin in origins if origin.certainty == "unread"]:
        for among in (fetch_order.without_blankings(entries), entries):
            if between := fetch_order.for_narrowing(among, held, unsure[:NARROWED_AT_ONCE], IDS_A_REQUEST):
                return between
    return reader.within(FIGHT_REQUESTS, fetch_order.for_fights_over(entries, found.first.revision))


# These run in a worker.


def _page_authors(histories: Histories, name: str, cached: CachedHistory, params: AuthorsParams) -> PageAuthors:
    return _rendered(histories, name, cached, params).authors()


def _selection_authors(
    histories: Histories, name: str, cached: CachedHistory, params: SelectionParams
) -> SelectionAuthors:
    return _rendered(histories, name, cached, params).who_wrote(params.selected)


def _rendered(histories: Histories, name: str, cached: CachedHistory, params: AuthorsParams) -> "RenderedPage":
    from gistmark.history.article_view.attribution import RenderedPage

    return RenderedPage(histories.keep(name, cached).analysis("auto"), params.revision, params.blocks)
