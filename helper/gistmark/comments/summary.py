"""What a thread comes down to."""

from typing import Any, Literal

import msgspec

from gistmark.comments.thread import Comment

Reason = Literal["informative", "representative", "echoed", "minority", "liked", "question", "ranked"]


class Pick(msgspec.Struct):
    id: str
    text: str
    theme: int
    sentence: str
    """The best sentence of the text, verbatim."""
    reasons: list[Reason]
    speaks_for: list[str]
    """The other comments that say much the same, nearest first. It does not depend on k."""
    author: str | None = None
    time: str | None = None
    likes: int | None = None
    permalink: str | None = None
    parent: Comment | None = None


class Theme(msgspec.Struct):
    id: int
    label: str
    members: list[str]
    rest: bool = False
    """Whether this is the last theme, which holds the comments that fit no other."""


class Question(msgspec.Struct):
    id: str
    """The comment that asks it best."""
    text: str
    members: list[str]
    answered: bool | None
    """Whether the creator replied; None while some replies are unread."""


class Moment(msgspec.Struct):
    seconds: int
    label: str
    members: list[str]


class CommentSummary(msgspec.Struct, kw_only=True):
    title: str | None
    url: str | None
    total: int
    stated_total: int | None
    method: str
    engine: Literal["encoder", "words"]
    language: str | None
    picks: list[Pick]
    themes: list[Theme]
    most_liked: Comment | None = None
    questions: list[Question] = []
    moments: list[Moment] = []
    cohesion: float | None = None
    separation: float | None = None

    def to_dict(self) -> dict[str, Any]:
        plain: dict[str, Any] = msgspec.to_builtins(self)
        return plain
