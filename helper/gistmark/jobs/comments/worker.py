"""Ranking, as every job on comments does it. It never downloads the encoder."""

from functools import cache

import msgspec

from gistmark.comments.encoder import LANGUAGE, Encoder
from gistmark.comments.summary import CommentSummary
from gistmark.comments.thread import Comment, Thread
from gistmark.jobs.comments.checks import check_thread
from gistmark.sources.encoder import SentenceEncoder, load_encoder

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
    """Ranks threads in one worker. It keeps the encoder's vectors, so a thread that grows is not encoded twice."""

    def __init__(self) -> None:
        self._encoder: SentenceEncoder | None = None

    def rank(self, thread: Thread, method: str, hurry: bool = False) -> CommentSummary:
        """With `hurry`, rank on words alone, which is many times as fast."""
        check_thread(thread)
        return make_summary(thread, PICKS, method, self._ready_encoder() if method == "auto" and not hurry else None)

    def can_refine(self, hurried: CommentSummary) -> bool:
        """Whether ranking again without hurry would use the encoder."""
        return hurried.method == "auto" and hurried.language == LANGUAGE and self._ready_encoder() is not None

    def _ready_encoder(self) -> SentenceEncoder | None:
        ready = load_encoder()  # It may have been installed or switched off since the last job.
        self._encoder = ready and (self._encoder or ready)
        return self._encoder


def make_summary(thread: Thread, k: int, method: str, encoder: Encoder | None) -> CommentSummary:
    from gistmark.comments.summarize import summarize

    summary = summarize(thread, min(k, len(thread.comments)), method, encoder)
    return msgspec.structs.replace(summary, warnings=list(thread.warnings), version=version())


@cache
def version() -> str:
    from importlib import metadata

    return metadata.version("gistmark")
