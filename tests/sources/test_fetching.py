import asyncio

import pytest
from aiohttp import web

from gistmark.errors import GistmarkError
from gistmark.sources import fetching
from gistmark.sources.fetching import Reply, Request, fetch_patiently
from gistmark.sources.http_client import open_site


async def stages_until_failure(fetch, words):
    stages = []
    with pytest.raises(GistmarkError, match=words):
        await fetch_patiently(fetch, Request("/"), lambda stage, *_: stages.append(stage))
    return stages


@pytest.mark.parametrize(("status", "stage", "words"), [(0, "unreachable", "connection"), (429, "waiting", "busy")])
async def test_offline_is_told_from_busy(monkeypatch, status, stage, words):
    monkeypatch.setattr(fetching, "FIRST_PAUSE", 0)

    async def fetch(request):
        return Reply(status)

    assert await stages_until_failure(fetch, words) == [stage] * 4


async def test_a_hung_site_is_called_slow_and_is_not_tried_five_times(monkeypatch):
    monkeypatch.setattr(fetching, "SLOW_REPLY", 0)
    monkeypatch.setattr(fetching, "LONGEST_SILENCE", 0)

    async def fetch(request):
        await asyncio.sleep(0.02)
        return Reply(0, "it took too long to answer")

    assert await stages_until_failure(fetch, "too long") == ["slow"]


async def test_a_long_header_does_not_make_a_site_unreachable(aiohttp_server):
    async def page(request):
        return web.Response(text="Here", headers={"Content-Security-Policy": "script-src " + "a.example " * 4000})

    app = web.Application()
    app.router.add_get("/", page)
    async with open_site(str((await aiohttp_server(app)).make_url("/"))) as fetch:
        assert await fetch(Request("/")) == Reply(200, "Here")
