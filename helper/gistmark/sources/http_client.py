"""The fetcher of the command line and the library: aiohttp's client, held to one origin.

It trusts the system's certificates, since python.org's Python for macOS comes with none of its own.
"""

import ssl
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version

import aiohttp
import truststore
from yarl import URL

from gistmark import limits
from gistmark.errors import GistmarkError
from gistmark.settings import load_settings
from gistmark.sources.decoding import decode_text
from gistmark.sources.fetching import Fetch, Reply, Request

TIMEOUT = aiohttp.ClientTimeout(total=180, sock_connect=15, sock_read=60)
# Chromium's limit. aiohttp's own, 8 kB, is less than many sites' Content-Security-Policy.
LONGEST_HEADER = 256 * 1024


def user_agent() -> str:
    """Wikimedia counts requests by the contact in here, so it is the user's own or none."""
    contact = load_settings().contact
    named = f" ({contact})" if contact else ""
    return f"Gistmark/{version('gistmark')}{named} aiohttp/{aiohttp.__version__}"


@asynccontextmanager
async def open_site(url: str, *, may_move: bool = True) -> AsyncIterator[Fetch]:
    """`may_move` lets redirects lead to another origin, as from http to https."""
    try:
        origin = URL(url).origin()
    except ValueError as error:
        raise GistmarkError("bad-input", f"{url} is not a web address: {error}.") from error

    async def stay(request: aiohttp.ClientRequest, send: aiohttp.ClientHandlerType) -> aiohttp.ClientResponse:
        if not may_move and request.url.origin() != origin:
            raise GistmarkError("network", f"{origin.host} redirected to another site, {request.url.origin()}.")
        return await send(request)

    async with aiohttp.ClientSession(
        middlewares=[stay],
        connector=aiohttp.TCPConnector(ssl=truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)),
        headers={"User-Agent": user_agent()},
        timeout=TIMEOUT,
        trust_env=True,
        max_line_size=LONGEST_HEADER,
        max_field_size=LONGEST_HEADER,
    ) as session:

        async def fetch(request: Request) -> Reply:
            address = URL(f"{origin}{request.path}").extend_query(request.query)
            try:
                async with session.request("POST" if request.body else "GET", address, json=request.body) as response:
                    body = bytearray()
                    async for chunk in response.content.iter_any():
                        body += chunk
                        limits.MESSAGE_SIZE.check(len(body), f"The reply from {origin.host}")
                    text = decode_text(bytes(body), response.charset)
                    moved_to = str(response.url) if response.history else None
                    return Reply(response.status, text, response.headers.get("Retry-After"), moved_to)
            except (aiohttp.ClientError, TimeoutError) as error:
                return Reply(0, str(error) or "it took too long to answer")

        yield fetch
