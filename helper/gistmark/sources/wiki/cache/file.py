"""The cache on disk: one SQLite file for each article, so that damage, locks and eviction each touch only one."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from hashlib import sha256
from pathlib import Path

from gistmark.settings import cache_folder

# Part of each file's name, so that files of another layout are never read, and in time are evicted.
LAYOUT = 1
PAGE_SIZE = 1024
"""A quarter of SQLite's default, since most articles are short and each file takes at least three pages."""
LOCK_PATIENCE = 10.0
"""Seconds. Another process holds the lock only while it writes one pack."""


class DamageError(Exception):
    pass


def histories_folder() -> Path:
    return cache_folder() / "histories"


def digest_of(body: bytes) -> bytes:
    return sha256(body).digest()[:16]


class Parts:
    """A file's blobs within one transaction. Each is named by its digest, which exposes damage that SQLite misses."""

    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database
        rows = database.execute("SELECT digest, rowid FROM parts ORDER BY rowid")
        self.rows: dict[bytes, int] = dict(rows)

    def read(self, digest: bytes) -> bytes:
        row = self._database.execute("SELECT body FROM parts WHERE rowid = ?", (self.rows[digest],)).fetchone()
        if not row or not isinstance(row[0], bytes) or digest_of(row[0]) != digest:
            raise DamageError
        return row[0]

    def add(self, digest: bytes, body: bytes) -> None:
        self._database.execute("INSERT INTO parts (digest, body) VALUES (?, ?)", (digest, body))

    def remove(self, digest: bytes) -> None:
        self._database.execute("DELETE FROM parts WHERE rowid = ?", (self.rows[digest],))


class CacheFile:
    def __init__(self, path: Path, most_bytes: int) -> None:
        self.path = path
        self._most_bytes = most_bytes

    @contextmanager
    def open(self, *, writing: bool, as_use: bool = True) -> Iterator[Parts]:
        """Raises DamageError, or sqlite3.Error or OSError if the file is sound but cannot be used."""
        with suppress(OSError):  # A cache that cannot be written may still be read.
            self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            if as_use:
                self.path.touch(mode=0o600)  # Eviction goes by this time.
        try:
            with closing(sqlite3.connect(self.path, timeout=LOCK_PATIENCE, isolation_level=None)) as database:
                database.executescript(f"""
                    PRAGMA page_size = {PAGE_SIZE};
                    PRAGMA max_page_count = {self._most_bytes // PAGE_SIZE};
                    PRAGMA secure_delete = ON;
                    PRAGMA synchronous = OFF;  -- What a power cut spoils is noticed, and fetched again.
                    CREATE TABLE IF NOT EXISTS parts (digest BLOB NOT NULL, body BLOB NOT NULL);
                    BEGIN {"IMMEDIATE" if writing else "DEFERRED"};
                """)
                yield Parts(database)
                database.execute("COMMIT")
        except UnicodeDecodeError as error:  # SQLite's complaint about a garbled schema quotes it.
            raise DamageError from error
        except sqlite3.DatabaseError as error:
            code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_ERROR) & 0xFF
            if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR):
                raise DamageError from error
            raise
        if writing:
            self._make_room()

    def delete(self) -> None:
        _delete(self.path)

    def _make_room(self) -> None:
        """Evict the articles that were used longest ago."""
        files = cached_files()
        excess = sum(status.st_size for status in files.values()) - self._most_bytes
        for path in sorted(files, key=lambda path: files[path].st_mtime_ns):
            if excess > 0 and path != self.path:
                _delete(path)
                excess -= files[path].st_size


def file_of(key: str, most_bytes: int = 0) -> CacheFile:
    return CacheFile(histories_folder() / f"{digest_of(f'{LAYOUT} {key}'.encode()).hex()}.sqlite", most_bytes)


def cached_files() -> dict[Path, os.stat_result]:
    files = {}
    for path in histories_folder().glob("*.sqlite"):
        with suppress(OSError):  # Another process may be evicting too.
            files[path] = path.stat()
    return files


def delete_files() -> int:
    files = cached_files()
    for path in files:
        _delete(path)
    return sum(status.st_size for path, status in files.items() if not path.exists())


def _delete(path: Path) -> None:
    with suppress(OSError):
        path.unlink(missing_ok=True)
        path.with_name(f"{path.name}-journal").unlink(missing_ok=True)
