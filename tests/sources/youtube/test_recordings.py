"""Real replies of YouTube: that the reader understands them, and that the stand-in is shaped like them."""

import copy
import gzip
import json
from types import SimpleNamespace

import pytest

from gistmark.errors import GistmarkError
from gistmark.sources.fetching import Reply
from gistmark.sources.web import read_video
from gistmark.sources.youtube.api import WEB_CLIENT
from gistmark.sources.youtube.comment_list import read_comment_list
from gistmark.sources.youtube.watch_reply import read_watch
from tests.servers.youtube import Video, YouTube, generate


@pytest.fixture(scope="module")
def recordings(shared_data):
    files = (shared_data / "youtube").glob("*.json.gz")
    return {file.name.removesuffix(".json.gz"): json.loads(gzip.decompress(file.read_bytes())) for file in files}


def paths(value, above=""):
    """Every way from the root to a leaf, with the leaf's type."""
    if isinstance(value, dict):
        return {path for key, inner in value.items() for path in paths(inner, f"{above}.{key}")}
    if isinstance(value, list):
        return {path for inner in value for path in paths(inner, f"{above}[]")}
    return {f"{above}: {type(value).__name__}"}


@pytest.mark.parametrize(
    ("question", "recorded"),
    [
        ({"videoId": "open"}, ["chain-1-watch"]),
        ({"videoId": "beside"}, ["chain-1-watch"]),
        ({"videoId": "closed"}, ["disabled-watch", "chain-1-watch"]),
        ({"continuation": "open~top~0~0"}, ["chain-2-first-page"]),
        ({"continuation": "open~top~20~0"}, ["next-page-2024", "next-page-members-2024"]),
        ({"continuation": "open~Ug0x000000~0~0"}, ["chain-3-replies"]),
    ],
)
def test_the_stand_in_sends_nothing_that_youtube_does_not(recordings, question, recorded):
    youtube = YouTube(
        Video("open", generate(400)), Video("closed", [], disabled=True), Video("beside", [], side_panel=True)
    )
    _, _, text = youtube.answer(SimpleNamespace(body=json.dumps({"context": {"client": WEB_CLIENT}, **question})))
    ours = paths(json.loads(text))
    assert len(ours) > 3
    assert ours - {path for name in recorded for path in paths(recordings[name]["response"])} == set()


def test_every_recorded_page_gives_all_its_comments(recordings, shared_data):
    for line in (shared_data / "youtube" / "index.jsonl").read_text().splitlines():
        about = json.loads(line)
        if about["comments"]:
            listing = read_comment_list(json.dumps(recordings[about["file"].removesuffix(".json.gz")]["response"]))
            assert len(listing.entries) == about["comments"]
            assert bool(listing.next_token) == (about["comments"] >= 10)


def test_the_recorded_side_panel_leads_to_both_sort_orders(recordings):
    reply = copy.deepcopy(recordings["chain-1-watch"]["response"])
    under_the_video = read_watch(json.dumps(reply))
    del reply["contents"]["twoColumnWatchNextResults"]["results"]["results"]["contents"][2:]
    beside = read_watch(json.dumps(reply))
    assert beside.title == under_the_video.title
    assert len({under_the_video.top, beside.top, beside.newest} - {None}) == 3


def test_comments_that_are_turned_off(recordings):
    with pytest.raises(GistmarkError) as caught:
        read_watch(json.dumps(recordings["disabled-watch"]["response"]))
    assert caught.value.code == "comments-disabled"


async def replay(recordings, first_page):
    """The recorded chain, in which any token that was not recorded ends its list."""
    answers = {recordings["chain-3-replies"]["request"]["continuation"]: recordings["chain-3-replies"]}
    answers[recordings["chain-2-first-page"]["request"]["continuation"]] = recordings[first_page]
    answers[None] = recordings["chain-1-watch"]
    end = {"onResponseReceivedEndpoints": [{"appendContinuationItemsAction": {"continuationItems": []}}]}

    async def fetch(request):
        return Reply(200, json.dumps(answers.get(request.body.get("continuation"), {"response": end})["response"]))

    return await read_video(fetch, "aaaaaaaaaaa", None, lambda *_: None)


@pytest.mark.usefixtures("no_pauses")
async def test_the_recorded_tokens_lead_to_one_another(recordings):
    thread = await replay(recordings, "chain-2-first-page")
    pinned = thread.comments[0]
    assert (len(thread.comments), thread.stated_total) == (30, 21_056)
    assert (pinned.pinned, pinned.by_creator, pinned.likes, pinned.all_replies_read) == (True, True, 9800, False)
    assert [comment.parent for comment in thread.comments[20:]] == [pinned.id] * 10
    assert all(comment.time and comment.text and comment.author for comment in thread.comments)


@pytest.mark.usefixtures("no_pauses")
async def test_german_and_british_counts_agree(recordings):
    german, british = [await replay(recordings, f"first-page-likes-{language}") for language in ("de", "en")]
    assert german.stated_total == british.stated_total == 19_793
    assert (german.comments[0].likes, british.comments[0].likes) == (19_946, 19_000)
