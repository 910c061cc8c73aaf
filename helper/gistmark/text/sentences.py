"""Splits text in any script into sentences. A doubtful full stop does not split, since that could drop a fact."""

import re
from collections.abc import Iterator

from icu4py.breakers import SentenceBreaker

from gistmark.text.frequency import frequencies
from gistmark.text.word_lists import word_lists
from gistmark.text.words import Span, fold

_ABBREVIATIONS = word_lists("gistmark.text", "abbreviations.toml")
_LONE_SURROGATE = re.compile("[\ud800-\udfff]")
# Unicode's rules never end a sentence before a small letter, but many people type no capitals.
_STOP_BEFORE_SMALL_LETTER = re.compile(r"(?<=[^\W\d_]{2})\. +(?=[a-zà-ÿа-я])")
_WORD_AND_STOP = re.compile(r"(?<![\w'’])(\w+(?:[.'’]\w+)*)\.$")
_INITIALS = re.compile(r"[^\W\d_]|(?:[^\W\d_]{1,2}\.)+[^\W\d_]{1,2}")
_FIRST_WORD = re.compile(r"^\W*(\w*)")
_LIST_NUMBER = re.compile(r"\d\d?[.)]$|\d\d?\) ")
_QUESTION_END = re.compile(r"[?？؟][^\w?？؟]*$")
_CLOSERS = "\"”’'»)]"

# All chosen by reading the sentences of real threads.
_LONGEST_ABBREVIATION = 4
"""Letters, for one that is not listed."""
_LONGEST_LISTED = 12
_VERY_COMMON = 1e-3
"""A word this frequent ("the", "aber", "pero") has a capital only where it opens a sentence."""
_EVERYDAY = 5e-5
"""A short word this frequent is not an abbreviation."""
_WRAPPED_LINE = 60
"""Characters. A line this long that stops without punctuation was wrapped by a mail program or by hand."""


def sentence_spans(text: str, language: str | None = None) -> list[Span]:
    """Where each sentence starts and ends, less the space around it. Most line breaks end one too."""
    found: list[Span] = []
    last_start = 0
    for start, end in _candidates(text):
        if found and _goes_on(text[last_start : found[-1][1]], text[found[-1][1] : start], text[start:end], language):
            found[-1] = (found[-1][0], end)
        else:
            found.append((start, end))
        last_start = start
    return found


def ends_in_question_mark(sentence: str) -> bool:
    return _QUESTION_END.search(sentence) is not None


def _candidates(text: str) -> Iterator[Span]:
    start = 0
    # ICU counts in UTF-16 units, so the segments' lengths give the indices.
    for segment in SentenceBreaker(_LONE_SURROGATE.sub("\ufffd", text), "und"):
        offset = start
        for cut in [*(stop.end() for stop in _STOP_BEFORE_SMALL_LETTER.finditer(segment)), len(segment)]:
            part = text[start : offset + cut]
            if stripped := part.strip():
                first = start + part.index(stripped)
                yield first, first + len(stripped)
            start = offset + cut


def _goes_on(before: str, gap: str, after: str, language: str | None) -> bool:
    if "\n" in gap:
        wrapped = len(before) >= _WRAPPED_LINE and before[-1].isalnum() and after[0].islower()
        quoted = before[0] == ">" or after[0] == ">"
        return gap.count("\n") == 1 and not quoted and (wrapped or before[-1] in ",，、")
    if not gap and before[-1].isascii() and after[0].isascii():  # As in "watch?v=".
        return True
    if before[-1] in _CLOSERS and after[0].islower():  # As in '"Why?" she asked.'
        return True
    last = _WORD_AND_STOP.search(before, max(len(before) - _LONGEST_LISTED, 0))
    return last is not None and _is_abbreviation(last[1], last.start() == 0, after, language)


def _is_abbreviation(written: str, opens: bool, after: str, language: str | None) -> bool:
    """Whether the full stop after a word belongs to the word: an abbreviation, an ordinal or a list's number."""
    word = fold(written)
    if word in _ABBREVIATIONS["leading"] or (opens and word.isdigit()):
        return True
    is_short = word.isalpha() and len(word) <= _LONGEST_ABBREVIATION
    if after[0].isdigit() and is_short and not _LIST_NUMBER.match(after):
        return True
    is_ordinal = language != "en" and word.isdigit() and len(word) <= 2
    if is_ordinal or word in _ABBREVIATIONS["trailing"] or _INITIALS.fullmatch(word):
        following = _FIRST_WORD.findall(after)[0]
        return not (following[:1].isupper() and frequencies(language).get(fold(following), 0) >= _VERY_COMMON)
    return after[0].islower() and is_short and frequencies(language).get(word, 0) < _EVERYDAY
