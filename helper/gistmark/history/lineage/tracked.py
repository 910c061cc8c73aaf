"""Lines and sentences whose words have identities. A word's identity is a number, and later words have higher ones.

What is kept for long is held in tuples, which the garbage collector learns to pass over.
"""

from collections.abc import Iterable

import msgspec


class TrackedSentence(msgspec.Struct, eq=False, gc=False):
    """One wording of a sentence, a heading or a value. It is the same object in every revision that has it."""

    text: str
    keys: tuple[str, ...]
    """Its words in the form in which they are compared."""
    words: tuple[int, ...]
    """The identity of each word."""
    turns: list[int]
    """The positions at which it came, went, came again, and so on."""
    copies: int = 0
    """How many times it occurs in the last text that was read."""


class TrackedLine(msgspec.Struct, eq=False, gc=False):
    line: int
    sentences: tuple[TrackedSentence, ...]
    """Its sentences, and then its values."""


def sentences_of(lines: Iterable[TrackedLine]) -> list[TrackedSentence]:
    return [sentence for line in lines for sentence in line.sentences]


def words_of(sentences: Iterable[TrackedSentence]) -> frozenset[int]:
    return frozenset().union(*[sentence.words for sentence in sentences])
