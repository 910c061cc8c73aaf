"""One WebSocket to the extension, and the jobs that run on it."""

import asyncio
from functools import partial
from importlib.metadata import version
from itertools import count

import msgspec
from aiohttp import WSMsgType, web

from gistmark import limits
from gistmark.errors import GistmarkError
from gistmark.jobs.context import Context
from gistmark.jobs.state import State
from gistmark.service import messages
from gistmark.service.failures import as_failure
from gistmark.service.pools import POOLS
from gistmark.service.tasks import find_task
from gistmark.settings import load_settings
from gistmark.sources.encoder import encoder_folder
from gistmark.sources.fetching import Reply, Request

FETCH_SECONDS = 180


class Connection:
    def __init__(self, app: web.Application) -> None:
        self._app = app
        self.outbox: asyncio.Queue[bytes] = asyncio.Queue()
        self._jobs: dict[str, asyncio.Task[object]] = {}
        self._stops: dict[str, asyncio.Event] = {}
        self._fetches: dict[tuple[str, int], asyncio.Future[Reply]] = {}
        self._fetch_numbers = count(1)
        self._state = State()

    def receive(self, data: bytes) -> None:
        try:
            match messages.decode_incoming(data):
                case messages.Hello(protocol):
                    self._greet(protocol)
                case messages.Start() as start:
                    self._start(start)
                case messages.Cancel(job) if job in self._jobs:
                    self._jobs[job].cancel()
                case messages.Stop(job) if job in self._jobs:
                    self._stops[job].set()
                case messages.Fetched(job, number, reply):
                    # A reply may come after its job was cancelled.
                    if (waiting := self._fetches.get((job, number))) and not waiting.done():
                        waiting.set_result(reply)
        except Exception as error:
            named = messages.named_job(data)
            self._fail(None if named in self._jobs else named, as_failure(error))

    async def close(self) -> None:
        for job in self._jobs.values():
            job.cancel()
        await asyncio.gather(*self._jobs.values(), return_exceptions=True)

    def _send(self, message: messages.Message) -> None:
        self.outbox.put_nowait(msgspec.json.encode(message))

    def _fail(self, job: str | None, failure: GistmarkError) -> None:
        self._send(messages.Error(job, failure.code, failure.message))

    def _greet(self, protocol: int) -> None:
        self._send(_welcome())
        if protocol != messages.PROTOCOL:
            raise GistmarkError(
                "version-mismatch",
                f"The extension speaks protocol {protocol} and the helper {messages.PROTOCOL}. "
                "Run `gistmark install`, then reload the extension.",
            )

    def _start(self, start: messages.Start) -> None:
        if start.job in self._jobs:
            raise GistmarkError("bad-message", f"The job {start.job!r} is already running.")
        self._stops[start.job] = asyncio.Event()
        self._jobs[start.job] = asyncio.create_task(self._run(start))
        # A callback, since a job that is cancelled before its first step runs none of its own code.
        self._jobs[start.job].add_done_callback(partial(self._finish, start.job))

    async def _run(self, start: messages.Start) -> object:
        task = find_task(start.task)
        workers = self._app[POOLS][task.pipeline]
        workers.warm()
        context = Context(
            origin=start.origin,
            private=start.private,
            fetch=partial(self._fetch, start.job),
            compute=workers,
            progress=lambda stage, done, total: self._send(messages.Progress(start.job, stage, done, total)),
            partial=lambda data: self._send(messages.Partial(start.job, task.present(data))),
            state=self._state,
            stopped=self._stops[start.job],
        )
        params = messages.decode_params(start.params, task.params_type())
        return task.present(await task.load()(context, params))

    def _finish(self, job: str, outcome: asyncio.Task[object]) -> None:
        del self._jobs[job], self._stops[job]
        try:
            self._send(messages.Result(job, outcome.result()))
        except asyncio.CancelledError:
            self._fail(job, GistmarkError("cancelled", "The job was cancelled."))
        except Exception as error:
            self._fail(job, as_failure(error))

    async def _fetch(self, job: str, request: Request) -> Reply:
        number = next(self._fetch_numbers)
        reply = self._fetches[job, number] = asyncio.Future[Reply]()
        self._send(messages.Fetch(job, number, request))
        try:
            async with asyncio.timeout(FETCH_SECONDS):
                return await reply
        except TimeoutError:
            raise GistmarkError("network", "The page did not answer a request. Reload it to try again.") from None
        finally:
            del self._fetches[job, number]


def _welcome() -> messages.Welcome:
    greeting = partial(messages.Welcome, messages.PROTOCOL, version("gistmark"))
    try:
        return greeting(None if load_settings().encoder == "off" else encoder_folder() is not None, None)
    except GistmarkError as error:
        return greeting(None, error.message)


async def serve_socket(request: web.Request) -> web.WebSocketResponse:
    socket = web.WebSocketResponse(max_msg_size=limits.MESSAGE_SIZE.most + 1, compress=False)
    await socket.prepare(request)
    connection = Connection(request.app)

    async def deliver() -> None:
        while True:
            await socket.send_bytes(await connection.outbox.get())

    delivering = asyncio.create_task(deliver())
    try:
        async for message in socket:
            if message.type is WSMsgType.BINARY:
                connection.receive(message.data)
    finally:
        delivering.cancel()
        await connection.close()
    return socket
