"""What the default method expects of a sentence encoder."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from gistmark.comments.arrays import Floats

Encoder = Callable[[Sequence[str]], "Floats"]
"""From English texts to their all-MiniLM-L6-v2 vectors, one unit row each."""

LANGUAGE = "en"
DIMENSIONS = 384
MOST_TOKENS = 56
"""A comment's opening tells what it is about, and time grows with each token."""
