"""One reply of the api, turned into comments and the tokens that page on."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

import msgspec

from gistmark.errors import GistmarkError
from gistmark.sources.youtube import schema

NEWEST = 1  # The place of that order in the sort menu, whose words are translated.


@dataclass
class ListedComment:
    """A comment, with the replies that came along and the token for its others."""

    entity: schema.CommentEntity
    pinned: bool
    replies: "CommentList"


@dataclass
class CommentList:
    entries: list[ListedComment] = field(default_factory=list)
    next_token: str | None = None
    header: schema.CommentsHeader | None = None
    has_end_note: bool = False
    """A page with nothing but this note is the end of its list, and did not come back empty by mistake."""


def newest_token(sort_menu: Any) -> str | None:
    orders = (sort_menu or {}).get("sortFilterSubMenuRenderer", {}).get("subMenuItems", [])
    return token_in(orders[NEWEST]) if len(orders) > NEWEST else None


def site_changed(detail: str) -> GistmarkError:
    message = f"YouTube's answer is not in the shape that Gistmark knows ({detail}). Updating Gistmark may fix this."
    return GistmarkError("site-changed", message)


def read_comment_list(text: str) -> CommentList:
    """A page of threads or of replies."""
    with known_shape():
        reply = msgspec.json.decode(text, type=schema.ListReply)
    entities = {
        mutation.entity_key: mutation.payload.comment_entity_payload
        for mutation in reply.framework_updates.entity_batch_update.mutations
        if mutation.payload and mutation.payload.comment_entity_payload
    }
    items: list[schema.ListItem] = []
    for endpoint in reply.on_response_received_endpoints:
        if action := endpoint.reload_continuation_items_command or endpoint.append_continuation_items_action:
            items += action.continuation_items
    listing = _comment_list(items, entities)
    if not listing.entries and (entities or any(map(_should_be_comment, items))):
        raise site_changed("its list and its texts do not match")
    return listing


def _comment_list(items: list[schema.ListItem], entities: dict[str, schema.CommentEntity]) -> CommentList:
    listing = CommentList()
    for item in items:
        listing.header = item.comments_header_renderer or listing.header
        listing.next_token = token_in(item.continuation_item_renderer) or listing.next_token
        listing.has_end_note |= item.comment_filter_context_view_model is not None
        thread = item.comment_thread_renderer
        if keys := thread.comment_view_model if thread else item.comment_view_model:
            keys = keys.comment_view_model or keys
            if entity := entities.get(keys.comment_key or ""):
                replies = thread.replies.comment_replies_renderer if thread and thread.replies else schema.Replies()
                inner = _comment_list(replies.sub_threads or replies.contents, entities)
                listing.entries.append(ListedComment(entity, bool(keys.pinned_text), inner))
    return listing


def _should_be_comment(item: schema.ListItem) -> bool:
    others = (
        item.comments_header_renderer,
        item.continuation_item_renderer,
        item.message_renderer,
        item.comment_filter_context_view_model,
    )
    return all(other is None for other in others)


def token_in(value: Any) -> str | None:
    """The token may be under an endpoint, a button or a list of commands, so search the whole subtree."""
    if isinstance(value, dict):
        command = value.get("continuationCommand")
        if isinstance(command, dict) and isinstance(token := command.get("token"), str):
            return token
        value = list(value.values())
    return next(filter(None, map(token_in, value)), None) if isinstance(value, list) else None


@contextmanager
def known_shape() -> Iterator[None]:
    try:
        yield
    except (KeyError, TypeError) as error:
        raise site_changed(f"no {error}") from error
    except (msgspec.DecodeError, RecursionError) as error:
        raise site_changed(str(error)) from error
