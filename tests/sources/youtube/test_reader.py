import asyncio
from datetime import UTC, datetime, timedelta

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gistmark.errors import GistmarkError
from gistmark.jobs.comments.library import read_comments
from gistmark.jobs.progress import no_progress
from gistmark.sources.web import read_video
from gistmark.sources.youtube.ages import time_from_age
from gistmark.sources.youtube.api import YouTubeApi
from gistmark.sources.youtube.cursor import Cursor
from gistmark.sources.youtube.links import video_id
from gistmark.sources.youtube.reader import VideoReader
from tests.servers.youtube import Post, Video, YouTube, generate

ID = "aB3_-xyz012"


def stand_in(size, **options):
    video = Video(ID, generate(size), **options)
    return YouTube(video), video


async def read(youtube, limit=None):
    return await read_video(youtube.fetch, ID, limit, no_progress)


@pytest.mark.parametrize("threaded", [False, True])
async def test_reads_every_comment_under_its_parent(threaded):
    youtube, video = stand_in(700, threaded=threaded)
    thread = await read(youtube)
    parents = {reply.id: post.id for post in video.by_id.values() for reply in post.replies}
    if not threaded:
        parents = {reply: reply.partition(".")[0] for reply in parents}
    assert {comment.id: comment.text for comment in thread.comments} == {id: p.text for id, p in video.by_id.items()}
    assert {comment.id: comment.parent for comment in thread.comments if comment.parent} == parents
    assert all(comment.all_replies_read for comment in thread.comments)
    assert (thread.title, thread.stated_total) == (video.title, 700)
    assert thread.comments[5].permalink == f"https://www.youtube.com/watch?v={ID}&lc={thread.comments[5].id}"


async def test_a_partial_reading_holds_the_pinned_the_most_liked_the_newest_and_replies():
    youtube, video = stand_in(20_000)
    thread = await read(youtube, 1000)
    read_ids = {comment.id for comment in thread.comments}
    assert (len(read_ids), thread.stated_total) == (1000, 20_000)
    assert thread.comments[0].pinned
    assert {post.id for post in video.in_order("top")[:200] + video.posts[:500]} <= read_ids
    assert 30 < sum(bool(comment.parent) for comment in thread.comments) < 250
    assert len(youtube.requests) < 70


async def test_replies_count_as_all_read_only_when_they_are():
    youtube, video = stand_in(3000)
    thread = await read(youtube, 300)
    read_ids = {comment.id for comment in thread.comments}
    tops = [comment for comment in thread.comments if not comment.parent]
    truth = [all(reply.id in read_ids for reply in video.by_id[top.id].descendants()) for top in tops]
    assert [top.all_replies_read for top in tops] == truth
    assert set(truth) == {True, False}


async def test_times_keep_the_order_of_comments_that_share_an_age():
    youtube, video = stand_in(400, threaded=True)
    comments = (await read(youtube)).comments
    times = {comment.id: comment.time for comment in comments}
    newest_first = [times[post.id] for post in video.posts if not post.pinned]
    assert newest_first == sorted(set(newest_first), reverse=True)
    assert all(comment.time > times[comment.parent] for comment in comments if comment.parent)


async def test_asks_in_english_as_the_page_s_client():
    youtube, _ = stand_in(3)
    await VideoReader.start(YouTubeApi(youtube.fetch, {"hl": "de", "clientVersion": "2.1"}, no_progress), ID)
    assert youtube.requests[0]["context"]["client"].items() >= {"hl": "en", "clientVersion": "2.1"}.items()


async def test_localised_counts():
    youtube, video = stand_in(1200, german_counts=True)
    video.posts[0].likes = 19_946
    thread = await read(youtube, 20)
    assert thread.stated_total == 1200
    assert [comment.likes for comment in thread.comments] == [post.likes for post in video.in_order("top")[:20]]


@settings(max_examples=20)
@given(st.integers(0, 250), st.integers(7, 120), st.booleans())
def test_reading_on_in_steps_reaches_every_comment_once(size, step, threaded):
    youtube, video = stand_in(size, threaded=threaded)
    interface = YouTubeApi(youtube.fetch, {}, no_progress)

    async def read_in_steps():
        reader = await VideoReader.start(interface, ID)
        while True:
            async for _ in reader.pages(step):
                pass
            if reader.resume() is None:
                return reader.thread().comments
            reader = VideoReader(interface, msgspec.json.decode(reader.resume(), type=Cursor), reader.thread().comments)

    comments = asyncio.run(read_in_steps())
    assert sorted(comment.id for comment in comments) == sorted(video.by_id)
    assert all(comment.all_replies_read for comment in comments)


@pytest.mark.parametrize(("loops", "spare_requests"), [("same token", 1), ("fresh tokens", 14)])
async def test_paging_that_goes_round_ends(loops, spare_requests):
    (plain, _), (looping, _) = stand_in(100), stand_in(100, loops=loops)
    await read(plain)
    assert len((await read(looping)).comments) == 100
    assert len(looping.requests) <= len(plain.requests) + spare_requests


