"""`gistmark authors`."""

from argparse import Namespace

from gistmark.cli.output import check_page_path, print_json, write_page
from gistmark.jobs.history.library import find_authors, read_article
from gistmark.jobs.progress import progress_bar
from gistmark.reports.html import authors_page
from gistmark.reports.terminal_authors import print_authors


def authors(options: Namespace) -> None:
    check_page_path(options.html, options.source)
    with progress_bar() as progress:
        if options.html:
            from gistmark.history.article_view.report import authors_with_report  # Only the page needs edit wars.

            article = read_article(options.source, page=options.page, progress=progress)
            progress("analysing", 0, None)
            found, report = authors_with_report(article)
        else:
            found, report = find_authors(options.source, page=options.page, progress=progress), None
    if report:
        write_page(options.html, authors_page(report))
    (print_json if options.json else print_authors)(found)
