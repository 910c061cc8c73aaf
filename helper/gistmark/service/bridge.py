"""The process that the browser starts: it pipes native frames to the application's WebSocket, until stdin closes."""

import asyncio
import os
import secrets
import threading
from contextlib import suppress
from typing import IO

import aiohttp
import msgspec

from gistmark.errors import GistmarkError
from gistmark.service.app import create_app, listening
from gistmark.service.framing import read_frames, write_message
from gistmark.service.messages import Error
from gistmark.service.process_setup import claim_stdio


class Bridge:
    def __init__(self, socket: aiohttp.ClientWebSocketResponse, outgoing: IO[bytes]) -> None:
        self._socket = socket
        self._outgoing = outgoing
        self._writing = threading.Lock()

    async def run(self, incoming: IO[bytes]) -> None:
        # A thread reads, because asyncio cannot wait on standard input on Windows.
        threading.Thread(target=self._forward, args=(incoming, asyncio.get_running_loop()), daemon=True).start()
        async for message in self._socket:
            await asyncio.to_thread(self._write, message.data)

    def _forward(self, incoming: IO[bytes], loop: asyncio.AbstractEventLoop) -> None:
        try:
            for frame in read_frames(incoming):
                if isinstance(frame, GistmarkError):
                    self._write(msgspec.json.encode(Error(None, frame.code, frame.message)))
                else:
                    asyncio.run_coroutine_threadsafe(self._socket.send_bytes(frame), loop).result()
        finally:
            asyncio.run_coroutine_threadsafe(self._socket.close(), loop)

    def _write(self, message: bytes) -> None:
        with self._writing, suppress(OSError):  # The browser has closed, so stdin will end too.
            write_message(self._outgoing, message)


async def serve_browser(incoming: IO[bytes], outgoing: IO[bytes]) -> None:
    token = secrets.token_urlsafe()
    async with (
        listening(create_app(token)) as address,
        aiohttp.ClientSession(headers={"Authorization": f"Bearer {token}"}) as session,
        session.ws_connect(f"{address}/socket", max_msg_size=0) as socket,
    ):
        await Bridge(socket, outgoing).run(incoming)


if __name__ == "__main__":
    asyncio.run(serve_browser(*claim_stdio()))
    os._exit(0)  # The reading thread may still hold stdin's lock, on which a normal exit would wait.
