"""How far a thread is read, and which page comes next."""

from datetime import datetime
from typing import Literal

import msgspec

Lane = Literal["top", "newest", "replies"]

# Newest alone would sample only the last few days of an old video, and miss what most viewers saw and liked. Top
# alone is a selection that never reaches every comment. So a partial reading takes from both, and from the replies.
TURNS: tuple[Lane, ...] = ("newest", "top", "newest", "replies")
TOP_PAGES = 10


class Lead(msgspec.Struct, omit_defaults=True):
    """A page that is yet to be read."""

    lane: Lane
    token: str
    parent: str | None = None
    root: str | None = None
    """The top-level comment that these replies are under."""
    stale: int = 0
    """How many pages in a row before it brought nothing new."""


class Bookmark(msgspec.Struct):
    """All that "Read more" needs beside the comments. The page keeps it, since the helper keeps nothing."""

    video: str
    started: datetime
    title: str | None
    stated_total: int | None = None
    top: list[Lead] = []
    newest: list[Lead] = []
    replies: list[Lead] = []
    cut_short: set[str] = set()
    """Top-level comments some of whose replies could not be read."""
    turn: int = 0
    top_pages: int = 0
    newest_seen: int = 0

    def next_lead(self) -> Lead | None:
        for _ in TURNS:
            if waiting := self.lane(TURNS[self.turn % len(TURNS)]):
                return waiting[0]
            self.turn += 1
        return None

    def lane(self, name: Lane) -> list[Lead]:
        return {"top": self.top, "newest": self.newest, "replies": self.replies}[name]

    def finish(self, lead: Lead) -> None:
        self.lane(lead.lane).remove(lead)
        self.turn += 1

    def open_roots(self) -> set[str | None]:
        return {lead.root for lead in self.replies} | self.cut_short
