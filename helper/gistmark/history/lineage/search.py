"""Looks for a phrase in every distinct line of a history: in its prose, its references and its hidden comments."""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Iterator
from functools import cache, cached_property
from itertools import accumulate
from typing import NamedTuple

from gistmark.history.aligner.phrase import RenderedPhrase
from gistmark.history.lineage.lineage import Lineage
from gistmark.history.lineage.tracked import TrackedLine
from gistmark.history.summary import Place
from gistmark.history.text.passages import LONGEST_LINE

# Lines are first sifted by the longest words of the phrase, as aligning one takes a hundred times as long.
_SIFTING_WORDS = 6
_THOUSANDS = re.compile(r",(?=\d{3}(?!\d))")


class Match(NamedTuple):
    place: Place
    start: int
    end: int
    """For prose, a range of the line's text."""


class LineSearch:
    def __init__(self, lineage: Lineage) -> None:
        self._texts = lineage.texts
        self._first = lineage.first_lines
        self._prose = {line: _folded(self._texts.passage(line).text) for line in self._first}

    def matches(self, phrase: RenderedPhrase) -> dict[int, list[Match]]:
        """By line. What is in no prose, reference or comment, such as a category, is looked for in the wikitext."""
        texts = self._texts
        longest = sorted(set(phrase.words), key=len, reverse=True)[:_SIFTING_WORDS]
        spans_in = cache(phrase.spans_in)

        def within(text: str, place: Place) -> list[Match]:
            folded = _folded(text)
            return [Match(place, *span) for span in spans_in(text)] if all(it in folded for it in longest) else []

        found: dict[int, list[Match]] = {}
        for line, prose in self._prose.items():
            held, own = sum([word in prose for word in longest]), []
            # A template may write up to half of the words.
            if held == len(longest) or (2 * held >= len(longest) and "{{" in texts.source(line)):
                spans = spans_in(texts.passage(line).text, tuple(texts.templated(line)))
                own += [Match("prose", *span) for span in spans]
            if all(word in self._sources[line] for word in longest):
                markup = texts.markup(line)
                own += [match for text in markup.reference_texts for match in within(text, "reference")]
                own += [match for text in markup.comments for match in within(text, "comment")]
            if own:
                found[line] = own
        if found:
            return found
        holders = (line for line, source in self._sources.items() if all(word in source for word in longest))
        return {line: own for line in holders if (own := within(texts.source(line)[:LONGEST_LINE], "markup"))}

    def earliest(self, phrase: RenderedPhrase) -> Iterator[tuple[int, TrackedLine, Match]]:
        """The lines whose prose has all of a phrase's words in a row, oldest first, each with its position."""
        if not phrase.words:
            return
        lines, joined, ends = self._joined
        for candidate in re.finditer(r"[\W_]*".join(map(re.escape, phrase.words)), joined):
            line = lines[bisect_right(ends, candidate.start())]
            for span in phrase.spans_in(self._texts.passage(line).text)[:1]:
                yield *self._first[line], Match("prose", *span)

    @cached_property
    def _joined(self) -> tuple[list[int], str, list[int]]:
        ends = list(accumulate(len(prose) + 1 for prose in self._prose.values()))
        return list(self._prose), "\n".join(self._prose.values()), ends

    @cached_property
    def _sources(self) -> dict[int, str]:
        return {line: _folded(self._texts.source(line)[:LONGEST_LINE]) for line in self._first}


def _folded(text: str) -> str:
    """A text in which each of the aligner's words is a substring, if the text has it."""
    if not text.isascii():
        text = unicodedata.normalize("NFKC", text).replace("−", "-").replace("\u00ad", "")
    return _THOUSANDS.sub("", text.casefold())
