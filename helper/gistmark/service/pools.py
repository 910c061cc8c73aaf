"""One pool of workers for each pipeline, so that a long history never holds up a comment page."""

from collections.abc import AsyncIterator

from aiohttp import web

from gistmark.service.preparing import prepare_comments, prepare_history
from gistmark.service.workers import Workers

POOL_SIZE = 2
COMMENT_WORKERS = web.AppKey("comment_workers", Workers)
HISTORY_WORKERS = web.AppKey("history_workers", Workers)


async def pools(app: web.Application) -> AsyncIterator[None]:
    app[COMMENT_WORKERS] = Workers(POOL_SIZE, prepare_comments)
    app[HISTORY_WORKERS] = Workers(POOL_SIZE, prepare_history)
    yield
    await app[COMMENT_WORKERS].close()
    await app[HISTORY_WORKERS].close()
