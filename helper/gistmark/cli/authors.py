"""`gistmark authors`."""

from argparse import Namespace

from gistmark.cli.output import print_json
from gistmark.jobs.history.library import find_authors
from gistmark.jobs.progress import progress_bar
from gistmark.reports.terminal_authors import print_authors


def authors(options: Namespace) -> None:
    with progress_bar() as progress:
        found = find_authors(options.source, page=options.page, progress=progress)
    (print_json if options.json else print_authors)(found)
