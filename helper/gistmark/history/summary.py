"""The result types of a history. A field that depends on an unread text is None."""

from typing import Any, Literal

import msgspec

Change = Literal["added", "removed"]
Fate = Literal["surviving", "extinct"]
Place = Literal["prose", "reference", "comment", "markup"]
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
    """The seconds that its words stood, from their first writing to that removal."""
    restored: bool = False
    """Whether the edit put back words that had stood before. `added_by` is then their first author's revision."""
    reworded: bool = False
    """Whether `removed_by` took out less than half of the words, or only some around those that the edit added."""
    elsewhere: bool = False
    """Whether the phrase survives only at another place, as the label's own words are gone."""
    folded: bool = False
    weight: float = 0
    """How well it would serve as a surviving or extinct topic."""


class Topic(msgspec.Struct):
    text: str
    weight: float


class Row(msgspec.Struct, kw_only=True, gc=False):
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
    """The revision that undid the edit, whether or not it was put back."""
    restored_by: int | None
    """The revision that put it back for good. The edit then does not count as reverted."""
    restores: int | None
    """The older revision that this one goes back to, exactly or nearly."""
    section: str | None = None
    """The heading that the edit's main change stands under. That of the lead is empty."""
    summary: str | None = None
    """The editor's own account of the edit, without its section and with links as their text."""
    summary_folded: bool = False
    topics: list[Topic] = []
    """The subjects of the sentences that the edit worked on. A period's popular topics are the sum of its rows'."""


class MentionedRevision(msgspec.Struct):
    id: int
    time: str
    user: str | None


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


class WarTurn(msgspec.Struct, kw_only=True):
    revision: int
    change: Change
    """What it did with the war's `text`."""
    time: str
    user: str | None
    summary: str | None
    summary_folded: bool


class EditWar(msgspec.Struct, kw_only=True):
    text: str
    rival: str | None
    """The wording that the other side put in its place, if any."""
    stands: Literal["text", "rival", "neither"] | None
    came: int
    went: int
    revisions: list[int]
    users: list[str]
    added_by: list[str]
    """The editors who put the text in, the most active first."""
    removed_by: list[str]
    turns: list[WarTurn]
    settled: WarTurn | None
    """The later edit that left the text otherwise than the last turn did, if one has."""
    folded: bool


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
    vandalism: list[EditWar]
    """Changes that were made again and again with no reason given, and reverted."""
    branches: BranchStatistics | None
    popular: list[Topic]
    surviving: list[Label]
    extinct: list[Label]
    mentioned: list[MentionedRevision] = []
    """The revisions outside `revisions` that its rows and labels refer to."""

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
    earliest: str | None = None
    """The time of the first of those, if it is known."""
    place: Place = "prose"
    mentions: int = 0
    """How often the text has the phrase after this change."""
    brief: bool = False
    """Whether this is a removal that was undone within the hour, or the edit that undid it."""


class Attribution(msgspec.Struct, kw_only=True):
    """The revision in which some words are first seen."""

    revision: int
    time: str
    user: str | None
    """None if the name is hidden, or the revision before is hidden or unread."""
    exact: bool
    """False if an unread or hidden revision may have written the words."""
    earliest: str | None
    """They were written between this time and `time`. None if older revisions are not even listed."""


class PhraseHistory(msgspec.Struct, kw_only=True):
    title: str
    index_url: str | None
    phrase: str
    revision: int | None = None
    """The current one."""
    searched: str | None = None
    """The paragraph that was looked for, where the phrase has several."""
    complete: bool
    stands: bool | None
    places: list[Place] = []
    """Where the current text has it. In a hidden comment alone, it does not stand."""
    written: Attribution | None = None
    """Who first wrote it, or most of its words."""
    first_wording: str | None = None
    """Their sentence, where it did not yet have the whole phrase."""
    reworded: list[Attribution] = []
    reads_now: str | None = None
    """For a phrase that is gone, the current sentence that has most of its words."""
    sightings: list[Sighting]

    def to_dict(self) -> dict[str, Any]:
        plain: dict[str, Any] = msgspec.to_builtins(self)
        return plain
