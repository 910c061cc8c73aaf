"""`gistmark comments`."""

import logging
import sys
from argparse import Namespace
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import msgspec

from gistmark.cli.output import check_page_path, print_json, print_utf8, write_page
from gistmark.comments.summary import CommentSearch, CommentSummary
from gistmark.comments.thread import Thread
from gistmark.errors import GistmarkError
from gistmark.jobs.comments.library import read_threads, search_thread, summarize_thread
from gistmark.jobs.comments.worker import PICKS
from gistmark.jobs.progress import progress_bar
from gistmark.reports.csv_comments import comment_rows, csv_table
from gistmark.reports.digest import markdown_digest, markdown_matches
from gistmark.reports.html import comments_page

log = logging.getLogger(__name__)


class _Input(NamedTuple):
    source: str
    thread: Thread


def comments(options: Namespace) -> int:
    """Gives one result for each thread. A source that cannot be read is reported, and the others go on."""
    _check(options)
    inputs, failures = _read(options)
    if inputs:
        pages = _page_paths(options, len(inputs))
        results = [_result(options, each, page) for each, page in zip(inputs, pages, strict=True)]
        _print(options, inputs, results)
    return 1 if failures else 0


def _check(options: Namespace) -> None:
    if options.json + options.markdown + options.csv > 1:
        raise GistmarkError("bad-input", "Choose one of --json, --markdown and --csv.")
    if options.find is not None and not options.find.strip():
        raise GistmarkError("bad-input", "--find needs some text to look for.")
    if options.html and _is_search(options):
        raise GistmarkError("bad-input", "The page of --html has its own search. Leave out --find and --only.")
    if options.sources.count("-") > 1:
        raise GistmarkError("bad-input", "Standard input can be read only once.")
    for source in options.sources:
        check_page_path(options.html, source)


def _is_search(options: Namespace) -> bool:
    return options.find is not None or bool(options.only)


def _read(options: Namespace) -> tuple[list[_Input], int]:
    """The threads, and how many sources failed."""
    inputs: list[_Input] = []
    failures = 0
    for source in options.sources:
        try:
            with progress_bar() as progress:
                threads = read_threads(source, limit=options.limit, text_column=options.text_column, progress=progress)
        except GistmarkError as error:
            log.error("%s", error if len(options.sources) == 1 else f"{source}: {error}")
            failures += 1
        else:
            inputs += [_Input(source, thread) for thread in threads]
    return inputs, failures


def _page_paths(options: Namespace, count: int) -> Sequence[Path | None]:
    """Several threads get a page each: picks-1.html, picks-2.html."""
    if options.html is None or count == 1:
        return [options.html] * count
    pages = [options.html.with_stem(f"{options.html.stem}-{number}") for number in range(1, count + 1)]
    for page in pages:
        for source in options.sources:
            check_page_path(page, source)
    return pages


def _result(options: Namespace, given: _Input, page: Path | None) -> CommentSummary | CommentSearch:
    result: CommentSummary | CommentSearch
    if _is_search(options):
        result = search_thread(given.thread, options.find or "", options.only)
    else:
        # The page holds spare picks, to follow those that its reader dismisses.
        summary = summarize_thread(given.thread, max(options.k, PICKS) if page else options.k, options.method)
        if page:
            write_page(page, comments_page(summary, given.thread.comments, options.k))
        result = msgspec.structs.replace(summary, picks=summary.picks[: options.k])
    result.source = given.source
    for warning in result.warnings:
        log.warning("%s", warning)
    return result


def _print(options: Namespace, inputs: list[_Input], results: list[CommentSummary | CommentSearch]) -> None:
    if options.json:
        print_json(results if len(results) > 1 or len(options.sources) > 1 else results[0])
    elif options.csv:
        rows = (comment_rows(each, given.thread.comments) for given, each in zip(inputs, results, strict=True))
        sys.stdout.buffer.write(csv_table(row for of_thread in rows for row in of_thread))
    elif options.markdown:
        parts = [
            markdown_matches(each) if isinstance(each, CommentSearch) else markdown_digest(each) for each in results
        ]
        print_utf8("\n\n".join(parts).encode())
    else:
        from gistmark.reports.terminal_comments import print_comments, print_matches  # Only a terminal waits for Rich.

        for at, result in enumerate(results):
            if at:
                print()
            if isinstance(result, CommentSearch):
                print_matches(result)
            else:
                print_comments(result)
