"""A comment summary as a Markdown digest, in pieces, so that a page can choose the picks without asking again."""

import msgspec

from gistmark.comments.summary import CommentSummary, Pick
from gistmark.reports.formatting import byline, sample, shortened, theme_labels, web_address
from gistmark.reports.markdown import escape, link


class Digest(msgspec.Struct):
    head: str
    quotes: dict[str, str]

    def __str__(self) -> str:
        return "\n\n".join([self.head, *self.quotes.values()])


def digest(summary: CommentSummary) -> Digest:
    title = link(summary.title or "Comments", summary.url)
    themes = theme_labels(summary)
    quotes = {pick.id: _quote(pick, themes.get(pick.theme)) for pick in summary.picks}
    return Digest(f"## {title}\n\n{sample(summary)}", quotes)


def _quote(pick: Pick, theme: str | None) -> str:
    lines = [escape(line) for line in pick.text.splitlines()]
    credit = [escape(part) for part in byline(pick, theme)]
    if web_address(pick.permalink):
        credit.append(link("permalink", pick.permalink))
    if pick.parent:
        lines = [f"*In reply to:* {escape(shortened(pick.parent.text))}", "", *lines]
    if credit:
        lines += ["", f"— {' · '.join(credit)}"]
    return "\n".join(f"> {line}".rstrip() for line in lines)
