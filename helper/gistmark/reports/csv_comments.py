"""Comments as a table with a row each, which is safe to open in a spreadsheet."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence

from gistmark.comments.summary import CommentSearch, CommentSummary
from gistmark.comments.thread import Comment
from gistmark.reports.formatting import without_controls

Row = Mapping[str, str | int | None]

# A spreadsheet runs a cell that starts so as a formula: https://owasp.org/www-community/attacks/CSV_Injection
_FORMULA = re.compile(r"\s*[=+\-@＝＋－＠]|[\t\r\n]")
_COMMENT_COLUMNS = ("id", "parent", "author", "time", "likes", "text", "permalink")


def comment_rows(result: CommentSummary | CommentSearch, comments: Sequence[Comment]) -> Iterator[Row]:
    """For a summary, every comment with its place in it. For a search, the comments that were found."""
    if isinstance(result, CommentSearch):
        found = {"words": result.by_words, "meaning": result.by_meaning}
        findings: Iterable[tuple[Comment, Row]] = ((each, {"match": how}) for how in found for each in found[how])
    else:
        findings = _in_summary(result, comments)
    about = {"source": result.source, "thread": result.title or result.url, "version": result.version}
    for comment, finding in findings:
        own = {name: getattr(comment, name) for name in _COMMENT_COLUMNS}
        yield {**own, "by_creator": int(comment.by_creator), **finding, **about}


def csv_table(rows: Iterable[Row]) -> bytes:
    """UTF-8 with a byte order mark, without which Excel assumes a local encoding."""
    table = io.StringIO()
    writer = csv.writer(table, quoting=csv.QUOTE_NONNUMERIC)
    for row in rows:
        if not table.tell():
            writer.writerow(row)
        writer.writerow(map(_cell, row.values()))
    return (table.getvalue() or ",".join(_COMMENT_COLUMNS) + "\r\n").encode("utf-8-sig")


def _in_summary(summary: CommentSummary, comments: Sequence[Comment]) -> Iterator[tuple[Comment, Row]]:
    ranks = {pick.id: rank for rank, pick in enumerate(summary.picks, 1)}
    themes = {member: theme for theme in summary.themes for member in theme.members}
    rest_kinds = {member: part.kind for theme in summary.themes for part in theme.parts for member in part.members}
    questions = {member: question.text for question in summary.questions for member in question.members}
    for comment in comments:
        theme = themes[comment.id]
        yield (
            comment,
            {
                "pick": ranks.get(comment.id),
                "theme": theme.id,
                "theme_label": theme.label,
                "kind": theme.kind or rest_kinds.get(comment.id),
                "question": questions.get(comment.id),
            },
        )


def _cell(value: str | int | None) -> str | int | None:
    if not isinstance(value, str):
        return value
    text = without_controls(value)
    return f"'{text}" if _FORMULA.match(text) else text
