"""A period's changes as Markdown. Folded text stays out."""

from gistmark.history.changes.summary import ChangeSummary, MarkedText, MarkupChange, ReviewItem, TextChange
from gistmark.reports.changes.formatting import (
    FOLDED,
    REVIEWED,
    Credit,
    Credits,
    extent,
    heading,
    markup_name,
    other_changes,
    reasons,
)
from gistmark.reports.folded_text import changes_without_folded
from gistmark.reports.markdown import escape, escape_part, link

# Asterisks and tildes mark nothing within a word or beside some punctuation. These tags always do.
_MARKS = {"added": "<ins>%s</ins>", "removed": "<del>%s</del>", None: "%s"}


def changes_markdown(summary: ChangeSummary) -> str:
    summary = changes_without_folded(summary)
    credits = Credits(summary)
    blocks = [f"## What changed in {link(summary.title, credits.whole_diff())}", extent(summary)]
    if summary.review:
        items = (f"{place}. {_review_item(item, credits)}" for place, item in enumerate(summary.review[:REVIEWED], 1))
        blocks += ["### Worth a look", "\n".join(items)]
    for section in summary.sections:
        blocks += [f"### {escape(heading(section))}", "\n".join(_change(one, credits) for one in section.changes)]
    if others := other_changes(summary):
        listed = "\n".join(_markup(change, credits) for change in summary.markup)
        blocks += ["### Images, references and tags", f"Also: {others}.", listed]
    return "\n\n".join(filter(None, blocks))


def _review_item(item: ReviewItem, credits: Credits) -> str:
    sentence = FOLDED if item.folded else _sentence(item.parts, item.field)
    if "reference-removed" in item.reasons and item.replaces:
        sentence += f" Reference: {_MARKS['removed'] % escape(item.replaces)}"
    return f"{sentence} — *{escape(item.section) or 'Lead'}: {reasons(item)}.* {_links(credits.of_review(item))}"


def _change(change: TextChange, credits: Credits) -> str:
    sentence = _words(change, change.field)
    return f"- **{change.kind.capitalize()}:** {sentence} — {_links(credits.of(change.revisions, change.unread))}"


def _markup(change: MarkupChange, credits: Credits) -> str:
    verb = "changed" if change.kind == "reworded" else change.kind
    words = _words(change, None)
    name = markup_name(change).capitalize()
    return f"- **{name} {verb}:** {words} — {_links(credits.of(change.revisions, change.unread))}"


def _words(change: TextChange | MarkupChange, field: str | None) -> str:
    parts = change.parts if change.kind == "reworded" else [MarkedText(change.text)]
    return FOLDED if change.folded else _sentence(parts, field)


def _sentence(parts: list[MarkedText], field: str | None) -> str:
    words = "".join(_MARKS[part.change] % escape_part(part.text) for part in parts)
    return f"{escape(field)}: {words}" if field else words


def _links(credits: list[Credit]) -> str:
    return " · ".join(link(words, address) for words, address in credits)
