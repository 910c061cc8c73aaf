"""Read all on a thread in several pages."""

import re
import threading
from urllib.parse import parse_qs, urlsplit

import msgspec
import pytest
from playwright.sync_api import expect

from gistmark.jobs.comments.page import CaptureParams, read_page
from gistmark.jobs.comments.worker import Ranker
from gistmark.service.tasks import TASKS
from tests.browser.comments import blog
from tests.browser.comments.reader import listed, press, settled
from tests.browser.comments.test_panel import ROOT
from tests.browser.harness.browser import wait_until
from tests.browser.harness.scripted_helper import ScriptedHelper
from tests.servers.wordpress import serve_wordpress
from tests.sources.pages.capturing import capture

URL = "https://blog.test/buses"


class PagedBlog:
    """The usual thread in four pages of six, in an old encoding and under a strict policy."""

    def __init__(self, web):
        self.asked = []
        self.before_answer = lambda number: None
        web.serve(URL, self.answer)

    def answer(self, request):
        number = int(parse_qs(urlsplit(request.target).query).get("cpage", [1])[0])
        self.asked.append(number)
        if instead := self.before_answer(number):
            return instead
        comments = [each | {"author": "Zoë " + each["id"]} for each in blog.COMMENTS[6 * number - 6 : 6 * number]]
        newer = f'<a href="?cpage={number + 1}#comments">Newer comments</a>' if number < 4 else ""
        markup = blog.post(blog.thread(comments) + newer).replace("utf-8", "windows-1252")
        headers = {"Content-Type": "text/html", "Content-Security-Policy": "require-trusted-types-for 'script'"}
        return 200, headers, markup.encode("cp1252", "xmlcharrefreplace")


@pytest.fixture
def site(web):
    return PagedBlog(web)


def test_real_wordpress(chromium):
    texts = [f"Thanks {n}" for n in range(36)] + blog.TEXTS
    comments = [{"id": str(n), "text": text} for n, text in enumerate(texts)]
    with serve_wordpress() as wordpress, wordpress.in_pages_of(20):
        post = wordpress.publish("A plan for the buses", comments)
        page = settled(chromium.run_on(post.url), "20 of 60 comments")
        press(page, "Read all")
        settled(page, "60 of 60 comments")
        expect(page.get_by_role("button", name="Read all")).to_have_count(0)
    places = {number: int(place) for place, number in post.ids.items()}
    elsewhere = next(number for number in listed(page) if places[number] >= 20)
    link = page.locator(f".pick[data-id='{elsewhere}']").get_by_role("link", name="On another page")
    expect(link).to_have_attribute("href", f"{post.url}&cpage={places[elsewhere] // 20 + 1}#comment-{elsewhere}")


def test_nothing_is_fetched_until_the_reader_asks(chromium, site):
    page = settled(chromium.run_on(URL), "6 comments")
    assert site.asked == [1]
    press(page, "Read all")
    settled(page, "24 comments")
    assert site.asked == [1, 2, 3, 4]
    expect(page.locator(".pick").filter(has_text="Zoë")).to_have_count(5)

    page.locator(".comment-list").evaluate("list => list.children[2].remove()")
    settled(page, "23 comments")
    expect(page.get_by_role("button", name="Read all")).to_have_count(0)


def test_stop_keeps_what_was_read_and_read_all_goes_on(chromium, site):
    go_on = threading.Event()
    site.before_answer = lambda number: number == 3 and not go_on.wait(30)
    page = settled(chromium.run_on(URL), "6 comments")
    press(page, "Read all")
    wait_until(lambda: 3 in site.asked)
    page.get_by_role("button", name="Stop").press("Enter")
    settled(page, "12 comments")
    go_on.set()
    page.get_by_role("button", name="Read all").press("Enter")
    settled(page, "24 comments")
    assert site.asked == [1, 2, 3, 3, 4]


def test_a_page_that_refuses_is_named_and_can_be_tried_again(chromium, site):
    site.before_answer = lambda number: number == 3 and (403, {}, "")
    page = settled(chromium.run_on(URL), "6 comments")
    press(page, "Read all")
    expect(page.locator(".notice.failed")).to_contain_text("cpage=3, a page of this thread, answered HTTP 403")
    site.before_answer = lambda number: None
    page.get_by_role("button", name="Try again").press("Enter")
    settled(page, "24 comments")


def test_a_redirect_to_another_site_is_not_followed(chromium, web, site):
    site.before_answer = lambda number: number == 2 and (302, {"Location": "https://other.test/"}, "")
    page = settled(chromium.run_on(URL), "6 comments")
    press(page, "Read all")
    wait_until(lambda: site.asked.count(2) > 1)
    assert web.requests_to("other.test") == []


def test_in_firefox(firefox, site):
    def says(words):
        return lambda: firefox.in_page(f"{ROOT}?.textContent.includes('{words}')")

    firefox.visit(URL)
    firefox.open_popup()
    firefox.close_popup()
    wait_until(says("Read all"))
    firefox.in_page(f"[...{ROOT}.querySelectorAll('button')].find(each => each.textContent === 'Read all')").click()
    wait_until(says("Read 24 comments"))
    assert site.asked == [1, 2, 3, 4]


def test_the_page_fetches_nothing_but_its_paging_links(launch_chromium, web):
    chromium = launch_chromium()
    markup = blog.post(blog.thread() + '<a href="?cpage=2">Next</a> <a href="/logout">Log out</a>')
    reading, _ = read_page(Ranker(), CaptureParams(url=URL, tree=msgspec.Raw(msgspec.json.encode(capture(markup)[0]))))
    helper = ScriptedHelper(chromium)
    helper.play(on_start=[{"type": "result", "data": msgspec.to_builtins(TASKS["comments"].present(reading))}])
    page = settled(chromium.run_on(web.serve(URL, markup)), "24 comments")
    web.requests.clear()
    unlisted = [{"path": path} for path in ("/logout", "/buses?cpage=2&delete=1", "@other.test/buses?cpage=2")]
    for request in [*unlisted, {"path": "/buses?cpage=2", "body": {"delete": 1}}]:
        helper.play(on_start=[{"type": "fetch", "fetch": 1, "request": request}])
        page.get_by_role("button", name=re.compile("Read all|Try again")).press("Enter")
        wait_until(lambda: helper.heard("start"))
        expect(page.locator(".notice.failed")).to_contain_text("not allowed")
    assert [sent.target for sent in web.requests if sent.host.endswith(".test") and "favicon" not in sent.target] == []
