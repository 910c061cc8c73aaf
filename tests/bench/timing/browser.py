"""Chromium with the real helper, and clocks that the page itself reads. Cold includes starting the helper."""

import os
import time
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import mkdtemp

from playwright.sync_api import expect, sync_playwright

from tests.bench.timing.measure import peak_memory
from tests.browser.article.page import ROOTS
from tests.browser.harness.browser import wait_until
from tests.browser.harness.chromium import Chromium
from tests.browser.harness.web import Web

LONGEST_WAIT = 120_000
# The page notes the moment itself, since asking it would add Playwright's own delay.
NOTE_FIRST_MARK = """new MutationObserver((_, observer) => {
    if (!document.querySelector("[data-gistmark-rank], [data-gistmark-fate]")) return;
    observer.disconnect();
    requestAnimationFrame(() => (window.markedAt = Date.now()));
}).observe(document, {subtree: true, childList: true, attributeFilter: ["data-gistmark-rank"]})"""
TEXT_OF = f"""selector => {ROOTS}
    .flatMap(root => [...root.querySelectorAll(selector)]).map(element => element.textContent).join()"""


@contextmanager
def open_browser(inputs):
    """Yields the browser, and the web that it sees."""
    expect.set_options(timeout=LONGEST_WAIT)
    folder, encoder = Path(mkdtemp(dir=inputs.folder)), os.environ["GISTMARK_ENCODER"]
    with (
        sync_playwright() as playwright,
        closing(Web()) as web,
        closing(Chromium(playwright, web, folder, encoder=encoder)) as browser,
    ):
        browser.context.set_default_timeout(LONGEST_WAIT)
        browser.context.add_init_script(NOTE_FIRST_MARK)
        yield browser, web


@contextmanager
def from_cold(browser):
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


def marked_at(page):
    return page.wait_for_function("window.markedAt").json_value() / 1000


def shown_at(page, patterns):
    """The time when the text of each selector, in our own parts of the page, matches its pattern.

    Playwright's own waits look only twice a second, and search the whole page to do so.
    """
    script = f"""patterns => Object.entries(patterns)
        .every(([selector, pattern]) => new RegExp(pattern).test(({TEXT_OF})(selector))) && Date.now()"""
    return page.wait_for_function(script, arg=patterns, polling=25).json_value() / 1000
