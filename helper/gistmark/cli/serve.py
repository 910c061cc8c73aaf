"""`gistmark serve`."""

import asyncio
import os
import secrets
from argparse import Namespace

from gistmark.cli.signals import on_end_signal
from gistmark.service.app import create_app, listening


def serve(options: Namespace) -> None:
    asyncio.run(_serve(options.port, os.environ.get("GISTMARK_TOKEN")))


async def _serve(port: int, chosen_token: str | None) -> None:
    token = chosen_token or secrets.token_urlsafe()
    ended = on_end_signal()
    async with listening(create_app(token), port) as address:
        print(f"Listening on {address}. Stop with Ctrl-C.")
        print("Token: as in GISTMARK_TOKEN" if chosen_token else f"Token: {token}", flush=True)
        await ended.wait()
