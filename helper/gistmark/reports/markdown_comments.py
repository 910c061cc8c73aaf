"""A comment summary as a Markdown digest, in pieces, so that a page can choose the picks without asking again."""

import re
from urllib.parse import quote

import msgspec

from gistmark.comments.summary import CommentSummary, Pick
from gistmark.reports.formatting import byline, printable, sample, shortened, theme_labels, web_address

# Each of these can start markup, a link, a mention or an entity in some dialect.
_SPECIAL = re.compile(r"[\\`*_\[\]<>|~&$@#!]|(?<=\w):(?=//)|(?<=www)\.|^[-+=:]|(?<=\d)[.)](?= |$)", re.IGNORECASE)


class Digest(msgspec.Struct):
    head: str
    quotes: dict[str, str]

    def __str__(self) -> str:
        return "\n\n".join([self.head, *self.quotes.values()])


def digest(summary: CommentSummary) -> Digest:
    title = _link(summary.title or "Comments", summary.url)
    themes = theme_labels(summary)
    quotes = {pick.id: _quote(pick, themes.get(pick.theme)) for pick in summary.picks}
    return Digest(f"## {title}\n\n{sample(summary)}", quotes)


def _quote(pick: Pick, theme: str | None) -> str:
    lines = [_escape(line) for line in pick.text.splitlines()]
    credit = [_escape(part) for part in byline(pick, theme)]
    if web_address(pick.permalink):
        credit.append(_link("permalink", pick.permalink))
    if pick.parent:
        lines = [f"*In reply to:* {_escape(shortened(pick.parent.text))}", "", *lines]
    if credit:
        lines += ["", f"— {' · '.join(credit)}"]
    return "\n".join(f"> {line}".rstrip() for line in lines)


def _link(text: str, url: str | None) -> str:
    if address := web_address(url):
        return f"[{_escape(text)}]({quote(address, safe=':/?#&=%@+,;!$*~')})"
    return _escape(text)


def _escape(text: str) -> str:
    return _SPECIAL.sub(r"\\\g<0>", printable(text))
