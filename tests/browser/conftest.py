"""Real browsers with the shipped extension and the real helper. A module shares one of each, as they start slowly."""

from contextlib import ExitStack, closing

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.harness.browser import PATIENCE
from tests.browser.harness.chromium import Chromium
from tests.browser.harness.firefox import Firefox
from tests.browser.harness.web import Web
from tests.browser.samples import HARBOUR_EDITS
from tests.servers.mediawiki import serve_mediawiki

expect.set_options(timeout=PATIENCE * 1000)


@pytest.fixture(scope="module")
def playwright():
    # It holds this thread's event loop, which the asyncio tests of other modules need back.
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="module")
def web():
    with closing(Web()) as web:
        yield web


@pytest.fixture(scope="module")
def shared_chromium(playwright, web, tmp_path_factory):
    with closing(Chromium(playwright, web, tmp_path_factory.mktemp("chromium"))) as chromium:
        yield chromium


@pytest.fixture(scope="module")
def shared_firefox(web, tmp_path_factory):
    with closing(Firefox(web, tmp_path_factory.mktemp("firefox"))) as firefox:
        yield firefox


@pytest.fixture
def chromium(shared_chromium, web):
    """Tabs and settings are reset after each test. The helper, its cache and allowed sites stay."""
    web.requests.clear()
    yield shared_chromium
    shared_chromium.reset()


@pytest.fixture
def firefox(shared_firefox, web):
    web.requests.clear()
    yield shared_firefox
    shared_firefox.reset()


@pytest.fixture(params=["chromium", "firefox"])
def browser(request):
    return request.getfixturevalue(request.param)


@pytest.fixture
def launch_firefox(web, tmp_path_factory):
    with ExitStack() as stack:
        yield lambda: stack.enter_context(closing(Firefox(web, tmp_path_factory.mktemp("firefox"))))


@pytest.fixture
def launch_chromium(playwright, web, tmp_path_factory):
    """Start a Chromium that no other test has touched. Takes Chromium's keyword arguments."""
    with ExitStack() as stack:
        yield lambda **options: stack.enter_context(
            closing(Chromium(playwright, web, tmp_path_factory.mktemp("chromium"), **options))
        )


@pytest.fixture(scope="module")
def shared_wiki(web):
    with serve_mediawiki() as wiki:
        web.forward("en.wikipedia.org", wiki.port)
        yield wiki


@pytest.fixture
def wiki(shared_wiki):
    shared_wiki.front.reset()
    shared_wiki.configure()
    return shared_wiki


@pytest.fixture(scope="module")
def harbour(shared_wiki):
    """The address on Wikipedia of a short history."""
    shared_wiki.create("Harbour", HARBOUR_EDITS)
    return shared_wiki.history_url("Harbour", "https://en.wikipedia.org")
