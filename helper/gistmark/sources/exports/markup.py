"""The small HTML that interfaces put in a comment's text."""

import html
import re

_TAG = re.compile(
    r"</?(?:a|b|i|s|u|em|strong|del|span|div|code|pre|ul|ol|li|img|blockquote|p|br)(?:\s[^<>]*|/)?>", re.I
)
_BREAK = re.compile(r"<br ?/?>|<li>", re.I)
_PARAGRAPH = re.compile(r"</?(?:p|pre|blockquote)>", re.I)
_BLANK_LINES = re.compile(r"\n{3,}")
_SURE_SIGN = re.compile(r"&(?:amp|quot|lt|gt|#\d+|#x[\da-fA-F]+);|<br />|\S<br>|<a [^<>]*href=|^<p>")
_UNESCAPED = re.compile(r" [&<] |<3|&&")


def looks_like_html(texts: list[str]) -> bool:
    """Judged over the column: one comment that talks about tags does not make the others markup."""
    marked = [text for text in texts if "&" in text or "<" in text]
    return sum(bool(_SURE_SIGN.search(text)) for text in marked) > sum(bool(_UNESCAPED.search(text)) for text in marked)


def html_to_text(markup: str) -> str:
    if "<" in markup:
        markup = _TAG.sub("", _PARAGRAPH.sub("\n\n", _BREAK.sub("\n", markup)))
        markup = _BLANK_LINES.sub("\n\n", markup)
    return html.unescape(markup)
