"""What a page, a content script and the helper cannot make the extension do."""

import pytest

from tests.browser.harness.browser import wait_until
from tests.browser.harness.scripted_helper import ScriptedHelper
from tests.browser.samples import blog_post, overlay_text, serve_bare_history, serve_video

API = "/w/api.php"
QUERY = {"action": "query", "prop": "revisions|info", "titles": "Harbour", "rvprop": "ids"}
NEXT = "/youtubei/v1/next"
OFF_THE_WIKIS_LIST = [
    {"path": "/w/index.php", "query": QUERY},
    {"path": "/other/api.php", "query": QUERY},
    {"path": f"//other.example{API}", "query": QUERY},
    {"path": f"https://other.example{API}", "query": QUERY},
    {"path": f"{API}?action=logout&", "query": QUERY},
    {"path": API, "query": QUERY, "body": {"action": "edit"}},
    {"path": API, "query": QUERY | {"action": "logout"}},
    {"path": API, "query": QUERY | {" action": "logout"}},
    {"path": API, "query": QUERY | {"meta": "siteinfo|tokens"}},
    {"path": API, "query": QUERY | {"list": "watchlist"}},
    {"path": API, "query": QUERY | {"generator": "watchlist"}},
    {"path": NEXT, "body": {"videoId": "aB3_-xyz012"}},
]
OFF_YOUTUBES_LIST = [
    {"path": "/youtubei/v1/comment/create_comment", "body": {"text": "Hello"}},
    {"path": f"{NEXT}/../like/like", "body": {"videoId": "aB3_-xyz012"}},
    {"path": NEXT},
    {"path": API, "query": QUERY},
]

# Starts a job from the content script's world of the newest tab, and returns the first answer.
START_AS_CONTENT_SCRIPT = """async start => {
    const [tab] = await chrome.tabs.query({active: true});
    const func = start => new Promise(resolve => {
        const port = chrome.runtime.connect({name: "job"});
        port.onMessage.addListener(resolve);
        port.postMessage({type: "start", params: {}, ...start});
    });
    return (await chrome.scripting.executeScript({target: {tabId: tab.id}, func, args: [start]}))[0].result;
}"""


@pytest.fixture
def helper(request):
    name = "browser" if "browser" in request.fixturenames else "chromium"
    return ScriptedHelper(request.getfixturevalue(name))


def fetch(request):
    return {"type": "fetch", "fetch": 1, "request": request}


def assert_refused(browser, web, helper, url, request):
    helper.play(on_start=[fetch(request)])
    web.requests.clear()
    browser.visit(url)
    wait_until(lambda: "not allowed" in overlay_text(browser))
    # A page may also ask for its icon, and Firefox for its own services.
    ours = [sent for sent in web.requests if sent.host.endswith(("wikipedia.org", "youtube.com", ".example"))]
    assert [sent.target for sent in ours if sent.target != "/favicon.ico" and not url.endswith(sent.target)] == []
    assert helper.heard("fetched") == []


def test_the_fetcher_refuses_whatever_is_off_its_list(browser, web, helper):
    for url, requests in (serve_bare_history(web), OFF_THE_WIKIS_LIST), (serve_video(web)[1], OFF_YOUTUBES_LIST):
        for request in requests:
            assert_refused(browser, web, helper, url, request)


def test_a_listed_request_carries_the_readers_session(browser, web, helper):
    helper.play(on_start=[fetch({"path": API, "query": QUERY})])
    browser.visit(web.serve("https://en.wikipedia.org/login", "Welcome", {"Set-Cookie": "session=1; HttpOnly"}))
    web.serve(f"https://en.wikipedia.org{API}", lambda sent: (429, {"Retry-After": "7"}, sent.headers["Cookie"]))
    browser.visit(serve_bare_history(web))
    [answer] = wait_until(lambda: helper.heard("fetched"))
    assert answer["reply"] == {"status": 429, "text": "session=1", "retry_after": "7", "url": None}


@pytest.mark.parametrize("destination", ["https://other.example/away", "/w/away"])
def test_a_redirect_is_not_followed(browser, web, helper, destination):
    helper.play(on_start=[fetch({"path": API, "query": QUERY})])
    web.serve(f"https://en.wikipedia.org{API}", lambda sent: (302, {"Location": destination}, ""))
    browser.visit(serve_bare_history(web))
    [answer] = wait_until(lambda: helper.heard("fetched"))
    assert answer["reply"]["status"] == 302
    assert [sent for sent in web.requests if sent.target.endswith("away")] == []


def test_a_page_has_no_way_to_the_extension(chromium, web, helper):
    page = chromium.run_on(web.serve("https://blog.example/post", blog_post()))
    wait_until(lambda: helper.heard("start"))
    assert page.evaluate("window.chrome?.runtime") is None
    files = f"fetch('chrome-extension://{chromium.id}/popup.html').then(() => 'read', () => 'refused')"
    assert page.evaluate(files) == "refused"
    page.evaluate("postMessage({type: 'start', task: 'clear-cache', params: {}}, '*')")
    chromium.open_popup()
    assert {start["task"] for start in helper.heard("start")} == {"comments"}


def test_a_content_script_is_held_to_its_own_site_and_tasks(chromium, web, helper):
    helper.play(on_start=[{"type": "error", "code": "bad-input", "message": "Heard."}])
    chromium.run_on(web.serve("https://blog.example/post", blog_post()))
    for task in ("clear-cache", "youtube", "constructor"):
        assert chromium.background.evaluate(START_AS_CONTENT_SCRIPT, {"task": task})["code"] == "refused"

    claims = {"task": "rows", "origin": "https://en.wikipedia.org", "private": True, "job": "another-tabs"}
    assert chromium.background.evaluate(START_AS_CONTENT_SCRIPT, claims)["message"] == "Heard."
    [start] = [start for start in helper.heard("start") if start["task"] != "comments"]
    assert (start["task"], start["origin"], start["private"]) == ("rows", "https://blog.example", False)
    assert start["job"] != claims["job"]


def test_an_answer_reaches_only_the_tab_that_asked(chromium, web, helper):
    first = chromium.visit(serve_bare_history(web))
    [waiting] = wait_until(lambda: helper.heard("start"))
    answer = {"type": "error", "code": "not-found"}
    for_first = answer | {"job": waiting["job"], "message": "For the first tab."}
    helper.play(on_start=[for_first, answer | {"message": "For the second tab."}])
    second = chromium.visit(serve_bare_history(web, "fr.wikipedia.org"))
    for page, own, other in (second, "second", "first"), (first, "first", "second"):
        page.get_by_text(f"For the {own} tab.").wait_for()
        assert page.get_by_text(f"For the {other} tab.").count() == 0


def test_a_private_windows_jobs_are_marked(firefox, web):
    helper = ScriptedHelper(firefox)
    with firefox.private_window():
        firefox.visit(serve_bare_history(web))
        [start] = wait_until(lambda: helper.heard("start"))
    assert (start["origin"], start["private"]) == ("https://en.wikipedia.org", True)
