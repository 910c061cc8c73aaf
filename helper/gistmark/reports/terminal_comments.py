"""A comment summary in the terminal."""

from collections.abc import Iterator
from datetime import timedelta

from rich.console import RenderableType
from rich.padding import Padding
from rich.text import Text

from gistmark.comments.summary import CommentSummary, Pick, Question
from gistmark.reports.formatting import byline, counted, sample, shortened, theme_labels, web_address
from gistmark.reports.terminal import columns, plain, section, show

INDENT = (0, 0, 0, 4)
LISTED = 5


def print_comments(summary: CommentSummary) -> None:
    labels = theme_labels(summary)
    parts: list[RenderableType] = [plain(summary.title or "Comments", "bold"), plain(sample(summary), "dim")]
    if not summary.picks:
        parts += [Text(), Text("None of them says enough to be picked.")]
    for rank, pick in enumerate(summary.picks, 1):
        parts += [Text(), *_pick(rank, pick, labels.get(pick.theme))]
    themes = [(f"{len(theme.members):,}", plain(theme.label)) for theme in summary.themes] if labels else []
    moments = [
        (_clock(moment.seconds), plain(f"{moment.label} ({counted(len(moment.members), 'comment')})"))
        for moment in summary.moments[:LISTED]
    ]
    liked = [(f"{best.likes:,}", plain(shortened(best.text))) for best in [summary.most_liked] if best]
    parts += section("Themes", columns(themes, counts_first=True))
    parts += section("Questions", columns(map(_question, summary.questions[:LISTED]), counts_first=True))
    parts += section("Most discussed moments", columns(moments, counts_first=True))
    parts += section("Most liked", columns(liked, counts_first=True))
    show(parts)


def _pick(rank: int, pick: Pick, theme: str | None) -> Iterator[RenderableType]:
    yield columns([(Text(f"{rank}.".ljust(2), "bold cyan"), plain(pick.text))])
    if pick.parent:
        yield Padding(plain(f"in reply to: {shortened(pick.parent.text)}", "italic dim"), INDENT)
    if credit := byline(pick, theme):
        yield Padding(plain(" · ".join(credit), "dim"), INDENT)
    if address := web_address(pick.permalink):
        yield Text("    ") + plain(address, "dim")


def _question(question: Question) -> tuple[str, Text]:
    state = {True: " (the creator answered)", False: " (not answered by the creator)", None: ""}[question.answered]
    return f"{len(question.members):,}×", plain(shortened(question.text)) + Text(state, "dim")


def _clock(seconds: int) -> str:
    return str(timedelta(seconds=seconds)).removeprefix("0:")
