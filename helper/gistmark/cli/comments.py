"""`gistmark comments`."""

from argparse import Namespace

import msgspec

from gistmark.cli.output import check_page_path, print_json, print_utf8, write_page
from gistmark.errors import GistmarkError
from gistmark.jobs.comments.library import read_thread, summarize_thread
from gistmark.jobs.comments.worker import PICKS
from gistmark.jobs.progress import progress_bar
from gistmark.reports.html import comments_page
from gistmark.reports.markdown_comments import digest


def comments(options: Namespace) -> None:
    if options.json and options.markdown:
        raise GistmarkError("bad-input", "Choose one of --json and --markdown.")
    check_page_path(options.html, options.source)
    with progress_bar() as progress:
        thread = read_thread(options.source, limit=options.limit, text_column=options.text_column, progress=progress)
    # The page holds spare picks, to follow those that its reader dismisses.
    summary = summarize_thread(thread, max(options.k, PICKS) if options.html else options.k, options.method)
    if options.html:
        write_page(options.html, comments_page(summary, thread.comments, options.k))
    summary = msgspec.structs.replace(summary, picks=summary.picks[: options.k])
    if options.json:
        print_json(summary)
    elif options.markdown:
        print_utf8(str(digest(summary)).encode())
    else:
        from gistmark.reports.terminal_comments import print_comments  # Only a terminal waits for Rich.

        print_comments(summary)
