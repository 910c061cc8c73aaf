"""Paging through a video's comments, one request at a time."""

from collections.abc import AsyncIterator, Iterable
from datetime import UTC, datetime

import msgspec

from gistmark import limits
from gistmark.comments.thread import Comment, Thread
from gistmark.sources.counts import parse_count
from gistmark.sources.youtube.ages import time_from_age
from gistmark.sources.youtube.bookmark import TOP_PAGES, Bookmark, Lead
from gistmark.sources.youtube.interface import Interface
from gistmark.sources.youtube.links import permalink, watch_url
from gistmark.sources.youtube.listing import Entry, Listing, site_changed

# Paging can go round for ever on fresh tokens. Newest is given longer, as it repeats what Top has brought.
STALE_PAGES = {"top": 2, "replies": 2, "newest": TOP_PAGES + 2}
# Among comments of one age, those seen only in Top come first, then those in Newest by its order, then replies.
FIRST_REPLY = limits.COMMENTS.most


class Reader:
    def __init__(self, interface: Interface, bookmark: Bookmark, known: Iterable[Comment] = ()) -> None:
        self.comments = {comment.id: comment for comment in known}
        self._interface = interface
        self._bookmark = bookmark
        self._asked: set[str] = set()

    @classmethod
    async def start(cls, interface: Interface, video: str) -> "Reader":
        title, token = await interface.watch(video)
        started = datetime.now(UTC).replace(microsecond=0)
        return cls(interface, Bookmark(video, started, title, top=[Lead("top", token)]))

    async def pages(self, limit: int | None) -> AsyncIterator[None]:
        """Read `limit` more comments, or all, pausing after each page."""
        goal = limits.COMMENTS.most if limit is None else min(len(self.comments) + limit, limits.COMMENTS.most)
        while len(self.comments) < goal and (lead := self._bookmark.next_lead()):
            ask = self._interface.replies if lead.lane == "replies" else self._interface.threads
            listing = await ask(lead.token)
            if not self.comments and listing == Listing():
                raise site_changed("its first page of comments is empty")
            self._take_page(lead, listing, goal)
            stated = self._bookmark.stated_total
            self._interface.progress(
                "comments", len(self.comments), stated and max(min(stated, goal), len(self.comments))
            )
            yield

    def thread(self) -> Thread:
        """What is read so far. Later pages leave it as it is."""
        bookmark = self._bookmark
        open_roots = bookmark.open_roots()
        roots: dict[str | None, str] = {}
        comments = []
        for comment in self.comments.values():
            root = roots[comment.id] = roots.get(comment.parent, comment.id)
            comments.append(msgspec.structs.replace(comment, all_replies_read=root not in open_roots))
        # The stated total lags behind new comments, and "read 52 of 50" would look like a fault.
        total = None if bookmark.stated_total is None else max(bookmark.stated_total, len(comments))
        return Thread(comments, bookmark.title, watch_url(bookmark.video), total)

    def resume(self) -> str | None:
        """The bookmark as text, or None when nothing is left to read."""
        is_over = not self._bookmark.next_lead() or len(self.comments) >= limits.COMMENTS.most
        return None if is_over else msgspec.json.encode(self._bookmark).decode()

    def _take_page(self, lead: Lead, listing: Listing, goal: int) -> None:
        before = len(self.comments)
        for place, entry in enumerate(listing.entries):
            if len(self.comments) >= goal:
                return  # The lead stays, so that reading on asks for this page again.
            self._take(entry, lead, lead.parent, self._bookmark.newest_seen + place)
        self._bookmark.finish(lead)
        self._asked.add(lead.token)
        if lead.lane == "newest":
            self._bookmark.newest_seen += len(listing.entries)
        if lead.lane == "top":
            self._bookmark.top_pages += 1
            if self._bookmark.top_pages == 1:
                lead = self._read_header(lead, listing)
        if listing.next_token and (lead.lane != "top" or self._wants_more_of_top(goal)):
            stale = 0 if len(self.comments) > before else lead.stale + 1
            self._follow(msgspec.structs.replace(lead, token=listing.next_token, stale=stale))
        elif lead.root and not listing.entries:
            self._bookmark.cut_short.add(lead.root)

    def _read_header(self, lead: Lead, listing: Listing) -> Lead:
        """Note the total and open Newest. Where there is no such order, the list at hand has to stand for it."""
        if listing.header and listing.header.count_text:
            self._bookmark.stated_total = parse_count(str(listing.header.count_text))
        token = listing.newest_token()
        if not token:
            return msgspec.structs.replace(lead, lane="newest")
        if listing.entries or self._bookmark.stated_total:
            self._follow(Lead("newest", token))
        return lead

    def _wants_more_of_top(self, goal: int) -> bool:
        """Not when the whole thread is going to be read, since Newest holds all that Top does."""
        stated = self._bookmark.stated_total
        return self._bookmark.top_pages < TOP_PAGES and (stated is None or stated > goal)

    def _follow(self, lead: Lead) -> None:
        if lead.token not in self._asked and lead.stale <= STALE_PAGES[lead.lane]:
            self._bookmark.lane(lead.lane).append(lead)
        elif lead.root:
            self._bookmark.cut_short.add(lead.root)

    def _take(self, entry: Entry, lead: Lead, parent: str | None, place: int) -> None:
        """Keep a comment and the replies that came with it. `place` counts down the Newest list."""
        comment = self._comment(entry, parent, lead.lane == "newest", place)
        known = self.comments.setdefault(comment.id, comment)
        if known is not comment and lead.lane == "newest" and not (parent or known.pinned):
            known.time = comment.time  # Only Newest tells its order.
        under = Lead(lead.lane, "", comment.id, lead.root or comment.id)
        for reply in entry.replies.entries:
            self._take(reply, under, comment.id, place)
        if entry.replies.next_token and known is comment:
            self._follow(msgspec.structs.replace(under, lane="replies", token=entry.replies.next_token))

    def _comment(self, entry: Entry, parent: str | None, in_newest: bool, place: int) -> Comment:
        properties, author, likes = (
            entry.entity.properties,
            entry.entity.author,
            entry.entity.toolbar.like_count_notliked,
        )
        if parent:
            order = FIRST_REPLY + len(self.comments)
        else:
            order = FIRST_REPLY - 1 - place if in_newest and not entry.pinned else 0
        return Comment(
            id=properties.comment_id,
            text=properties.content.content,
            time=time_from_age(properties.published_time, self._bookmark.started, order),
            parent=parent,
            author=author.display_name,
            likes=None if likes is None else parse_count(likes) or 0,
            permalink=permalink(self._bookmark.video, properties.comment_id),
            pinned=entry.pinned,
            by_creator=author.is_creator,
        )
