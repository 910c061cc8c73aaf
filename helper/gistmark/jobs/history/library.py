"""The history of an article, for the command line and the library."""

from pathlib import Path
from typing import TYPE_CHECKING

from gistmark.errors import GistmarkError
from gistmark.history.article import Article
from gistmark.history.changes.period import Period
from gistmark.history.changes.summary import ChangeSummary
from gistmark.history.summary import HistorySummary, PhraseHistory
from gistmark.jobs.history.checks import (
    Bound,
    Moment,
    check_method,
    check_phrase,
    parse_period,
    period_ids,
    period_positions,
)
from gistmark.jobs.progress import no_progress
from gistmark.sources.wiki.conventions import is_wikimedia

if TYPE_CHECKING:
    from gistmark.history.analysis import Analysis
    from gistmark.history.lineage.authors import Authorship
    from gistmark.sources.fetching import Progress


def summarize_history(
    source: str | Path,
    *,
    method: str = "auto",
    start: Moment | None = None,
    end: Moment | None = None,
    page: str | None = None,
    progress: "Progress" = no_progress,
) -> HistorySummary:
    """Label the edits of an article, from an XML export or from the address of the article or of its history.

    `start` and `end` bound a period, both included: revision ids, or dates such as "2008-02" and "2008-02-17".
    `page` is the title to read from an export of many pages.
    """
    return analyse_history(source, method, start, end, page, progress)[1]


def analyse_history(
    source: str | Path, method: str, start: Moment | None, end: Moment | None, page: str | None, progress: "Progress"
) -> tuple["Analysis", HistorySummary]:
    """The summary, and the analysis behind it, from which a saved report also takes its index."""
    check_method(method)
    period = parse_period(start, end)  # Report a mistyped option before the long read.
    article = read_article(source, page=page, progress=progress)
    first, last = period_ids(article, *period)
    from gistmark.history.summarize import analyse, summarize

    progress("analysing", 0, None)
    analysis = analyse(article, method)
    return analysis, summarize(analysis, first, last)


def summarize_changes(
    source: str | Path,
    *,
    start: Moment,
    end: Moment | None = None,
    page: str | None = None,
    progress: "Progress" = no_progress,
) -> ChangeSummary:
    """What a period changed on balance, who changed it, and which of the changes are worth a look.

    The arguments are those of `summarize_history`. Of a wiki, only the period's texts are fetched.
    """
    bounds = parse_period(start, end)
    if url := _as_url(source):
        from gistmark.jobs.context import run_to_end

        article, period = run_to_end(_read_wiki_period(url, page, bounds, progress))
    else:
        article = read_article(source, page=page, progress=progress)
        period = period_positions(article, *bounds)
    from gistmark.history.changes.summarize import summarize_period

    progress("analysing", 0, None)
    return summarize_period(article, period)


def find_phrase(
    source: str | Path, phrase: str, *, page: str | None = None, progress: "Progress" = no_progress
) -> PhraseHistory:
    """Who first wrote a phrase, where it stands, and every time that it came and went."""
    from gistmark.history.lineage.find import find

    check_phrase(phrase)
    article = read_article(source, page=page, progress=progress)
    progress("analysing", 0, None)
    return find(article, phrase)


def find_authors(source: str | Path, *, page: str | None = None, progress: "Progress" = no_progress) -> "Authorship":
    """Who wrote each word of an article's current text, and each editor's share of it."""
    from gistmark.history.lineage.authors import authors_of

    article = read_article(source, page=page, progress=progress)
    progress("analysing", 0, None)
    return authors_of(article)


def read_article(source: str | Path, *, page: str | None = None, progress: "Progress" = no_progress) -> Article:
    """Every revision, from an XML export or from a wiki. An interrupted read of a wiki goes on where it stopped."""
    if url := _as_url(source):
        from gistmark.jobs.context import run_to_end

        return run_to_end(_read_wiki(url, page, progress))
    from gistmark.sources.wiki.export import read_export

    return read_export(source, page, progress)


def _as_url(source: str | Path) -> str | None:
    if isinstance(source, Path):
        return None
    if not isinstance(source, str):
        raise GistmarkError("bad-input", f"The source must be a path or a web address, not {type(source).__name__}.")
    if source.lower().startswith(("http://", "https://")):
        return source
    # Browsers show an address without its scheme.
    host, slash, _ = source.partition("/")
    return f"https://{source}" if slash and is_wikimedia(host) and not Path(host).exists() else None


async def _read_wiki(url: str, page: str | None, progress: "Progress") -> Article:
    from gistmark.sources.wiki.by_address import open_wiki
    from gistmark.sources.wiki.fetch_order import one_for_each_text

    async with open_wiki(url, page, progress) as reader:
        # Newest first: neighbours pack well together, and an interrupted read has what the history page shows.
        async for _ in reader.read_texts(one_for_each_text(reversed(await reader.list_all()))):
            pass
    return reader.cache.snapshot().article()


async def _read_wiki_period(
    url: str, page: str | None, bounds: tuple[Bound | None, Bound | None], progress: "Progress"
) -> tuple[Article, Period]:
    from gistmark.sources.wiki.by_address import open_wiki
    from gistmark.sources.wiki.period import PeriodReader

    async with open_wiki(url, page, progress) as reader:
        period = PeriodReader(reader)
        for bound, at_end in zip(bounds, (False, True), strict=True):
            if bound:
                await period.list_near(bound.revision, bound.full_time(at_end=at_end))
        listed = Article(title=reader.api.title, revisions=period.revisions(), lines=[])
        period.choose(*(listed.revisions[at].id if at >= 0 else None for at in period_positions(listed, *bounds)))
        await period.read_all()
    return period.snapshot().article(), period.positions()
