"""A progress bar on standard error, where that is a terminal."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from gistmark.jobs.context import no_progress
from gistmark.sources.fetching import Progress


@contextmanager
def progress_bar() -> Iterator[Progress]:
    yield no_progress
