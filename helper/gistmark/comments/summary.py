"""The result types of a comment summary and a search."""

from typing import Any, Literal

import msgspec

from gistmark.comments.thread import Comment

Reason = Literal["informative", "representative", "echoed", "minority", "liked", "question", "ranked"]
Kind = Literal["opinion", "request", "problem", "question", "joke", "praise"]
RestKind = Literal["praise", "jokes", "questions", "replies", "spam", "other"]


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


class RestPart(msgspec.Struct):
    kind: RestKind
    members: list[str]


class Theme(msgspec.Struct):
    """Under the default method a point: one thing that several people say. Under the paper's, a cluster."""

    id: int
    label: str
    """A point's is a sentence of its lead comment, verbatim. A cluster's is its key terms."""
    members: list[str]
    """A point's come nearest first, beginning with its lead."""
    rest: bool = False
    """Whether this is the last theme, which holds the comments that fit no other."""
    people: int = 0
    """How many different people wrote the members."""
    likes: int | None = None
    """Of all members together; None where the source gives no likes."""
    lead: str | None = None
    kind: Kind | None = None
    opposes: int | None = None
    """The point that says the opposite, where that can be told."""
    parts: list[RestPart] = []
    """What the rest consists of."""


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
    people: int = 0
    """How many different people wrote the comments that were read."""
    most_liked: Comment | None = None
    questions: list[Question] = []
    moments: list[Moment] = []
    cohesion: float | None = None
    separation: float | None = None
    warnings: list[str] = []
    """What was left out or guessed while the source was read and ranked."""
    version: str = ""
    """Of Gistmark."""
    source: str | None = None
    """The file or address, as the command line was given it."""

    def to_dict(self) -> dict[str, Any]:
        plain: dict[str, Any] = msgspec.to_builtins(self)
        return plain


class CommentSearch(msgspec.Struct, kw_only=True):
    title: str | None
    url: str | None
    total: int
    query: str
    by_words: list[Comment]
    by_meaning: list[Comment]
    warnings: list[str]
    version: str
    source: str | None = None
