"""What a job needs from the interface that runs it."""

import asyncio
from collections.abc import Callable, Coroutine
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from typing import Any, Protocol, TypeVar

from gistmark.jobs.state import State
from gistmark.sources.fetching import Fetch, Progress

T = TypeVar("T")


class Compute(Protocol):
    async def __call__(self, work: Callable[..., T], /, *arguments: Any, key: str | None = None) -> T:
        """Run a module-level function off the event loop. Calls with one `key` prefer one worker and its caches."""


@dataclass(frozen=True)
class Context:
    """A job in the helper: fetches go to the page that asked, and computing to a worker process."""

    origin: str
    private: bool
    fetch: Fetch
    compute: Compute
    progress: Progress
    partial: Callable[[Any], None]
    state: State = field(default_factory=State)
    stopped: asyncio.Event = field(default_factory=asyncio.Event)
    """Set when the page wants no more fetching, and a result made of what there is."""


def run_to_end(job: Coroutine[Any, Any, T]) -> T:
    try:
        asyncio.get_running_loop()
    except RuntimeError:
        pass
    else:
        with ThreadPoolExecutor(1) as thread:  # An event loop is already running in this thread, as in a notebook.
            return thread.submit(asyncio.run, job).result()
    return asyncio.run(job)
