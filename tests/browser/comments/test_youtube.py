"""YouTube: a stand-in page and JSON interface, with the real extension and helper between them."""

import re
import threading

import pytest
from playwright.sync_api import expect

from tests.browser.comments.reader import RANKED, highlighted, listed, press, settled, updated
from tests.browser.comments.watch_page import ORIGIN, serve_youtube, watch_url
from tests.browser.harness.axe import violations
from tests.browser.harness.browser import PATIENCE, wait_until
from tests.servers.youtube import Post, Video, generate

SMALL = Video("small000000", generate(90, seed=1))
OTHER = Video("other000000", generate(60, seed=2), threaded=True)
LARGE = Video("large000000", generate(2300, seed=3))
STORY = Post(
    "UgStory",
    "My grandmother baked forty loaves a week in a wood oven behind the mill.\n"
    "She judged its heat by throwing flour on the floor of it and counting until it browned.\n"
    "The starter lived in a crock beside the chimney.\nNobody weighed anything.\n"
    "Her loaves kept for ten days wrapped in linen, which mine never do.",
    likes=90_000,
    replies=[Post("UgStory.1", "Lovely"), Post("UgStory.2", "Which mill?")],
)
WITH_STORY = Video("story000000", [STORY, *generate(30, seed=1)])
MARKED = """marks => Object.fromEntries(marks.map(
    mark => [mark.querySelector("[href]").href.split("lc=")[1], Number(mark.dataset.gistmarkRank)]))"""


@pytest.fixture
def youtube(web):
    return serve_youtube(web, SMALL, OTHER, LARGE)


def hold_after(web, youtube, requests):
    """Hold back all later requests until the returned event is set."""
    gate = threading.Event()

    def answer(request):
        if len(youtube.requests) >= requests:
            gate.wait(PATIENCE)
        return youtube.answer(request)

    web.serve(f"{ORIGIN}/youtubei/v1/next", answer)
    return gate


@pytest.fixture
def gate(web, youtube):
    """Holds back every request after the first page of comments."""
    gate = hold_after(web, youtube, 2)
    yield gate
    gate.set()


def scroll_to_comments(page):
    page.locator("#comments").evaluate("section => section.scrollIntoView()")
    return page


def watch(chromium, video):
    return scroll_to_comments(chromium.visit(watch_url(video)))


def watch_small(chromium):
    return settled(watch(chromium, SMALL), "90 of 90 comments")


def marked(page):
    return page.locator(RANKED).evaluate_all(MARKED)


def test_nothing_runs_until_the_reader_nears_the_comments(chromium, youtube, jobs):
    page = chromium.visit(watch_url(SMALL))
    page.wait_for_timeout(700)
    assert jobs() == []
    settled(scroll_to_comments(page), "90 of 90 comments")
    assert youtube.requests[0]["context"]["client"]["clientVersion"] == "2.20270101.00.00"


def test_the_popup_starts_the_reading_without_scrolling(chromium, youtube):
    page = settled(chromium.run_on(watch_url(SMALL)), "90 of 90 comments")
    assert page.evaluate("scrollY") == 0


def test_read_more_and_read_all(chromium, youtube):
    page = settled(watch(chromium, LARGE), "1,000 of 2,300 comments")
    press(page, "Read more")
    settled(page, "2,000 of 2,300 comments")
    press(page, "Read all")
    settled(page, "2,300 of 2,300 comments")
    expect(page.locator(".commands")).to_be_empty()


def test_stop_keeps_what_was_read_and_read_more_goes_on(chromium, youtube, gate):
    page = watch(chromium, SMALL)
    expect(page.locator(".pick").first).to_be_visible()
    press(page, "Stop")
    settled(page, "20 of 90 comments")
    gate.set()
    page.get_by_role("button", name="Read more").evaluate("button => button.click()")
    expect(page.locator(".activity")).to_be_empty()  # Only the reader's own click starts a job.
    press(page, "Read more")
    settled(page, "90 of 90 comments")


@pytest.mark.parametrize("width", [1280, 460])
def test_picks_that_are_being_read_stay_until_the_reader_asks(chromium, youtube, gate, width):
    page = watch(chromium, LARGE)
    page.set_viewport_size({"width": width, "height": 900})
    press(page, "Whole text and details of pick 1")
    first, box = listed(page), page.locator(".entries").bounding_box()
    gate.set()
    expect(page.get_by_role("button", name="Read all")).to_be_visible()
    settled(page, "20 of 2,300 comments")  # Every number on screen belongs to the reading on show.
    assert (listed(page), page.locator(".entries").bounding_box()) == (first, box)
    expect(page.locator(".footer")).to_contain_text("Picked from 20 comments")
    page.get_by_role("button", name="Show update").press("Enter")
    expect(page.locator(".panel")).to_be_focused()
    settled(page, "1,000 of 2,300 comments")
    expect(page.locator(".footer")).to_contain_text("Picked from 1,000 comments")


