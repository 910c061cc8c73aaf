"""Real pages of well-known sites, where the data is at hand."""

import gzip
import json
from collections import Counter

import pytest

from gistmark.sources.pages import read_html
from tests.bench.page_authors import measure
from tests.sources.pages.capturing import capture, only, read_capture

# The rule, then how many comments have words of their own, and how many of those are replies.
THREADS = {
    "discourse-1": ("discourse", 4, 2),
    "github-1": ("github", 6, 0),
    "github-2": ("github", 29, 0),
    "hackernews-1": ("hacker-news", 564, 459),
    "lemmy-1": (None, 22, 17),
    "lobsters-1": ("lobsters", 12, 8),
    "reddit-new-1": ("reddit", 96, 25),
    "reddit-old-1": ("old-reddit", 38, 25),
    "slashdot-1": ("slashdot", 100, 74),
    "slashdot-2": ("slashdot", 78, 58),
    "stackexchange-1": ("stack-exchange", 55, 31),
    "stackexchange-2": ("stack-exchange", 41, 18),
    "substack-1": ("substack", 2, 0),
    "wordpress-1": ("wordpress", 39, 0),
    "wordpress-2": ("wordpress", 2, 0),
    "wordpress-3": ("wordpress", 13, 9),
    "xenforo-1": (None, 25, 3),
    "youtube-thread-1": ("youtube", 1, 0),
    "youtube-watch-composed-1": ("youtube", 30, 10),
}
# The widget that has yet to load its comments.
EMPTY = {
    "coral-host-1": "coral",
    "disqus-host-1": "disqus",
    "mediawiki-history-1": None,
    "mediawiki-history-5": None,
    "openweb-host-1": None,
    "reddit-new-2": "reddit",
    "viafoura-host-1": "viafoura",
    "youtube-watch-served-1": None,
}


def saved(shared_data, name):
    folder = shared_data / "sites"
    index = {entry["file"]: entry for entry in map(json.loads, (folder / "index.jsonl").read_bytes().splitlines())}
    return gzip.decompress((folder / f"{name}.html.gz").read_bytes()).decode(), index[f"{name}.html.gz"]["url"] or None


@pytest.mark.parametrize("name", THREADS)
def test_a_thread_is_the_same_saved_captured_and_sent_again(shared_data, name):
    html, url = saved(shared_data, name)
    page = read_html(html, url)
    comments = page.thread.comments
    assert (page.site, len(comments), sum(bool(each.parent) for each in comments)) == THREADS[name]
    assert sum(bool(each.author) for each in comments) > 0.95 * len(comments)

    tree, _ = capture(html)
    live = read_capture(tree, url)
    assert [(each.id, each.text) for each in live.thread.comments] == [(each.id, each.text) for each in comments]
    assert read_capture(only(tree, live.container), url).nodes == live.nodes


@pytest.mark.parametrize("name", EMPTY)
def test_a_page_without_comments(shared_data, name):
    page = read_html(*saved(shared_data, name))
    assert (page.thread.comments, page.site, page.closed) == ([], EMPTY[name], EMPTY[name] is not None)


def test_authors_in_real_pages(shared_data):
    counts = sum(measure(shared_data).values(), Counter())
    assert counts["wrong"] == 0
    assert counts["right"] >= 0.95 * counts.total()
