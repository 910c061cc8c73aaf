"""A period's changes in the terminal. Folded text stays out."""

from collections.abc import Iterator
from itertools import groupby

from rich.console import RenderableType
from rich.text import Text

from gistmark.history.changes.summary import ChangeSummary, MarkedText, ReviewItem, SectionChanges, TextChange
from gistmark.reports.changes.formatting import (
    FOLDED,
    REVIEWED,
    SIGNS,
    Credit,
    Credits,
    extent,
    heading,
    other_changes,
    reasons,
)
from gistmark.reports.folded_text import changes_without_folded
from gistmark.reports.formatting import counted, printable_part
from gistmark.reports.terminal import columns, plain, show

# The brackets are those of `git diff --word-diff`, and keep the meaning where there is no colour.
_MARKS = {"added": ("{+%s+}", "blue"), "removed": ("[-%s-]", "yellow"), None: ("%s", "")}


def print_changes(summary: ChangeSummary) -> None:
    summary = changes_without_folded(summary)
    credits = Credits(summary)
    parts: list[RenderableType] = [plain(f"What changed in {summary.title}", "bold"), Text(extent(summary), "dim")]
    if address := credits.whole_diff():
        parts.append(plain(address, "dim"))
    if summary.review:
        rest = f" (the first {REVIEWED} of {len(summary.review):,})" if len(summary.review) > REVIEWED else ""
        parts += [Text(), Text(f"Worth a look{rest}", "bold")]
        for place, item in enumerate(summary.review[:REVIEWED], 1):
            parts += _review_item(place, item, credits)
    for section in summary.sections:
        parts += _section(section, credits)
    minor = sum(change.minor for section in summary.sections for change in section.changes)
    spelling = minor and f"{counted(minor, 'change')} of spelling or punctuation"
    if others := ", ".join(filter(None, [other_changes(summary), spelling or ""])):
        parts += [Text(), Text(f"Also: {others}."), Text("--markdown and --html list these too.", "dim")]
    show(parts)


def _section(section: SectionChanges, credits: Credits) -> Iterator[RenderableType]:
    """Neighbours with the same edits behind them share their credit, under the last of them."""
    changes = [change for change in section.changes if not change.minor]
    if changes:
        yield from (Text(), plain(heading(section), "bold"))
    for credit, alike in groupby(changes, lambda change: credits.of(change.revisions, change.unread)):
        yield columns(map(_change, alike))
        yield from _credit_lines(credit, indent=3)


def _review_item(place: int, item: ReviewItem, credits: Credits) -> Iterator[RenderableType]:
    rows = [(f"{place:>2}", _sentence(item.parts, item.field, item.folded))]
    if "reference-removed" in item.reasons and item.replaces:
        rows.append(("", plain(f"Reference: {item.replaces}", "yellow")))
    yield columns([*rows, ("", plain(f"{item.section or 'Lead'}: {reasons(item)}", "italic"))])
    yield from _credit_lines(credits.of_review(item), indent=4)


def _change(change: TextChange) -> tuple[str, Text]:
    if change.kind == "reworded" or change.folded:
        words = _sentence(change.parts, change.field, change.folded)
    else:
        words = plain(f"{change.field}: {change.text}" if change.field else change.text, _MARKS[change.kind][1])
    return SIGNS[change.kind], words


def _sentence(parts: list[MarkedText], field: str | None, folded: bool) -> Text:
    if folded:
        return Text(FOLDED, "dim")
    text = plain(f"{field}:") + Text(" ") if field else plain("")
    for part in parts:
        brackets, colour = _MARKS[part.change]
        text.append(brackets % printable_part(part.text), colour)
    return text


def _credit_lines(credits: list[Credit], indent: int) -> Iterator[Text]:
    """One line each, outside any table, so that an address is never broken."""
    for words, address in credits:
        yield Text(" " * indent) + plain(f"{words} {address or ''}", "dim")
