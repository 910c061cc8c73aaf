"""The jobs that a browser can start. None takes a path or an address for the helper to open."""

from collections.abc import Awaitable, Callable
from importlib import import_module
from typing import Any, NamedTuple

import msgspec
from aiohttp import web

from gistmark.errors import GistmarkError
from gistmark.jobs.context import Context
from gistmark.reports.markdown import digest
from gistmark.service.pools import COMMENT_WORKERS, HISTORY_WORKERS
from gistmark.service.workers import Workers


def _with_digest(reading: Any) -> object:
    return {**msgspec.structs.asdict(reading), "digest": digest(reading.summary)}


class Task(NamedTuple):
    module: str
    function: str
    workers: web.AppKey[Workers]
    present: Callable[[Any], object] = lambda data: data

    def load(self) -> Callable[[Context, Any], Awaitable[object]]:
        job: Callable[[Context, Any], Awaitable[object]] = getattr(import_module(self.module), self.function)
        return job


TASKS = {
    "comments": Task("gistmark.jobs.comments_page", "summarize_page", COMMENT_WORKERS, _with_digest),
    "youtube": Task("gistmark.jobs.comments_page", "summarize_video", COMMENT_WORKERS, _with_digest),
    "rows": Task("gistmark.jobs.history_page", "label_rows", HISTORY_WORKERS),
    "overview": Task("gistmark.jobs.history_page", "read_overview", HISTORY_WORKERS),
    "find": Task("gistmark.jobs.history_page", "find_in_history", HISTORY_WORKERS),
    "clear-cache": Task("gistmark.jobs.history_page", "forget_histories", HISTORY_WORKERS),
}


def find_task(name: str) -> Task:
    if name not in TASKS:
        raise GistmarkError("bad-message", f"There is no task {name!r}. The tasks are {', '.join(TASKS)}.")
    return TASKS[name]