def test_a_reader_who_touches_nothing_sees_one_change_and_ends_on_the_best_picks(chromium, youtube, gate):
    page = watch(chromium, LARGE)
    page.locator(".pick").first.wait_for()
    page.locator(".panel .body").evaluate("""body => {
        window.lists = new Set();
        const note = () => lists.add([...body.querySelectorAll(".pick")].map(pick => pick.dataset.id).join());
        new MutationObserver(note).observe(body, {childList: true, subtree: true});
        note();
    }""")
    tabs = page.locator(".tabs").bounding_box()
    gate.set()
    expect(page.locator(".footer")).to_contain_text("Picked from 1,000 comments")
    assert page.evaluate("lists.size") == 2
    assert page.locator(".tabs").bounding_box() == pytest.approx(tabs, abs=2)


def test_out_of_sight_picks_are_refined_and_the_thread_does_not_move(chromium, youtube, gate):
    page = watch(chromium, LARGE)
    page.locator(".pick").first.wait_for()
    page.evaluate("primary.appendChild(document.createElement('hr')).style.marginBlock = '2000px'")
    page.locator("hr").scroll_into_view_if_needed()
    before = page.locator("hr").bounding_box()["y"]
    gate.set()
    expect(page.locator(".footer")).to_contain_text("Picked from 1,000 comments")
    assert page.locator("hr").bounding_box()["y"] == pytest.approx(before, abs=2)


def test_a_pick_that_is_not_loaded_stays_compact_and_is_drawn_whole_at_the_head_of_the_thread(chromium, web):
    serve_youtube(web, WITH_STORY)
    page = chromium.visit(watch_url(WITH_STORY))
    page.evaluate("showComments", [WITH_STORY.posts[1].id])
    entry = settled(scroll_to_comments(page), "33 of 33 comments").locator(f".pick[data-id={STORY.id}]")
    rank = listed(page).index(STORY.id) + 1
    assert max(pick.bounding_box()["height"] for pick in page.locator(".pick").all()) < 100
    entry.locator(".text").click()
    whole = page.locator(".whole-comment")
    expect(whole).to_be_focused()
    expect(whole).to_be_in_viewport(ratio=1)
    expect(whole.locator(".rank")).to_have_text(str(rank))
    expect(whole.locator(".text")).to_have_text([STORY.text, *(reply.text for reply in STORY.replies)])
    expect(whole.get_by_role("link")).to_have_attribute("href", f"{watch_url(WITH_STORY)}&lc={STORY.id}")
    assert whole.bounding_box()["y"] < page.locator("#comments #contents").bounding_box()["y"]
    assert violations(page, "div[data-gistmark]") == []
    press(page, "Back to the summary")
    expect(whole).to_have_count(0)
    expect(page.locator(".panel")).to_be_focused()


def test_a_pick_is_highlighted_once_it_loads_and_pressing_it_opens_youtubes_own(chromium, web):
    serve_youtube(web, WITH_STORY)
    page = chromium.visit(watch_url(WITH_STORY))
    page.evaluate("showComments([])")
    rank = listed(settled(scroll_to_comments(page), "33 of 33 comments")).index(STORY.id) + 1
    page.evaluate("showComments", [STORY.id])
    wait_until(lambda: marked(page) == {STORY.id: rank})
    press(page, f"Go to pick {rank} in the thread")
    expect(page.locator(RANKED)).to_be_focused()
    expect(page.locator("ytd-expander[collapsed], .whole-comment")).to_have_count(0)
    assert page.locator(RANKED).bounding_box()["y"] > page.locator("ytd-masthead").bounding_box()["height"]


def test_stop_keeps_what_was_fetched_since_the_last_picks(chromium, web, youtube):
    gate = hold_after(web, youtube, 9)
    page = watch(chromium, LARGE)
    wait_until(lambda: len(youtube.requests) == 9)
    page.wait_for_timeout(300)
    fetched = re.search(r"\d+", page.locator(".activity").inner_text())[0]
    press(page, "Stop")
    settled(page, f"{fetched} of 2,300 comments")
    gate.set()
    assert int(fetched) > 100


def test_a_double_click_neither_stops_read_all_nor_dismisses_two_picks(chromium, youtube):
    page = settled(watch(chromium, LARGE), "1,000 of 2,300 comments")
    page.get_by_role("button", name="Read all").dblclick(delay=60)
    before = listed(settled(page, "2,300 of 2,300 comments"))
    page.get_by_role("button", name="Dismiss pick 1").dblclick(delay=60)
    assert listed(page)[:4] == before[1:]


def test_back_from_another_video_shows_what_was_read_and_asks_nothing(chromium, youtube):
    page = settled(watch(chromium, LARGE), "1,000 of 2,300 comments")
    press(page, "Read more")
    picks = listed(settled(page, "2,000 of 2,300 comments"))
    page.evaluate("navigate", watch_url(OTHER))
    settled(scroll_to_comments(page), "60 of 60 comments")
    asked = len(youtube.requests)
    page.go_back()
    assert listed(settled(page, "2,000 of 2,300 comments")) == picks
    assert len(youtube.requests) == asked
    press(page, "Read all")
    settled(page, "2,300 of 2,300 comments")


