"""Reading an article from a wiki's API into the cache, for the browser and the command line alike."""

import asyncio
from bisect import bisect_right
from collections import deque
from collections.abc import AsyncIterator, Iterable
from functools import reduce
from itertools import chain

from msgspec.structs import replace

from gistmark import limits
from gistmark.errors import GistmarkError
from gistmark.sources.fetching import Progress
from gistmark.sources.wiki.api import ENTRIES_A_REQUEST, IDS_A_REQUEST, WikiApi
from gistmark.sources.wiki.cache.articles import ArticleCache, ArticleCaches
from gistmark.sources.wiki.fetch_order import one_for_each_text
from gistmark.sources.wiki.listing import Entry, Listing, Window

# Revisions listed beyond the top of an older page: their checksums show whether its rows were reverted.
LATER_REVISIONS = 50


class WikiReader:
    """One job's reading. A wiki does not announce what it hides, so no job trusts what an earlier one listed."""

    def __init__(self, api: WikiApi, name: str, cache: ArticleCache, newest: Window, progress: Progress) -> None:
        self.api = api
        self.name = name
        self.cache = cache
        self.confirmed: dict[int, Entry] = {}
        """The revisions that the wiki has listed to this job."""
        self._newest = newest
        self._listed_all = False
        self._progress = progress
        self._fetching_texts = api.locks.named("texts", name)

    @classmethod
    async def open(
        cls, api: WikiApi, caches: ArticleCaches, progress: Progress, *, private: bool = False
    ) -> "WikiReader":
        """List the newest revisions, which also shows whether the wiki may be cached on disk."""
        site, title = (api.origin, api.path), api.title
        try:
            newest = await api.newest()
        except GistmarkError as error:
            if error.code in ("not-found", "bad-input", "login-required"):  # Its texts are hidden, all of them.
                await asyncio.to_thread(caches.forget, *site, title, private=private)
            raise
        finally:
            if api.needs_login and not private:
                await asyncio.to_thread(caches.forget_on_disk, *site)
        cache = await asyncio.to_thread(caches.open, *site, title, private=private or not api.is_public)
        reader = cls(api, f"{api.origin}{api.path} {title}", cache, newest, progress)
        await reader._save([newest])
        return reader

    async def list_all(self) -> list[Entry]:
        """List every revision anew."""
        if not self._listed_all:
            newest_first = self._newest.entries[::-1]
            self._count_listed(len(newest_first))
            async for window in self.api.older_windows():
                newest_first += reversed(window.entries)
                self._count_listed(len(newest_first))
            await self._save([Window(newest_first[::-1], has_first=True, has_current=True)])
            self._listed_all = True
        return self.cache.listing.entries

    async def complete_listing(self) -> list[Entry]:
        """Every revision, from the cache if it has no gap. Those that a result shows must then be confirmed."""
        listing = self.cache.listing
        return await self.list_all() if any(listing.gaps()) else listing.entries

    async def confirm(self, ids: Iterable[int], listing: Listing) -> bool:
        """Whether the wiki still lists these revisions as `listing` has them. If not, the cache is brought up to date.

        The revision before each is confirmed too, since what an edit removed is quoted from there.
        """
        entries = listing.entries
        doubtful = [at for at, entry in enumerate(entries) if not self._is_confirmed(entry)]
        if not doubtful:
            return True
        shown = set(ids)
        shown.update([entry.previous for entry in entries if entry.id in shown])
        places = [at for at in doubtful if entries[at].id in shown]
        asked = [entries[at] for at in places]
        for entry in asked:
            self.confirmed.pop(entry.id, None)
        await self._list_places(entries, places)
        if any(entry.id not in self.confirmed for entry in asked):  # One has been deleted.
            self._listed_all, self._newest = False, await self.api.newest()
            await self.list_all()
        return all(map(self._is_confirmed, asked))

    def _is_confirmed(self, entry: Entry) -> bool:
        return entry.id in self.confirmed and not entry.shows_more_than(self.confirmed[entry.id])

    async def _list_places(self, entries: list[Entry], places: list[int]) -> None:
        scattered = []
        while places:  # From the newest back, by whichever kind of request brings more of them.
            in_reach = bisect_right(places, places[-1] - ENTRIES_A_REQUEST)
            if len(places) - in_reach > IDS_A_REQUEST:
                await self.list_back_from(entries[places[-1]].id)
                del places[in_reach:]
            else:
                scattered.append(entries[places.pop()].id)
        for start in range(0, len(scattered), IDS_A_REQUEST):
            await self.list_ids(scattered[start : start + IDS_A_REQUEST])

    async def list_ids(self, ids: list[int]) -> None:
        await self._save([], await self.api.entries(ids))

    async def list_back_from(self, revision: int) -> None:
        await self._save([await self.api.window_from(revision, ENTRIES_A_REQUEST, older=True)])

    async def list_until(self, time: str) -> None:
        await self._save([await self.api.window_until(time)])

    async def list_latest_by(self, user: str) -> list[Entry]:
        await self._save([], latest := await self.api.latest_by(user))
        return latest

    async def list_around(self, rows: list[int]) -> None:
        """List the rows and what comes before each."""
        windows = [self._newest]
        fresh = Listing().with_window(self._newest)
        if unlisted := _unlisted(fresh, rows):
            if unlisted[0] in rows:
                windows.append(await self.api.window_from(unlisted[0], LATER_REVISIONS, older=False))
            windows.append(await self.api.window_from(unlisted[0], ENTRIES_A_REQUEST, older=True))
            fresh = reduce(Listing.with_window, windows, Listing())
        # The rows of a filtered list may lie far apart, so any that are left are looked up one by one.
        scattered: list[Entry] = []
        asked: set[int] = set()
        while ids := [id for id in _unlisted(fresh, rows) if id not in asked][:IDS_A_REQUEST]:
            asked.update(ids)
            scattered += await self.api.entries(ids)
            fresh = fresh.with_entries(scattered)
        if windows[1:] or scattered:
            await self._save(windows, scattered)

    def lacking(self, wanted: Iterable[Entry]) -> list[Entry]:
        return [entry for entry in wanted if entry.checksum not in self.cache.checksums]

    def within(self, requests: int, wanted: list[Entry]) -> list[Entry]:
        """As many as that many requests would bring if none were cached, so that a revisit chooses the same."""
        pending = deque(wanted)
        return [entry for _ in range(requests) for entry in self._next_batch(pending, held=frozenset())]

    async def read_texts(self, wanted: list[Entry]) -> AsyncIterator[int]:
        """Fetch the texts that the cache lacks, in order. While more remain, yields how many it has."""
        pending = deque(self.lacking(wanted))
        if pending:
            self._progress("texts", len(wanted) - len(pending), len(wanted))
        while pending:
            # Under the lock, so that two tabs on one article never fetch the same text.
            async with self._fetching_texts:
                await asyncio.to_thread(self.cache.refresh)
                if batch := self._next_batch(pending, self.cache.checksums):
                    pending.extendleft(reversed(await self._read_batch(batch)))
            done = len(wanted) - len(pending)
            self._progress("texts", done, len(wanted))
            if pending:
                yield done

    def _count_listed(self, count: int) -> None:
        limits.REVISIONS.check(count, self.api.title)
        self._progress("revisions", count, None)

    async def _save(self, windows: list[Window], scattered: list[Entry] | None = None) -> None:
        def merged(listing: Listing) -> Listing:
            listing = reduce(Listing.with_window, windows, listing).with_entries(scattered or [])
            return replace(listing, title=self.api.title, site=self.api.site)

        listed = chain(*(window.entries for window in windows), scattered or [])
        self.confirmed.update((entry.id, entry) for entry in listed)
        await asyncio.to_thread(self.cache.relist, merged)

    def _next_batch(self, pending: deque[Entry], held: frozenset[str]) -> list[Entry]:
        """As many as fit in a reply. A reply that is cut short keeps the lowest ids, not the most wanted."""
        batch: list[Entry] = []
        room = self.api.reply_size
        while pending and len(batch) < IDS_A_REQUEST and (not batch or (pending[0].size or 0) <= room):
            entry = pending.popleft()
            if entry.checksum not in held:
                batch.append(entry)
                room -= entry.size or 0
        return batch

    async def _read_batch(self, batch: list[Entry]) -> list[Entry]:
        """Returns what is still to be asked for."""
        texts = await self.api.texts([entry.id for entry in batch])
        read = {entry.checksum: text for entry in batch if entry.checksum and (text := texts.get(entry.id)) is not None}
        await asyncio.to_thread(self.cache.add_texts, read)
        again = [entry for entry in batch if entry.id not in texts]
        if gone := [entry for entry in batch if entry.id in texts and texts[entry.id] is None]:
            hidden = [replace(entry, checksum=None) for entry in gone]
            await asyncio.to_thread(self.cache.relist, lambda listing: listing.with_entries(hidden))
            # Another revision may still show the same text.
            checksums = {entry.checksum for entry in gone}
            again += one_for_each_text(entry for entry in self.cache.listing.entries if entry.checksum in checksums)
        return again


def _unlisted(listing: Listing, rows: list[int]) -> list[int]:
    """The rows, and the revisions just before rows, that a listing lacks."""
    previous = {entry.id: entry.previous for entry in listing.entries}
    needed = (previous.get(row, row) for row in rows)
    return [id for id in needed if id > 0 and id not in previous]
