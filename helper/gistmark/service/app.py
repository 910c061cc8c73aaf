"""The aiohttp application, on loopback only."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from aiohttp import web

from gistmark.errors import GistmarkError
from gistmark.service.auth import LOOPBACK, require_token
from gistmark.service.connection import serve_socket
from gistmark.service.http_api import post_authors, post_changes, post_comments, post_history
from gistmark.service.pools import pools


def create_app(token: str) -> web.Application:
    app = web.Application(middlewares=[require_token(token)])
    app.cleanup_ctx.append(pools)
    app.router.add_get("/socket", serve_socket)
    app.router.add_post("/comments", post_comments)
    app.router.add_post("/history", post_history)
    app.router.add_post("/authors", post_authors)
    app.router.add_post("/changes", post_changes)
    return app


@asynccontextmanager
async def listening(app: web.Application, port: int = 0) -> AsyncIterator[str]:
    """Serve the application for the length of the block, and yield its address."""
    runner = web.AppRunner(app, access_log=None, handler_cancellation=True, shutdown_timeout=0.5)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, LOOPBACK, port).start()
        except (OSError, OverflowError) as error:
            raise GistmarkError("setup", f"Gistmark cannot listen on port {port}: {error}") from error
        yield f"http://{LOOPBACK}:{runner.addresses[0][1]}"
    finally:
        await runner.cleanup()
