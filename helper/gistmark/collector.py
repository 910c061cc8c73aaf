"""Holds off the garbage collector while millions of objects are made, nearly all of them to be kept."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def collector_paused(vast: bool = False) -> Iterator[None]:
    """For `vast` work, old garbage is collected first, and the new objects then count as old without being searched."""
    if not gc.isenabled():
        yield
        return
    if vast:
        gc.collect()
    gc.disable()
    try:
        yield
    finally:
        if vast and not gc.get_freeze_count():
            gc.freeze()
            gc.unfreeze()
        gc.enable()
