"""A wiki's history tab, diff and article in the browser, on a local MediaWiki."""

import time
from urllib.parse import urlencode

from tests.bench.timing.browser import from_cold, marked_at, open_browser, shown_at
from tests.bench.timing.inputs import PHRASE
from tests.bench.timing.measure import heading, row, seconds
from tests.browser.article.page import WIKIPEDIA
from tests.browser.history.tab import Tab
from tests.servers.mediawiki import serve_mediawiki

WHOLE = "The whole history has been read"
SELECT_A_PARAGRAPH = "getSelection().selectAllChildren(document.querySelectorAll('.mw-parser-output p')[3])"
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


def time_wiki_pages(inputs):
    heading("Wiki pages")
    with open_browser(inputs) as (browser, web), serve_mediawiki() as wiki:
        web.forward("en.wikipedia.org", wiki.port)
        for size in inputs.sizes:
            articles = [wiki.import_export(inputs.history(size, take)) for take in (0, 1)]
            urls = [wiki.history_url(title, WIKIPEDIA) for title, _ in articles]
            _time_history(browser, urls, size)
            if size == inputs.largest:
                _time_scrolling(Tab(browser.visit(f"{urls[1]}&limit=500")), size)
            for job, measure in _ARTICLE_JOBS.items():
                _forget_histories(browser)
                with from_cold(browser) as peak:
                    cold, warm = (measure(browser, *article) for article in articles)
                row(job, size, cold, warm, peak.mb)


def _time_history(browser, urls, size):
    with from_cold(browser) as peak:
        row("History: page arrives → first labels", size, _load(browser, urls[0]), _load(browser, urls[1]))
        Tab(browser.page).labelled()
        row("History: first labels, from the cache", size, warm=_load(browser, urls[1]))
        tab = Tab(browser.page).labelled()
        start = _press(tab, "Overview")
        row("History: Overview → timeline", size, warm=shown_at(tab.page, {".plot": "."}) - start)
        overview = shown_at(tab.page, {"section": f"Read all|{WHOLE}"}) - start
        row("History: Overview → topics", size, warm=overview)
        if tab.button("Read all").is_visible():
            start = _press(tab, "Read all")
            rest = shown_at(tab.page, {"section": WHOLE}) - start
            row("History: Read all, after the overview", size, warm=rest)
            row("History: the overview and Read all together", size, warm=overview + rest)
        tab.labelled()
        row("History: a change of period", size, warm=seconds(_change_period, tab))
        row("History: Find a phrase", size, warm=seconds(_find_phrase, tab), mb=peak.mb)


def _load(browser, url):
    page = browser.visit(url)
    return marked_at(page) - _arrived_at(page)


def _arrived_at(page):
    return page.evaluate("performance.timing.responseEnd") / 1000


def _press(tab, name):
    """Returns the time of the click."""
    return tab.button(name).evaluate("button => (button.click(), Date.now())") / 1000


def _time_scrolling(tab, size):
    tab.labelled().open_overview().labelled()
    frames = sorted(tab.page.evaluate(SCROLL))
    row("History: a frame, scrolling 500 rows and the overview; 95th percentile", size, warm=frames[189] / 1000)


def _change_period(tab):
    before = tab.figures.element_handle(), tab.figures.text_content()
    tab.drag(0.4, 0.6)
    tab.page.wait_for_function("([figures, before]) => figures.textContent !== before", arg=list(before))


def _find_phrase(tab):
    tab.find(PHRASE).locator("q").wait_for()


def _forget_histories(browser):
    browser.reset()
    browser.kill_helpers()
    for cached in browser.home.rglob("*.sqlite"):
        cached.unlink()


def _net_change(browser, title, ids):
    page = browser.visit(f"{WIKIPEDIA}/index.php?oldid={ids[-len(ids) // 10]}&diff={ids[-1]}")
    return shown_at(page, {".changes": "Net change"}) - _arrived_at(page)


def _visit_article(browser, title):
    page = browser.visit(f"{WIKIPEDIA}/index.php?{urlencode({'title': title})}")
    page.wait_for_timeout(300)
    return page


def _shade(browser, title, ids):
    page, start = _visit_article(browser, title), time.time()
    browser.press_button()
    shaded = "[...CSS.highlights.values()].some(ranges => ranges.size) && Date.now()"
    return page.wait_for_function(shaded, polling=25).json_value() / 1000 - start


def _who_wrote(browser, title, ids):
    page = _visit_article(browser, title)
    page.evaluate(SELECT_A_PARAGRAPH)
    start = time.time()
    browser.press_shortcut("who-wrote")
    return shown_at(page, {"[role=dialog]": "Written"}) - start


_ARTICLE_JOBS = {
    "Diff of the last tenth: page arrives → net change": _net_change,
    "Article: click → first shading": _shade,
    "Article: Who wrote this? → first answer": _who_wrote,
}
