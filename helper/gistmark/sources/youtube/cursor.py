"""How far a thread is read, and which page comes next."""

from datetime import datetime
from typing import Literal

import msgspec

ListName = Literal["top", "newest", "replies"]

# Newest alone would sample only the last few days of an old video, and miss what most viewers saw and liked. Top
# alone is a selection that never reaches every comment. So a partial reading takes from both, and from the replies.
LIST_ROTATION: tuple[ListName, ...] = ("newest", "top", "newest", "replies")
TOP_PAGES = 10
"""Chosen so that Top gives a fifth of the first 1,000 comments, at YouTube's 20 to a page."""


class PendingPage(msgspec.Struct, omit_defaults=True):
    """A page that is yet to be read."""

    list_name: ListName
    token: str
    parent: str | None = None
    root: str | None = None
    """The top-level comment that these replies are under."""
    stale: int = 0
    """How many pages in a row before it brought nothing new."""


class Cursor(msgspec.Struct):
    """All that "Read more" needs beside the comments. The page keeps it, since the helper keeps nothing."""

    video: str
    started: datetime
    title: str | None
    stated_total: int | None = None
    newest_token: str | None = None
    """For a first page that comes without the sort menu."""
    top: list[PendingPage] = []
    newest: list[PendingPage] = []
    replies: list[PendingPage] = []
    cut_short: set[str] = set()
    """Top-level comments some of whose replies could not be read."""
    rotation: int = 0
    top_pages: int = 0
    newest_seen: int = 0

    def next_page(self) -> PendingPage | None:
        for _ in LIST_ROTATION:
            if waiting := self.queue(LIST_ROTATION[self.rotation % len(LIST_ROTATION)]):
                return waiting[0]
            self.rotation += 1
        return None

    def queue(self, name: ListName) -> list[PendingPage]:
        return {"top": self.top, "newest": self.newest, "replies": self.replies}[name]

    def finish(self, page: PendingPage) -> None:
        self.queue(page.list_name).remove(page)
        self.rotation += 1

    def open_roots(self) -> set[str | None]:
        return {page.root for page in self.replies} | self.cut_short
