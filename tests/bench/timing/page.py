"""The page, in Chromium with the real helper. Cold includes the browser starting the helper."""

import gzip
import json
import os
import time
from contextlib import closing, contextmanager
from statistics import median

from playwright.sync_api import expect, sync_playwright

from gistmark.comments.thread import Comment, Thread
from gistmark.jobs.comments.worker import make_summary
from gistmark.reports.html import comments_page
from tests.bench.timing.inputs import page_of
from tests.bench.timing.measure import HISTORY_SIZES, THREAD_SIZES, heading, peak_memory, row, seconds
from tests.browser.comments.reader import press, settled
from tests.browser.comments.watch_page import ORIGIN, serve_youtube, watch_url
from tests.browser.harness.browser import wait_until
from tests.browser.harness.chromium import Chromium
from tests.browser.harness.web import Web
from tests.browser.history.tab import Tab
from tests.servers.mediawiki import serve_mediawiki
from tests.servers.youtube import Post, Video, generate

WIKIPEDIA = "https://en.wikipedia.org"
LONGEST_WAIT = 600_000
# The page notes the moment itself, since asking it would add Playwright's own delay.
NOTE_FIRST_MARK = """new MutationObserver((_, observer) => {
    if (!document.querySelector("[data-gistmark-rank], [data-gistmark-fate]")) return;
    observer.disconnect();
    requestAnimationFrame(() => (window.markedAt = Date.now()));
}).observe(document, {subtree: true, childList: true, attributeFilter: ["data-gistmark-rank"]})"""
AWAIT_COUNT = """count => { window.countedAt = new Promise(resolve => {
    const look = () => document.querySelectorAll("[data-gistmark-rank]").length === count
        ? resolve(Date.now()) : requestAnimationFrame(look);
    look();
}) }"""
NOTE_SEARCH_TIMES = """search => {
    window.searchTimes = [];
    search.addEventListener("input", ({timeStamp}) => new MutationObserver((_, observer) => {
        observer.disconnect();
        requestAnimationFrame(() => searchTimes.push(performance.now() - timeStamp));
    }).observe(search.querySelector(".results"), {childList: true}), {capture: true});
}"""
SCROLL = """async () => {
    const frames = [];
    let last = await new Promise(requestAnimationFrame);
    while (frames.length < 200) {
        scrollBy(0, 60);
        const now = await new Promise(requestAnimationFrame);
        frames.push(now - last);
        last = now;
    }
    return frames;
}"""


def time_page(inputs):
    heading("Page")
    expect.set_options(timeout=LONGEST_WAIT)
    with sync_playwright() as playwright, closing(Web()) as web:
        folder, encoder = inputs.folder / "browser", os.environ["GISTMARK_ENCODER"]
        with closing(Chromium(playwright, web, folder, encoder=encoder)) as browser:
            browser.context.set_default_timeout(LONGEST_WAIT)
            browser.context.add_init_script(NOTE_FIRST_MARK)
            _time_threads(browser, web, inputs)
            _time_youtube(browser, web, inputs)
            _time_search(browser, web, inputs)
            with serve_mediawiki() as wiki:
                web.forward("en.wikipedia.org", wiki.port)
                for size in HISTORY_SIZES:
                    _time_history(browser, wiki, inputs, size)


@contextmanager
def _from_cold(browser):
    browser.reset()
    for helper in browser.helpers():
        helper.kill()
    wait_until(lambda: not browser.helpers() + browser.workers())
    with peak_memory(_every_half_second(lambda: browser.helpers() + browser.workers())) as peak:
        yield peak


def _every_half_second(find):
    """Searching all processes at each sample would slow what is being timed."""
    found, at = [], time.monotonic()

    def latest():
        nonlocal found, at
        if time.monotonic() - at > 0.5:
            found, at = find(), time.monotonic()
        return found

    return latest


def _marked_at(page):
    return page.wait_for_function("window.markedAt").json_value() / 1000


def _click(browser, url):
    page = browser.visit(url)
    page.wait_for_timeout(500)
    start = time.time()
    browser.press_button()
    taken = _marked_at(page) - start
    expect(page.locator(".activity")).to_be_empty()
    return taken


def _load(browser, url):
    page = browser.visit(url)
    return _marked_at(page) - page.evaluate("performance.timing.responseEnd") / 1000


def _time_threads(browser, web, inputs):
    for size in THREAD_SIZES:
        urls = [web.serve(f"https://blog.example/{size}/{n}", page_of(inputs.comments(size, n))) for n in (0, 1)]
        with _from_cold(browser) as peak:
            cold, warm = (_click(browser, url) for url in urls)
        row("Click → first highlights", size, cold, warm, peak.mb)
        row("k changed → repainted", size, warm=median(_change_k(browser, k) for k in (6, 10, 3, 20, 5)))
    if inputs.data:
        saved = gzip.decompress((inputs.data / "sites/hackernews-1.html.gz").read_bytes()).decode()
        browser.reset()
        url = web.serve("https://news.ycombinator.com/item", saved)
        row("Click → first highlights, Hacker News", 566, warm=_click(browser, url))


def _change_k(browser, k):
    browser.page.evaluate(AWAIT_COUNT, k)
    changed_at = browser.background.evaluate("k => (chrome.storage.local.set({k}), Date.now())", k)
    return (browser.page.evaluate("countedAt") - changed_at) / 1000


