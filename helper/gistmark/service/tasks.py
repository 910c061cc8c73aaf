"""The jobs that a browser can start. None takes a path or an address for the helper to open."""

from collections.abc import Awaitable, Callable
from importlib import import_module
from typing import Any, NamedTuple, get_type_hints

import msgspec

from gistmark.errors import GistmarkError
from gistmark.jobs.context import Context
from gistmark.reports.digest import Digest, digest
from gistmark.service.pools import Pipeline


class WithDigest(msgspec.Struct):
    digest: Digest


def _digest(reading: Any) -> WithDigest:
    return WithDigest(digest(reading.summary))


class Task(NamedTuple):
    """A job, loaded on first use. The extension's types are generated from its annotations."""

    module: str
    function: str
    pipeline: Pipeline
    supplement: Callable[[Any], msgspec.Struct] | None = None
    """Makes further fields for each result, from a layer that jobs may not import."""

    def load(self) -> Callable[[Context, Any], Awaitable[object]]:
        job: Callable[[Context, Any], Awaitable[object]] = getattr(import_module(self.module), self.function)
        return job

    def params_type(self) -> type[msgspec.Struct]:
        params: type[msgspec.Struct] = get_type_hints(self.load())["params"]
        return params

    def present(self, result: Any) -> object:
        if self.supplement is None:
            return result
        return msgspec.structs.asdict(result) | msgspec.structs.asdict(self.supplement(result))


TASKS = {
    "comments": Task("gistmark.jobs.comments.page", "summarize_page", "comments", _digest),
    "other-pages": Task("gistmark.jobs.comments.page", "summarize_other_pages", "comments", _digest),
    "youtube": Task("gistmark.jobs.comments.video", "summarize_video", "comments", _digest),
    "rerank": Task("gistmark.jobs.comments.rerank", "rerank", "comments", _digest),
    "search-comments": Task("gistmark.jobs.comments.search", "search_comments", "comments"),
    "rows": Task("gistmark.jobs.history.page", "label_rows", "history"),
    "overview": Task("gistmark.jobs.history.page", "read_overview", "history"),
    "find": Task("gistmark.jobs.history.page", "find_in_history", "history"),
    "changes": Task("gistmark.jobs.history.changes", "read_changes", "history"),
    "authors": Task("gistmark.jobs.history.article_view", "find_page_authors", "history"),
    "who-wrote": Task("gistmark.jobs.history.article_view", "find_selection_authors", "history"),
    "clear-cache": Task("gistmark.jobs.history.page", "forget_histories", "history"),
}


def find_task(name: str) -> Task:
    if name not in TASKS:
        raise GistmarkError("bad-message", f"There is no task {name!r}. The tasks are {', '.join(TASKS)}.")
    return TASKS[name]