def test_leaving_in_mid_reading_keeps_what_was_fetched(chromium, web, youtube):
    gate = hold_after(web, youtube, 9)
    page = watch(chromium, LARGE)
    wait_until(lambda: len(youtube.requests) == 9)
    page.wait_for_timeout(300)
    fetched = re.search(r"\d+", page.locator(".activity").inner_text())[0]
    page.evaluate("navigate('/')")
    page.go_back()
    settled(page, f"{fetched} of 2,300 comments")
    gate.set()


def test_highlights_follow_their_comments_when_a_sort_recycles_the_elements(chromium, youtube):
    page = watch_small(chromium)
    picks = listed(page)
    others = [post.id for post in SMALL.posts if post.id not in picks]
    for order in (picks + others[:5], others[:7] + picks[:1:-1]):
        page.evaluate("showComments", order)
        ranks = {pick: rank for rank, pick in enumerate(picks, 1) if pick in order}
        wait_until(lambda ranks=ranks: marked(page) == ranks)


def test_moments_seek_the_video(chromium, youtube):
    page = watch_small(chromium)
    page.get_by_role("button", name="Moments").click()
    assert violations(page, "div[data-gistmark]") == []
    page.get_by_role("link", name="7:32").first.click()
    assert page.locator("video").evaluate("video => video.currentTime") == 452
    expect(page.locator("video")).to_be_in_viewport()
    assert page.url == watch_url(SMALL)


def test_another_video_without_a_reload(chromium, youtube):
    page = watch_small(chromium)
    page.evaluate("navigate", watch_url(OTHER))
    settled(page, "60 of 60 comments")
    assert set(listed(page)) <= set(OTHER.by_id)
    assert set(marked(page)) <= set(listed(page))
    page.evaluate("navigate('/')")
    expect(page.locator(f"[data-gistmark], {RANKED}")).to_have_count(0)


def test_shorts_are_read_when_their_comments_open(chromium, youtube):
    page = chromium.visit(f"{ORIGIN}/shorts/{SMALL.id}")
    page.wait_for_timeout(500)
    assert youtube.requests == []
    page.evaluate("setOpen(drawer, true)")
    settled(page, "90 of 90 comments")
    page.evaluate("navigate", f"/shorts/{OTHER.id}")
    settled(page, "60 of 60 comments")
    expect(page.locator("#drawer .panel")).to_be_visible()


@pytest.mark.parametrize(("disabled", "notice"), [(True, "turned off"), (False, "no comments yet")])
def test_a_video_without_comments_says_why(chromium, web, disabled, notice):
    video = Video("silent00000", [], disabled=disabled)
    serve_youtube(web, video)
    page = watch(chromium, video)
    expect(page.locator(".notice")).to_contain_text(notice)
    expect(page.locator(".progress")).to_be_hidden()


def test_a_changed_interface_falls_back_to_the_page(chromium, web):
    text = "A tray of boiling water under the stone finally gave me a crust that sings 🍞 as it cools."
    video = Video("changed0000", [Post("UgLoaf", text, likes=10**6), *generate(60)])
    youtube = serve_youtube(web, video)
    youtube.lasting_fault = "changed"
    page = settled(watch(chromium, video), "20 of 61 comments")
    expect(page.locator(".notice")).to_contain_text("changed shape")
    expect(page.locator(".most-liked .text")).to_have_text(text)
    assert sorted(highlighted(page)) == list(range(1, len(listed(page)) + 1))
    page.evaluate("showComments", [post.id for post in video.in_order("top")[:30]])
    updated(page, "30 of 61 comments")
    youtube.lasting_fault = None
    press(page, "Try again")
    settled(page, "61 of 61 comments")
    expect(page.locator(".notice")).to_be_empty()


def test_an_interface_that_gives_nothing_falls_back_too(chromium, youtube):
    youtube.lasting_fault = "busy"
    page = settled(watch(chromium, SMALL), "20 of 90 comments")
    expect(page.locator(".notice")).to_contain_text("Only the comments that the page shows")


def test_a_failure_midway_keeps_the_picks_and_offers_to_go_on(chromium, youtube):
    youtube.faults = dict.fromkeys(range(3, 40), "busy")
    page = watch(chromium, SMALL)
    expect(page.locator(".notice.failed")).to_be_visible()
    settled(page, "20 of 90 comments")
    youtube.faults = {}
    press(page, "Try again")
    settled(page, "90 of 90 comments")


def test_another_method_asks_youtube_nothing(chromium, youtube):
    page = watch_small(chromium)
    asked = len(youtube.requests)
    chromium.set_settings(commentMethod="mead")
    expect(page.locator(".footer")).to_have_text(re.compile("90 comments.*method mead"))
    settled(page, "90 of 90 comments")
    assert len(youtube.requests) == asked
