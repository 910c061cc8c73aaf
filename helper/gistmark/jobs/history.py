"""The history of an article, for the command line and the library."""

from pathlib import Path

from gistmark.history.article import Article
from gistmark.history.summary import HistorySummary, PhraseHistory
from gistmark.jobs.context import no_progress
from gistmark.jobs.history_checks import Moment, check_method, check_phrase, parse_period, period_ids
from gistmark.sources.fetching import Progress


def summarize_history(
    source: str | Path,
    *,
    method: str = "auto",
    start: Moment | None = None,
    end: Moment | None = None,
    page: str | None = None,
    progress: Progress = no_progress,
) -> HistorySummary:
    """Label the edits of an article, from an XML export or from the address of the article or of its history.

    `start` and `end` bound a period, both included: revision ids, or dates such as "2008-02" and "2008-02-17".
    `page` is the title to read from an export of many pages.
    """
    check_method(method)
    parse_period(start, end)  # A slip is reported before the long read.
    return summarize_article(read_article(source, page=page, progress=progress), method, start, end, progress)


def summarize_article(
    article: Article,
    method: str = "auto",
    start: Moment | None = None,
    end: Moment | None = None,
    progress: Progress = no_progress,
) -> HistorySummary:
    from gistmark.history.summarize import analyse, summarize

    check_method(method)
    first, last = period_ids(article, *parse_period(start, end))
    progress("analysing", 0, None)
    return summarize(analyse(article, method), first, last)


def find_phrase(
    source: str | Path, phrase: str, *, page: str | None = None, progress: Progress = no_progress
) -> PhraseHistory:
    """Every time that a phrase came and went, and who did it."""
    from gistmark.history.find import find

    check_phrase(phrase)
    article = read_article(source, page=page, progress=progress)
    progress("analysing", 0, None)
    return find(article, phrase)


def read_article(source: str | Path, *, page: str | None = None, progress: Progress = no_progress) -> Article:
    from gistmark.sources.wiki.export import read_export

    return read_export(source, page, progress)
