"""What every method hands to the summary."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from gistmark.comments.arrays import Integers
from gistmark.comments.summary import Reason

NO_THEME = -1


class Choice(NamedTuple):
    row: int
    reasons: list[Reason]
    speaks_for: list[int]


class Ranking(NamedTuple):
    themes: Integers
    """Each row's theme, numbered from the largest, or NO_THEME."""
    subjects: list[list[int]]
    """The terms that name each theme."""
    choices: Iterator[Choice]
    """Best first. The method never learns k, so a larger k keeps the earlier picks."""
    engine: Literal["encoder", "words"] = "words"
