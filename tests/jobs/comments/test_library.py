from datetime import UTC, datetime
from types import MappingProxyType

import numpy as np
import pytest
from aiohttp import web

import gistmark
from gistmark import limits
from gistmark.comments.thread import Comment
from gistmark.errors import GistmarkError
from gistmark.jobs.comments.checks import parse_comments
from gistmark.jobs.progress import no_progress
from gistmark.sources.web import read_address
from tests.servers.youtube import generate

THREAD = [{"id": post.id, "text": post.text} for post in generate(80)]


def test_lists_generators_and_objects_give_the_same_summary():
    summary = gistmark.summarize_comments(THREAD, k=3, title="Bread")
    assert (len(summary.picks), summary.total, summary.title) == (3, len(THREAD), "Bread")
    for same in (map(MappingProxyType, THREAD), [Comment(**plain) for plain in THREAD], THREAD * 2):
        assert gistmark.summarize_comments(same, k=np.int64(3), title="Bread") == summary


def test_no_comments_is_an_empty_summary():
    summary = gistmark.summarize_comments([])
    assert (summary.total, summary.picks) == (0, [])


def test_values_as_databases_and_data_frames_give_them():
    rows = [
        {"id": 0, "text": "Good \ud83c", "time": datetime(2026, 1, 31, tzinfo=UTC), "likes": np.int64(4), "extra": 1},
        {"id": np.int64(2), "text": None, "parent": 0.0, "likes": float("nan"), "time": None, "pinned": None},
        {"id": "3", "text": "Fine", "likes": "7", "time": "", "by_creator": np.True_, "pinned": True},
    ]
    assert parse_comments(rows) == [
        Comment("0", "Good \ufffd", "2026-01-31T00:00:00+00:00", likes=4),
        Comment("2", "", parent="0"),
        Comment("3", "Fine", likes=7, by_creator=True, pinned=True),
    ]


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        *(({"k": k}, "k must be a whole number") for k in (0, -1, 2.5, "5", True, None)),
        ({"method": "best"}, "no method 'best'.*precedence"),
        ({"title": 7}, "title must be text"),
        *(({"comments": comments}, "must be a list") for comments in (None, "a.csv", {"id": "1", "text": "a"})),
        ({"comments": ["Good loaf"]}, "Comment 1 must be a mapping"),
        ({"comments": [THREAD[0], {"text": "a"}]}, "Comment 2 has no id"),
        ({"comments": [{"id": "1", "body": "a"}]}, "no text.*'body'"),
        ({"comments": [{"id": 1, "text": "a"}, {"id": "1", "text": "b"}]}, "id '1' of an earlier, different"),
        ({"comments": [{"id": "1", "text": ["a"]}]}, "wrong type.*text"),
        ({"comments": [{"id": "1", "text": "a", "likes": "many"}]}, "wrong type.*likes"),
        ({"comments": [{"id": "1", "text": "a", "time": "yesterday"}]}, "'yesterday'.*ISO 8601"),
        ({"comments": [{"id": "1", "text": "a" * 100_001}]}, "comment '1' is past the limit"),
    ],
)
def test_bad_input_is_named(arguments, words):
    with pytest.raises(GistmarkError, match=words):
        gistmark.summarize_comments(**{"comments": THREAD, **arguments})


def test_a_generator_is_not_read_past_the_limit(monkeypatch):
    monkeypatch.setattr(limits, "COMMENTS", limits.Limit(10, "comments"))
    with pytest.raises(GistmarkError, match="limit of 10"):
        gistmark.summarize_comments({"id": at, "text": "a"} for at in range(10**12))


def test_offline_the_download_is_tried_once_and_words_rank(monkeypatch):
    tries = []

    def offline(*arguments):
        tries.append(arguments)
        raise OSError("offline")

    monkeypatch.setattr("gistmark.sources.encoder._download", offline)
    gistmark.summarize_comments(THREAD)
    monkeypatch.delenv("GISTMARK_ENCODER")
    gistmark.summarize_comments(THREAD, method="mead")
    assert tries == []
    assert [gistmark.summarize_comments(THREAD).engine for _ in range(2)] == ["words", "words"]
    assert len(tries) == 1


async def test_an_address_is_fetched_and_read_by_its_content(aiohttp_server):
    item = '<li id="comment-{0}" class="depth-1"><div class="comment-content"><p>Loaf {0} rose well.</p></div></li>'
    page = f'<ol class="commentlist">{item.format(1)}{item.format(2)}</ol>'

    async def answer(request):
        if request.query.get("as") == "json":
            return web.json_response(THREAD)
        return web.Response(text=page, content_type="text/html")

    app = web.Application()
    app.router.add_get("/pain au levain", answer)
    server = await aiohttp_server(app)
    url = f"{server.make_url('/')}pain%20au%20levain"
    (thread,) = await read_address(url, None, no_progress)
    assert ([comment.text for comment in thread.comments], thread.url) == (
        ["Loaf 1 rose well.", "Loaf 2 rose well."],
        url,
    )
    assert len((await read_address(f"{url}?as=json", None, no_progress))[0].comments) == len(THREAD)
    with pytest.raises(GistmarkError, match="HTTP 404") as caught:
        await read_address(f"{url}/gone", None, no_progress)
    assert caught.value.code == "not-found"
