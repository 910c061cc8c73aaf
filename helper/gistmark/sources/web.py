"""The comments at an address, read without a browser."""

import re
from collections.abc import AsyncIterator

from yarl import URL

from gistmark.comments.thread import Thread
from gistmark.errors import Code, GistmarkError
from gistmark.sources.exports import read_content
from gistmark.sources.fetching import Fetch, Progress, Request, fetch_patiently
from gistmark.sources.http_client import open_site
from gistmark.sources.pages import ExtractedPage, read_html
from gistmark.sources.pages.paging import ThreadReader
from gistmark.sources.youtube import links
from gistmark.sources.youtube.api import YouTubeApi
from gistmark.sources.youtube.reader import VideoReader

_HTML = re.compile(r"<(?:!doctype html|html|body)", re.IGNORECASE)
_REFUSALS: dict[int, Code] = {401: "login-required", 403: "login-required", 404: "not-found", 410: "not-found"}


async def read_address(url: str, limit: int | None, progress: Progress) -> list[Thread]:
    try:
        address = URL(url)
        video = links.video_id(url)
    except ValueError as error:
        raise GistmarkError("bad-input", f"{url} is not a web address: {error}.") from error
    async with open_site(links.ORIGIN if video else url) as fetch:
        if video:
            return [await read_video(fetch, video, limit, progress)]
        reply = await fetch_patiently(fetch, Request(address.raw_path_qs), progress)
    if reply.status != 200:
        advice = "If it opens in your browser, use the extension there, or save the page and name the file."
        raise GistmarkError(_REFUSALS.get(reply.status, "network"), f"{url} answered HTTP {reply.status}. {advice}")
    page = read_html(reply.text, reply.url or url) if _HTML.search(reply.text, 0, 1024) else None
    if not page or not page.thread.comments:
        return read_content(reply.text, url, url=url)
    if not page.pages:
        return [page.thread]
    async with open_site(reply.url or url, may_move=False) as fetch:
        reader = ThreadReader(fetch, _extract, page.thread, page.pages, progress)
        return [await _read_pages(reader, reader.pages(limit))]


async def read_video(fetch: Fetch, video: str, limit: int | None, progress: Progress) -> Thread:
    reader = await VideoReader.start(YouTubeApi(fetch, {}, progress), video)
    return await _read_pages(reader, reader.pages(limit))


async def _extract(html: str, url: str) -> ExtractedPage:
    return read_html(html, url)


async def _read_pages(reader: VideoReader | ThreadReader, pages: AsyncIterator[None]) -> Thread:
    try:
        async for _ in pages:
            pass
    except GistmarkError as error:
        if not reader.comments:
            raise
        # Keep what was read, even though later pages are missing.
        thread = reader.thread()
        thread.warnings = [*thread.warnings, f"Reading stopped after {len(reader.comments):,} comments. {error}"]
        return thread
    return reader.thread()
