"""The one request that Gistmark makes to YouTube."""

import asyncio
from dataclasses import dataclass
from typing import Any

from gistmark.errors import GistmarkError
from gistmark.sources.fetching import Fetch, Progress, Request, fetch_patiently
from gistmark.sources.youtube.comment_list import CommentList, read_comment_list, site_changed
from gistmark.sources.youtube.watch_reply import FirstTokens, read_watch

PATH = "/youtubei/v1/next"
WEB_CLIENT = {"clientName": "WEB", "clientVersion": "2.20260630.03.00", "gl": "US"}
"""For the command line, which has no page to take the current one from."""
EMPTY_PAGE_PAUSES = (0.25, 1.0)
"""Seconds before each new try. Chosen to be short, as a list that has really ended pays them too."""


@dataclass(frozen=True)
class YouTubeApi:
    fetch: Fetch
    client: dict[str, Any]
    progress: Progress

    async def watch(self, video: str) -> FirstTokens:
        return read_watch(await self._post({"videoId": video}))

    async def replies(self, token: str) -> CommentList:
        """An empty page is not asked for again: replies that are held for review make them common."""
        return read_comment_list(await self._post({"continuation": token}))

    async def threads(self, token: str) -> CommentList:
        """A page sometimes comes back empty by mistake, and the rest of the list needs its token."""
        listing = await self.replies(token)
        for pause in EMPTY_PAGE_PAUSES:
            if listing != CommentList():
                break
            await asyncio.sleep(pause)
            listing = await self.replies(token)
        return listing

    async def _post(self, question: dict[str, str]) -> str:
        # Ages come only as words. Asking for English, which leaves the comments as written, makes them readable.
        body = {"context": {"client": {**WEB_CLIENT, **self.client, "hl": "en"}}, **question}
        reply = await fetch_patiently(self.fetch, Request(PATH, {"prettyPrint": "false"}, body), self.progress)
        if reply.status in (302, 401, 403):
            raise GistmarkError(
                "login-required", "YouTube wants a sign-in or a consent before it shows these comments."
            )
        if reply.status != 200:
            raise site_changed(f"HTTP {reply.status}")
        return reply.text
