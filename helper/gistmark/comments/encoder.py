"""What the default method expects of a sentence encoder."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from gistmark.comments.arrays import Floats

Encoder = Callable[[Sequence[str]], "Floats"]
"""From English texts to their all-MiniLM-L6-v2 vectors, one unit row each."""

REVISION = "751bff37182d3f1213fa05d7196b954e230abad9"
"""The model's version. Fitted weights record it, since they are valid only for its vectors."""
LANGUAGE = "en"
DIMENSIONS = 384
MOST_TOKENS = 56
"""Only a comment's opening is encoded, since it gives the subject and time grows with each token."""
