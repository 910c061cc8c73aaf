"""Comment threads in the browser: blogs, paged threads, YouTube and search."""

import gzip
import json
import time
from statistics import median

from gistmark.comments.thread import Comment, Thread
from gistmark.jobs.comments.worker import make_summary
from gistmark.reports.html import comments_page
from tests.bench.timing.browser import from_cold, marked_at, open_browser, shown_at
from tests.bench.timing.inputs import page_of
from tests.bench.timing.measure import heading, row
from tests.browser.comments.reader import press
from tests.browser.comments.watch_page import ORIGIN, serve_youtube, watch_url
from tests.servers.youtube import Post, Video, generate

AT_REST = {".sample": "Read", ".activity": "^$"}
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


def time_comment_pages(inputs):
    heading("Comment pages")
    with open_browser(inputs) as (browser, web):
        _time_threads(browser, web, inputs)
        _time_paging(browser, web, inputs)
        _time_youtube(browser, web, inputs)
        _time_search(browser, web, inputs)


def _click(browser, url):
    """Seconds to the first highlights, and to the final picks and points of the whole page."""
    page = browser.visit(url)
    page.wait_for_timeout(500)
    start = time.time()
    browser.press_button()
    final = shown_at(page, AT_REST)
    return marked_at(page) - start, final - start


def _read_all(page):
    press(page, "Read all")
    start = time.time()
    return shown_at(page, AT_REST | {"button": "^(?!.*Read all)"}) - start


def _time_threads(browser, web, inputs):
    for size in inputs.sizes:
        urls = [web.serve(f"https://blog.example/{size}/{n}", page_of(inputs.comments(size, n))) for n in (0, 1)]
        with from_cold(browser) as peak:
            first, final = zip(*(_click(browser, url) for url in urls), strict=True)
        row("Click → first highlights", size, *first)
        row("Click → final picks and points", size, *final, peak.mb)
        row("k changed → repainted", size, warm=median(_change_k(browser, k) for k in (6, 10, 3, 20, 5)))
    if inputs.data:
        saved = gzip.decompress((inputs.data / "sites/hackernews-1.html.gz").read_bytes()).decode()
        browser.reset()
        url = web.serve("https://news.ycombinator.com/item", saved)
        row("Click → first highlights, Hacker News", 566, warm=_click(browser, url)[0])


def _time_paging(browser, web, inputs):
    for size in inputs.sizes:
        browser.reset()
        _click(browser, inputs.paged_thread(web, size, origin="https://blog.example"))
        browser.close_popup()
        row("A paged thread: Read all", size, warm=_read_all(browser.page))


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
    with from_cold(browser) as peak:
        for video in videos:
            page = browser.visit(watch_url(video))
            start = time.time()
            page.locator("ytd-comments#comments").scroll_into_view_if_needed()
            first.append(shown_at(page, {".pick": "."}) - start)
            usual.append(shown_at(page, {"button": "Read all"}) - start)
        rest = _read_all(page)
    row("YouTube stand-in: first picks", 20, *first)
    row("YouTube stand-in: the default read", 1_000, *usual)
    row("YouTube stand-in: Read all", 5_000, warm=rest, mb=peak.mb)
    with from_cold(browser):
        for name, url in (("home", f"{ORIGIN}/"), ("watch", watch_url(videos[0]))):
            taken = median(_script_seconds(browser, url) for _ in range(5))
            row(f"Our script on a {name} page, no comments in view; {len(browser.helpers())} helpers", cold=taken)


def _time_search(browser, web, inputs):
    """From each key to the next drawing of results. Cold is while the helper still prepares its index."""
    size = max(inputs.largest, 2_000)
    texts = [comment["text"] for comment in inputs.comments(size, 0)]
    video = Video("benchsearch", [Post(f"Ug{number}", text) for number, text in enumerate(texts)])
    serve_youtube(web, video)
    browser.reset()
    page = browser.run_on(watch_url(video))
    _read_all(page)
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
