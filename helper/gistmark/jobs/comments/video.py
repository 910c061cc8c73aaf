"""The browser's job on the comments of a YouTube video."""

from typing import Any

import msgspec

from gistmark.comments.thread import Comment
from gistmark.errors import GistmarkError
from gistmark.jobs.comments.checks import check_count, check_method
from gistmark.jobs.comments.paging import read_and_rank
from gistmark.jobs.comments.worker import Reading
from gistmark.jobs.context import Context
from gistmark.sources.youtube.api import YouTubeApi
from gistmark.sources.youtube.cursor import Cursor
from gistmark.sources.youtube.reader import VideoReader


class VideoParams(msgspec.Struct):
    video: str
    client: dict[str, Any] = {}
    limit: int | None = 1000
    """How many comments to read beyond the known ones."""
    known: list[Comment] = []
    resume: str | None = None
    method: str = "auto"


async def summarize_video(context: Context, params: VideoParams) -> Reading:
    check_method(params.method)
    if params.limit is not None:
        check_count("The limit", params.limit)
    reader = await _open_reader(context, params)
    return await read_and_rank(context, reader, reader.pages(params.limit), params.method, params.video)


async def _open_reader(context: Context, params: VideoParams) -> VideoReader:
    api = YouTubeApi(context.fetch, params.client, context.progress)
    if params.resume is None:
        return await VideoReader.start(api, params.video)
    try:
        cursor = msgspec.json.decode(params.resume, type=Cursor)
    except msgspec.DecodeError as error:
        raise GistmarkError("bad-message", f"The place to resume from is not one that was sent: {error}.") from error
    return VideoReader(api, cursor, params.known)
