"""What the terminal report and the digest both say about a thread."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from gistmark.comments.summary import CommentSearch, CommentSummary, Pick, Theme
from gistmark.comments.thread import Comment
from gistmark.reports.formatting import counted

RELATED = "Related in meaning"


class PointLine(NamedTuple):
    share: str
    label: str
    detail: str


def title(result: CommentSummary | CommentSearch) -> str:
    return result.title or (result.source if result.source != "-" else None) or "Comments"


def sample(summary: CommentSummary) -> str:
    stated = summary.stated_total or 0
    read = f"{summary.total:,} of {stated:,} comments" if stated > summary.total else counted(summary.total, "comment")
    engine = "the sentence encoder" if summary.engine == "encoder" else "words alone"
    maker = f"Gistmark {summary.version}".strip()
    return f"Read {read}. Picked by {maker} (method {summary.method}, on {engine})."


def found(search: CommentSearch) -> str:
    wanted = f" for “{search.query}”" if search.query else ""
    return f"Found {len(search.by_words):,} of {counted(search.total, 'comment')}{wanted}."


def points_heading(summary: CommentSummary) -> str:
    return "What people say" if summary.method == "auto" else "Themes"


def point_lines(summary: CommentSummary) -> list[PointLine]:
    """Largest first, each followed by its opposite, and then what the rest consists of. Empty with no point."""
    lines: dict[int, PointLine] = {}
    for theme in summary.themes:
        if not theme.rest and theme.id not in lines:
            lines[theme.id] = _point_line(theme, summary, "")
            if theme.opposes is not None:
                lines[theme.opposes] = _point_line(summary.themes[theme.opposes], summary, "But: ")
    if lines and (rest := summary.themes[-1]).rest:
        parts = ", ".join(f"{part.kind.replace('spam', 'spam or abuse')} {len(part.members):,}" for part in rest.parts)
        detail = counted(len(rest.members), "comment") + (f": {parts}" if parts else "")
        lines[rest.id] = PointLine(_share(len(rest.members), summary.total), rest.label, detail)
    return list(lines.values())


def credit(comment: Comment | Pick) -> list[str]:
    return [str(part) for part in (comment.author, comment.likes and counted(comment.likes, "like")) if part]


def byline(pick: Pick, summary: CommentSummary) -> list[str]:
    """A point's label is another person's sentence, so it is never put beside a pick's author."""
    parts = credit(pick)
    if pick.speaks_for:
        parts.append(f"speaks for {counted(len(pick.speaks_for), 'other')}")
    theme = summary.themes[pick.theme]
    return parts if theme.rest or theme.lead else [*parts, f"theme: {theme.label}"]


def quotation_blocks(text: str) -> Iterator[tuple[bool, list[str]]]:
    """Runs of lines, each with whether the writer quotes it. Quoted lines lose their mark."""
    for is_quoted, lines in groupby(map(str.strip, text.splitlines()), key=lambda line: line.startswith(">")):
        yield is_quoted, [line.lstrip("> ") if is_quoted else line for line in lines]


def _point_line(theme: Theme, summary: CommentSummary, prefix: str) -> PointLine:
    share = _share(theme.people, summary.people)
    if theme.lead is None:
        return PointLine(share, theme.label, counted(len(theme.members), "comment"))
    parts = [f"about {_rounded(theme.people):,} people", theme.likes and counted(theme.likes, "like"), theme.kind]
    return PointLine(share, f"{prefix}“{theme.label}”", ", ".join(str(part) for part in parts if part))


def _share(part: int, whole: int) -> str:
    share = part / max(whole, 1)
    return f"{share:.0%}" if share >= 0.01 else f"{max(share, 0.001):.1%}"


def _rounded(count: int) -> int:
    """As the panel rounds an estimate: to the nearest 5 from 20, and to two figures from 100."""
    if count < 100:
        return count if count < 20 else round(count / 5) * 5
    unit = 10 ** (len(str(count)) - 2)
    return int((count + unit // 2) // unit * unit)
