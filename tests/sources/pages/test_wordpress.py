"""Comments on a real WordPress, from Debian's package."""

from urllib.request import ProxyHandler, build_opener

import pytest

from gistmark.jobs.progress import no_progress
from gistmark.sources.pages import read_html
from gistmark.sources.web import read_address
from tests.servers.wordpress import serve_wordpress

ARTICLE = "The council met on Monday to open the bridge, which joins the two halves of the town at last. " * 3


@pytest.fixture(scope="module")
def wordpress():
    with serve_wordpress() as site:
        yield site


def read(post):
    with build_opener(ProxyHandler({})).open(post.url) as response:
        return read_html(response.read(), post.url)


def test_a_threaded_page(wordpress):
    written = [
        {
            "id": f"c{number}",
            "text": f"Remark {number} on the café by the bridge 🌉\n\nIts second paragraph, number {number}.",
            "author": f"reader_{number}",
            "parent": f"c{number - 1}" if number % 3 else None,
            "time": f"2024-05-01T10:{number:02}:00+00:00",
        }
        for number in range(60)
    ]
    pingback = {"id": "ping", "text": "A blog that links here", "type": "pingback"}
    post = wordpress.publish("The harbour bridge", [*written, pingback], article=ARTICLE)
    page = read(post)

    assert (page.site, page.closed) == ("wordpress", False)
    assert (page.thread.title, page.thread.article) == ("The harbour bridge", ARTICLE.strip())
    assert page.thread.stated_total == 61
    assert [(each.id, each.text, each.author, each.parent, each.time) for each in page.thread.comments] == [
        (post.ids[each["id"]], each["text"], each["author"], post.ids.get(each["parent"]), each["time"])
        for each in written
    ]
    assert page.thread.comments[0].permalink == f"{post.url}#comment-{post.ids['c0']}"


def test_one_comment(wordpress):
    page = read(wordpress.publish("Quiet", [{"id": "only", "text": "First."}]))
    assert [comment.text for comment in page.thread.comments] == ["First."]


def test_no_comments(wordpress):
    page = read(wordpress.publish("Silent", []))
    assert (page.thread.comments, page.closed) == ([], False)


@pytest.mark.parametrize("shown_first", ["oldest", "newest"])
async def test_all_pages_of_a_paged_thread(wordpress, shown_first):
    written = [{"id": f"c{number}", "text": f"Remark {number} on the bridge."} for number in range(60)]
    post = wordpress.publish("Paged", written)
    with wordpress.in_pages_of(20, shown_first):
        assert len(read(post).thread.comments) == 20
        (thread,) = await read_address(post.url, None, no_progress)
    assert [(each.id, each.text) for each in thread.comments] == [(post.ids[c["id"]], c["text"]) for c in written]
    assert (thread.stated_total, thread.warnings) == (60, [])
    assert thread.comments[30].permalink == f"{post.url}&cpage=2#comment-{post.ids['c30']}"
