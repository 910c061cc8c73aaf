"""A comment summary, and the result of a search, in the terminal."""

from collections.abc import Iterator
from datetime import timedelta

from rich.console import RenderableType
from rich.padding import Padding
from rich.text import Text

from gistmark.comments.summary import CommentSearch, CommentSummary, Pick, Question
from gistmark.comments.thread import Comment
from gistmark.reports import comment_captions as captions
from gistmark.reports.formatting import counted, shortened, web_address
from gistmark.reports.terminal import columns, plain, section, show

INDENT = (0, 0, 0, 4)
LISTED = 5


def print_comments(summary: CommentSummary) -> None:
    parts: list[RenderableType] = [plain(captions.title(summary), "bold"), plain(captions.sample(summary), "dim")]
    points = [
        (line.share, plain(line.label) + Text(" ") + plain(f"({line.detail})", "dim"))
        for line in captions.point_lines(summary)
    ]
    parts += section(captions.points_heading(summary), columns(points, counts_first=True))
    parts += [Text(), Text("Picks", "bold") if summary.picks else Text("None of them says enough to be picked.")]
    for rank, pick in enumerate(summary.picks, 1):
        parts += [Text()] if rank > 1 else []
        parts += _comment(f"{rank}.", pick, captions.byline(pick, summary), pick.parent)
    moments = [
        (_clock(moment.seconds), plain(f"{moment.label} ({counted(len(moment.members), 'comment')})"))
        for moment in summary.moments[:LISTED]
    ]
    liked = [(f"{best.likes:,}", plain(shortened(best.text))) for best in [summary.most_liked] if best]
    parts += section("Questions", columns(map(_question, summary.questions[:LISTED]), counts_first=True))
    parts += section("Most discussed moments", columns(moments, counts_first=True))
    parts += section("Most liked", columns(liked, counts_first=True))
    show(parts)


def print_matches(search: CommentSearch) -> None:
    parts: list[RenderableType] = [plain(captions.title(search), "bold"), plain(captions.found(search), "dim")]
    for comment in search.by_words:
        parts += [Text(), *_comment("•", comment, captions.credit(comment))]
    parts += [Text(), Text(captions.RELATED, "bold")] if search.by_meaning else []
    for comment in search.by_meaning:
        parts += [Text(), *_comment("•", comment, captions.credit(comment))]
    show(parts)


def _comment(
    mark: str, comment: Comment | Pick, byline: list[str], parent: Comment | None = None
) -> Iterator[RenderableType]:
    blocks = [
        plain(f"> {text}", "italic dim") if is_quoted else plain(text)
        for is_quoted, lines in captions.quotation_blocks(comment.text)
        if (text := " ".join(lines).strip())
    ]
    yield columns([(Text(mark.ljust(2), "bold cyan"), Text("\n", overflow="fold").join(blocks))])
    if parent:
        yield Padding(plain(f"in reply to: {shortened(parent.text)}", "italic dim"), INDENT)
    if byline:
        yield Padding(plain(" · ".join(byline), "dim"), INDENT)
    if address := web_address(comment.permalink):
        yield Text("    ") + plain(address, "dim")


def _question(question: Question) -> tuple[str, Text]:
    state = {True: " (the creator answered)", False: " (not answered by the creator)", None: ""}[question.answered]
    return f"{len(question.members):,}×", plain(shortened(question.text)) + Text(state, "dim")


def _clock(seconds: int) -> str:
    return str(timedelta(seconds=seconds)).removeprefix("0:")
