"""A progress bar on standard error, where that is a terminal."""

import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import TYPE_CHECKING

from gistmark.limits import MIB

if TYPE_CHECKING:
    from rich.progress import Progress as Bar

    from gistmark.sources.fetching import Progress

STAGES = {
    "comments": "Reading comments",
    "revisions": "Listing revisions",
    "export": "Reading the export",
    "texts": "Reading revisions",
    "analysing": "Analysing",
    "encoder": "Downloading the sentence encoder",
    "slow": "The site is slow to answer",
}
PAUSES = {"waiting": "The site is busy", "unreachable": "The site cannot be reached"}


def no_progress(stage: str, done: int, total: int | None) -> None:
    """For callers that show none."""


@contextmanager
def progress_bar() -> Iterator["Progress"]:
    if not (sys.stderr and sys.stderr.isatty()):
        yield no_progress
        return
    with ExitStack() as stack:
        bar: Bar | None = None

        def show(stage: str, done: int, total: int | None) -> None:
            nonlocal bar
            bar = bar or stack.enter_context(_new_bar())  # Late, as Rich is slow to import.
            task = bar.tasks[0]
            # Set directly, since `update` cannot go back to an unknown total.
            task.total = None if stage in PAUSES else total
            bar.update(task.id, description=describe(stage, done, total), completed=done)

        yield show


def describe(stage: str, done: int, total: int | None) -> str:
    if stage in PAUSES:
        return f"{PAUSES[stage]}. Trying again in {total} s"
    name = STAGES.get(stage, stage.capitalize())
    if stage in ("encoder", "export"):
        return f"{name}: {done / MIB:.1f} of {total / MIB:.1f} MB" if total else name
    if total:
        return f"{name}: {done:,} of {total:,}"
    return f"{name}: {done:,}" if done else name


def _new_bar() -> "Bar":
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TextColumn

    bar = Progress(BarColumn(24), TextColumn("{task.description}"), console=Console(stderr=True), transient=True)
    bar.add_task("", total=None)
    return bar
