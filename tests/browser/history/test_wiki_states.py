"""The history tab on a wiki that needs a login, or that is busy."""

from playwright.sync_api import expect

from tests.browser.harness.browser import wait_until
from tests.browser.history.conftest import TITLE
from tests.browser.samples import FATES
from tests.servers.mediawiki import MEMBERS_ONLY

HOST = "https://de.wikipedia.org"


def test_a_private_wiki_is_labelled_and_leaves_nothing_on_disk(browser, web, wiki, ids):
    web.forward("de.wikipedia.org", wiki.port)
    wiki.configure(MEMBERS_ONLY)
    files = set(browser.home.rglob("*.sqlite"))
    browser.visit(web.serve(f"{HOST}/login", "Welcome", {"Set-Cookie": "member=1"}))
    browser.visit(wiki.history_url(TITLE, HOST))
    wait_until(lambda: browser.in_page(FATES))
    assert ["Cookie" in headers for headers in wiki.front.headers[:3]] == [False, True, True]
    assert set(browser.home.rglob("*.sqlite")) == files


def test_a_busy_wiki_is_named_while_a_period_loads(tab, wiki):
    tab.open_overview()
    wiki.front.fail(429, retry_after="3")
    tab.drag(0.1, 0.9)
    expect(tab.page.get_by_text("The wiki is busy")).to_be_visible()
    expect(tab.page.get_by_text("The wiki is busy")).to_be_hidden()
