"""Comments that a page states only in schema.org's JSON-LD, as pages that draw them by script do for crawlers."""

from contextlib import suppress
from typing import Any

import msgspec

from gistmark.sources.pages.markup.parsing import parse_html
from gistmark.sources.pages.post import Post

TYPES = ("Comment", "UserComments")


def linked_posts(scripts: list[str]) -> list[Post]:
    posts: list[Post] = []
    pending: list[tuple[Any, Post | None]] = []
    for script in reversed(scripts):
        with suppress(msgspec.DecodeError, RecursionError):  # Broken JSON-LD is common.
            pending.append((msgspec.json.decode(script), None))
    while pending:
        value, parent = pending.pop()
        if isinstance(value, dict):
            if post := _post(value, parent):
                posts.append(post)
                parent = post
            value = list(value.values())
        if isinstance(value, list):
            pending += [(child, parent) for child in reversed(value)]
    return posts


def _post(item: dict[str, Any], parent: Post | None) -> Post | None:
    text = _string(item, "text", "commentText", "description")
    if item.get("@type") not in TYPES or not text:
        return None
    body = parse_html(text).root
    author, likes = item.get("author"), item.get("upvoteCount")
    return Post(
        body,
        body,
        parent=parent,
        author=_string(author, "name") if isinstance(author, dict) else _string(item, "author"),
        time=_string(item, "datePublished", "dateCreated", "commentTime"),
        likes=likes if isinstance(likes, int) else None,
        link=_string(item, "url"),
    )


def _string(item: dict[str, Any], *keys: str) -> str | None:
    return next((item[key] for key in keys if isinstance(item.get(key), str)), None)
