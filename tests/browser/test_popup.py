"""The popup and the options page."""

import pytest
from playwright.sync_api import expect

from gistmark.comments.methods import METHODS as COMMENT_METHODS
from gistmark.history.methods import METHODS as HISTORY_METHODS
from tests.browser.comments import blog
from tests.browser.harness.axe import violations
from tests.browser.harness.browser import wait_until
from tests.browser.samples import blog_post, ranks, serve_video

BADGE = "chrome.tabs.query({active: true}).then(([tab]) => chrome.action.getBadgeText({tabId: tab.id}))"


def test_k_runs_from_1_to_20_by_keyboard_and_asks_the_helper_nothing(launch_chromium, web):
    chromium = launch_chromium()
    traffic = chromium.overhear_helper()
    page = chromium.visit(web.serve("https://blog.example/post", blog.post()))
    slider = chromium.open_popup().get_by_label("Picks to show")
    expect(slider).to_have_value("5")
    wait_until(lambda: traffic("result"))
    for key, k in ("End", 20), ("Home", 1), ("ArrowRight", 2):
        slider.press(key)
        expect(page.locator("[data-gistmark-rank]")).to_have_count(k)
    assert len(traffic("start")) == 1


def test_it_says_what_the_page_came_to(chromium, web):
    chromium.visit(web.serve("https://blog.example/post", blog_post()))
    expect(chromium.open_popup().locator(".tab [data-state=done]")).to_contain_text("comments")
    chromium.visit(web.serve("https://blog.example/about", "<!doctype html><h1>About</h1><p>We bake bread.</p>"))
    expect(chromium.open_popup().locator(".tab [data-state=empty]")).to_contain_text("comments")
    chromium.visit("chrome://version/")
    expect(chromium.open_popup().locator(".tab")).to_contain_text("cannot run on this page")


def test_opening_it_again_adds_no_second_panel(chromium, web):
    page = chromium.run_on(web.serve("https://blog.example/post", blog_post()))
    expect(page.locator("[data-gistmark] .panel")).to_have_count(1)
    expect(chromium.open_popup().locator(".tab [data-state=done]")).to_be_visible()
    expect(page.locator("[data-gistmark] .panel")).to_have_count(1)


def test_the_badge_shows_while_a_job_runs(chromium, web):
    youtube, url = serve_video(web, 200)
    youtube.delay = 0.2
    chromium.visit(url)
    wait_until(lambda: chromium.background.evaluate(BADGE).endswith("%"))
    youtube.delay = 0
    wait_until(lambda: chromium.background.evaluate(BADGE) == "")


def test_the_options_offer_the_helpers_methods_and_pass_the_choice_on(launch_chromium, web):
    chromium = launch_chromium()
    traffic = chromium.overhear_helper()
    options = chromium.visit_own("options.html")
    for label, methods in ("Picking comments", COMMENT_METHODS), ("Labelling histories", HISTORY_METHODS):
        offered = options.get_by_label(label).evaluate("select => [...select.options].map(option => option.value)")
        assert tuple(offered) == methods
    options.get_by_label("Picking comments").select_option("mead")
    chromium.run_on(web.serve("https://blog.example/post", blog_post()))
    wait_until(lambda: ranks(chromium))
    assert traffic("result")[0]["data"]["summary"]["method"] == "mead"


def test_the_options_clear_the_cache(chromium, wiki, harbour):
    def texts_fetched():
        wiki.front.reset()
        chromium.visit(harbour)
        chromium.open_popup().wait_for_selector(".tab [data-state=done]")
        return len(wiki.front.texts_asked)

    assert [texts_fetched(), texts_fetched()] == [4, 0]
    options = chromium.visit_own("options.html")
    options.get_by_role("button", name="Clear the cache").click()
    expect(options.get_by_role("status")).to_contain_text("Cleared")
    assert texts_fetched() == 4


@pytest.mark.parametrize("helper", [True, False])
def test_our_own_pages_are_accessible_in_light_and_dark_and_fit_a_narrow_window(launch_chromium, web, helper):
    # 320 px is also what a window of 640 px holds at 200% zoom.
    chromium = launch_chromium(helper=helper, viewport={"width": 320, "height": 600})
    pages = [chromium.visit_own("options.html"), chromium.visit_own("welcome.html")]
    chromium.visit(web.serve("https://blog.example/post", blog_post()))
    for page in [chromium.open_popup(), *pages]:
        page.wait_for_selector(".helper[data-state]")
        assert page.evaluate("document.documentElement.scrollWidth") <= 320
        for scheme in ("light", "dark"):
            page.emulate_media(color_scheme=scheme, reduced_motion="reduce")
            assert violations(page) == []
