"""The browser's job that searches the comments which the panel has read."""

from typing import TYPE_CHECKING

import msgspec

from gistmark import limits
from gistmark.comments.thread import Comment, Thread
from gistmark.jobs.comments.checks import check_thread
from gistmark.jobs.context import Context
from gistmark.jobs.state import Kept
from gistmark.sources.encoder import load_encoder

if TYPE_CHECKING:
    from gistmark.comments.search import Filter, SearchIndex


class SearchParams(msgspec.Struct):
    key: str
    """Names one reading. It changes whenever the comments do."""
    query: str
    comments: list[Comment] | None = None
    """Needed for the first search of a reading, and again after an answer that is not `indexed`."""
    creator: bool = False
    questions: bool = False
    timestamps: bool = False
    meaning: bool = True
    """The first search by meaning prepares it, which takes a second or two. An empty query does only that."""


class SearchResult(msgspec.Struct):
    indexed: bool
    """False if the helper does not hold this reading, and the comments must be sent."""
    by_words: list[str]
    by_meaning: list[str]


async def search_comments(context: Context, params: SearchParams) -> SearchResult:
    limits.PHRASE_LENGTH.check(len(params.query), "The search")
    # With the origin in the key, no site can search what another has read.
    key = f"{context.origin} {params.key}"
    return await context.compute(Searcher.search, Kept(Searcher), key, params, key=key)


class Searcher:
    """Keeps the index of the last reading that was searched in one worker."""

    def __init__(self) -> None:
        self._key: str | None = None
        self._index: SearchIndex | None = None

    def search(self, key: str, params: SearchParams) -> SearchResult:
        from gistmark.comments.search import SearchIndex

        if params.comments is not None:
            check_thread(Thread(params.comments))
            self._key, self._index = key, SearchIndex(params.comments, load_encoder())
        if self._index is None or self._key != key:
            return SearchResult(False, [], [])
        chosen: dict[Filter, bool] = {
            "creator": params.creator,
            "questions": params.questions,
            "timestamps": params.timestamps,
        }
        found = self._index.search(params.query, [name for name in chosen if chosen[name]], params.meaning)
        return SearchResult(True, [each.id for each in found.by_words], [each.id for each in found.by_meaning])
