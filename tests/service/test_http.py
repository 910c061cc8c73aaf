import gzip

import pytest

from gistmark import limits
from gistmark.cli.demo.site import HISTORY, THREAD
from gistmark.jobs.comments.library import read_threads, summarize_thread
from gistmark.jobs.history.library import find_authors, summarize_changes, summarize_history
from gistmark.service.app import create_app

TOKEN = {"Authorization": "Bearer secret"}


@pytest.fixture
async def client(aiohttp_client):
    return await aiohttp_client(create_app("secret"))


@pytest.mark.parametrize(
    "route", [("POST", "/comments"), ("POST", "/history"), ("POST", "/authors"), ("GET", "/socket")]
)
@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({}, 401),
        ({"Authorization": "Bearer wröng"}, 401),
        (TOKEN | {"Host": "rebound.example"}, 403),
        (TOKEN | {"Host": "127.0.0.1.example:80"}, 403),
        (TOKEN | {"Origin": "https://page.example"}, 403),
        (TOKEN | {"Origin": "null"}, 403),
    ],
)
async def test_only_a_local_program_with_the_token_is_served(client, route, headers, status):
    assert (await client.request(*route, headers=headers)).status == status


async def test_comments_give_what_the_library_gives(client):
    response = await client.post("/comments?k=3", data=THREAD.read_bytes(), headers=TOKEN)
    assert await response.json() == summarize_thread(read_threads(THREAD)[0], 3).to_dict()


async def test_changes_give_what_the_library_gives_and_need_a_start(client):
    response = await client.post("/changes?from=2024-04", data=HISTORY.read_bytes(), headers=TOKEN)
    assert await response.json() == summarize_changes(HISTORY, start="2024-04").to_dict()
    refused = await client.post("/changes", data=HISTORY.read_bytes(), headers=TOKEN)
    assert (refused.status, "`from`" in (await refused.json())["message"]) == (400, True)


async def test_a_json_list_of_comments_is_read(client):
    comments = [{"id": "a", "text": "The hinge broke after two weeks of careful use."}]
    summary = await (await client.post("/comments?title=Hinge", json=comments, headers=TOKEN)).json()
    assert (summary["title"], summary["picks"][0]["id"]) == ("Hinge", "a")


async def test_a_packed_history_gives_what_the_library_gives(client):
    response = await client.post("/history?from=2024-04", data=gzip.compress(HISTORY.read_bytes()), headers=TOKEN)
    assert await response.json() == summarize_history(HISTORY, start="2024-04").to_dict()


async def test_the_authors_are_those_that_the_library_gives(client):
    response = await client.post("/authors", data=HISTORY.read_bytes(), headers=TOKEN)
    assert await response.json() == find_authors(HISTORY).to_dict()


async def test_a_phrase_is_found(client):
    found = await (await client.post("/history?find=secret+tunnel", data=HISTORY.read_bytes(), headers=TOKEN)).json()
    assert [sighting["change"] for sighting in found["sightings"]] == ["added", "removed"]


@pytest.mark.parametrize(
    ("address", "body", "cause"),
    [
        ("/comments", b"", "empty"),
        ("/comments?k=many", b"A remark", "$.k"),
        ("/comments?k=0", b"A remark", "from 1 up"),
        ("/comments?source=/etc/hostname", b"A remark", "source"),
        ("/history", b"<html></html>", "The request's body"),
    ],
)
async def test_bad_input_is_explained(client, address, body, cause):
    response = await client.post(address, data=body, headers=TOKEN)
    assert response.status == 400
    assert cause in (await response.json())["message"]


async def test_a_body_past_the_limit_is_refused(client, monkeypatch):
    monkeypatch.setattr(limits, "COMMENT_FILE_SIZE", limits.Limit(1000, "bytes"))
    response = await client.post("/comments", data=b"x" * 5000, compress=True, headers=TOKEN)
    assert (response.status, (await response.json())["code"]) == (413, "too-large")
