"""A comment summary to paste elsewhere, as Markdown, rich text and plain text."""

import html
from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import Protocol

import msgspec

from gistmark.comments.summary import CommentSearch, CommentSummary, Pick
from gistmark.comments.thread import Comment
from gistmark.reports import comment_captions as captions
from gistmark.reports import markdown
from gistmark.reports.formatting import printable, shortened, web_address


class DigestParts(msgspec.Struct):
    """To be joined by blank lines. A page chooses among the quotes without asking again."""

    head: str
    quotes: dict[str, str]
    """By the id of the pick."""


class Digest(msgspec.Struct):
    markdown: DigestParts
    html: DigestParts
    text: DigestParts


class _Style(Protocol):
    """`words` and `link` take other people's text. The rest take what these return."""

    def words(self, text: str) -> str: ...
    def link(self, text: str, url: str | None) -> str: ...
    def heading(self, line: str, level: int) -> str: ...
    def paragraph(self, lines: Iterable[str]) -> str: ...
    def bullets(self, lines: Iterable[str]) -> str: ...
    def quotation(self, blocks: Iterable[str]) -> str: ...


class _PlainText:
    def words(self, text: str) -> str:
        return printable(text)

    def link(self, text: str, url: str | None) -> str:
        return f"{printable(text)} ({printable(address)})" if (address := web_address(url)) else printable(text)

    def heading(self, line: str, level: int) -> str:
        return line

    def paragraph(self, lines: Iterable[str]) -> str:
        return "\n".join(lines)

    def bullets(self, lines: Iterable[str]) -> str:
        return "\n".join(f"- {line}" for line in lines)

    def quotation(self, blocks: Iterable[str]) -> str:
        return "\n".join(f"> {line}".rstrip() for line in "\n\n".join(blocks).split("\n"))


class _Markdown(_PlainText):
    def words(self, text: str) -> str:
        return markdown.escape(text)

    def link(self, text: str, url: str | None) -> str:
        return markdown.link(text, url)

    def heading(self, line: str, level: int) -> str:
        return f"{'#' * level} {line}"


class _Html:
    def words(self, text: str) -> str:
        return html.escape(printable(text))

    def link(self, text: str, url: str | None) -> str:
        return (
            f'<a href="{self.words(address)}">{self.words(text)}</a>'
            if (address := web_address(url))
            else self.words(text)
        )

    def heading(self, line: str, level: int) -> str:
        return f"<h{level}>{line}</h{level}>"

    def paragraph(self, lines: Iterable[str]) -> str:
        return f'<p dir="auto">{"<br>".join(lines)}</p>'

    def bullets(self, lines: Iterable[str]) -> str:
        return f"<ul>{''.join(f'<li>{line}</li>' for line in lines)}</ul>"

    def quotation(self, blocks: Iterable[str]) -> str:
        return f"<blockquote>{''.join(blocks)}</blockquote>"


def digest(summary: CommentSummary) -> Digest:
    return Digest(_parts(summary, _Markdown()), _parts(summary, _Html()), _parts(summary, _PlainText()))


def markdown_digest(summary: CommentSummary) -> str:
    parts = _parts(summary, _Markdown())
    return "\n\n".join([parts.head, *parts.quotes.values()])


def markdown_matches(search: CommentSearch) -> str:
    style = _Markdown()
    blocks = [style.heading(style.link(captions.title(search), search.url), 2), style.words(captions.found(search))]
    blocks += [_quote(style, each, captions.credit(each)) for each in search.by_words]
    if search.by_meaning:
        blocks.append(style.heading(captions.RELATED, 3))
        blocks += [_quote(style, each, captions.credit(each)) for each in search.by_meaning]
    return "\n\n".join(blocks)


def _parts(summary: CommentSummary, style: _Style) -> DigestParts:
    head = [
        style.heading(style.link(captions.title(summary), summary.url), 2),
        style.paragraph([style.words(captions.sample(summary))]),
    ]
    if points := captions.point_lines(summary):
        lines = [style.words(f"{line.share}: {line.label} ({line.detail})") for line in points]
        head += [style.heading(captions.points_heading(summary), 3), style.bullets(lines)]
    if summary.picks:
        head.append(style.heading("Picks", 3))
    quotes = {pick.id: _quote(style, pick, captions.byline(pick, summary), pick.parent) for pick in summary.picks}
    return DigestParts("\n\n".join(head), quotes)


def _quote(style: _Style, comment: Comment | Pick, byline: Sequence[str], parent: Comment | None = None) -> str:
    blocks = [style.paragraph([style.words(f"In reply to: {shortened(parent.text)}")])] if parent else []
    for is_quoted, lines in captions.quotation_blocks(comment.text):
        paragraphs = [style.paragraph(map(style.words, run)) for filled, run in groupby(lines, key=bool) if filled]
        blocks += [style.quotation(paragraphs)] if is_quoted else paragraphs
    credit = [style.words(part) for part in byline]
    if web_address(comment.permalink):
        credit.append(style.link("permalink", comment.permalink))
    if credit:
        blocks.append(style.paragraph([f"— {' · '.join(credit)}"]))
    return style.quotation(blocks)
