import asyncio

import msgspec
import numpy as np
import pytest

from gistmark.comments.encoder import DIMENSIONS
from gistmark.comments.thread import Comment
from gistmark.errors import GistmarkError
from gistmark.jobs import comments_worker
from gistmark.jobs.comments_page import PageParams, VideoParams, summarize_page, summarize_video
from gistmark.jobs.context import Context, no_progress
from tests.jobs.computing import compute_here
from tests.servers.youtube import Video, YouTube, generate

ID = "aB3_-xyz012"
TEXTS = list(dict.fromkeys(post.text for post in generate(120)))


def context_for(youtube=None, compute=compute_here):
    async def fetch(request):
        await asyncio.sleep(0)
        return await youtube.fetch(request)

    partials = []
    return Context("https://example.org", False, fetch, compute, no_progress, partials.append), partials


def page(numbers, **params):
    def item(n):
        body = [n * 10 + 11, "div", {"class": "comment-content"}, [TEXTS[n]]]
        return [n * 10 + 10, "li", {"id": f"comment-{n}", "class": "comment depth-1"}, [body]]

    tree = [0, "html", {}, [[1, "body", {}, [[2, "ol", {"class": "commentlist"}, [item(n) for n in numbers]]]]]]
    return PageParams("https://example.org/bread", msgspec.Raw(msgspec.json.encode(tree)), **params)


@pytest.fixture
def cold_encoder(monkeypatch):
    """A worker that has not used its encoder yet. The vectors mean nothing: only the order of events counts."""
    monkeypatch.setattr(comments_worker, "_engines_used", set())
    monkeypatch.setattr(comments_worker, "load_encoder", lambda: lambda texts: np.eye(len(texts), DIMENSIONS))


async def test_comments_that_load_later_join_the_known_ones():
    context, partials = context_for()
    first = await summarize_page(context, page(range(20)))
    later = await summarize_page(
        context, page(range(15, 40), known=first.comments, article="The recipe.", stated_total=90)
    )
    assert [comment.text for comment in later.comments] == TEXTS[:40]
    assert (later.summary.total, len(later.nodes), later.container, later.article) == (40, 25, 2, "The recipe.")
    assert later.summary.stated_total == 90
    assert len(later.summary.picks) > 5
    assert partials == []


def test_a_comment_seen_again_is_updated_and_loses_nothing():
    known = [Comment("1", "Old", "2026-01-31", likes=4, pinned=True), Comment("2", "Kept")]
    merged = comments_worker.merge(known, [Comment("1", "Edited", likes=5), Comment("2", "")])
    assert merged == [Comment("1", "Edited", "2026-01-31", likes=5, pinned=True), Comment("2", "Kept")]


async def test_a_page_without_comments():
    assert (await summarize_page(context_for()[0], page([]))).summary.total == 0


@pytest.mark.usefixtures("cold_encoder")
async def test_word_picks_come_first_only_while_the_encoder_is_cold():
    context, partials = context_for()
    results = [await summarize_page(context, page(range(30))) for _ in range(2)]
    assert [reading.summary.engine for reading in partials + results] == ["words", "encoder", "encoder"]


async def test_a_browser_s_job_never_downloads(monkeypatch, gistmark_home):
    monkeypatch.delenv("GISTMARK_ENCODER")
    reading = await summarize_page(context_for()[0], page(range(30)))
    assert reading.summary.engine == "words"
    assert list(gistmark_home.iterdir()) == []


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
        return work(*arguments)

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
