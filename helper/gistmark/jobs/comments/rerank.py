"""The browser's job that ranks comments which are already read, as when the reader chooses another method."""

import msgspec

from gistmark.comments.thread import Comment, Thread
from gistmark.jobs.comments.checks import check_method
from gistmark.jobs.comments.worker import Ranker, Reading
from gistmark.jobs.context import Context
from gistmark.jobs.state import Kept


class RerankParams(msgspec.Struct):
    comments: list[Comment]
    title: str | None = None
    url: str | None = None
    stated_total: int | None = None
    method: str = "auto"


async def rerank(context: Context, params: RerankParams) -> Reading:
    check_method(params.method)
    thread = Thread(params.comments, params.title, params.url, params.stated_total)
    summary = await context.compute(Ranker.rank, Kept(Ranker), thread, params.method, key=params.url)
    return Reading(summary, thread.comments)
