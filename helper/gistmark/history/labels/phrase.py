"""A phrase: a label before its fate is known."""

from collections.abc import Sequence

import msgspec

from gistmark.history.summary import Change, Label, Topic
from gistmark.history.text.deltas import Fragment

# In characters: what fits on a row, and on a label's card.
_LONGEST_TEXT = 90
_LONGEST_CONTEXT = 300
_SLACK = 20


class Phrase(msgspec.Struct, gc=False):
    text: str
    change: Change
    score: float
    line: int
    context: str | None = None
    length: int = 1
    """In words."""
    replaces: str | None = None
    focus: str | None = None
    fact: bool = False
    """Whether it puts one number, date or name for another."""
    in_field: bool = False
    linked: bool = False
    """Whether it is the text of a link, which an editor has marked as a subject."""

    @classmethod
    def of(cls, text: str, change: Change, score: float, fragment: Fragment, length: int) -> "Phrase":
        text = clip(text)
        return cls(text, change, score, fragment.line, _excerpt(fragment.sentence, text), length)


def clip(text: str) -> str:
    """Cut a text that is too long for a label, between words if it has several."""
    if len(text) <= _LONGEST_TEXT:
        return text
    return text[:_LONGEST_TEXT].rpartition(" ")[0] or text[:_LONGEST_TEXT]


def repeats(text: str, others: Sequence[Phrase | Label | Topic]) -> bool:
    """Whether most of a text's words, or of another's, are in both."""
    own = set(text.lower().split())
    for other in others:
        theirs = set(other.text.lower().split())
        if 2 * len(own & theirs) > min(len(own), len(theirs)):
            return True
    return False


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
