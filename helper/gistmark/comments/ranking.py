"""What every method hands to the summary."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from gistmark.comments.arrays import Flags, Integers
from gistmark.comments.summary import Kind, Reason, RestKind

NO_THEME = -1


class Choice(NamedTuple):
    row: int
    reasons: list[Reason]
    speaks_for: list[int]


class FoundTheme(NamedTuple):
    """One of the paper's clusters, or with a `kind` a point, whose first row is its lead."""

    rows: Integers
    label: str
    kind: Kind | None = None
    opposes: int | None = None


class Ranking(NamedTuple):
    themes: list[FoundTheme]
    """Largest first. No row is in two."""
    choices: Iterator[Choice]
    """Best first. The method never learns k, so a larger k keeps the earlier picks."""
    rest_kinds: Mapping[RestKind, Flags] | None = None
    """The rows of each kind, for saying what those outside the themes consist of. The first that holds counts."""