@pytest.mark.usefixtures("no_pauses")
@pytest.mark.parametrize("fault", ["busy", "broken", "empty"])
async def test_a_passing_fault_loses_nothing(fault):
    youtube, _ = stand_in(100)
    youtube.faults = {2: fault, 4: fault, 5: fault}
    assert len((await read(youtube)).comments) == 100


async def test_a_last_page_that_holds_only_a_note_on_the_sort_order_ends_the_list():
    youtube = YouTube(Video(ID, [Post(f"Ug{number}", "Good loaf") for number in range(40)]))
    thread = await read(youtube)
    assert (len(thread.comments), thread.warnings) == (40, [])
    assert [request.get("continuation") for request in youtube.requests].count(f"{ID}~newest~40~0%3D") == 1


async def test_comments_that_are_only_in_the_side_panel_are_read_in_both_orders():
    youtube, video = stand_in(3000, side_panel=True)
    read_ids = {comment.id for comment in (await read(youtube, 300)).comments}
    assert {post.id for post in video.in_order("top")[:40] + video.posts[:40]} <= read_ids


@pytest.mark.parametrize(
    ("forms", "age"),
    [
        (["1 year ago", "1y ago", "1 yr ago"], timedelta(days=365)),
        (["2 months ago (edited)", "2mo ago", "2 mo. ago"], timedelta(days=60)),
        (["3 weeks ago", "3w ago", "3 wks ago"], timedelta(weeks=3)),
        (["4d ago"], timedelta(days=4)),
        (["7h ago", "7 hr ago"], timedelta(hours=7)),
        (["5 minutes ago", "5 min ago", "5m ago", "5\u00a0mins\u00a0ago"], timedelta(minutes=5)),
        (["30s ago", "30 sec ago"], timedelta(seconds=30)),
    ],
)
def test_ages_in_long_and_short_forms(forms, age):
    now = datetime(2026, 10, 1, tzinfo=UTC)
    assert {datetime.fromisoformat(time_from_age(form, now, 0)) for form in forms} == {now - age}


async def test_replies_that_come_back_empty_are_not_called_read():
    youtube, video = stand_in(15)
    youtube.faults = {4: "empty"}
    comments = (await read(youtube)).comments
    [short] = [comment for comment in comments if not comment.all_replies_read]
    assert video.by_id[short.id].replies


@pytest.mark.usefixtures("no_pauses")
@pytest.mark.parametrize(
    ("fault", "code"),
    [
        ("changed", "site-changed"),
        ("empty", "site-changed"),
        ("not-json", "site-changed"),
        ("refused", "login-required"),
        ("busy", "rate-limited"),
    ],
)
@pytest.mark.parametrize("sound_requests", [0, 1])
async def test_a_lasting_fault_is_named(fault, code, sound_requests):
    youtube, _ = stand_in(50)
    youtube.lasting_fault, youtube.faults = fault, {sound_requests: None}
    with pytest.raises(GistmarkError) as caught:
        await read(youtube)
    assert caught.value.code == code


@pytest.mark.usefixtures("no_pauses")
async def test_a_late_fault_keeps_what_was_read_and_says_so():
    youtube, _ = stand_in(500)
    youtube.lasting_fault, youtube.faults = "busy", dict.fromkeys([1, 2])
    thread = await read(youtube)
    assert (len(thread.comments), thread.stated_total) == (20, 500)
    assert "stopped after 20 comments" in thread.warnings[0]


@pytest.mark.parametrize(
    ("videos", "code"),
    [
        ([Video(ID, [], disabled=True)], "comments-disabled"),
        ([Video(ID, generate(5), restricted="age")], "comments-disabled"),
        ([], "not-found"),
    ],
)
async def test_a_video_without_a_comment_section(videos, code):
    with pytest.raises(GistmarkError) as caught:
        await read(YouTube(*videos))
    assert caught.value.code == code


@pytest.mark.parametrize("url", [f"https://www.youtube.com/watch?v={ID}", f"youtu.be/{ID}"])
def test_an_address_is_read_over_http(monkeypatch, url):
    youtube, _ = stand_in(90)
    with youtube.serving() as origin:
        monkeypatch.setattr("gistmark.sources.youtube.links.ORIGIN", origin)
        assert len(read_comments(url, limit=50)) == 50


@pytest.mark.parametrize(
    "url",
    [
        f"https://www.youtube.com/watch?app=desktop&v={ID}&t=4s#top",
        f"https://m.youtube.com/shorts/{ID}?feature=share",
        f"https://YOUTU.BE/{ID}?si=abc",
        f"http://youtube.com/live/{ID}/",
        f"https://www.youtube-nocookie.com/embed/{ID}",
    ],
)
def test_the_forms_of_a_video_s_address(url):
    assert video_id(url) == ID


def test_addresses_that_name_no_video():
    assert video_id(f"https://youtube.com.example/watch?v={ID}") is None
    for path in ("@baker", "watch?v=short", "playlist?list=PL1", "elevenchars"):
        with pytest.raises(GistmarkError, match="names no video"):
            video_id(f"https://www.youtube.com/{path}")
