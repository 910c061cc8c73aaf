"""Turns an unexpected exception into an error for the user."""

import traceback
from pathlib import Path

from gistmark.errors import GistmarkError

PACKAGE = Path(__file__).parents[1]


def as_failure(error: Exception) -> GistmarkError:
    if isinstance(error, GistmarkError):
        return error
    if isinstance(error, MemoryError):
        return GistmarkError("too-large", "There is not enough memory for this input.")
    # The exception's message may quote a comment, so only its type and our last two stack frames are reported.
    places = [
        f"{Path(frame.filename).relative_to(PACKAGE).as_posix()}:{frame.lineno}"
        for frame in traceback.extract_tb(error.__traceback__)
        if Path(frame.filename).is_relative_to(PACKAGE)
    ]
    where = ", ".join([type(error).__name__, *places[-2:]])
    return GistmarkError("internal", f"Gistmark hit an internal error ({where}). Please report it.")
