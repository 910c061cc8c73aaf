"""The job behind "What changed", on a history tab or a diff: the net change first, and then who made it."""

import asyncio
from datetime import UTC, datetime, timedelta
from typing import Annotated, Literal

import msgspec

from gistmark.errors import GistmarkError
from gistmark.history.changes.summary import ChangeSummary
from gistmark.jobs.context import Context
from gistmark.jobs.history import worker
from gistmark.jobs.history.reading import ArticleParams, open_reader, read_showing_partials
from gistmark.sources.wiki.period import PeriodReader

DAYS = {"week": 7, "month": 30}
CREDIT_REQUESTS = 6
"""Before the reader asks for all. That is 300 texts, more than most articles have in a month."""

RevisionId = Annotated[int, msgspec.Meta(gt=0, lt=2**53)]


class ChangesParams(ArticleParams, kw_only=True):
    since: Literal["week", "month", "my-edit", "my-visit"] | RevisionId
    """A revision is the older side of a diff, so its own edit is not in the period."""
    until: RevisionId | None = None
    user: Annotated[str, msgspec.Meta(max_length=500)] = ""
    """Whose edit "my-edit" means."""
    all: bool = False


async def read_changes(context: Context, params: ChangesParams) -> ChangeSummary:
    reader = await open_reader(context, params, urgent=False)
    period = PeriodReader(reader)
    period.choose(*await _ends(period, params))

    async def summary() -> ChangeSummary:
        context.progress("analysing", 0, None)
        cached = await asyncio.to_thread(period.snapshot)
        return await context.compute(worker.changes, cached, period.positions(), key=reader.name)

    await period.read_key_texts()
    if not period.is_read():
        context.partial(await summary())
        await period.list_edits()
        wanted = await asyncio.to_thread(period.telling_texts)
        await read_showing_partials(
            context, reader, wanted if params.all else reader.within(CREDIT_REQUESTS, wanted), summary
        )
        await period.read_key_texts()
    return await summary()


async def _ends(period: PeriodReader, params: ChangesParams) -> tuple[int | None, int]:
    """The ids of the revision before the period, if there is one, and of its last."""
    match params.since:
        case int(since):
            older, newer = await period.in_order([since, params.until or period.current])
            return older, newer
        case "my-edit":
            if (own := await period.last_by(params.user)) is None:
                raise GistmarkError("not-found", "You have not edited this page.")
            return own, period.current
        case "my-visit":
            unseen = await period.reader.api.first_unseen()
            return await period.last_before(unseen) if unseen else period.current, period.current
        case span:
            start = datetime.now(UTC) - timedelta(days=DAYS[span])
            return await period.last_before(f"{start:%Y-%m-%dT%H:%M:%SZ}"), period.current
