"""Replies that the test wiki cannot be made to give."""

import asyncio
import json

import pytest

from gistmark.errors import GistmarkError
from gistmark.jobs.progress import no_progress
from gistmark.sources.fetching import Reply, Request
from gistmark.sources.wiki import request_queue
from gistmark.sources.wiki.api import WikiApi
from gistmark.sources.wiki.locks import Locks
from gistmark.sources.wiki.replies import worth_retrying

TIME = "2020-01-01T00:00:00Z"


def api_sending(*revisions, **more):
    async def fetch(request):
        return Reply(200, json.dumps({"query": {"pages": [{"title": "A", "revisions": revisions}]}} | more))

    return WikiApi("https://wiki.example", "/api.php", "A", fetch, no_progress, Locks(), urgent=True)


async def test_what_an_administrator_may_see_stays_hidden():
    hidden = {"sha1": "abc", "sha1hidden": True, "user": "Editor 1", "userhidden": True}
    slots = {"main": {"texthidden": True, "content": "A secret."}}
    api = api_sending({"revid": 1, "timestamp": TIME, "slots": slots} | hidden)
    (entry,) = await api.entries([1])
    assert (entry.checksum, entry.user, await api.texts([1])) == (None, None, {1: None})


async def test_an_old_wiki_has_no_slots_and_may_lack_checksums():
    api = api_sending(*({"revid": id, "timestamp": TIME, "sha1": "", "content": f"Text {id}"} for id in (1, 2)))
    assert len({entry.checksum for entry in await api.entries([1, 2])} - {None}) == 2
    assert await api.texts([1, 2, 3]) == {1: "Text 1", 2: "Text 2", 3: None}


async def test_a_text_too_large_for_any_reply_is_given_up():
    assert await api_sending(**{"continue": {"rvcontinue": "1"}}).texts([2, 1]) == {1: None}


async def test_a_listing_that_never_moves_on_ends():
    api = api_sending({"revid": 1, "timestamp": TIME}, **{"continue": {"rvcontinue": "1"}})
    with pytest.raises(GistmarkError, match="same part"):
        [await api.newest(), *[window async for window in api.older_windows()]]


async def test_a_reply_of_another_shape_is_named():
    with pytest.raises(GistmarkError, match=r"MediaWiki 1\.25 and later"):
        await api_sending(query={"pages": {"1": {}}}).texts([1])


def test_a_broken_off_reply_is_retried_and_an_article_about_lag_is_not():
    assert worth_retrying(Reply(200, '{"query": {"pages": [{"title": "A'))
    assert not worth_retrying(Reply(200, json.dumps({"content": '"code":"maxlag"'})))


async def test_rows_wait_for_one_request_however_many_long_reads_there_are():
    order, locks = [], Locks()

    async def fetch(request):
        order.append(request.path)
        await asyncio.sleep(0)

    def ask(name, urgent):
        return request_queue.RequestQueue("https://wiki.example", fetch, locks, urgent=urgent, robot=False).fetch(
            Request(name)
        )

    await asyncio.gather(*(ask("overview", False) for _ in range(3)), ask("rows", True))
    assert order == ["overview", "rows", "overview", "overview"]


@pytest.mark.parametrize(
    ("robot", "took", "rest"), [(False, 0.1, 0.2), (False, 2, -1.7), (True, 0.1, 0.2), (True, 2, 5)]
)
async def test_wikimedia_is_given_its_rests(monkeypatch, robot, took, rest):
    clock, rests = [0], []

    async def fetch(request):
        clock[0] += took

    async def sleep(seconds):
        rests.append(seconds)

    monkeypatch.setattr(request_queue, "monotonic", lambda: clock[0])
    monkeypatch.setattr(asyncio, "sleep", sleep)
    line = request_queue.RequestQueue("https://wiki.example", fetch, Locks(), urgent=False, robot=robot)
    await line.fetch(Request("first"))
    line.wikimedia = True
    await line.fetch(Request("second"))
    assert rests == [pytest.approx(rest)]
