"""What a wiki lists about an article's revisions, without their texts."""

from collections.abc import Iterable
from itertools import pairwise

import msgspec
from msgspec.structs import replace

NO_REVISION = 0
UNKNOWN_REVISION = -1


class Entry(msgspec.Struct, array_like=True, frozen=True, gc=False):
    id: int
    previous: int
    """The revision just before, so that a gap in a listing shows."""
    time: str
    user: str | None
    bot: bool
    size: int | None
    checksum: str | None
    """None when the text is hidden or lost."""
    summary: str | None = None
    """The edit summary. It comes last and has a default, since the cache's first format lacks it."""

    def shows_more_than(self, fresh: "Entry") -> bool:
        """Whether it holds a text, a name or a summary that the wiki no longer shows."""
        pairs = ((self.checksum, fresh.checksum), (self.user, fresh.user), (self.summary, fresh.summary))
        return any(held is not None and held != shown for held, shown in pairs)


class WikiSite(msgspec.Struct, frozen=True):
    index_url: str | None = None
    language: str | None = None
    namespaces: dict[str, int] = {}


class Window(msgspec.Struct):
    """Consecutive revisions, oldest first. Any other that was once listed within their span has been deleted."""

    entries: list[Entry]
    has_first: bool
    has_current: bool

    def spans(self, entry: Entry) -> bool:
        after_start = self.has_first or in_order(entry) >= in_order(self.entries[0])
        return after_start and (self.has_current or in_order(entry) <= in_order(self.entries[-1]))


class Listing(msgspec.Struct, frozen=True):
    title: str = ""
    site: WikiSite = WikiSite()
    entries: list[Entry] = []
    """Oldest first, perhaps with gaps. The last is the current revision."""

    def with_window(self, window: Window) -> "Listing":
        if not window.entries:
            return self
        entries = window.entries[:1] + [
            replace(entry, previous=before.id) for before, entry in pairwise(window.entries)
        ]
        # A window's first revision has only its parent to go by, and imports and merges leave that wrong.
        known = next((entry for entry in self.entries if entry.id == entries[0].id), entries[0])
        entries[0] = replace(entries[0], previous=NO_REVISION if window.has_first else known.previous)
        return self._merged((entry for entry in self.entries if not window.spans(entry)), entries)

    def with_entries(self, entries: list[Entry]) -> "Listing":
        """Take revisions that were looked up one by one."""
        known = {entry.id: entry.previous for entry in self.entries}
        return self._merged(self.entries, [replace(new, previous=known.get(new.id, new.previous)) for new in entries])

    def only(self, ids: set[int]) -> "Listing":
        return replace(self, entries=[entry for entry in self.entries if entry.id in ids])

    def gaps(self) -> list[bool]:
        """For each entry, whether unlisted revisions come just before it."""
        listed_before = [NO_REVISION, *(entry.id for entry in self.entries)]
        return [entry.previous != before for entry, before in zip(self.entries, listed_before, strict=False)]

    def _merged(self, old: Iterable[Entry], new: list[Entry]) -> "Listing":
        by_id = {entry.id: entry for entry in (*old, *new)}
        return replace(self, entries=sorted(by_id.values(), key=in_order))


def in_order(entry: Entry) -> tuple[str, int]:
    """Ids alone will not do: imported and restored revisions are numbered late."""
    return entry.time, entry.id
