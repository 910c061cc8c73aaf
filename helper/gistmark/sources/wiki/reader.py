"""Reading an article from a wiki's API into the cache, for the browser and the command line alike."""

import asyncio
from collections import deque
from collections.abc import AsyncGenerator, AsyncIterator, Iterable
from contextlib import aclosing
from functools import reduce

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
    def __init__(self, api: WikiApi, cache: ArticleCache, progress: Progress) -> None:
        self.api = api
        self.cache = cache
        self._progress = progress
        self.name = f"{api.origin}{api.path} {api.title}"
        self._fetching_texts = api.locks.named("texts", self.name)

    @classmethod
    async def open(
        cls, api: WikiApi, caches: ArticleCaches, progress: Progress, *, private: bool = False
    ) -> "WikiReader":
        cache = await asyncio.to_thread(caches.open, api.origin, api.path, api.title, private=private)
        return cls(api, cache, progress)

    async def list_all(self) -> None:
        """List every revision anew, since any of them may have been hidden since it was cached."""
        newest_first: list[Entry] = []
        async for window in self._windows():
            newest_first += reversed(window.entries)
            limits.REVISIONS.check(len(newest_first), self.api.title)
            self._progress("revisions", len(newest_first), None)
        await self._save([Window(newest_first[::-1], has_first=True, has_current=True)])

    async def list_around(self, rows: list[int]) -> set[int]:
        """List the newest revisions, the rows and what comes before each. Returns the ids that the wiki confirmed."""
        async with aclosing(self._windows()) as all_windows:
            windows = [await anext(all_windows)]
        fresh = Listing().with_window(windows[0])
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
        await self._save(windows, scattered)
        return {entry.id for entry in fresh.entries}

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

    async def _windows(self) -> AsyncGenerator[Window]:
        try:
            async for window in self.api.windows():
                yield window
        except GistmarkError as error:
            if error.code in ("not-found", "bad-input"):  # A deleted page's texts are hidden, all of them.
                await asyncio.to_thread(self.cache.forget)
            raise

    async def _save(self, windows: list[Window], scattered: list[Entry] | None = None) -> None:
        def merged(listing: Listing) -> Listing:
            listing = reduce(Listing.with_window, windows, listing).with_entries(scattered or [])
            return replace(listing, title=self.api.title, site=self.api.site)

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
