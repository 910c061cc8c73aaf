"""Reads the other pages of a thread, one at a time, by the thread's own paging links."""

from collections.abc import AsyncIterator, Awaitable, Callable
from itertools import chain
from urllib.parse import urlsplit, urlunsplit

import msgspec

from gistmark import limits
from gistmark.comments.thread import Comment, Thread
from gistmark.errors import GistmarkError
from gistmark.sources.fetching import Fetch, Progress, Request, fetch_patiently
from gistmark.sources.pages.page import ExtractedPage, ThreadPages

Extract = Callable[[str, str], Awaitable[ExtractedPage]]
"""Reads HTML that came from an address."""
GONE = (404, 410)


class ThreadReader:
    def __init__(self, fetch: Fetch, extract: Extract, first: Thread, pages: ThreadPages, progress: Progress) -> None:
        self._fetch, self._extract, self._first, self._pages, self._progress = fetch, extract, first, pages, progress
        self.comments = {comment.id: comment for comment in first.comments}
        self._by_page = {next(iter(pages.read), 0): first.comments}
        self._warnings = list(first.warnings)

    async def pages(self, limit: int | None = None) -> AsyncIterator[None]:
        """Yields after each page, until there is none left or `limit` comments are read."""
        for _ in range(limits.THREAD_PAGES.most):
            if not self._pages.waiting:
                return
            if limit is not None and len(self.comments) >= limit:
                self._warnings.append(f"The thread has more pages. Reading stopped at the limit of {limit:,} comments.")
                return
            await self._read(min(self._pages.waiting))
            limits.COMMENTS.check(len(self.comments), "The thread")
            self._progress("comments", len(self.comments), self._stated_total())
            yield
        if self._pages.waiting:
            self._warnings.append(
                f"Reading stopped at the limit of {limits.THREAD_PAGES.most} {limits.THREAD_PAGES.unit}."
            )

    def thread(self) -> Thread:
        comments = list(chain.from_iterable(self._by_page[number] for number in sorted(self._by_page)))
        warnings = list(self._warnings)
        return msgspec.structs.replace(
            self._first, comments=comments, stated_total=self._stated_total(), warnings=warnings
        )

    def resume(self) -> str | None:
        return self._pages.resume()

    def _stated_total(self) -> int | None:
        total = self._first.stated_total
        return total if total and total >= len(self.comments) else None

    async def _read(self, number: int) -> None:
        read, waiting = self._pages.read, self._pages.waiting
        url = waiting[number]
        parts = urlsplit(url)
        request = Request(urlunsplit(("", "", parts.path or "/", parts.query, "")))
        reply = await fetch_patiently(self._fetch, request, self._progress)
        if reply.status not in (200, *GONE):
            raise GistmarkError("network", f"{url}, a page of this thread, answered HTTP {reply.status}.")
        page = await self._extract(reply.text, reply.url or url) if reply.status == 200 else None
        # Nothing changes before this point, so a Stop during the waits above leaves the page to be read later.
        read[number] = waiting.pop(number)
        if not page or not page.thread.comments:
            self._warnings.append(f"No comments were found in {url}, a page of this thread.")
            return
        self._by_page[number] = self._unseen(page.thread.comments, number, url)
        for other, link in page.pages.waiting.items() if page.pages else ():
            if other not in read and link not in read.values():
                waiting.setdefault(other, link)

    def _unseen(self, comments: list[Comment], number: int, url: str) -> list[Comment]:
        """Forums repeat the first post on each page, and some count their ids from 1 on each."""
        ids: dict[str | None, str] = {}
        unseen = []
        for comment in comments:
            known = self.comments.get(comment.id)
            if known and known.author == comment.author and _is_same(known, comment):
                continue
            ids[comment.id] = f"{comment.id}-page-{number}" if known else comment.id
            parent, permalink = ids.get(comment.parent, comment.parent), comment.permalink or url
            unseen.append(msgspec.structs.replace(comment, id=ids[comment.id], parent=parent, permalink=permalink))
            self.comments[unseen[-1].id] = unseen[-1]
        return unseen


def _is_same(known: Comment, comment: Comment) -> bool:
    """A page's scripts may rewrite a comment's words or its time, so either will do."""
    return known.text == comment.text or (known.time is not None and known.time == comment.time)
