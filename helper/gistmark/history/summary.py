"""What a history comes down to. A field that depends on an unread text is None."""

from typing import Any, Literal

import msgspec

Change = Literal["added", "removed"]
Fate = Literal["surviving", "extinct"]
Kind = Literal["references", "minor", "blanking"]
Detail = Literal["categories", "files", "languages", "templates", "tables", "links", "move", "spelling", "formatting"]


class Label(msgspec.Struct, omit_defaults=True):
    text: str
    change: Change
    fate: Fate | None
    revision: int
    replaces: str | None = None
    focus: str | None = None
    """The part of the text that changed, where the rest is only its surroundings."""
    context: str | None = None
    """The sentence around the text, or the name of the field that holds it."""
    added_by: int | None = None
    removed_by: int | None = None
    lived: int | None = None
    """Seconds from the phrase's arrival to its removal."""
    folded: bool = False


class Row(msgspec.Struct, kw_only=True):
    id: int
    parent: int | None
    mainstream: bool | None
    reverted: bool | None
    scope: int | None
    kind: Kind | None
    detail: Detail | None = None
    """What a minor edit touched."""
    labels: list[Label]
    time: str
    user: str | None
    bot: bool
    size: int | None
    read: bool
    """Whether the edit could be compared with its parent."""
    hidden: bool
    significant: bool | None
    similarity: float | None
    """Jaccard similarity to the revision before."""
    reverted_by: int | None
    """The first revision that undid the edit, whether or not it was put back."""
    restored_by: int | None
    """The revision that put it back for good. The edit then does not count as reverted."""
    restores: int | None
    """The older revision that this one goes back to, exactly or nearly."""


class Scope(msgspec.Struct):
    id: int
    kind: Literal["mainstream", "branch"]
    revisions: list[int]
    labels: list[Label]


class EditRun(msgspec.Struct):
    """One editor's consecutive edits, labelled by their net change."""

    user: str
    revisions: list[int]
    labels: list[Label]


class EditWar(msgspec.Struct, kw_only=True):
    text: str
    rival: str | None
    """The wording that the other side put in its place, if any."""
    stands: Literal["text", "rival", "neither"] | None
    came: int
    went: int
    revisions: list[int]
    users: list[str]
    folded: bool


class Topic(msgspec.Struct):
    text: str
    weight: float


class BranchStatistics(msgspec.Struct):
    branches: int
    revisions: int
    largest: int


class HistorySummary(msgspec.Struct, kw_only=True):
    title: str
    index_url: str | None
    method: str
    complete: bool
    texts_read: int
    revisions: list[Row]
    scopes: list[Scope]
    runs: list[EditRun]
    wars: list[EditWar]
    branches: BranchStatistics | None
    popular: list[Topic]
    surviving: list[Label]
    extinct: list[Label]

    def to_dict(self) -> dict[str, Any]:
        plain: dict[str, Any] = msgspec.to_builtins(self)
        return plain


class Sighting(msgspec.Struct, kw_only=True):
    revision: int
    change: Change
    time: str
    user: str | None
    exact: bool
    """False when unread or hidden revisions come just before, so that one of them may have made the change."""


class PhraseHistory(msgspec.Struct, kw_only=True):
    title: str
    index_url: str | None
    phrase: str
    complete: bool
    stands: bool | None
    sightings: list[Sighting]

    def to_dict(self) -> dict[str, Any]:
        plain: dict[str, Any] = msgspec.to_builtins(self)
        return plain
