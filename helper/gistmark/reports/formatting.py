"""Phrases that the reports share, and the rules that keep other people's text harmless."""

import re
import textwrap

from gistmark.comments.summary import CommentSummary, Pick

# Control characters drive terminals, and direction overrides disguise the text around them.
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    """One line of plain text."""
    return _CONTROL.sub("\ufffd", " ".join(text.split()))


def shortened(text: str, width: int = 160) -> str:
    line = printable(text)
    return line if len(line) <= width else f"{textwrap.wrap(line[: width + 1], width)[0]}…"


def web_address(url: str | None) -> str | None:
    return url if url and re.match(r"https?://\S+\Z", url, re.IGNORECASE) else None


def counted(count: int, noun: str, plural: str | None = None) -> str:
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def theme_labels(summary: CommentSummary) -> dict[int, str]:
    """The labels that say something: the theme of all the rest has none."""
    return {theme.id: theme.label for theme in summary.themes if not theme.rest}


def sample(summary: CommentSummary) -> str:
    stated = summary.stated_total or 0
    read = f"{summary.total:,} of {stated:,} comments" if stated > summary.total else counted(summary.total, "comment")
    engine = "the sentence encoder" if summary.engine == "encoder" else "words alone"
    return f"Read {read}. Picked by Gistmark (method {summary.method}, on {engine})."


def byline(pick: Pick, theme: str | None) -> list[str]:
    parts = [
        pick.author,
        pick.likes and counted(pick.likes, "like"),
        pick.speaks_for and f"speaks for {counted(len(pick.speaks_for), 'other')}",
        theme and f"theme: {theme}",
    ]
    return [str(part) for part in parts if part]
