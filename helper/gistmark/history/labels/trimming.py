"""Trims a phrase so that it ends on no stop word, and cuts through no compound, bracket or quotation."""

import re
from collections.abc import Sequence

from gistmark.history.text.language import ArticleLanguage

Span = tuple[int, int]
"""A range of a sentence's words."""

_CLOSERS = {"(": ")", "[": "]", "“": "”", "«": "»", "„": "“", "（": "）", "「": "」", "《": "》", '"': '"'}
_MARK = re.compile(f"[{re.escape(''.join({*_CLOSERS, *_CLOSERS.values()}))}]")
_SIGNS = tuple("$€£¥₴₹<>≤≥±")
_HYPHENS = ("-", "‐", "‑")
_WITHIN_NUMBERS = (":", "/", "–", ".")
# In words, and chosen by reading labels.
_REACH = 4
_WORTH_OF_A_NUMBER = 10


def written(sentence: str, span: Span, language: ArticleLanguage) -> str:
    """Some words as they were written, with their units, and the brackets or quotes that those among them need."""
    (start, end), found, gaps = span, language.split(sentence), language.gaps(sentence)
    text = "".join([found[at] + gaps[at + 1] for at in range(start, end - 1)]) + found[end - 1]
    before, after = gaps[start], gaps[end]
    if before.endswith(_SIGNS) and (text[0].isdigit() or before[-1] not in "<>"):
        text, before = before[-1] + text, before[:-1]
    elif before.endswith("<") and ">" in text + after[:1]:  # <CR>
        text, before = "<" + text, before[:-1]
    if after.startswith(">") and text.rfind("<") > text.rfind(">"):
        text, after = text + ">", after[1:]
    if after.startswith(".") and end - start > 1 and gaps[end - 1] == "." and len(found[end - 1]) == 1:  # U.N.
        text, after = text + ".", after[1:]
    if after.startswith("%"):
        text, after = text + "%", after[1:]
    if after.startswith(("'", "’")) and (" '" in text or "‘" in text):
        text, after = text + after[0], after[1:]
    if _MARK.search(text):
        closed, opened = _unmatched(gaps, span)
        if opened and (closer := _CLOSERS[opened[0][1]]) in after:
            text += after[: after.index(closer) + 1]
        if closed and (openers := [at for at, mark in enumerate(before) if _CLOSERS.get(mark) == closed[-1][1]]):
            text = before[openers[-1] :] + text
    return text


def tidy(sentence: str, span: Span, core: Span, language: ArticleLanguage) -> Span:
    """A span with clean edges. If it has to be cut, it keeps the side with more of `core`."""
    span, found, gaps = trim(sentence, span, language), language.split(sentence), language.gaps(sentence)
    if _MARK.search("".join(gaps[span[0] + 1 : span[1]])):
        span = _balance(sentence, span, core, language)
    start, end = span
    while start > max(span[0] - _REACH, 0) and is_compound(found[start - 1], gaps[start], found[start]):
        start -= 1
    while end < min(span[1] + _REACH, len(found)) and is_compound(found[end - 1], gaps[end], found[end]):
        end += 1
    return start, end


def trim(sentence: str, span: Span, language: ArticleLanguage) -> Span:
    """A span less the stop words at its ends, unless it has no others."""
    found, weigh = language.split(sentence), language.weight
    start, end = span
    while start < end and not weigh(found[start]):
        start += 1
    while start < end and not weigh(found[end - 1]):
        end -= 1
    return (start, end) if start < end else span


def is_compound(word: str, gap: str, other: str) -> bool:
    """As in "co-op", "12:30" and "U.N."."""
    if gap == "." and len(word) == len(other) == 1:
        return True
    return gap in _HYPHENS or (gap in _WITHIN_NUMBERS and word[0].isdigit() and other[0].isdigit())


def _balance(sentence: str, span: Span, core: Span, language: ArticleLanguage) -> Span:
    """Take in the rest of a bracket or quotation if it is short, and otherwise stop at its mark."""
    found, gaps = language.split(sentence), language.gaps(sentence)

    def worth(side: Span) -> int:
        kept = found[max(side[0], core[0]) : min(side[1], core[1])]
        return sum(_WORTH_OF_A_NUMBER if word[0].isdigit() else 1 for word in kept)

    def cut(at: int) -> Span:
        return trim(sentence, max((span[0], at), (at, span[1]), key=worth), language)

    if opened := _unmatched(gaps, span)[1]:
        at, opener = opened[0]
        ends = (end for end in range(span[1], min(span[1] + _REACH, len(gaps))) if _CLOSERS[opener] in gaps[end])
        end = next(ends, None)
        span = cut(at) if end is None else (span[0], end)
    if closed := _unmatched(gaps, span)[0]:
        at, closer = closed[-1]
        starts = range(span[0], max(span[0] - _REACH, -1), -1)
        start = next((start for start in starts if closer in map(_CLOSERS.get, gaps[start])), None)
        span = cut(at) if start is None else (start, span[1])
    return span


def _unmatched(gaps: Sequence[str], span: Span) -> tuple[list[tuple[int, str]], list[tuple[int, str]]]:
    """The marks within a span that close what it did not open, and those that it leaves open, each with its gap."""
    closed: list[tuple[int, str]] = []
    opened: list[tuple[int, str]] = []
    for at in range(span[0] + 1, span[1]):
        for mark in _MARK.findall(gaps[at]):
            if opened and _CLOSERS[opened[-1][1]] == mark:
                opened.pop()
            elif mark in _CLOSERS and not (mark == '"' and '" ' in gaps[at].replace(",", "")):
                opened.append((at, mark))
            else:
                closed.append((at, mark))
    return closed, opened
