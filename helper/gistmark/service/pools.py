"""One pool of workers for each pipeline, so that a long history never holds up a comment page."""

from collections.abc import AsyncIterator
from typing import Literal

from aiohttp import web

from gistmark.service.preload import preload_comments, preload_history
from gistmark.service.worker_pool import WorkerPool

Pipeline = Literal["comments", "history"]

# One worker for a long job, and one for the quick job of another tab.
POOL_SIZE = 2
POOLS = web.AppKey("pools", dict[Pipeline, WorkerPool])


async def pools(app: web.Application) -> AsyncIterator[None]:
    by_pipeline: dict[Pipeline, WorkerPool] = {
        "comments": WorkerPool(POOL_SIZE, preload_comments),
        "history": WorkerPool(POOL_SIZE, preload_history),
    }
    app[POOLS] = by_pipeline
    yield
    for pool in by_pipeline.values():
        await pool.close()
