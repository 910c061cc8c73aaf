"""What the page job and the video job share: ranking in a worker. It never downloads the encoder."""

import msgspec

from gistmark.comments.encoder import LANGUAGE
from gistmark.comments.summary import CommentSummary
from gistmark.comments.thread import Comment, Thread
from gistmark.jobs.comments.checks import check_thread
from gistmark.sources.encoder import load_encoder

PICKS = 40
"""Enough that neither a change of k nor a dismissal needs a request."""


class Reading(msgspec.Struct):
    summary: CommentSummary
    comments: list[Comment]
    nodes: dict[str, int] = {}
    container: int | None = None
    site: str | None = None
    closed: bool = False
    article: str | None = None
    resume: str | None = None
    """Where to go on reading; None when all is read."""


class Ranker:
    """Ranks threads in one worker, and knows whether that worker has loaded the encoder."""

    def __init__(self) -> None:
        self._encoder_loaded = False

    def rank(self, thread: Thread, method: str, hurry: bool = False) -> CommentSummary:
        """In a hurry, rank on words alone rather than wait for the encoder to load."""
        from gistmark.comments.summarize import summarize

        check_thread(thread)
        may_encode = method == "auto" and (not hurry or self._encoder_loaded)
        summary = summarize(thread, PICKS, method, load_encoder() if may_encode else None)
        self._encoder_loaded |= summary.engine == "encoder"
        return summary

    def can_refine(self, hurried: CommentSummary) -> bool:
        """Whether ranking again without hurry would use the encoder."""
        suits_encoder = hurried.method == "auto" and hurried.language == LANGUAGE
        return not self._encoder_loaded and suits_encoder and load_encoder() is not None
