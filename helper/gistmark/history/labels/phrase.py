"""A phrase: a label before its fate is known."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

import msgspec

from gistmark.history.summary import Change, Label, Topic
from gistmark.history.text.deltas import Fragment
from gistmark.text.words import Span, spans

# In characters: what fits on a row, and on a label's card.
_LONGEST_TEXT = 90
_LONGEST_CONTEXT = 300
_SLACK = 20

T = TypeVar("T", Label, Topic)


class Phrase(msgspec.Struct, gc=False):
    text: str
    change: Change
    score: float
    line: int
    source: str
    """The sentence or value of that line that it was cut from."""
    span: Span
    """The range of the source's words that the phrase shows and that the edit itself added or removed."""
    context: str | None = None
    length: int = 1
    """In words."""
    replaces: str | None = None
    replaced_source: str | None = None
    focus: str | None = None
    fact: bool = False
    """Whether it changes a number, date or name, or reverses a claim."""
    in_field: bool = False
    linked: bool = False
    """Whether it is the text of a link, which an editor has marked as a subject."""

    @classmethod
    def of(cls, text: str, change: Change, score: float, fragment: Fragment, shown: Span) -> "Phrase":
        """`shown` is the range of the fragment's sentence that the text has."""
        text, (start, end) = clip(text), shown
        own = max(start, fragment.start), min(end, fragment.end)
        span = own if own[0] < own[1] else (fragment.start, fragment.end)
        context = _excerpt(fragment.sentence, text)
        return cls(text, change, score, fragment.line, fragment.sentence, span, context, end - start)


def clip(text: str) -> str:
    """Cut a text that is too long for a label after a word. An ellipsis shows where even its first word is too long."""
    if len(text) <= _LONGEST_TEXT:
        return text
    ends = [end for _, end in spans(text[: _LONGEST_TEXT + 1]) if end <= _LONGEST_TEXT]
    return text[: ends[-1]] if ends else text[:_LONGEST_TEXT] + "…"


def repeats(text: str, others: Sequence[Phrase | Label | Topic]) -> bool:
    """Whether most of a text's words, or of another's, are in both."""
    own = set(text.lower().split())
    for other in others:
        theirs = set(other.text.lower().split())
        if 2 * len(own & theirs) > min(len(own), len(theirs)):
            return True
    return False


def distinct(best_first: Iterable[T], most: int) -> list[T]:
    """The first few that do not repeat one another."""
    chosen: list[T] = []
    for item in best_first:
        if not repeats(item.text, chosen):
            chosen.append(item)
            if len(chosen) == most:
                break
    return chosen


def _excerpt(sentence: str, text: str) -> str:
    if len(sentence) <= _LONGEST_CONTEXT:
        return sentence
    start = max(sentence.find(text) - (_LONGEST_CONTEXT - len(text)) // 2, 0)
    end = start + _LONGEST_CONTEXT
    # Cut between words, where a space is near.
    if start > 0:
        start = max(sentence.find(" ", start, start + _SLACK) + 1, start)
    if end < len(sentence) and (space := sentence.rfind(" ", end - _SLACK, end)) > 0:
        end = space
    return "…" * (start > 0) + sentence[start:end] + "…" * (end < len(sentence))
