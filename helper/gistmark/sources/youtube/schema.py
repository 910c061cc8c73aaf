"""The parts of YouTube's replies that Gistmark reads. Everything else is skipped while decoding."""

from typing import Any

import msgspec


class Renderer(msgspec.Struct, rename="camel"):
    """Fields without a default are those whose loss means that the interface has changed."""


class TextRun(Renderer):
    text: str = ""


class FormattedText(Renderer):
    runs: list[TextRun] = []
    simple_text: str = ""

    def __str__(self) -> str:
        return self.simple_text or "".join(run.text for run in self.runs)


class CommentKeys(Renderer):
    """Lists hold no text, only keys to the entities. A thread wraps them once more than a flat reply does."""

    comment_key: str | None = None
    pinned_text: str | None = None
    comment_view_model: "CommentKeys | None" = None


class Replies(Renderer):
    contents: "list[ListItem]" = []
    """The flat layout."""
    sub_threads: "list[ListItem]" = []
    """The threaded layout."""


class RepliesBox(Renderer):
    comment_replies_renderer: Replies


class CommentThread(Renderer):
    comment_view_model: CommentKeys
    replies: RepliesBox | None = None


class CommentsHeader(Renderer):
    count_text: FormattedText | None = None
    sort_menu: dict[str, Any] = {}


class ListItem(Renderer):
    """One of these is set, or none in an item of a kind that we do not know."""

    comment_thread_renderer: CommentThread | None = None
    comment_view_model: CommentKeys | None = None
    continuation_item_renderer: dict[str, Any] | None = None
    comments_header_renderer: CommentsHeader | None = None
    message_renderer: dict[str, Any] | None = None
    comment_filter_context_view_model: dict[str, Any] | None = None
    """A line about the sort order, which ends a list and may be all of its last page."""


class Items(Renderer):
    continuation_items: list[ListItem] = []


class Endpoint(Renderer):
    reload_continuation_items_command: Items | None = None
    append_continuation_items_action: Items | None = None


class Content(Renderer):
    content: str = ""


class Properties(Renderer):
    comment_id: str
    content: Content
    published_time: str = ""


class CommentAuthor(Renderer):
    display_name: str | None = None
    is_creator: bool = False


class Toolbar(Renderer):
    like_count_notliked: str | None = None


class CommentEntity(Renderer):
    properties: Properties
    author: CommentAuthor = msgspec.field(default_factory=CommentAuthor)
    toolbar: Toolbar = msgspec.field(default_factory=Toolbar)


class Payload(Renderer):
    comment_entity_payload: CommentEntity | None = None


class Mutation(Renderer):
    entity_key: str
    payload: Payload | None = None


class EntityBatch(Renderer):
    mutations: list[Mutation] = []


class Updates(Renderer):
    entity_batch_update: EntityBatch = msgspec.field(default_factory=EntityBatch)


class ListReply(Renderer):
    on_response_received_endpoints: list[Endpoint] = []
    framework_updates: Updates = msgspec.field(default_factory=Updates)


class ItemSection(Renderer):
    section_identifier: str | None = None
    contents: list[ListItem] = []


class VideoInfo(Renderer):
    title: FormattedText | None = None


class WatchPart(Renderer):
    item_section_renderer: ItemSection | None = None
    video_primary_info_renderer: VideoInfo | None = None


class WatchReply(Renderer):
    contents: dict[str, Any] | None = None
    current_video_endpoint: dict[str, Any] | None = None
    engagement_panels: list[Any] = []
