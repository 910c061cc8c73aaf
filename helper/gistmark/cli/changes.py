"""`gistmark changes`."""

from argparse import Namespace

from gistmark.cli.output import check_page_path, print_json, print_utf8, write_page
from gistmark.jobs.history.library import summarize_changes
from gistmark.jobs.progress import progress_bar
from gistmark.reports.changes.markdown import changes_markdown
from gistmark.reports.html import changes_page


def changes(options: Namespace) -> None:
    check_page_path(options.html, options.source)
    with progress_bar() as progress:
        summary = summarize_changes(
            options.source, start=options.start, end=options.end, page=options.page, progress=progress
        )
    if options.html:
        write_page(options.html, changes_page(summary))
    if options.json:
        print_json(summary)
    elif options.markdown:
        print_utf8(changes_markdown(summary).encode())
    else:
        from gistmark.reports.changes.terminal import print_changes  # Only a terminal waits for Rich.

        print_changes(summary)
