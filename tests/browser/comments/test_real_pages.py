"""Saved pages of real sites, with their own scripts kept from running."""

import gzip
import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.comments.reader import RANKED

AT_LEAST = {
    "youtube-watch-composed-1": 30,
    "wordpress-1": 39,
    "hackernews-1": 560,
    "reddit-new-1": 95,
    "reddit-old-1": 38,
    "slashdot-1": 100,
    "stackexchange-1": 34,
    "github-2": 28,
    "xenforo-1": 24,
}


@pytest.fixture
def open_saved(chromium, web, shared_data):
    def open_saved(name):
        folder = shared_data / "sites"
        index = map(json.loads, (folder / "index.jsonl").read_text("utf-8").splitlines())
        url = next(entry["url"] for entry in index if entry["file"] == f"{name}.html.gz")
        markup = gzip.decompress((folder / f"{name}.html.gz").read_bytes())
        policy = {"Content-Security-Policy": "script-src 'none'"}
        return chromium.run_on(web.serve(url or "https://news.test/story", markup, policy))

    return open_saved


@pytest.mark.parametrize(("name", "least"), AT_LEAST.items())
def test_picks_are_highlighted_and_a_click_leads_to_them(open_saved, name, least):
    page = open_saved(name)
    expect(page.locator(RANKED)).to_have_count(5)
    panel = page.locator("div[data-gistmark]:not([data-floating])")
    assert int(panel.locator(".sample").inner_text().split()[1]) >= least
    picks = panel.locator(".entries").bounding_box()
    assert picks["y"] + picks["height"] - panel.bounding_box()["y"] < 720, "the points and the picks fit one window"
    panel.locator("button.rank").first.click()
    expect(page.locator(f"{RANKED}:focus")).to_be_in_viewport()


@pytest.mark.parametrize("name", ["coral-host-1", "viafoura-host-1", "reddit-new-2"])
def test_comments_that_have_not_loaded_are_explained(open_saved, name):
    expect(open_saved(name).locator("[data-gistmark] .notice")).to_contain_text("not been opened yet")


@pytest.mark.parametrize(
    ("name", "count"),
    [
        ("lemmy.ml", 22),
        ("medhelp.org", 14),
        ("community.kaspersky.com", 9),
        ("forums.moneysavingexpert.com", 11),
        ("talk.collegeconfidential.com", 21),
        ("bbs.archlinux.org", 5),
        ("proxer.me", 8),
    ],
)
def test_a_forum_is_read_whole_with_the_panel_below_its_headline(chromium, web, shared_data, name, count):
    markup = gzip.decompress((shared_data / "pages" / f"{name}.html.gz").read_bytes()).decode()
    # These pages were saved as XML. To a browser, <textarea/> opens a field that holds the rest of the page.
    markup = re.sub(r"(<textarea[^>]*)/>", r"\1></textarea>", markup)
    page = chromium.run_on(web.serve(f"https://{name}/topic", markup, {"Content-Security-Policy": "script-src 'none'"}))
    expect(page.locator(".sample")).to_contain_text(f"Read {count} ")
    panel = page.locator("div[data-gistmark]:not([data-floating])").bounding_box()
    assert all(headline.bounding_box()["y"] < panel["y"] for headline in page.locator("h1:visible").all())
