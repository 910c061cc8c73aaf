"""Requests to the site being read, whoever carries them: the page's content script or aiohttp's client."""

import asyncio
from collections.abc import Awaitable, Callable
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from time import monotonic
from typing import Any

import msgspec

from gistmark.errors import GistmarkError

# In seconds. Five tries wait 15 s in all, and Wikimedia asks for 60 s when it limits a client.
ATTEMPTS = 5
FIRST_PAUSE = 1.0
LONGEST_PAUSE = 120.0
SLOW_REPLY = 8.0
"""After this long without an answer, the reader is told that the site is slow."""
LONGEST_SILENCE = 100.0
"""A site that has not answered for this long, over all tries, is given up."""


class Request(msgspec.Struct, omit_defaults=True):
    """A GET, or with `body` a POST of JSON. It names no host: a fetcher serves one origin."""

    path: str
    query: dict[str, str] = {}
    body: dict[str, Any] | None = None
    anonymous: bool = False
    """To be sent without the reader's cookies and passwords."""


class Reply(msgspec.Struct):
    status: int
    """0 when no answer came, with the reason in `text`."""
    text: str = ""
    retry_after: str | None = None
    url: str | None = None
    """The address that answered, if redirects led there."""


Fetch = Callable[[Request], Awaitable[Reply]]
Progress = Callable[[str, int, int | None], None]
"""Takes the stage, how much of it is done, and its total where known."""


async def fetch_once(fetch: Fetch, request: Request, progress: Progress) -> Reply:
    notice = asyncio.get_running_loop().call_later(SLOW_REPLY, progress, "slow", 0, None)
    try:
        return await fetch(request)
    finally:
        notice.cancel()


async def fetch_patiently(
    fetch: Fetch, request: Request, progress: Progress, busy: Callable[[Reply], bool] = lambda reply: False
) -> Reply:
    """Fetch, backing off while the site is busy or unreachable. `busy` spots a refusal sent as HTTP 200."""
    started = monotonic()
    for attempt in range(ATTEMPTS):
        reply = await fetch_once(fetch, request, progress)
        if 0 < reply.status < 500 and reply.status != 429 and not busy(reply):
            return reply
        pause = max(_asked_pause(reply), FIRST_PAUSE * 2**attempt)
        hung = reply.status == 0 and monotonic() - started > LONGEST_SILENCE
        if attempt == ATTEMPTS - 1 or pause > LONGEST_PAUSE or hung:
            break
        progress("waiting" if reply.status else "unreachable", 0, round(pause))
        await asyncio.sleep(pause)
    if reply.status == 0:
        raise GistmarkError("network", f"The site could not be reached. Check your connection. ({reply.text})")
    if reply.status >= 500 and reply.status != 503:
        raise GistmarkError("network", f"The site keeps failing with HTTP {reply.status}. Try again later.")
    raise GistmarkError("rate-limited", "The site is busy or is limiting requests. Try again in a few minutes.")


def _asked_pause(reply: Reply) -> float:
    asked = reply.retry_after or "0"
    try:
        return int(asked) if asked.isdigit() else (parsedate_to_datetime(asked) - datetime.now(UTC)).total_seconds()
    except (TypeError, ValueError):
        return 0
