"""The summaries over HTTP, each of a file sent as the request's body."""

from collections.abc import Callable
from functools import wraps
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypeVar

import msgspec
from aiohttp import web
from aiohttp.typedefs import Handler

from gistmark import limits
from gistmark.errors import Code, GistmarkError
from gistmark.jobs.uploads import (
    AuthorOptions,
    ChangeOptions,
    CommentOptions,
    HistoryOptions,
    export_authors,
    export_changes,
    summarize_export,
    summarize_upload,
)
from gistmark.service.auth import error_response
from gistmark.service.failures import as_failure
from gistmark.service.pools import POOLS

T = TypeVar("T")
STATUSES: dict[Code, int] = {"too-large": 413, "internal": 500, "setup": 500}
BODY = "The request's body"


def _errors_as_json(handler: Handler) -> Handler:
    @wraps(handler)
    async def answer(request: web.Request) -> web.StreamResponse:
        try:
            return await handler(request)
        except web.RequestPayloadError:
            return error_response(400, "bad-input", f"{BODY} is cut short or not in its Content-Encoding.")
        except Exception as error:
            failure = as_failure(error)
            return error_response(STATUSES.get(failure.code, 400), failure.code, failure.message)

    return answer


@_errors_as_json
async def post_comments(request: web.Request) -> web.Response:
    options = _options(request, CommentOptions)
    limits.COMMENT_FILE_SIZE.check(request.content_length or 0, BODY)
    body = bytearray()
    async for chunk in request.content.iter_any():
        body += chunk
        limits.COMMENT_FILE_SIZE.check(len(body), BODY)
    return _json(await request.app[POOLS]["comments"](summarize_upload, bytes(body), BODY, options))


@_errors_as_json
async def post_history(request: web.Request) -> web.Response:
    return await _with_export(request, summarize_export, _options(request, HistoryOptions))


@_errors_as_json
async def post_authors(request: web.Request) -> web.Response:
    return await _with_export(request, export_authors, _options(request, AuthorOptions))


@_errors_as_json
async def post_changes(request: web.Request) -> web.Response:
    return await _with_export(request, export_changes, _options(request, ChangeOptions))


async def _with_export(request: web.Request, job: Callable[[Path, str, T], object], options: T) -> web.Response:
    limits.EXPORT_SIZE.check(request.content_length or 0, BODY)
    workers = request.app[POOLS]["history"]
    workers.warm()
    # An export can be larger than memory, so it waits in a private folder for the length of the request.
    with TemporaryDirectory(prefix="gistmark-", ignore_cleanup_errors=True) as folder:
        export = Path(folder, "export")
        with export.open("wb") as spool:  # noqa: ASYNC230 (each write is one small chunk)
            async for chunk in request.content.iter_any():
                spool.write(chunk)
                limits.EXPORT_SIZE.check(spool.tell(), BODY)
        return _json(await workers(job, export, BODY, options))


def _options(request: web.Request, shape: type[T]) -> T:
    try:
        return msgspec.convert(dict(request.query), shape, strict=False)
    except msgspec.ValidationError as error:
        raise GistmarkError("bad-input", f"The query is wrong: {error}.") from error


def _json(summary: object) -> web.Response:
    return web.Response(body=msgspec.json.encode(summary), content_type="application/json")
