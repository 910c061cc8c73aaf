"""The small HTML that interfaces put in a comment's text."""

import html
import re

from gistmark.sources.pages import text_of_html

_TAG = re.compile(
    r"</?(?:a|b|i|s|u|em|strong|del|span|div|code|pre|ul|ol|li|img|blockquote|p|br)(?:\s[^<>]*|/)?>", re.I
)
_CHANGES_MEANING = re.compile(r"</(?:blockquote|q|del|s|strike|sup|sub)>", re.I)
_BREAK = re.compile(r"<br ?/?>|<li>", re.I)
_PARAGRAPH = re.compile(r"</?(?:p|pre|blockquote)>", re.I)
_BLANK_LINES = re.compile(r"\n{3,}")
_SURE_SIGN = re.compile(r"&(?:amp|quot|lt|gt|#\d+|#x[\da-fA-F]+);|<br />|\S<br>|<a [^<>]*href=|^<p>|</blockquote>")
_UNESCAPED = re.compile(r" [&<] |<3|&&")


def looks_like_html(texts: list[str]) -> bool:
    """Judged over the column: one comment that talks about tags does not make the others markup."""
    marked = [text for text in texts if "&" in text or "<" in text]
    return sum(bool(_SURE_SIGN.search(text)) for text in marked) > sum(bool(_UNESCAPED.search(text)) for text in marked)


def html_to_text(markup: str) -> str:
    if _CHANGES_MEANING.search(markup):  # Rare, and so worth a real parser.
        has_breaks = "<p>" in markup or "<br" in markup
        return text_of_html(markup if has_breaks else markup.replace("\n", "<br>"))
    if "<" in markup:
        markup = _TAG.sub("", _PARAGRAPH.sub("\n\n", _BREAK.sub("\n", markup)))
        markup = _BLANK_LINES.sub("\n\n", markup)
    return html.unescape(markup)
