"""What an unexpected exception becomes, for the user and for the log."""

import logging
import traceback

from gistmark.errors import GistmarkError


def as_fault(error: Exception) -> GistmarkError:
    if isinstance(error, GistmarkError):
        return error
    if isinstance(error, MemoryError):
        return GistmarkError("too-large", "There is not enough memory for this input.")
    # The exception's own message may quote a comment, so only its type and place are told.
    frames = traceback.extract_tb(error.__traceback__)
    logging.getLogger("gistmark").error("%s\n%s", type(error).__name__, "".join(frames.format()))
    place = f" in {frames[-1].name}, line {frames[-1].lineno}" if frames else ""
    return GistmarkError("internal", f"Gistmark met a fault of its own ({type(error).__name__}{place}).")
