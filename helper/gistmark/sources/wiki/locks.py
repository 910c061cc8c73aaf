"""Named locks that the jobs of one browser share."""

import asyncio
from collections.abc import Hashable
from weakref import WeakValueDictionary


class Locks:
    def __init__(self) -> None:
        self._locks: WeakValueDictionary[Hashable, asyncio.Lock] = WeakValueDictionary()

    def named(self, *name: Hashable) -> asyncio.Lock:
        """The same lock for as long as any job holds on to it."""
        return self._locks.setdefault(name, asyncio.Lock())
