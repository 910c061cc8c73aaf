"""The parts of YouTube's replies that Gistmark reads. Everything else is skipped while decoding."""

from typing import Any

import msgspec


class Shape(msgspec.Struct, rename="camel"):
    """Fields without a default are those whose loss means that the interface has changed."""


class Run(Shape):
    text: str = ""


class Text(Shape):
    runs: list[Run] = []
    simple_text: str = ""

    def __str__(self) -> str:
        return self.simple_text or "".join(run.text for run in self.runs)


class CommentKeys(Shape):
    """Lists hold no text, only keys to the entities. A thread wraps them once more than a flat reply does."""

    comment_key: str | None = None
    pinned_text: str | None = None
    comment_view_model: "CommentKeys | None" = None


class Replies(Shape):
    contents: "list[Item]" = []
    """The flat layout."""
    sub_threads: "list[Item]" = []
    """The threaded layout."""


class RepliesBox(Shape):
    comment_replies_renderer: Replies


class CommentThread(Shape):
    comment_view_model: CommentKeys
    replies: RepliesBox | None = None


class Header(Shape):
    count_text: Text | None = None
    sort_menu: dict[str, Any] = {}


class Item(Shape):
    """One of these is set, or none in an item of a kind that we do not know."""

    comment_thread_renderer: CommentThread | None = None
    comment_view_model: CommentKeys | None = None
    continuation_item_renderer: dict[str, Any] | None = None
    comments_header_renderer: Header | None = None
    message_renderer: dict[str, Any] | None = None


class Items(Shape):
    continuation_items: list[Item] = []


class Endpoint(Shape):
    reload_continuation_items_command: Items | None = None
    append_continuation_items_action: Items | None = None


class Content(Shape):
    content: str = ""


class Properties(Shape):
    comment_id: str
    content: Content
    published_time: str = ""


class Author(Shape):
    display_name: str | None = None
    is_creator: bool = False


class Toolbar(Shape):
    like_count_notliked: str | None = None


class CommentEntity(Shape):
    properties: Properties
    author: Author = msgspec.field(default_factory=Author)
    toolbar: Toolbar = msgspec.field(default_factory=Toolbar)


class Payload(Shape):
    comment_entity_payload: CommentEntity | None = None


class Mutation(Shape):
    entity_key: str
    payload: Payload | None = None


class Batch(Shape):
    mutations: list[Mutation] = []


class Updates(Shape):
    entity_batch_update: Batch = msgspec.field(default_factory=Batch)


class ListReply(Shape):
    on_response_received_endpoints: list[Endpoint] = []
    framework_updates: Updates = msgspec.field(default_factory=Updates)


class Section(Shape):
    section_identifier: str | None = None
    contents: list[Item] = []


class VideoInfo(Shape):
    title: Text | None = None


class WatchPart(Shape):
    item_section_renderer: Section | None = None
    video_primary_info_renderer: VideoInfo | None = None


class WatchReply(Shape):
    contents: dict[str, Any]
