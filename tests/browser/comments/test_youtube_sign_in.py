"""Members-only and age-restricted videos, whose comments come only with the reader's sign-in."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.comments.reader import settled
from tests.browser.comments.watch_page import ORIGIN, serve_youtube, watch_url
from tests.browser.harness.browser import wait_until
from tests.servers.youtube import SESSION, Video, generate

PUBLIC = Video("public00000", generate(50))
MEMBERS = Video("members0000", generate(50), restricted="members")
ADULTS = Video("adults00000", generate(50), restricted="age")
SAMPLE = "document.querySelector('div[data-gistmark]')?.shadowRoot.querySelector('.sample').textContent"


@pytest.fixture(autouse=True)
def youtube(web):
    return serve_youtube(web, PUBLIC, MEMBERS, ADULTS)


def watch(browser, video, session):
    page = browser.visit(watch_url(video))
    browser.in_page(f"document.cookie = 'SAPISID={session}; path=/; secure; max-age={600 if session else 0}'")
    browser.in_page("comments.scrollIntoView()")
    return page


def authorized(web):
    return [request for request in web.requests if "authorization" in map(str.lower, request.headers)]


@pytest.mark.parametrize("video", [MEMBERS, ADULTS], ids=["members", "age"])
def test_restricted_comments_are_read_with_the_readers_sign_in(browser, web, video):
    watch(browser, video, SESSION)
    wait_until(lambda: browser.in_page(SAMPLE) == "Read 50 of 50 comments")
    assert {f"https://{request.host}{request.target}" for request in authorized(web)} == {
        f"{ORIGIN}/youtubei/v1/next?prettyPrint=false"
    }


def test_the_sign_in_never_reaches_the_helper(launch_chromium, web):
    chromium = launch_chromium()
    heard = chromium.overhear_helper()
    chromium.kill_helpers()
    settled(watch(chromium, MEMBERS, SESSION), "50 of 50 comments")
    traffic = json.dumps(heard("start") + heard("fetched"))
    assert len(heard("fetched")) > 3
    assert SESSION not in traffic
    assert "SAPISID" not in traffic


def test_public_comments_are_read_without_it(chromium, web):
    settled(watch(chromium, PUBLIC, SESSION), "50 of 50 comments")
    assert authorized(web) == []


@pytest.mark.parametrize("session", ["", "one-that-youtube-refuses"])
def test_whenever_the_page_shows_comments_those_are_read(chromium, session):
    page = settled(watch(chromium, MEMBERS, session), "20 of 50 comments")
    expect(page.locator(".notice")).to_contain_text("Only the comments that the page shows")


def test_turned_off_is_taken_back_when_the_page_loads_comments(chromium):
    page = watch(chromium, PUBLIC, "")
    settled(page, "50 of 50 comments")
    page.evaluate(f"videos['{MEMBERS.id}'].top = []")
    page.evaluate("navigate", watch_url(MEMBERS))
    expect(page.locator(".notice")).to_contain_text("turned off")
    page.evaluate("showComments", [post.id for post in MEMBERS.posts[:12]])
    settled(page, "12 of 50 comments")
    expect(page.locator(".notice")).not_to_contain_text("turned off")
