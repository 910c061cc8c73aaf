"""Paging through a video's comments, one request at a time."""

from collections.abc import AsyncIterator, Iterable
from datetime import UTC, datetime

import msgspec

from gistmark import limits
from gistmark.comments.thread import Comment, Thread
from gistmark.sources.counts import parse_count
from gistmark.sources.youtube.ages import time_from_age
from gistmark.sources.youtube.api import YouTubeApi
from gistmark.sources.youtube.comment_list import CommentList, ListedComment, newest_token, site_changed
from gistmark.sources.youtube.cursor import TOP_PAGES, Cursor, PendingPage
from gistmark.sources.youtube.links import permalink, watch_url

# Paging can go round for ever on fresh tokens. Newest is given longer, as it repeats what Top has brought.
# Two pages is a choice: one page of repeats is normal when new comments shift the list.
STALE_PAGES = {"top": 2, "replies": 2, "newest": TOP_PAGES + 2}
# Among comments of one age, those seen only in Top come first, then those in Newest by its order, then replies.
FIRST_REPLY = limits.COMMENTS.most


class VideoReader:
    def __init__(self, api: YouTubeApi, cursor: Cursor, known: Iterable[Comment] = ()) -> None:
        self.comments = {comment.id: comment for comment in known}
        self._api = api
        self._cursor = cursor
        self._asked: set[str] = set()

    @classmethod
    async def start(cls, api: YouTubeApi, video: str) -> "VideoReader":
        first = await api.watch(video)
        started = datetime.now(UTC).replace(microsecond=0)
        return cls(
            api, Cursor(video, started, first.title, newest_token=first.newest, top=[PendingPage("top", first.top)])
        )

    async def pages(self, limit: int | None) -> AsyncIterator[None]:
        """Read `limit` more comments, or all, pausing after each page."""
        goal = limits.COMMENTS.most if limit is None else min(len(self.comments) + limit, limits.COMMENTS.most)
        while len(self.comments) < goal and (page := self._cursor.next_page()):
            ask = self._api.replies if page.list_name == "replies" else self._api.threads
            listing = await ask(page.token)
            if not self.comments and listing == CommentList():
                raise site_changed("its first page of comments is empty")
            self._take_page(page, listing, goal)
            stated = self._cursor.stated_total
            self._api.progress("comments", len(self.comments), stated and max(min(stated, goal), len(self.comments)))
            yield

    def thread(self) -> Thread:
        """What is read so far. Later pages leave it as it is."""
        cursor = self._cursor
        open_roots = cursor.open_roots()
        roots: dict[str | None, str] = {}
        comments = []
        for comment in self.comments.values():
            root = roots[comment.id] = roots.get(comment.parent, comment.id)
            comments.append(msgspec.structs.replace(comment, all_replies_read=root not in open_roots))
        # The stated total lags behind new comments, and "read 52 of 50" would look like a bug.
        total = None if cursor.stated_total is None else max(cursor.stated_total, len(comments))
        return Thread(comments, cursor.title, watch_url(cursor.video), total)

    def resume(self) -> str | None:
        """The cursor as text, or None when nothing is left to read."""
        is_over = not self._cursor.next_page() or len(self.comments) >= limits.COMMENTS.most
        return None if is_over else msgspec.json.encode(self._cursor).decode()

    def _take_page(self, page: PendingPage, listing: CommentList, goal: int) -> None:
        before = len(self.comments)
        for place, entry in enumerate(listing.entries):
            if len(self.comments) >= goal:
                return  # The page stays, so that reading on asks for this page again.
            self._take(entry, page, page.parent, self._cursor.newest_seen + place)
        self._cursor.finish(page)
        self._asked.add(page.token)
        if page.list_name == "newest":
            self._cursor.newest_seen += len(listing.entries)
        if page.list_name == "top":
            self._cursor.top_pages += 1
            if self._cursor.top_pages == 1:
                page = self._read_header(page, listing)
        if listing.next_token and (page.list_name != "top" or self._wants_more_of_top(goal)):
            stale = 0 if len(self.comments) > before else page.stale + 1
            self._follow(msgspec.structs.replace(page, token=listing.next_token, stale=stale))
        elif page.root and not listing.entries:
            self._cursor.cut_short.add(page.root)

    def _read_header(self, page: PendingPage, listing: CommentList) -> PendingPage:
        """Note the total and open Newest. Where there is no such order, the list at hand has to stand for it."""
        if listing.header and listing.header.count_text:
            self._cursor.stated_total = parse_count(str(listing.header.count_text))
        token = newest_token(listing.header and listing.header.sort_menu) or self._cursor.newest_token
        if not token:
            return msgspec.structs.replace(page, list_name="newest")
        if listing.entries or self._cursor.stated_total:
            self._follow(PendingPage("newest", token))
        return page

    def _wants_more_of_top(self, goal: int) -> bool:
        """Not when the whole thread is going to be read, since Newest holds all that Top does."""
        stated = self._cursor.stated_total
        return self._cursor.top_pages < TOP_PAGES and (stated is None or stated > goal)

    def _follow(self, page: PendingPage) -> None:
        if page.token not in self._asked and page.stale <= STALE_PAGES[page.list_name]:
            self._cursor.queue(page.list_name).append(page)
        elif page.root:
            self._cursor.cut_short.add(page.root)

    def _take(self, entry: ListedComment, page: PendingPage, parent: str | None, place: int) -> None:
        """Keep a comment and the replies that came with it. `place` counts down the Newest list."""
        comment = self._comment(entry, parent, page.list_name == "newest", place)
        known = self.comments.setdefault(comment.id, comment)
        if known is not comment and page.list_name == "newest" and not (parent or known.pinned):
            known.time = comment.time  # Only Newest tells its order.
        under = PendingPage(page.list_name, "", comment.id, page.root or comment.id)
        for reply in entry.replies.entries:
            self._take(reply, under, comment.id, place)
        if entry.replies.next_token and known is comment:
            self._follow(msgspec.structs.replace(under, list_name="replies", token=entry.replies.next_token))

    def _comment(self, entry: ListedComment, parent: str | None, in_newest: bool, place: int) -> Comment:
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
            time=time_from_age(properties.published_time, self._cursor.started, order),
            parent=parent,
            author=author.display_name,
            likes=None if likes is None else parse_count(likes) or 0,
            permalink=permalink(self._cursor.video, properties.comment_id),
            pinned=entry.pinned,
            by_creator=author.is_creator,
        )
