"""The panel's place on YouTube, under the video and in the side panel, among the page's own styles."""

import pytest
from playwright.sync_api import expect

from tests.browser.comments.reader import RANKED, listed, press, settled
from tests.browser.comments.watch_page import serve_youtube, watch_url
from tests.browser.harness.axe import violations
from tests.servers.youtube import Video, generate

BELOW = Video("below000000", generate(90, seed=1))
BESIDE = Video("beside00000", generate(90, seed=1), side_panel=True)
NEXT = Video("next0000000", generate(60, seed=2), side_panel=True)
SCROLLER = "#beside ytd-section-list-renderer"


@pytest.fixture
def youtube(web):
    return serve_youtube(web, BELOW, BESIDE, NEXT)


def turn_to_side_panel(page):
    page.locator("#beside #header").hover()
    return page


def test_a_side_panel_that_is_open_at_load_starts_nothing_until_the_reader_turns_to_it(chromium, youtube, jobs):
    page = chromium.visit(watch_url(BESIDE))
    page.locator("video").click()
    page.mouse.wheel(0, 40)
    page.wait_for_timeout(1200)
    assert (jobs(), youtube.requests) == ([], [])
    settled(turn_to_side_panel(page), "90 of 90 comments")

    page.locator("video").hover()
    page.evaluate("navigate", watch_url(NEXT))
    page.wait_for_timeout(1200)
    assert len(jobs()) == 1
    settled(turn_to_side_panel(page), "60 of 60 comments")


def test_opening_the_side_panel_starts_the_reading_and_the_panel_follows_the_comments(chromium, youtube):
    page = chromium.visit(watch_url(BELOW))
    page.locator("#open-comments").click()
    expect(settled(page, "90 of 90 comments").locator("#beside .panel")).to_be_visible()
    page.evaluate("setOpen(beside, false)")
    expect(page.locator("#comments .panel")).to_be_visible()


def test_going_to_a_pick_scrolls_the_side_panel_and_leaves_the_video_where_it_is(chromium, youtube):
    page = settled(turn_to_side_panel(chromium.visit(watch_url(BESIDE))), "90 of 90 comments")
    first, second, *_ = listed(page)
    others = [post.id for post in BESIDE.posts if post.id != second]
    page.evaluate("showComments", [*(other for other in others[:30] if other != first), first])
    expect(page.locator("[data-gistmark-rank='1']")).to_be_attached()
    for rank, target in ((1, "[data-gistmark-rank='1']"), (2, ".whole-comment")):
        page.get_by_role("button", name=f"Go to pick {rank} in the thread").evaluate("button => button.click()")
        expect(page.locator(target)).to_be_in_viewport(ratio=0.95)
        assert page.evaluate("scrollY") == 0
        assert page.locator(SCROLLER).evaluate("scroller => scroller.scrollTop") > 0


def test_comments_in_the_side_panel_are_read_from_the_page_when_youtube_gives_none(chromium, youtube):
    youtube.lasting_fault = "refused"
    page = settled(turn_to_side_panel(chromium.visit(watch_url(BESIDE))), "20 of 90 comments")
    expect(page.locator(f"#beside {RANKED}").first).to_be_attached()


@pytest.mark.parametrize(("video", "width", "dark"), [(BELOW, 1366, False), (BELOW, 500, True), (BESIDE, 1366, True)])
def test_the_panel_stands_above_the_comments_within_their_column(chromium, youtube, video, width, dark):
    page = chromium.visit(watch_url(video))
    page.set_viewport_size({"width": width, "height": 768})
    page.evaluate("dark => document.documentElement.toggleAttribute('dark', dark)", dark)
    comments = page.locator("#beside #contents" if video.side_panel else "#comments #contents")
    column, player = comments.bounding_box(), page.locator("video").bounding_box()
    comments.locator("ytd-comment-view-model").first.hover()
    panel = settled(page, "90 of 90 comments").locator(".panel")
    box = panel.bounding_box()
    assert (box["x"], box["width"]) == (column["x"], column["width"])
    assert box["y"] + box["height"] <= comments.bounding_box()["y"]
    assert page.locator("video").bounding_box()["width"] == player["width"]
    assert panel.evaluate("panel => panel.scrollWidth <= panel.clientWidth")
    assert width < 1000 or video.side_panel or box["height"] < 768 - 56, "one look takes in the points and the picks"
    expect(panel).to_have_css("font-size", "14px")
    expect(panel).to_have_css("color-scheme", "dark" if dark else "light")
    press(page, "Whole text and details of pick 1")
    assert violations(page, "div[data-gistmark]") == []
