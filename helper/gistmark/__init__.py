"""Gistmark picks the comments worth reading and labels the edits of a wiki article."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from gistmark.comments.summary import CommentSummary
    from gistmark.comments.thread import Comment, Thread
    from gistmark.errors import GistmarkError
    from gistmark.history.summary import HistorySummary
    from gistmark.jobs.comments.library import read_comments, read_threads, summarize_comments
    from gistmark.jobs.history.library import summarize_history
    from gistmark.sources.pages import extract_comments

__all__ = [
    "Comment",
    "CommentSummary",
    "GistmarkError",
    "HistorySummary",
    "Thread",
    "extract_comments",
    "read_comments",
    "read_threads",
    "summarize_comments",
    "summarize_history",
]

# Loaded on first use, so that the command line and the native host start without NumPy.
_HOMES = {
    "Comment": "comments.thread",
    "CommentSummary": "comments.summary",
    "GistmarkError": "errors",
    "HistorySummary": "history.summary",
    "Thread": "comments.thread",
    "extract_comments": "sources.pages",
    "read_comments": "jobs.comments.library",
    "read_threads": "jobs.comments.library",
    "summarize_comments": "jobs.comments.library",
    "summarize_history": "jobs.history.library",
}


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module 'gistmark' has no attribute {name!r}")
    return getattr(import_module(f"gistmark.{_HOMES[name]}"), name)
