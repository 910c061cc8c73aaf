"""Finds a phrase that was copied from a rendered page. Only footnote marks and template output may differ."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gistmark.history.aligner.tokens import Token, tokenize

Span = tuple[int, int]

# "[1]", "[note 2]" and "[citation needed]". The article's own "[sic]" looks the same, so these words are optional.
_BRACKETED = re.compile(r"\[[^\[\]]{1,60}\]")
_PARENTHESISED = re.compile(r"\([^()]*\)?|^[^()]*\)")
# Chosen by reading: a pronunciation or a pair of coordinates is the longest that an inline template writes.
_LONGEST_OUTPUT = 30
# A phrase that matches through a template needs this many of the article's own words, or "13 cats" would match 13
# miles.
_FEWEST_OWN_WORDS = 2


class _TemplateCall(NamedTuple):
    end: int
    after: int
    """The index of the first token that follows it."""
    keys: list[str]
    """The words that we derived from it, if any."""


class RenderedPhrase:
    def __init__(self, text: str) -> None:
        tokens = tokenize(text)
        self._keys = [token.key for token in tokens]
        self._parenthesised = _within(tokens, _PARENTHESISED, text)
        bracketed = _within(tokens, _BRACKETED, text)
        self._optional = [False] * len(tokens) if all(bracketed) else bracketed
        self.words = [
            token.key
            for token, optional in zip(tokens, self._optional, strict=True)
            if not (optional or token.is_symbol)
        ]
        """The keys of its words, without footnote marks. A text with no templates must have them all."""

    def spans_in(self, text: str, templated: Sequence[Span] = ()) -> list[Span]:
        """Each stretch of a derived text that reads as the phrase. `templated` is where its templates stand."""
        if not self.words:
            return []
        tokens = tokenize(text)
        calls = _template_calls(tokens, templated)
        openings = set(self._keys[: self._optional.index(False) + 1])
        spans: list[Span] = []
        for at in range(len(tokens)):
            if at not in calls and tokens[at].key not in openings:
                continue
            if spans and tokens[at].start < spans[-1][1]:
                continue
            if end := self._end(tokens, calls, at):
                spans.append((tokens[at].start, end))
        return spans

    def _end(self, tokens: list[Token], calls: dict[int, _TemplateCall], first: int) -> int | None:
        """Where the phrase ends in the text if it starts at this token. A search over (word, token) pairs."""
        keys = self._keys
        # Each state: phrase words used, next token, own words matched, the last template passed, the end so far.
        pending: list[tuple[int, int, int, _TemplateCall | None, int]] = [(0, first, 0, None, 0)]
        seen = set()
        while pending:
            used, at, own, passed, end = pending.pop()
            call = calls.get(at)
            if call is passed:
                call = None
            if (used, at, call is None) in seen:
                continue
            seen.add((used, at, call is None))
            if used == len(keys):
                if passed is None or own >= _FEWEST_OWN_WORDS:
                    return end
                continue
            if self._optional[used]:
                pending.append((used + 1, at, own, passed, end))
            if call:
                pending += [(stop, call.after, own, call, call.end) for stop in self._output_ends(call, used, own > 0)]
            if at < len(tokens) and tokens[at].is_symbol and end:
                pending.append((used, at + 1, own, passed, end))
            if at < len(tokens) and tokens[at].key == keys[used]:
                pending.append((used + 1, at + 1, own + 1, passed, tokens[at].end))
        return None

    def _output_ends(self, call: _TemplateCall, start: int, follows_words: bool) -> Iterator[int]:
        """Where in the phrase the template's output could end. It keeps its numbers, or without any all its words."""
        kept = {key for key in call.keys if key[-1:].isdigit()} or set(call.keys)
        for stop in range(start, min(start + _LONGEST_OUTPUT, len(self._keys)) + 1):
            if not kept.issubset(self._keys[start:stop]):
                continue
            is_enclosed = follows_words and not all(self._optional[stop:])
            # At either end of the phrase nothing bounds the output, so it may add only a remark such as "(21 km)".
            plain = sum(not (self._parenthesised[at] or self._optional[at]) for at in range(start, stop))
            if is_enclosed or (kept and plain <= len(call.keys)):
                yield stop


def _within(tokens: list[Token], pattern: re.Pattern[str], text: str) -> list[bool]:
    inside = {place for found in pattern.finditer(text) for place in range(*found.span())}
    return [token.start in inside for token in tokens]


def _template_calls(tokens: list[Token], templated: Sequence[Span]) -> dict[int, _TemplateCall]:
    """By the index of the first token at or after each. Templates with no word between them count as one."""
    calls: dict[int, _TemplateCall] = {}
    starts = [token.start for token in tokens]
    for start, end in sorted(templated):
        first, after = bisect_left(starts, start), bisect_left(starts, end)
        calls[first] = _TemplateCall(end, after, [token.key for token in tokens[first:after]])
    return calls
