"""The comments at an address, read without a browser."""

import logging

from yarl import URL

from gistmark.comments.thread import Thread
from gistmark.errors import Code, GistmarkError
from gistmark.sources.exports import read_content
from gistmark.sources.fetching import Fetch, Progress, Request, fetch_patiently
from gistmark.sources.http_client import open_site
from gistmark.sources.youtube import links
from gistmark.sources.youtube.api import YouTubeApi
from gistmark.sources.youtube.reader import VideoReader

log = logging.getLogger(__name__)
_REFUSALS: dict[int, Code] = {401: "login-required", 403: "login-required", 404: "not-found", 410: "not-found"}


async def read_address(url: str, limit: int | None, progress: Progress) -> Thread:
    try:
        address = URL(url)
        video = links.video_id(url)
    except ValueError as error:
        raise GistmarkError("bad-input", f"{url} is not a web address: {error}.") from error
    async with open_site(links.ORIGIN if video else url) as fetch:
        if video:
            return await read_video(fetch, video, limit, progress)
        reply = await fetch_patiently(fetch, Request(address.raw_path_qs), progress)
    if reply.status != 200:
        advice = "If it opens in your browser, use the extension there, or save the page and name the file."
        raise GistmarkError(_REFUSALS.get(reply.status, "network"), f"{url} answered HTTP {reply.status}. {advice}")
    return read_content(reply.text, url, url=url)


async def read_video(fetch: Fetch, video: str, limit: int | None, progress: Progress) -> Thread:
    reader = await VideoReader.start(YouTubeApi(fetch, {}, progress), video)
    try:
        async for _ in reader.pages(limit):
            pass
    except GistmarkError as error:
        if not reader.comments:
            raise
        # Minutes of reading are worth more than the pages that are missing, and the summary says "N of M".
        log.warning("Reading stopped after %s comments. %s", f"{len(reader.comments):,}", error)
    return reader.thread()
