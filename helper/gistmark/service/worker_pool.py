"""Reusable worker processes. Threads will not do: a parser in C can hold the interpreter for many seconds."""

import asyncio
import pickle
import sys
from collections import deque
from collections.abc import Callable, Coroutine
from contextlib import suppress
from typing import Any, TypeVar

from gistmark import limits
from gistmark.errors import GistmarkError
from gistmark.service.worker import LENGTH, pack

T = TypeVar("T")

# A cancelled call may finish within this many seconds, so that a warm worker need not be killed.
GRACE = 0.4
# A worker that has had no call for this long ends, and its memory is freed. The extension waits as long for its helper.
IDLE_SECONDS = 120


class Worker:
    def __init__(self) -> None:
        self.keys: deque[str] = deque(maxlen=8)
        self.alive = True
        self._process = asyncio.create_task(
            asyncio.create_subprocess_exec(
                *(sys.executable, "-P", "-m", "gistmark.service.worker"),
                stdin=asyncio.subprocess.PIPE,
                stdout=asyncio.subprocess.PIPE,
                limit=limits.MIB,
            )
        )

    async def call(self, call: bytes) -> Any:
        """Return the call's value, or the GistmarkError that it ended in."""
        try:
            process = await self._process
            assert process.stdin
            assert process.stdout
            process.stdin.write(call)
            (length,) = LENGTH.unpack(await process.stdout.readexactly(LENGTH.size))
            return pickle.loads(await process.stdout.readexactly(length))
        except (asyncio.IncompleteReadError, OSError):
            await self.kill()
            return GistmarkError("internal", "The worker process ended, perhaps for want of memory. Try again.")

    def ended(self) -> bool:
        started = self.alive and self._process.done()
        return not self.alive or (started and self._process.result().returncode is not None)

    async def kill(self) -> None:
        self.alive = False
        with suppress(OSError):
            process = await self._process
            process.kill()
            await process.wait()


class WorkerPool:
    """A pool that grows on demand. `preload` loads libraries in a new worker while its first job still fetches."""

    def __init__(self, size: int, preload: Callable[[], None]) -> None:
        self._preload = preload
        self._slots = asyncio.Semaphore(size)
        self._idle: dict[Worker, asyncio.TimerHandle] = {}
        """The latest used comes last. Each has the timer that will retire it."""
        self._busy: dict[Worker, asyncio.Task[Any]] = {}
        self._warming: asyncio.Task[None] | None = None
        self._stopping: set[asyncio.Task[None]] = set()

    def warm(self) -> None:
        if not self._idle and not self._busy and not self._warming:
            self._warming = asyncio.create_task(self._run(self._preload))

    async def __call__(self, work: Callable[..., T], /, *arguments: Any, key: str | None = None) -> T:
        if self._warming:
            await asyncio.wait([self._warming])  # Waiting is quicker than a second cold start.
            self._warming = None
        outcome: T | GistmarkError = await self._run(work, *arguments, key=key)
        if isinstance(outcome, GistmarkError):
            raise outcome
        return outcome

    async def _run(self, work: Callable[..., object], *arguments: Any, key: str | None = None) -> Any:
        payload = pack((work, arguments))
        await self._slots.acquire()
        worker = self._take(key)
        call = self._busy[worker] = asyncio.create_task(worker.call(payload))
        call.add_done_callback(lambda _: self._give_back(worker))
        try:
            return await asyncio.shield(call)
        except asyncio.CancelledError:
            self._in_background(self._stop(worker, call))
            raise

    def _take(self, key: str | None) -> Worker:
        living = [worker for worker in self._idle if not worker.ended()] or [Worker()]
        # The one that knows the key, or else the latest used, whose caches are warm.
        worker = max(reversed(living), key=lambda worker: key in worker.keys)
        if timer := self._idle.pop(worker, None):
            timer.cancel()
        if key and key not in worker.keys:
            worker.keys.append(key)
        return worker

    def _give_back(self, worker: Worker) -> None:
        del self._busy[worker]
        if worker.alive:
            self._idle[worker] = asyncio.get_running_loop().call_later(IDLE_SECONDS, self._retire, worker)
        self._slots.release()

    def _retire(self, worker: Worker) -> None:
        del self._idle[worker]
        self._in_background(worker.kill())

    def _in_background(self, stopping: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(stopping)
        self._stopping.add(task)
        task.add_done_callback(self._stopping.discard)

    async def _stop(self, worker: Worker, call: asyncio.Task[Any]) -> None:
        await asyncio.wait([call], timeout=GRACE)
        if not call.done():
            await worker.kill()

    async def close(self) -> None:
        if self._warming:
            self._warming.cancel()
        for timer in self._idle.values():
            timer.cancel()
        calls = list(self._busy.values())
        await asyncio.gather(*(worker.kill() for worker in [*self._idle, *self._busy]))
        await asyncio.gather(*calls, *self._stopping)
