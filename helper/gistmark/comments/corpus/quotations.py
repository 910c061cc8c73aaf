"""Separates a commenter's own words from quotations. Sources mark each line of a quoted block with ">"."""

import re

from gistmark.text.sentences import sentence_spans
from gistmark.text.words import Span

_QUOTED_LINE = re.compile(r"^[ \t]*>.*", re.MULTILINE)
# Marks around fewer characters than these hold a term or a title, which is part of the writer's sentence. A straight
# mark can also mean inches, so it spans lines only if it opens one.
_IN_MARKS = re.compile(
    r"""(?P<long> "[^"\n]{15,1500}" | ^"[^"]{15,1500}"(?!\w)
                | [“„][^“”„]{15,1500}[”“"] | «[^«»]{15,1500}» | 「[^「」]{10,500}」
                | (?<!\S) ['‘] (?:[^'‘’\n] | \b['’]\b){25,600} ['’] (?!\w) )
      | "[^"\n]{0,14}"
    """,
    re.VERBOSE | re.MULTILINE,
)


def own_blocks(text: str) -> list[str]:
    """The stretches of text between its quoted lines."""
    return [block for part in _QUOTED_LINE.split(text) if (block := part.strip())]


def quoted_share(text: str) -> float:
    return 1 - _ink(_blank_quotations(text)) / _ink(text) if text.strip() else 0


def own_spans(text: str, language: str | None = None) -> list[Span]:
    """Where the sentences lie that are not mostly quotation."""
    unquoted = _blank_quotations(text)
    return [
        (start, end)
        for start, end in sentence_spans(_blank_lines(text), language)
        if _ink(unquoted[start:end]) * 2 > _ink(text[start:end])
    ]


def own_sentences(text: str, language: str | None = None) -> list[str]:
    return [text[start:end] for start, end in own_spans(text, language)]


def _blank_lines(text: str) -> str:
    return _QUOTED_LINE.sub(lambda line: " " * len(line[0]), text) if ">" in text else text


def _blank_quotations(text: str) -> str:
    return _IN_MARKS.sub(lambda marked: " " * len(marked[0]) if marked["long"] else marked[0], _blank_lines(text))


def _ink(text: str) -> int:
    return len(text) - text.count(" ")
