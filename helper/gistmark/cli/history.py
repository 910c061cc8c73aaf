"""`gistmark history` and `gistmark clear-cache`."""

from argparse import Namespace

from gistmark.cli.output import check_page_path, print_json, write_page
from gistmark.errors import GistmarkError
from gistmark.jobs.history.library import analyse_history, find_phrase
from gistmark.jobs.progress import progress_bar
from gistmark.reports.html import history_page
from gistmark.reports.terminal_history import print_history
from gistmark.reports.terminal_phrase import print_phrase


def history(options: Namespace) -> None:
    if options.find is None:
        _summarize(options)
    else:
        _find(options)


def clear_cache(options: Namespace) -> None:
    from gistmark.sources.wiki.cache.articles import ArticleCaches

    print(f"Cleared the revision cache ({ArticleCaches().clear() / 1e6:.1f} MB).")


def _summarize(options: Namespace) -> None:
    check_page_path(options.html, options.source)
    with progress_bar() as progress:
        analysis, summary = analyse_history(
            options.source, options.method, options.start, options.end, options.page, progress
        )
        page = history_page(summary, analysis.find_index()) if options.html else None
    if page:
        write_page(options.html, page)
    (print_json if options.json else print_history)(summary)


def _find(options: Namespace) -> None:
    if options.html or options.start or options.end:
        raise GistmarkError("bad-input", "--find searches the whole history; it takes no --html, --from or --to.")
    with progress_bar() as progress:
        found = find_phrase(options.source, options.find, page=options.page, progress=progress)
    (print_json if options.json else print_phrase)(found)
