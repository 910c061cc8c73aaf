"""The order and the pace at which requests reach a wiki."""

import asyncio
from time import monotonic

from gistmark.sources.fetching import Fetch, Reply, Request
from gistmark.sources.wiki.locks import Locks

# Wikimedia allows 200 requests a minute, and its robot policy asks for a rest after each slow one.
WIKIMEDIA_INTERVAL = 0.3
SLOW_REQUEST = 1.0
ROBOT_REST = 5.0


class RequestQueue:
    """One request at a time to a wiki. Rows on screen wait for at most one request of all the long reads."""

    def __init__(self, origin: str, fetch: Fetch, locks: Locks, *, urgent: bool, robot: bool) -> None:
        self.wikimedia = False
        self._fetch = fetch
        self._urgent = urgent
        self._robot = robot
        self._wire = locks.named("wire", origin)
        self._long_reads = locks.named("long reads", origin)
        self._not_before = 0.0

    async def fetch(self, request: Request) -> Reply:
        if self._urgent:
            async with self._wire:
                return await self._fetch(request)
        async with self._long_reads:
            if self.wikimedia:
                await asyncio.sleep(self._not_before - monotonic())
            async with self._wire:
                start = monotonic()
                reply = await self._fetch(request)
        end = monotonic()
        slow = self._robot and end - start > SLOW_REQUEST
        self._not_before = end + ROBOT_REST if slow else start + WIKIMEDIA_INTERVAL
        return reply
