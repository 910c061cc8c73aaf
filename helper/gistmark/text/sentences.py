"""Sentences, in any script."""

import re

from icu4py.breakers import SentenceBreaker

from gistmark.text.words import Span

_ABBREVIATION = re.compile(r"\b(?:[A-Z][a-z]{0,3}|vs)\. ")
_LONE_SURROGATE = re.compile("[\ud800-\udfff]")


def sentence_spans(text: str) -> list[Span]:
    """Where each sentence starts and ends, less the space around it. A line break ends one too."""
    found = []
    start = 0
    # ss=standard keeps "Mr. Li" whole, but takes ten times as long to set up.
    locale = "en@ss=standard" if _ABBREVIATION.search(text) else "und"
    # ICU counts in UTF-16 units, so the pieces' lengths give the indices.
    for piece in SentenceBreaker(_LONE_SURROGATE.sub("\ufffd", text), locale):
        if sentence := piece.strip():
            first = start + piece.index(sentence)
            found.append((first, first + len(sentence)))
        start += len(piece)
    return found
