"""`gistmark serve`."""

import asyncio
import os
import secrets
import signal
from argparse import Namespace

from gistmark.service.app import create_app, listening


def serve(options: Namespace) -> None:
    asyncio.run(_serve(options.port, os.environ.get("GISTMARK_TOKEN")))


async def _serve(port: int, chosen_token: str | None) -> None:
    token = chosen_token or secrets.token_urlsafe()
    ended = _on_end_signal()
    async with listening(create_app(token), port) as address:
        print(f"Listening on {address}. Stop with Ctrl-C.")
        print("Token: as in GISTMARK_TOKEN" if chosen_token else f"Token: {token}", flush=True)
        await ended.wait()


def _on_end_signal() -> asyncio.Event:
    """Set by `kill`, or when the terminal closes, so that workers and temporary files go as they do on Ctrl-C."""
    ended, loop = asyncio.Event(), asyncio.get_running_loop()
    for name in ("SIGTERM", "SIGHUP", "SIGBREAK"):
        # Each system lacks one of these, and `nohup` asks us to ignore the hang-up.
        if (number := getattr(signal, name, None)) and signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, lambda *_: loop.call_soon_threadsafe(ended.set))
    return ended
