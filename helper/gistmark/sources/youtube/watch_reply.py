"""YouTube's reply about a video, turned into its title and the tokens that lead to its comments."""

from typing import Any, NamedTuple

import msgspec

from gistmark.errors import GistmarkError
from gistmark.sources.youtube import schema
from gistmark.sources.youtube.comment_list import known_shape, newest_token, site_changed, token_in

SECTION = "comment-item-section"
SIDE_PANEL = "engagement-panel-comments-section"


class FirstTokens(NamedTuple):
    title: str | None
    top: str
    newest: str | None = None
    """Only the side panel gives this here. Under the video it comes with the first page of comments."""


def read_watch(text: str) -> FirstTokens:
    with known_shape():
        reply = msgspec.json.decode(text, type=schema.WatchReply)
        # An age-restricted video comes without any column for a viewer who is not signed in.
        is_bare = reply.contents is None and reply.current_video_endpoint is not None
        columns = {} if is_bare else (reply.contents or {})["twoColumnWatchNextResults"]
        parts = msgspec.convert(_below(columns, "results", "results", "contents") or [], list[schema.WatchPart])
        panel = _side_panel(reply)
        listed = _below(panel, "content", "sectionListRenderer", "contents") or []
        panel_items = _comment_items(msgspec.convert(listed, list[schema.WatchPart]))
    info = next((part.video_primary_info_renderer for part in parts if part.video_primary_info_renderer), None)
    title = str(info.title) if info and info.title else None
    items = _comment_items(parts)
    if token := _first_token(items):
        return FirstTokens(title, token)
    if token := _first_token(panel_items):
        return FirstTokens(
            title, token, newest_token(_below(panel, "header", "engagementPanelTitleHeaderRenderer", "menu"))
        )
    if any(item.message_renderer is not None for item in items + panel_items):
        raise GistmarkError("comments-disabled", "Comments are turned off for this video.")
    if "conversationBar" in columns:
        raise GistmarkError("comments-disabled", "This stream has a live chat in place of comments.")
    if not parts:
        raise GistmarkError("comments-disabled", "YouTube gives no comments for this video.")
    if not info and len(parts) == 1:  # A lone notice stands where the title and the description would.
        raise GistmarkError("not-found", "YouTube does not show this video. It may be private or removed.")
    raise site_changed("no comment section")


def _side_panel(reply: schema.WatchReply) -> Any:
    panels = (_below(panel, "engagementPanelSectionListRenderer") for panel in reply.engagement_panels)
    return next((panel for panel in panels if _below(panel, "targetId") == SIDE_PANEL), None)


def _comment_items(parts: list[schema.WatchPart]) -> list[schema.ListItem]:
    """Only this section leads to comments; tokens elsewhere page through other things."""
    sections = [part.item_section_renderer for part in parts if part.item_section_renderer]
    return [item for section in sections if section.section_identifier == SECTION for item in section.contents]


def _first_token(items: list[schema.ListItem]) -> str | None:
    return token_in([item.continuation_item_renderer for item in items])


def _below(value: Any, *keys: str) -> Any:
    for key in keys:
        value = value.get(key) if isinstance(value, dict) else None
    return value
