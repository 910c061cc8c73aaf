"""The jobs of `gistmark serve`, whose input is a request's body. They run in a worker."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec

from gistmark.comments.summary import CommentSummary
from gistmark.errors import GistmarkError
from gistmark.history.changes.summary import ChangeSummary
from gistmark.history.summary import HistorySummary, PhraseHistory

if TYPE_CHECKING:
    from gistmark.history.lineage.authors import Authorship


class CommentOptions(msgspec.Struct, forbid_unknown_fields=True):
    k: int = 5
    method: str = "auto"
    title: str | None = None
    text_column: str | None = None


class HistoryOptions(msgspec.Struct, forbid_unknown_fields=True, rename={"start": "from", "end": "to"}):
    method: str = "auto"
    start: str | None = None
    end: str | None = None
    page: str | None = None
    find: str | None = None


class AuthorOptions(msgspec.Struct, forbid_unknown_fields=True):
    page: str | None = None


class ChangeOptions(msgspec.Struct, forbid_unknown_fields=True, rename={"start": "from", "end": "to"}):
    start: str
    end: str | None = None
    page: str | None = None


def summarize_upload(content: bytes, name: str, options: CommentOptions) -> CommentSummary | list[CommentSummary]:
    """A list where the file holds several threads, as on the command line."""
    from gistmark.jobs.comments.library import summarize_thread
    from gistmark.sources.exports import read_content

    summaries = []
    for thread in read_content(content, name, options.text_column):
        thread.title = options.title or thread.title
        summaries.append(summarize_thread(thread, options.k, options.method))
    return summaries if len(summaries) > 1 else summaries[0]


def summarize_export(export: Path, name: str, options: HistoryOptions) -> HistorySummary | PhraseHistory:
    from gistmark.jobs.history.library import find_phrase, summarize_history

    with _called(export, name):
        if options.find is not None:
            return find_phrase(export, options.find, page=options.page)
        return summarize_history(export, method=options.method, start=options.start, end=options.end, page=options.page)


def export_authors(export: Path, name: str, options: AuthorOptions) -> "Authorship":
    from gistmark.jobs.history.library import find_authors

    with _called(export, name):
        return find_authors(export, page=options.page)


def export_changes(export: Path, name: str, options: ChangeOptions) -> ChangeSummary:
    from gistmark.jobs.history.library import summarize_changes

    with _called(export, name):
        return summarize_changes(export, start=options.start, end=options.end, page=options.page)


@contextmanager
def _called(export: Path, name: str) -> Iterator[None]:
    """Makes errors name the upload instead of the temporary file that holds it."""
    try:
        yield
    except GistmarkError as error:
        raise GistmarkError(error.code, error.message.replace(str(export), name)) from error
