"""The result of `summarize_changes`."""

from typing import Any, Literal

import msgspec

ChangeKind = Literal["added", "removed", "reworded"]
MarkupKind = Literal["image", "reference", "tag", "category", "comment", "redirect", "wikitext"]
Reason = Literal["number", "date", "name", "negation", "opposite", "reference-removed", "reference-unchanged"]


class PeriodRevision(msgspec.Struct):
    id: int
    previous: int | None
    """The revision just before, which the wiki's undo needs."""
    time: str
    user: str | None


class UnreadSpan(msgspec.Struct, frozen=True):
    """A change was made after one revision, and no later than another. The texts between are unread or hidden."""

    after: int
    until: int


class MarkedText(msgspec.Struct):
    """A stretch of a changed sentence."""

    text: str
    change: Literal["added", "removed"] | None = None


class Credited(msgspec.Struct, kw_only=True):
    revisions: list[int]
    """The edits that are known to have made the change, oldest first."""
    unread: UnreadSpan | None = None
    """Where the rest of the change was made."""
    folded: bool = False
    """Whether the words may be vandalism or a private name."""


class TextChange(Credited, kw_only=True):
    kind: ChangeKind
    text: str
    """The new wording, or the sentences that were removed."""
    before: str | None
    """The old wording of a reworded sentence."""
    parts: list[MarkedText]
    """Both wordings in one, with the changed words marked."""
    field: str | None = None
    """What the text is the value of, in an infobox or a table."""
    minor: bool = False
    """Whether only spelling, case or punctuation changed."""


class SectionChanges(msgspec.Struct):
    heading: str
    """Empty for the lead."""
    changes: list[TextChange]
    folded: bool = False
    """Whether the heading itself is folded."""


class MarkupChange(Credited, kw_only=True):
    what: MarkupKind
    kind: ChangeKind
    text: str
    before: str | None
    parts: list[MarkedText]


class ReviewItem(msgspec.Struct, kw_only=True):
    revision: int | None
    """None while the edit is not known."""
    unread: UnreadSpan | None
    text: str
    """The new words. Empty if words or a reference were only removed."""
    replaces: str
    """The old words, or the removed reference."""
    reasons: list[Reason]
    parts: list[MarkedText]
    """The sentence, with this change marked."""
    section: str
    field: str | None
    others: int = 0
    """How many more changes of the same edit have a reason to be listed."""
    folded: bool = False


class ChangeSummary(msgspec.Struct, kw_only=True):
    title: str
    index_url: str | None
    base: PeriodRevision | None
    """The revision that the period starts from. None if the period includes the page's creation."""
    end: PeriodRevision | None
    """The revision that the period ends with. None if the page did not exist by then."""
    edits: int | None
    """None until the whole period is listed."""
    complete: bool
    """Whether every text of the period has been read, but for hidden ones."""
    review: list[ReviewItem] = []
    """Most in need of a look first."""
    sections: list[SectionChanges] = []
    markup: list[MarkupChange] = []
    moved: int = 0
    """How many sentences only changed their place."""
    revisions: list[PeriodRevision] = []
    """Every revision that the lists above name."""

    def to_dict(self) -> dict[str, Any]:
        plain: dict[str, Any] = msgspec.to_builtins(self)
        return plain
