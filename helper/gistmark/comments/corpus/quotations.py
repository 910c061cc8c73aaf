"""Telling a commenter's own words from those that they quote."""

import re

from gistmark.text.sentences import sentence_spans

_QUOTATION = re.compile(
    r'^[ \t]*>.*|"[^"\n]{15,1500}"|“[^“”]{15,1500}”|«[^«»]{15,1500}»|「[^「」]{10,500}」', re.MULTILINE
)


def quoted_share(text: str) -> float:
    return sum(map(len, _QUOTATION.findall(text))) / max(len(text), 1)


def own_sentences(text: str) -> list[str]:
    """The sentences that are not mostly quotation, verbatim."""
    unquoted = _QUOTATION.sub(lambda quotation: " " * len(quotation[0]), text)
    return [
        text[start:end]
        for start, end in sentence_spans(text)
        if len(unquoted[start:end].replace(" ", "")) * 2 > len(text[start:end].replace(" ", ""))
    ]
