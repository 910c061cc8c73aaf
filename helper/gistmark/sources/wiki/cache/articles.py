"""What has been read of each article. It is held in memory, and mirrored in a file wherever that is possible."""

import sqlite3
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import msgspec

from gistmark import limits
from gistmark.errors import GistmarkError
from gistmark.settings import load_settings
from gistmark.sources.wiki.cache.cached_history import CachedHistory, pack_listing, unpack_listing
from gistmark.sources.wiki.cache.file import (
    CacheFile,
    DamageError,
    Parts,
    cached_files,
    delete_files,
    digest_of,
    file_of,
    histories_folder,
)
from gistmark.sources.wiki.cache.packs import Pack, keep_only, pack_texts
from gistmark.sources.wiki.listing import Listing

# Room for the packs of about ten of the longest histories in docs/history-sources.md.
MEMORY_BYTES = 48 * limits.MIB
MEMORY_ARTICLES = 32

Part = bytes | Pack
"""A packed listing, of which an article has one, or a pack of texts."""


class ArticleCache:
    """Its methods block, so jobs call them in a thread. Each first takes in what other jobs and processes wrote."""

    def __init__(self, key: str, private: bool, remember: "Callable[[ArticleCache], None]") -> None:
        self.listing = Listing()
        self.checksums: frozenset[str] = frozenset()
        self.name = key, private
        self._remember = remember
        most_bytes = load_settings().cache_mb * 10**6
        self._file = None if private else file_of(key, most_bytes)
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

    def snapshot(self) -> CachedHistory:
        with self._lock:
            return CachedHistory(self._packed_listing(), tuple(self._packs()))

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
        self._remember(self)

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


class ArticleCaches:
    """Opens caches, and holds on to those that have no file: of private windows, and those whose file failed."""

    def __init__(self) -> None:
        self._in_memory: dict[tuple[str, bool], ArticleCache] = {}
        """Least recently used first."""
        self._of_other_wikis: set[tuple[str, Path, int]] = set()
        self._lock = threading.Lock()

    def open(self, origin: str, api: str, title: str, *, private: bool) -> ArticleCache:
        key = _key(origin, api, title)
        with self._lock:
            cache = self._in_memory.get((key, private)) or ArticleCache(key, private, self._remember)
            if private:
                self._in_memory[cache.name] = cache
        cache.refresh()
        return cache

    def forget(self, origin: str, api: str, title: str, *, private: bool) -> None:
        key = _key(origin, api, title)
        with self._lock:
            self._in_memory.pop((key, True), None)
            if not private:
                self._in_memory.pop((key, False), None)
                file_of(key).delete()

    def forget_on_disk(self, origin: str, api: str) -> None:
        """Delete every article of a wiki. A file's name is a hash, so its listing must tell whose it is."""
        index_url = f"{origin}{api.removesuffix('api.php')}index.php"
        for path, status in cached_files().items():
            if (index_url, path, status.st_mtime_ns) in self._of_other_wikis:
                continue
            file = CacheFile(path, 0)
            listing = _listing_in(file)
            if (
                not listing
                or listing.site.index_url == index_url
                or path == file_of(_key(origin, api, listing.title)).path
            ):
                file.delete()
            else:
                self._of_other_wikis.add((index_url, path, status.st_mtime_ns))

    def clear(self) -> int:
        """Forget every history. Returns the bytes freed on disk."""
        with self._lock:
            self._in_memory.clear()
        freed = delete_files()
        if cached_files():
            raise GistmarkError("setup", f"Files in {histories_folder()} could not be deleted. Check its permissions.")
        return freed

    def _remember(self, cache: ArticleCache) -> None:
        with self._lock:
            held = self._in_memory
            held.pop(cache.name, None)
            room = MEMORY_BYTES - cache.size()
            while held and (len(held) >= MEMORY_ARTICLES or sum(other.size() for other in held.values()) > room):
                del held[next(iter(held))]
            held[cache.name] = cache


def _key(origin: str, api: str, title: str) -> str:
    """The key includes the origin, so that no site can read or overwrite what another has cached."""
    return msgspec.json.encode([origin, api, title]).decode()


def _listing_in(file: CacheFile) -> Listing | None:
    with suppress(DamageError, sqlite3.Error, OSError), file.open(writing=False, as_use=False) as stored:
        for digest in reversed(stored.rows):  # The listing is rewritten most often, so it tends to come last.
            if isinstance(part := msgspec.msgpack.decode(stored.read(digest), type=Part), bytes):
                return unpack_listing(part)
    return None
