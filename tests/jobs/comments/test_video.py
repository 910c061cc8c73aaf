import asyncio
from dataclasses import replace

import pytest

from gistmark.errors import GistmarkError
from gistmark.jobs.comments.video import VideoParams, summarize_video
from tests.jobs.comments.contexts import context_for
from tests.jobs.computing import ComputeHere
from tests.servers.youtube import Video, YouTube, generate

ID = "aB3_-xyz012"


async def test_picks_come_after_the_first_page_and_then_ever_more_seldom():
    context, partials = context_for(YouTube(Video(ID, generate(3000))))
    result = await summarize_video(context, VideoParams(ID))
    sizes = [partial.summary.total for partial in partials]
    assert sizes[0] == 20
    assert len(sizes) > 4
    assert sum(sizes) < 3 * 1000
    assert all(partial.resume and len(partial.comments) == partial.summary.total for partial in partials)
    assert (result.summary.total, result.summary.stated_total) == (1000, 3000)


async def test_read_more_and_read_all_go_on_without_asking_again():
    youtube = YouTube(Video(ID, generate(400)))
    context, _ = context_for(youtube)
    reading = await summarize_video(context, VideoParams(ID, limit=100))
    for limit, total in ((100, 200), (None, 400)):
        reading = await summarize_video(
            context, VideoParams(ID, limit=limit, known=reading.comments, resume=reading.resume)
        )
        assert reading.summary.total == total
    assert reading.resume is None
    tokens = [request.get("continuation") for request in youtube.requests]
    assert len(tokens) - len(set(tokens)) <= 2  # Each limit may fall inside a page.


async def test_slow_ranking_does_not_hold_up_the_fetching():
    youtube = YouTube(Video(ID, generate(300)))
    requests_when_ranked = []

    async def slow(work, *arguments, key):
        for _ in range(1000):
            await asyncio.sleep(0)
        requests_when_ranked.append(len(youtube.requests))
        return await ComputeHere()(work, *arguments)

    await summarize_video(context_for(youtube, slow)[0], VideoParams(ID))
    assert requests_when_ranked == [len(youtube.requests)] * 2


async def test_after_a_fault_the_page_has_all_that_was_read_and_can_go_on():
    youtube = YouTube(Video(ID, generate(300)))
    youtube.faults[9] = "changed"
    context, partials = context_for(youtube)
    with pytest.raises(GistmarkError, match="shape"):
        await summarize_video(context, VideoParams(ID))
    last = partials[-1]
    reading = await summarize_video(context, VideoParams(ID, known=last.comments, resume=last.resume))
    assert youtube.requests[9] == youtube.requests[8]
    assert reading.summary.total == 300


async def test_a_cancelled_job_stops_asking_and_sending():
    youtube = YouTube(Video(ID, generate(3000)))
    context, partials = context_for(youtube)
    job = asyncio.create_task(summarize_video(context, VideoParams(ID, limit=None)))
    for _ in range(6):
        await asyncio.sleep(0)
    job.cancel()
    await asyncio.wait([job])
    before = (len(youtube.requests), len(partials))
    await asyncio.sleep(0.02)
    assert job.cancelled()
    assert (len(youtube.requests), len(partials)) == before


@pytest.mark.parametrize("fault", [None, "busy"])
async def test_stop_keeps_every_comment_that_was_fetched_and_reading_can_go_on(fault):
    youtube = YouTube(Video(ID, generate(600)))
    youtube.faults[12] = fault  # Stop also ends the pause that follows a refusal.
    fetched = []

    def stop_after_twelve_requests(stage, done, total):
        fetched.append(done)
        if len(youtube.requests) == 12:
            context.stopped.set()

    context = replace(context_for(youtube)[0], progress=stop_after_twelve_requests)
    stopped = await summarize_video(context, VideoParams(ID))
    assert 100 < stopped.summary.total == len(stopped.comments) == max(fetched) < 600
    params = VideoParams(ID, known=stopped.comments, resume=stopped.resume)
    assert (await summarize_video(context_for(youtube)[0], params)).summary.total == 600
