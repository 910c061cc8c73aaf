"""The phrases and addresses that the reports on a period's changes share."""

from collections import Counter
from datetime import UTC, datetime
from typing import get_args
from urllib.parse import urlencode

from gistmark.history.changes.summary import (
    ChangeKind,
    ChangeSummary,
    MarkupChange,
    MarkupKind,
    PeriodRevision,
    Reason,
    ReviewItem,
    SectionChanges,
    UnreadSpan,
)
from gistmark.reports.formatting import counted, web_address

REVIEWED = 10
"""How many changes to check are printed. The JSON and the page have them all."""
FOLDED = "Left out, as it may be vandalism or a private name. See the diff."
SIGNS: dict[ChangeKind, str] = {"added": "+", "removed": "−", "reworded": "~"}

_REASONS: dict[Reason, str] = {
    "number": "a number changed",
    "date": "a date changed",
    "name": "a name changed",
    "negation": "a negation came or went",
    "opposite": "a word became its opposite",
    "reference-removed": "a reference was removed",
    "reference-unchanged": "the claim changed but its reference did not",
}
_MARKUP_NOUNS: dict[MarkupKind, tuple[str, str]] = {
    "image": ("image", "images"),
    "reference": ("reference", "references"),
    "tag": ("tag or template", "tags or templates"),
    "category": ("category", "categories"),
    "comment": ("hidden comment", "hidden comments"),
    "redirect": ("redirect", "redirects"),
    "wikitext": ("line of markup", "lines of markup"),
}
_DAYS_IN = {"year": 365.25, "month": 365.25 / 12, "day": 1, "hour": 1 / 24, "minute": 1 / 1440}

Credit = tuple[str, str | None]
"""Words, and the address that they link to."""


class Credits:
    """Names the revisions of a summary, with the addresses of their diffs."""

    def __init__(self, summary: ChangeSummary) -> None:
        self._summary = summary
        self._revisions = {revision.id: revision for revision in summary.revisions}

    def of(self, revisions: list[int], unread: UnreadSpan | None) -> list[Credit]:
        found = [(self._byline(self._revisions[id]), self._address(diff="prev", oldid=id)) for id in revisions]
        if unread:
            first, last = (self._revisions[id].time[:10] for id in (unread.after, unread.until))
            words = f"an unread or hidden edit, {first} to {last}"
            found.append((words, self._address(diff=unread.until, oldid=unread.after)))
        return found

    def of_review(self, item: ReviewItem) -> list[Credit]:
        if item.revision is None:
            return self.of([], item.unread)
        revision = self._revisions[item.revision]
        found = [(f"{words} ({_age(revision.time)})", address) for words, address in self.of([revision.id], None)]
        undo = self._address(title=self._summary.title, action="edit", undoafter=revision.previous, undo=revision.id)
        return [*found, ("undo", undo)] if undo and revision.previous else found

    def whole_diff(self) -> str | None:
        base, end = self._summary.base, self._summary.end
        return self._address(diff=end.id, oldid=base.id) if base and end and base != end else None

    def _byline(self, revision: PeriodRevision) -> str:
        byline = f"{revision.user or 'a hidden user'}, {revision.time[:10]}"
        return byline if web_address(self._summary.index_url) else f"{byline}, revision {revision.id}"

    def _address(self, **query: object) -> str | None:
        index_url = web_address(self._summary.index_url)
        return index_url and f"{index_url}?{urlencode(query)}"


def extent(summary: ChangeSummary) -> str:
    if not summary.end:
        return "The page did not exist yet."
    if not summary.edits:
        return f"No edits in this period. The last one before it was on {summary.end.time[:10]}."
    start = f"the text of {summary.base.time[:10]}" if summary.base else "the page's creation"
    span = f"{counted(summary.edits, 'edit')}, from {start} to the text of {summary.end.time[:10]}."
    return span if summary.sections or other_changes(summary) else f"{span} On balance nothing changed."


def heading(section: SectionChanges) -> str:
    return "A section whose heading is left out" if section.folded else section.heading or "Lead"


def reasons(item: ReviewItem) -> str:
    more = [f"{counted(item.others, 'more such change')} in this edit"] if item.others else []
    return "; ".join([*map(_REASONS.__getitem__, item.reasons), *more])


def markup_name(change: MarkupChange) -> str:
    return _MARKUP_NOUNS[change.what][0]


def other_changes(summary: ChangeSummary) -> str:
    """Images, references, tags and the rest, in a line."""
    counts = Counter((change.what, change.kind) for change in summary.markup)
    parts = [
        f"{counted(counts[what, kind], *nouns)} {'changed' if kind == 'reworded' else kind}"
        for what, nouns in _MARKUP_NOUNS.items()
        for kind in get_args(ChangeKind)
        if counts[what, kind]
    ]
    if summary.moved:
        parts.append(f"{counted(summary.moved, 'sentence')} moved")
    return ", ".join(parts)


def _age(time: str) -> str:
    days = (datetime.now(UTC) - datetime.fromisoformat(time)).total_seconds() / 86_400
    ages = (counted(int(days / length), unit) for unit, length in _DAYS_IN.items() if days >= length)
    return f"{next(ages, 'less than a minute')} ago"
