"""What has been read of each article. It is held in memory, and mirrored in a file wherever that is possible."""

import sqlite3
import threading
from collections.abc import Callable

import msgspec

from gistmark import limits
from gistmark.errors import GistmarkError
from gistmark.settings import load_settings
from gistmark.sources.wiki.cache_file import (
    CacheFile,
    DamageError,
    Parts,
    cached_files,
    delete_files,
    digest_of,
    histories_folder,
)
from gistmark.sources.wiki.listing import Listing
from gistmark.sources.wiki.packs import Pack, keep_only, pack_texts
from gistmark.sources.wiki.snapshot import Snapshot, pack_listing, unpack_listing

MEMORY_BYTES = 48 * limits.MIB
MEMORY_ARTICLES = 32

Part = bytes | Pack
"""A packed listing, of which an article has one, or a pack of texts."""

# Articles that have no file, least recently used first: those of private windows, and those whose file failed.
_in_memory: dict[tuple[str, bool], "ArticleCache"] = {}
_in_memory_lock = threading.Lock()


class ArticleCache:
    """Its methods block, so jobs call them in a thread. Each first takes in what other jobs and processes wrote."""

    def __init__(self, key: str, private: bool) -> None:
        self.listing = Listing()
        self.checksums: frozenset[str] = frozenset()
        self._name = key, private
        most_bytes = load_settings().cache_mb * 10**6
        self._file = None if private else CacheFile(key, most_bytes)
        self._mirrored = not private and most_bytes > 0
        self._parts: dict[bytes, Part] = {}
        self._lock = threading.Lock()

    def refresh(self) -> None:
        self._transact(None)

    def relist(self, change: Callable[[Listing], Listing]) -> None:
        """Change the listing. Texts that it no longer shows, being hidden or deleted, are erased."""

        def changed() -> list[Part]:
            listing, packs = change(self.listing), self._packs()
            shown = {entry.checksum for entry in listing.entries if entry.checksum}
            return [pack_listing(listing), *(packs if self.checksums <= shown else keep_only(packs, shown))]

        self._transact(changed)

    def add_texts(self, texts: dict[str, str]) -> None:
        """Take texts by their checksums."""

        def changed() -> list[Part]:
            lacking = {entry.checksum for entry in self.listing.entries} - self.checksums
            new = {checksum: text for checksum, text in texts.items() if checksum in lacking}
            packs = self._packs()
            if new:
                packs.append(pack_texts(new, packs))
                limits.DISTINCT_TEXT.check(sum(pack.characters for pack in packs), self.listing.title)
            return [self._packed_listing(), *packs]

        self._transact(changed)

    def forget(self) -> None:
        with self._lock:
            self._hold({})
            if self._file:
                self._file.delete()

    def snapshot(self) -> Snapshot:
        with self._lock:
            return Snapshot(self._packed_listing(), tuple(self._packs()))

    def size(self) -> int:
        parts = list(self._parts.values())
        return sum(len(part) if isinstance(part, bytes) else part.size for part in parts)

    def _transact(self, change: Callable[[], list[Part]] | None) -> None:
        with self._lock:
            if self._file and self._mirrored and self._through_file(self._file, change):
                return
            self._mirrored, before = False, self.checksums
            if change:
                self._hold(self._by_digest(change()))
            if self._file and not before <= self.checksums:
                self._file.delete()  # Hidden text must not outlast a failed write.
        _remember(self._name, self)

    def _through_file(self, file: CacheFile, change: Callable[[], list[Part]] | None) -> bool:
        for _ in ("as it is", "rebuilt"):
            try:
                with file.open(writing=change is not None) as stored:
                    self._catch_up(stored)
                    parts = self._write(stored, change()) if change else self._parts
            except DamageError:
                file.delete()
            except (sqlite3.Error, OSError):  # Full, read-only, or locked for too long.
                return False
            else:
                self._hold(parts)
                return True
        return False

    def _catch_up(self, stored: Parts) -> None:
        # A file that was evicted or damaged in mid-job comes back empty, and is then written again from memory.
        if stored.rows:
            parts = {
                digest: self._parts.get(digest) or msgspec.msgpack.decode(stored.read(digest), type=Part)
                for digest in stored.rows
            }
            self._hold(parts)

    def _write(self, stored: Parts, parts: list[Part]) -> dict[bytes, Part]:
        by_digest = self._by_digest(parts)
        for digest in stored.rows.keys() - by_digest.keys():
            stored.remove(digest)
        for digest, part in by_digest.items():
            if digest not in stored.rows:
                stored.add(digest, msgspec.msgpack.encode(part))
        return by_digest

    def _by_digest(self, parts: list[Part]) -> dict[bytes, Part]:
        known = {id(part): digest for digest, part in self._parts.items()}
        return {known.get(id(part)) or digest_of(msgspec.msgpack.encode(part)): part for part in parts}

    def _hold(self, parts: dict[bytes, Part]) -> None:
        if parts.keys() == self._parts.keys():
            return
        before, self._parts = self._packed_listing(), parts
        if self._packed_listing() != before:
            self.listing = unpack_listing(self._packed_listing())
        self.checksums = frozenset().union(*(pack.checksums for pack in self._packs()))

    def _packed_listing(self) -> bytes:
        return next((part for part in self._parts.values() if isinstance(part, bytes)), None) or pack_listing(Listing())

    def _packs(self) -> list[Pack]:
        packs = (part for part in self._parts.values() if isinstance(part, Pack))
        return sorted(packs, key=lambda pack: (pack.first_line, pack.checksums))


def open_cache(origin: str, api: str, title: str, *, private: bool) -> ArticleCache:
    """The origin leads the key, so that no site can read or spoil what another has cached."""
    key = msgspec.json.encode([origin, api, title]).decode()
    with _in_memory_lock:
        cache = _in_memory.get((key, private)) or ArticleCache(key, private)
        if private:
            _in_memory[key, private] = cache
    cache.refresh()
    return cache


def clear_cache() -> int:
    """Forget every history. Returns the bytes freed on disk."""
    with _in_memory_lock:
        _in_memory.clear()
    freed = delete_files()
    if cached_files():
        raise GistmarkError("setup", f"Files in {histories_folder()} could not be deleted. Check its permissions.")
    return freed


def _remember(name: tuple[str, bool], cache: ArticleCache) -> None:
    with _in_memory_lock:
        _in_memory.pop(name, None)
        room = MEMORY_BYTES - cache.size()
        while _in_memory and (
            len(_in_memory) >= MEMORY_ARTICLES or sum(other.size() for other in _in_memory.values()) > room
        ):
            del _in_memory[next(iter(_in_memory))]
        _in_memory[name] = cache
