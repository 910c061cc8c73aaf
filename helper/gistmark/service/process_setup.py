"""Settings for the processes that are Gistmark's own. The library leaves its caller's process alone."""

import atexit
import gc
import os
from pathlib import Path
from typing import IO


def tune_process() -> None:
    # BLAS has only small matrices here, and its idle threads spin on cores that the encoder and the browser need.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Imports make many objects and no garbage, and at exit nothing is worth collecting.
    gc.set_threshold(50_000)
    atexit.register(gc.freeze)


def claim_stdio() -> tuple[IO[bytes], IO[bytes]]:
    """Take standard input and output for ourselves, so that a library's stray print goes to standard error."""
    incoming, outgoing = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    # On Windows, loading a library such as NumPy inspects descriptor 0, and hangs while a thread is reading from it.
    # https://github.com/numpy/numpy/issues/24290
    with Path(os.devnull).open("rb") as nothing:
        os.dup2(nothing.fileno(), 0)
    return incoming, outgoing