def _time_youtube(browser, web, inputs):
    videos = [Video(f"benchvideo{take}", generate(5_000, take)) for take in (0, 1)]
    for take, video in enumerate(videos):
        for post, comment in zip(video.by_id.values(), inputs.comments(5_000, take), strict=True):
            post.text = comment["text"]
    serve_youtube(web, *videos)
    first, usual = [], []
    with _from_cold(browser) as peak:
        for video in videos:
            page = browser.visit(watch_url(video))
            start = time.time()
            page.locator("ytd-comments#comments").scroll_into_view_if_needed()
            page.locator(".pick").first.wait_for()
            first.append(time.time() - start)
            page.get_by_role("button", name="Read all").wait_for()
            usual.append(time.time() - start)
        page.get_by_role("button", name="Read all").click()
        rest = seconds(settled, page, "5,000 of 5,000 comments")
    row("YouTube stand-in: first picks", 20, *first)
    row("YouTube stand-in: the default read", 1_000, *usual)
    row("YouTube stand-in: Read all", 5_000, warm=rest, mb=peak.mb)
    with _from_cold(browser):
        for name, url in (("home", f"{ORIGIN}/"), ("watch", watch_url(videos[0]))):
            taken = median(_script_seconds(browser, url) for _ in range(5))
            row(f"Our script on a {name} page, no comments in view; {len(browser.helpers())} helpers", cold=taken)


def _time_search(browser, web, inputs):
    """From each key to the next drawing of results. Cold is while the helper still prepares its index."""
    size = 10_000
    texts = [comment["text"] for comment in inputs.comments(size, 0)]
    video = Video("benchsearch", [Post(f"Ug{number}", text) for number, text in enumerate(texts)])
    serve_youtube(web, video)
    browser.reset()
    page = browser.run_on(watch_url(video))
    press(page, "Read all")
    settled(page, "10,000 of 10,000 comments")
    comments = [Comment(post.id, post.text) for post in video.posts]
    report = comments_page(make_summary(Thread(comments), 5, "auto", None), comments, 5)
    queries = [max(text.split(), key=len) for text in texts[:400:20]]
    row("Search in the panel: key → results, slowest of 10", size, *_type_queries(page, queries))
    page = browser.visit(web.serve("https://reports.example/", report))
    row("Search in a report: key → results, slowest of 10", size, *_type_queries(page, queries))


def _type_queries(page, queries):
    press(page, "Search")
    page.locator("search").evaluate(NOTE_SEARCH_TIMES)
    for number, query in enumerate(queries):
        page.wait_for_timeout(10_000 if number == 10 else 400)
        page.get_by_role("searchbox").fill(query)
        page.wait_for_function("count => searchTimes.length > count", arg=number)
    times = page.evaluate("searchTimes")
    return max(times[:10]) / 1000, max(times[10:]) / 1000


def _script_seconds(browser, url):
    """All the time that Chromium's trace gives to evaluating and calling the extension's scripts."""
    browser.context.browser.start_tracing(categories=["devtools.timeline"])
    page = browser.visit(url)
    page.wait_for_timeout(1000)
    events = json.loads(browser.context.browser.stop_tracing())["traceEvents"]
    page.close()
    calls = [event for event in events if event["name"] in ("EvaluateScript", "FunctionCall")]
    ours = [call for call in calls if f"{browser.id}/" in call["args"].get("data", {}).get("url", "")]
    assert ours, "the trace holds none of our scripts"
    return sum(call.get("dur", 0) for call in ours) / 1e6


def _time_history(browser, wiki, inputs, size):
    urls = [wiki.history_url(wiki.import_export(inputs.history(size, take))[0], WIKIPEDIA) for take in (0, 1)]
    with _from_cold(browser) as peak:
        row("History: page arrives → first labels", size, _load(browser, urls[0]), _load(browser, urls[1]))
        Tab(browser.page).labelled()
        row("History: first labels, from the cache", size, warm=_load(browser, urls[1]))
        tab = Tab(browser.page).labelled()
        tab.button("Overview").click()
        row("History: the overview's timeline", size, warm=seconds(tab.page.locator(".plot").wait_for))
        read_all, whole = tab.button("Read all"), tab.page.get_by_text("The whole history has been read")
        row("History: then its topics", size, warm=seconds(read_all.or_(whole).wait_for))
        if read_all.is_visible():
            read_all.click()
            row("History: Read all", size, warm=seconds(whole.wait_for))
        tab.labelled()
        row("History: a change of period", size, warm=seconds(_change_period, tab))
        row("History: Find a phrase", size, warm=seconds(_find_phrase, tab), mb=peak.mb)
        if size == HISTORY_SIZES[-1]:
            _time_scrolling(Tab(browser.visit(f"{urls[1]}&limit=500")), size)


def _time_scrolling(tab, size):
    tab.labelled().open_overview().labelled()
    frames = sorted(tab.page.evaluate(SCROLL))
    row("History: a frame, scrolling 500 rows and the overview; 95th percentile", size, warm=frames[189] / 1000)


def _change_period(tab):
    before = tab.figures.element_handle(), tab.figures.text_content()
    tab.drag(0.4, 0.6)
    tab.page.wait_for_function("([figures, before]) => figures.textContent !== before", arg=list(before))


def _find_phrase(tab):
    tab.find("the same").locator("q").wait_for()
