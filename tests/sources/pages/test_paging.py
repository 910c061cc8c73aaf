"""Threads in several pages: which links are followed, and what is made of them."""

import asyncio
from html import escape

import pytest
from aiohttp import web

from gistmark import limits
from gistmark.jobs.progress import no_progress
from gistmark.limits import Limit
from gistmark.sources.pages import read_html
from gistmark.sources.web import read_address
from tests.sources.pages.test_detector import PLAIN, TEXTS, page

SITE = "https://example.org"


def with_links(*links, texts=TEXTS):
    return page(PLAIN + "</div>", texts) + "".join(f'<a href="{escape(href)}">{label}</a>' for label, href in links)


def waiting(own, *links):
    pages = read_html(with_links(*links), SITE + own).pages
    return [pages.waiting[number].removeprefix(SITE) for number in sorted(pages.waiting)] if pages else []


@pytest.mark.parametrize(
    ("own", "label", "other"),
    [
        ("/threads/bridge.77/", "Next", "/threads/bridge.77/page-2"),
        ("/threads/bridge.77/page-2", "1", "/threads/bridge.77/"),
        ("/index.php?threads/bridge.77/", "2", "/index.php?threads/bridge.77/page-2"),
        ("/viewtopic.php?f=3&t=77", "2", "/viewtopic.php?t=77&f=3&start=15"),
        ("/index.php?topic=77.0", "2", "/index.php?topic=77.15"),
        ("/discussion/77/bridge", "»", "/discussion/77/bridge/p2"),
        ("/thread-77.html", "2", "/thread-77-page-2.html"),
        ("/item?id=77", "More", "/item?id=77&p=2"),
        ("/questions/77/bridge", "2", "/questions/77/bridge?page=2&tab=votes"),
        ("/77/bridge", "(2)", "/77/bridge/1"),
        ("/77/bridge/1", "(3)", "/77/bridge/2"),
        ("/2024/bridge/", "Ältere Kommentare", "/2024/bridge/comment-page-2/"),
        ("/?p=77", "Newer comments", "/?p=77&cpage=2"),
    ],
)
def test_a_page_of_the_same_thread(own, label, other):
    assert waiting(own, (label, other)) == [other]


@pytest.mark.parametrize(
    ("own", "label", "other"),
    [
        ("/threads/bridge.77/", "Next", "/threads/ferry.78/"),
        ("/threads/bridge.77/", "2", "/forums/town.3/page-2"),
        ("/threads/bridge.77/", "2", "https://example.com/threads/bridge.77/page-2"),
        ("/threads/bridge.77/", "2", "http://example.org/threads/bridge.77/page-2"),
        ("/threads/bridge.77/", "Print", "/threads/bridge.77/page-2"),
        ("/threads/bridge.77/", "1", "/threads/bridge.77/page-1"),
        ("/?p=77", "Next", "/?p=78"),
        ("/post/77", "Next", "/post/78"),
        ("/viewtopic.php?t=77", "Next", "/viewtopic.php?t=77&view=next"),
        ("/index.php?topic=77.15", "next", "/index.php?topic=77.0;prev_next=next"),
        ("/threads/bridge.77/", "Next", "http://["),
    ],
)
def test_no_page_of_the_same_thread(own, label, other):
    assert waiting(own, (label, other)) == []


def test_a_commenters_link_is_not_followed():
    assert read_html(with_links(texts=[f'{TEXTS[0]} <a href="?page=2">Next</a>', *TEXTS[1:]]), SITE).pages is None


@pytest.fixture
async def forum(aiohttp_server):
    """A thread of five pages, whose ids start again on each. `answers` overrides a page, and `asked` records."""

    async def answer(request):
        number = int(request.query.get("page", 1))
        server.asked.append(number)
        server.at_once.append(server.at_once[-1] + 1)
        await asyncio.sleep(0)
        server.at_once.append(server.at_once[-1] - 1)
        if number in server.answers:
            raise server.answers[number]
        near = [(each, f"?page={each}" if each > 1 else "/topic") for each in range(1, 6) if abs(each - number) <= 2]
        markup = with_links(*near, texts=[f"{text} Page {number}." for text in TEXTS])
        return web.Response(
            text="<!doctype html>" + markup.replace("T10:17", f"T1{number}:17"), content_type="text/html"
        )

    async def moved(request):
        raise web.HTTPFound("/topic")

    app = web.Application()
    app.add_routes([web.get("/topic", answer), web.get("/latest", moved)])
    server = await aiohttp_server(app)
    server.asked, server.answers, server.at_once = [], {}, [0]

    async def read(path="/topic", limit=None):
        (thread,) = await read_address(str(server.make_url(path)), limit, no_progress)
        return thread

    server.read = read
    return server


def pages_in(thread):
    return [int(comment.text[-2]) for comment in thread.comments[:: len(TEXTS)]]


@pytest.mark.parametrize("start", ["/topic", "/topic?page=4", "/latest"])
async def test_each_page_is_read_once_and_one_at_a_time(forum, start):
    thread = await forum.read(start)
    assert pages_in(thread) == sorted(forum.asked) == [1, 2, 3, 4, 5]
    assert (len({comment.id for comment in thread.comments}), max(forum.at_once), thread.warnings) == (20, 1, [])
    assert thread.comments[-1].permalink == str(forum.make_url("/topic?page=5#c503"))


async def test_the_limits_are_stated(forum, monkeypatch):
    thread = await forum.read(limit=6)
    assert (pages_in(thread), "limit of 6 comments" in thread.warnings[0]) == ([1, 2], True)
    monkeypatch.setattr(limits, "THREAD_PAGES", Limit(2, "further pages"))
    thread = await forum.read()
    assert (pages_in(thread), thread.warnings) == ([1, 2, 3], ["Reading stopped at the limit of 2 further pages."])


async def test_a_missing_page_is_named_and_a_refusal_keeps_what_was_read(forum):
    forum.answers = {2: web.HTTPNotFound(), 4: web.HTTPForbidden()}
    thread = await forum.read()
    assert pages_in(thread) == [1, 3]
    assert ["page=2" in thread.warnings[0], "HTTP 403" in thread.warnings[1]] == [True, True]


async def test_a_redirect_to_another_origin_is_not_followed(forum, aiohttp_raw_server):
    reached = []

    async def elsewhere(request):
        reached.append(request)
        return web.Response()

    forum.answers = {2: web.HTTPFound((await aiohttp_raw_server(elsewhere)).make_url("/"))}
    thread = await forum.read()
    assert (pages_in(thread), reached, "another site" in thread.warnings[0]) == ([1], [], True)
