"""Reading one period of an article, in a number of requests that does not grow with the rest of its history."""

from bisect import bisect_left
from typing import TypeVar

from gistmark.errors import GistmarkError
from gistmark.history.article import Revision
from gistmark.history.changes.period import Period
from gistmark.sources.wiki.cache.cached_history import CachedHistory, listed_revisions, pack_listing
from gistmark.sources.wiki.fetch_order import for_overview, one_for_each_text
from gistmark.sources.wiki.listing import Entry, Listing, in_order
from gistmark.sources.wiki.reader import WikiReader

T = TypeVar("T")


class PeriodReader:
    """Uses only revisions that the wiki has listed to this job, so nothing that is now hidden can be shown."""

    def __init__(self, reader: WikiReader) -> None:
        self.reader = reader
        listing = self._listing()
        self._newest, self._lacks_older = listing.entries, listing.gaps()[0]
        self.current = self._newest[-1].id
        self._base: int | None = None
        self._end: int | None = None

    async def list_near(self, revision: int | None, time: str | None) -> None:
        """List what comes just before a revision and just before an ISO 8601 time, unless the newest have it."""
        if self._lacks_older and revision and revision not in {entry.id for entry in self._newest[1:]}:
            await self.reader.list_back_from(revision)
        if self._lacks_older and time and time <= self._newest[0].time:
            await self.reader.list_until(time)

    async def last_before(self, time: str) -> int | None:
        await self.list_near(None, time)
        entries = self._listing().entries
        earlier = bisect_left(entries, time, key=lambda entry: entry.time)
        return entries[earlier - 1].id if earlier else None

    async def last_by(self, user: str) -> int | None:
        own = [entry for entry in self._newest if entry.user == user]
        if not own and user and self._lacks_older:
            own = await self.reader.list_latest_by(user)
        return own[-1].id if own else None

    async def in_order(self, ids: list[int]) -> list[int]:
        """Some revisions, oldest first."""
        if unlisted := [id for id in ids if id not in self.reader.confirmed]:
            await self.reader.list_ids(unlisted)
        for id in ids:
            if id not in self.reader.confirmed:
                raise GistmarkError("not-found", f"Revision {id} is not in the history of {self.reader.api.title}.")
        return sorted(ids, key=lambda id: in_order(self.reader.confirmed[id]))

    def choose(self, base: int | None, end: int | None) -> None:
        """By the ids of the revision before the period and of its last. None is the page before it was created."""
        self._base, self._end = base, end

    def revisions(self) -> list[Revision]:
        """All that are listed, without their texts."""
        return listed_revisions(self._listing(), {})

    def positions(self) -> Period:
        places = {entry.id: place for place, entry in enumerate(self._listing().entries)}
        return Period(*(-1 if id is None else places[id] for id in (self._base, self._end)))

    async def read_key_texts(self) -> None:
        """One request, unless an end turns out to be hidden, and the text before it has to take its place."""
        while True:
            revisions, asked = self.revisions(), self.positions()
            shown = asked.with_shown_ends(revisions)
            passed = (
                revisions[at] for ends in zip(shown, asked, strict=True) for at in range(ends[0] + 1, ends[1] + 1)
            )
            if hidden := next((revision for revision in passed if revision.after_gap), None):
                await self._list_before(hidden)
            elif wanted := self.reader.lacking(self._key_texts()):
                async for _ in self.reader.read_texts(wanted):
                    pass
            else:
                return

    async def list_edits(self) -> None:
        """List every revision of the period, and enough before it to tell newcomers from regulars."""
        while after_gaps := [revision for revision in self._with_base(self.revisions()) if revision.after_gap]:
            await self._list_before(after_gaps[-1])

    async def read_all(self) -> None:
        await self.list_edits()
        async for _ in self.reader.read_texts(self.telling_texts()):
            pass
        await self.read_key_texts()

    def is_read(self) -> bool:
        is_listed = not any(revision.after_gap for revision in self._with_base(self.revisions()))
        return is_listed and not self.reader.lacking(one_for_each_text(self._with_base(self._listing().entries)))

    def telling_texts(self) -> list[Entry]:
        """The texts of the period, those of the largest edits that lasted first."""
        entries = self._with_base(self._listing().entries)
        return one_for_each_text([*self._key_texts(), *for_overview(entries)]) if entries else []

    def snapshot(self) -> CachedHistory:
        listing = self._listing()
        needed = one_for_each_text([*self._key_texts(), *self._with_base(listing.entries)])
        checksums = frozenset(entry.checksum for entry in needed if entry.checksum)
        return CachedHistory(pack_listing(listing), self.reader.cache.snapshot().packs, checksums)

    def _listing(self) -> Listing:
        return self.reader.cache.listing.only(set(self.reader.confirmed))

    def _with_base(self, listed: list[T]) -> list[T]:
        base, end = self.positions()
        return listed[max(base, 0) : end + 1] if base < end else []

    def _key_texts(self) -> list[Entry]:
        revisions, entries = self.revisions(), self._listing().entries
        period = self.positions().with_shown_ends(revisions)
        return one_for_each_text(entries[at] for at in period.key_texts(revisions)) if period.base < period.end else []

    async def _list_before(self, revision: Revision) -> None:
        await self.reader.list_back_from(revision.id)
        if any(one.id == revision.id and one.after_gap for one in self.revisions()):
            raise GistmarkError(
                "site-changed", f"The wiki does not list the revisions before {revision.id}. Try again."
            )
