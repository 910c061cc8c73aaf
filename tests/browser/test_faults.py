"""When the real helper fails, pages recover and nothing is left running."""

import psutil
import pytest
from playwright.sync_api import expect

from tests.browser.harness.browser import wait_until
from tests.browser.samples import FATES, blog_post, overlay_text, ranks, serve_video

# Makes the wait before an idle helper is released a second, and leaves shorter timers alone.
HURRY = "{ const wait = setTimeout; globalThis.setTimeout = (then, ms) => wait(then, ms >= 60000 ? 1000 : ms); } null"

FILL_TO_70_MB = """for (let count = 0; count < 1400; count++) {
    document.body.append(Object.assign(document.createElement("p"), {hidden: true, textContent: "word ".repeat(1e4)}));
}"""
pytestmark = pytest.mark.usefixtures("harbour")


def visit_history(browser, wiki):
    """Returns once its job is under way, which inside `wiki.front.holding()` it stays."""
    browser.visit(wiki.history_url("Harbour", "https://en.wikipedia.org"))
    wait_until(lambda: wiki.front.requests)


def are_gone(processes):
    """A process whose parent has not yet collected it is gone too."""
    _, left = psutil.wait_procs(processes, timeout=0.1)
    return all(process.status() == psutil.STATUS_ZOMBIE for process in left)


def test_a_helper_killed_in_mid_job_is_restarted(browser, wiki):
    with wiki.front.holding():
        visit_history(browser, wiki)
        killed = browser.helpers() + browser.workers()
        browser.kill_helpers()
        wait_until(lambda: len(wiki.front.requests) == 2)
    wait_until(lambda: browser.in_page(FATES))
    wait_until(lambda: are_gone(killed))


def test_a_page_recovers_when_the_extensions_worker_is_stopped(launch_chromium, wiki):
    chromium = launch_chromium()
    with wiki.front.holding():
        visit_history(chromium, wiki)
        abandoned = chromium.helpers()
        chromium.stop_background()
        wait_until(lambda: len(wiki.front.requests) == 2)
    wait_until(lambda: chromium.in_page(FATES))
    wait_until(lambda: are_gone(abandoned))


def test_reloading_the_extension_adds_no_second_panel(firefox, wiki):
    visit_history(firefox, wiki)
    wait_until(lambda: firefox.in_page(FATES))
    firefox.reload_extension()
    firefox.open_popup()
    wait_until(lambda: "Reload this page" in firefox.in_popup("document.body.innerText"))
    assert overlay_text(firefox).count("Gistmark") == 1


@pytest.mark.parametrize("launch", ["launch_chromium", "launch_firefox"])
def test_closing_the_browser_leaves_no_process(request, launch, wiki):
    browser = request.getfixturevalue(launch)()
    with wiki.front.holding():
        visit_history(browser, wiki)
        running = wait_until(browser.workers) + browser.helpers()
        browser.close()
        wait_until(lambda: are_gone(running))


@pytest.mark.parametrize(
    "leave",
    [
        pytest.param(lambda page: page.close(), id="closed"),
        pytest.param(lambda page: page.goto("https://blog.example/elsewhere"), id="navigated"),
        pytest.param(lambda page: page.evaluate("history.pushState(null, '', '/feed')"), id="navigated in place"),
    ],
)
def test_leaving_a_page_stops_its_job(launch_chromium, web, leave):
    chromium = launch_chromium()
    traffic = chromium.overhear_helper()
    web.serve("https://blog.example/elsewhere", "Elsewhere")
    youtube, url = serve_video(web, 1000)
    youtube.delay = 1
    page = chromium.visit(url)
    wait_until(lambda: len(youtube.requests) == 2)
    leave(page)
    asked = len(youtube.requests)
    [ending] = wait_until(lambda: traffic("error"))
    assert ending["code"] == "cancelled"
    # Each reply takes a second, so a job that had lived on for that long would have asked again.
    assert len(youtube.requests) == asked


def test_twenty_tabs_get_their_own_results_from_one_helper(launch_chromium, web):
    chromium = launch_chromium()
    chromium.visit(web.serve("https://blog.example/", "Bread"))
    chromium.agree_to("https://blog.example/*")
    chromium.open_popup().get_by_label("Always on this site").check()
    wait_until(chromium.registered_sites)
    chromium.close_popup()
    chromium.set_settings(enabled=False)
    posts = [web.serve(f"https://blog.example/{number}", blog_post(20 + 4 * number, number)) for number in range(20)]
    pages = [chromium.visit(post) for post in posts]

    # All of them ask at once.
    chromium.set_settings(enabled=True)
    for page in pages:
        expect(page.locator("[data-gistmark-rank]")).to_have_count(5)
        expect(page.locator("[data-gistmark] .sample")).to_contain_text(f" {page.locator('li.comment').count()} ")
    assert len(chromium.helpers()) == 1


def test_a_stalled_history_does_not_hold_up_a_comment_page(chromium, web, wiki):
    with wiki.front.holding():
        visit_history(chromium, wiki)
        chromium.run_on(web.serve("https://blog.example/post", blog_post()))
        wait_until(lambda: len(ranks(chromium)) == 5)


def test_messages_above_a_mebibyte_pass_both_ways(browser, web):
    page = blog_post(300).replace("</p>", ' Thé crumb was 很好 🍞 "indeed".' * 150 + "</p>")
    assert len(page) > 2**20
    browser.visit(web.serve("https://blog.example/long", page))
    browser.open_popup()
    wait_until(lambda: f" {page.count('<li ')} comments" in overlay_text(browser))


def test_a_deeply_nested_page_passes_through_the_browsers_messaging(browser, web):
    browser.visit(web.serve("https://blog.example/deep", blog_post().replace("<h1>", "<div>" * 280 + "<h1>")))
    browser.open_popup()
    wait_until(lambda: len(ranks(browser)) == 5)


def test_a_page_past_the_browsers_size_limit_gets_a_message(chromium, web):
    url = web.serve("https://blog.example/huge", blog_post())
    chromium.visit(url).evaluate(FILL_TO_70_MB)
    expect(chromium.open_popup().locator(".tab [data-state=failed]")).to_contain_text("past the limit")


def test_an_idle_helper_is_released_and_comes_back(launch_chromium, web, wiki):
    chromium = launch_chromium()
    chromium.background.evaluate(HURRY)
    with wiki.front.holding():
        visit_history(chromium, wiki)
        running = wait_until(chromium.workers) + chromium.helpers()
        chromium.page.wait_for_timeout(1500)
        assert len(wiki.front.requests) == 1, "a helper with a job is not idle"
    wait_until(lambda: are_gone(running))
    chromium.run_on(web.serve("https://blog.example/post", blog_post()))
    wait_until(lambda: len(ranks(chromium)) == 5)
