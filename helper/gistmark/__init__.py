"""Gistmark picks the comments worth reading and labels the edits of a wiki article."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from gistmark.comments.summary import CommentSummary
    from gistmark.comments.thread import Comment, Thread
    from gistmark.errors import GistmarkError
    from gistmark.history.changes.summary import ChangeSummary
    from gistmark.history.lineage.authors import Authorship
    from gistmark.history.summary import HistorySummary, PhraseHistory
    from gistmark.jobs.comments.library import read_comments, read_threads, summarize_comments
    from gistmark.jobs.history.library import find_authors, find_phrase, summarize_changes, summarize_history
    from gistmark.sources.pages import extract_comments

__all__ = [
    "Authorship",
    "ChangeSummary",
    "Comment",
    "CommentSummary",
    "GistmarkError",
    "HistorySummary",
    "PhraseHistory",
    "Thread",
    "extract_comments",
    "find_authors",
    "find_phrase",
    "read_comments",
    "read_threads",
    "summarize_changes",
    "summarize_comments",
    "summarize_history",
]

# Loaded on first use, so that the command line and the native host start without NumPy.
_HOMES = {
    "Authorship": "history.lineage.authors",
    "ChangeSummary": "history.changes.summary",
    "Comment": "comments.thread",
    "CommentSummary": "comments.summary",
    "GistmarkError": "errors",
    "HistorySummary": "history.summary",
    "PhraseHistory": "history.summary",
    "Thread": "comments.thread",
    "extract_comments": "sources.pages",
    "find_authors": "jobs.history.library",
    "find_phrase": "jobs.history.library",
    "read_comments": "jobs.comments.library",
    "read_threads": "jobs.comments.library",
    "summarize_changes": "jobs.history.library",
    "summarize_comments": "jobs.comments.library",
    "summarize_history": "jobs.history.library",
}


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module 'gistmark' has no attribute {name!r}")
    return getattr(import_module(f"gistmark.{_HOMES[name]}"), name)
