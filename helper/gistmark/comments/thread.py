"""The input types: a comment and a thread, as a source returns them."""

from collections.abc import Iterable

import msgspec


class Comment(msgspec.Struct, omit_defaults=True, gc=False):
    id: str
    text: str
    time: str | None = None
    """ISO 8601."""
    parent: str | None = None
    author: str | None = None
    likes: int | None = None
    permalink: str | None = None
    pinned: bool = False
    by_creator: bool = False
    all_replies_read: bool = False


class Thread(msgspec.Struct):
    comments: list[Comment]
    title: str | None = None
    url: str | None = None
    stated_total: int | None = None
    """How many comments the site says there are."""
    article: str | None = None
    """The text that is commented on, so that quotations of it are not picked."""
    warnings: list[str] = []
    """What the reader should know about how the source was read."""


def is_reply(comment: Comment) -> bool:
    """Flat threads show a reply only by the name that it opens with."""
    return comment.parent is not None or comment.text.startswith(("@", ">"))


def one_each(comments: Iterable[Comment]) -> list[Comment]:
    """Each author's first, so that a count is of people."""
    firsts: dict[tuple[str | None, str], Comment] = {}
    for comment in comments:
        firsts.setdefault((comment.author, "" if comment.author else comment.id), comment)
    return list(firsts.values())
