"""Search in the page's panel, which the helper answers."""

import pytest
from playwright.sync_api import expect

from tests.browser.comments.reader import press, settled
from tests.browser.comments.watch_page import serve_youtube, watch_url
from tests.servers.youtube import Post, Video

POSTS = [
    Post("UgOne", "My batteries died before the loaf was baked.", likes=3),
    Post(
        "UgTwo",
        "Does the battery of the scale matter?",
        likes=2,
        replies=[Post("UgTwo.1", "No battery does.", by_creator=True)],
    ),
    Post("UgThree", "The battery joke at 4:10 was good.", likes=1),
    Post("UgFour", "我的面包发不起来"),
]
VIDEO = Video("search00000", POSTS)
ONE, TWO, THREE, FOUR = (post.text for post in POSTS)


@pytest.fixture
def page(chromium, web):
    serve_youtube(web, VIDEO)
    page = settled(chromium.run_on(watch_url(VIDEO)), "5 of 5 comments")
    press(page, "Search")
    return page


def test_search_finds_other_forms_of_a_word_and_filters_them(page):
    found = page.locator(".results .text")
    page.keyboard.type("battery")
    expect(found).to_have_text([TWO, THREE, "No battery does.", ONE])
    expect(page.locator("search [role=status]")).to_have_text("4 matches among the 5 read")
    for name, kept in (("From the creator", "No battery does."), ("Questions", TWO), ("Timestamps", THREE)):
        press(page, name)
        expect(found).to_have_text([kept])
        press(page, name)
    page.get_by_role("searchbox").fill("面包")
    expect(found).to_have_text([FOUR])
    page.locator(".results").get_by_role("button").click()
    expect(page.locator("ytd-comment-view-model:focus")).to_contain_text(FOUR)


def test_typing_does_not_reach_the_sites_shortcuts(page):
    page.evaluate("window.keys = []; document.addEventListener('keydown', ({key}) => keys.push(key))")
    page.keyboard.type("f k")
    expect(page.get_by_role("searchbox")).to_have_value("f k")
    assert page.evaluate("keys") == []


def test_search_goes_on_after_the_helper_has_ended(chromium, page):
    page.keyboard.type("batteries")
    expect(page.locator(".results .text")).to_have_count(4)
    chromium.kill_helpers()
    page.get_by_role("searchbox").fill("joking batteries")
    expect(page.locator(".results .text")).to_have_text([THREE])


def test_a_pages_script_cannot_start_a_search(page, jobs):
    page.wait_for_timeout(600)  # Opening the tab readies the index.
    page.get_by_role("searchbox").evaluate("field => { field.value = 'loaf'; field.dispatchEvent(new Event('input')) }")
    page.wait_for_timeout(300)
    assert [job for job in jobs() if job["query"]] == []
