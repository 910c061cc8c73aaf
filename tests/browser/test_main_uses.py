"""The same tests on Chromium and on Firefox."""

import pytest

from tests.browser.harness.browser import wait_until
from tests.browser.samples import FATES, STRICT_POLICY, blog_post, overlay_text, ranks, serve_video

pytestmark = pytest.mark.usefixtures("harbour")


def wait_for_picks(browser, k):
    wait_until(lambda: sorted(ranks(browser).values()) == list(range(1, k + 1)))
    return ranks(browser)


def slide_to(browser, k):
    browser.in_popup(
        f"Object.assign(document.querySelector('#k'), {{value: {k}}}).dispatchEvent(new window.Event('input'))"
    )


def assert_labelled(browser):
    def fates_of(word):
        return {fate for text, fate in browser.in_page(FATES) if word in text}

    wait_until(lambda: fates_of("ferry") == {"surviving"} and fates_of("market") == {"extinct"})


def test_a_video_gets_picks_by_itself(browser, web):
    youtube, url = serve_video(web)
    browser.visit(url)
    assert wait_for_picks(browser, 5).keys() <= youtube.videos["aB3_-xyz012"].by_id.keys()


def test_a_blog_gets_picks_on_a_click_whatever_its_security_policy(browser, web):
    browser.visit(web.serve("https://blog.example/strict", blog_post(), STRICT_POLICY))
    browser.open_popup()
    wait_for_picks(browser, 5)
    panel = "[...document.querySelectorAll('[data-gistmark]')].find(host => host.shadowRoot?.querySelector('.panel'))"
    assert browser.in_page(f"getComputedStyle({panel}).getPropertyValue('--gm-radius')") == "10px"


def test_raising_k_keeps_the_earlier_picks_and_persists(browser, web):
    url = web.serve("https://blog.example/post", blog_post())
    browser.visit(url)
    browser.open_popup()
    five = wait_for_picks(browser, 5)
    slide_to(browser, 8)
    assert five.items() < wait_for_picks(browser, 8).items()
    slide_to(browser, 2)
    two = wait_for_picks(browser, 2)
    assert two.items() < five.items()

    browser.close_popup()
    browser.visit(url)
    browser.open_popup()
    assert wait_for_picks(browser, 2) == two


def test_switching_off_leaves_the_page_as_it_was(browser, web):
    browser.visit(web.serve("https://blog.example/post", blog_post()))
    before = browser.in_page("document.documentElement.outerHTML")
    browser.open_popup()
    picks = wait_for_picks(browser, 5)
    browser.in_popup("document.querySelector('#enabled').click()")
    wait_until(lambda: browser.in_page("document.documentElement.outerHTML") == before)
    browser.in_popup("document.querySelector('#enabled').click()")
    assert wait_for_picks(browser, 5) == picks


@pytest.mark.parametrize("host", ["en.wikipedia.org", "de.wiktionary.org"])
def test_a_wikimedia_history_gets_labels_by_itself(browser, web, wiki, host):
    web.forward(host, wiki.port)
    browser.visit(wiki.history_url("Harbour", f"https://{host}"))
    assert_labelled(browser)
    agents = {value for sent in wiki.front.headers for name, value in sent.items() if name.lower() == "api-user-agent"}
    assert [agent.partition("/")[0] for agent in agents] == ["Gistmark"]


def test_any_other_wiki_gets_labels_on_a_click(browser, web, wiki):
    web.forward("wiki.example", wiki.port)
    browser.visit(wiki.history_url("Harbour", "https://wiki.example"))
    browser.open_popup()
    assert_labelled(browser)
    browser.in_popup("document.querySelector('#labels').click()")
    wait_until(lambda: not browser.in_page(FATES))


def test_an_article_leads_to_its_history(browser):
    browser.visit("https://en.wikipedia.org/index.php?title=Harbour")
    browser.open_popup()
    assert browser.in_popup("document.querySelector('.tab button').textContent") == "Open the history"
    browser.in_popup("void window.setTimeout(() => document.querySelector('.tab button').click())")
    wait_until(lambda: "action=history" in browser.address())
    assert_labelled(browser)


def test_going_back_to_a_history_labels_it_once(browser, web, harbour):
    browser.visit(harbour)
    assert_labelled(browser)
    elsewhere = web.serve("https://blog.example/elsewhere", "<!doctype html>Elsewhere")
    browser.in_page(f"void setTimeout(() => location.assign('{elsewhere}'))")
    wait_until(lambda: browser.address() == elsewhere)
    browser.in_page("void setTimeout(() => history.back())")
    wait_until(lambda: browser.address() == harbour)
    assert_labelled(browser)
    assert overlay_text(browser).count("Gistmark") == 1
