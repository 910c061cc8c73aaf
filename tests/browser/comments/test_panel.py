"""The panel and the highlights on an ordinary page."""

from importlib.resources import files

import pytest
from marionette_driver.keys import Keys
from playwright.sync_api import expect

from gistmark.sources.encoder import encoder_folder
from tests.browser.comments import blog
from tests.browser.comments.reader import RANKED, highlighted, listed, press, settled
from tests.browser.harness.axe import violations, violations_in_firefox
from tests.browser.harness.browser import wait_until

TEXT = {comment["id"]: comment["text"] for comment in blog.COMMENTS}
ROOT = "document.querySelector('div[data-gistmark]')?.shadowRoot"
FOCUSED = f"{ROOT}.activeElement?.ariaLabel"
CATCH_PASTE = """() => {
    const field = document.body.appendChild(document.createElement("textarea"));
    const types = ["text/plain", "text/html"];
    field.onpaste = ({clipboardData}) => window.pasted = types.map(type => clipboardData.getData(type));
    field.focus();
}"""
DEMO_THREAD = files("gistmark.cli.demo") / "samples/thread.html"
NOTE_TABS = f"""() => {{
    window.places = {{}};
    const note = () => {{
        const engine = {ROOT}?.querySelector(".footer")?.textContent.match(/words|encoder/);
        if (engine) places[engine[0]] = {ROOT}.querySelector(".tabs").getBoundingClientRect().y;
    }};
    setInterval(note, 5);
}}"""
BOXES = "[...document.querySelectorAll('.comment-body')].map(body => [body.offsetWidth, body.offsetHeight])"


def test_five_picks_are_highlighted_by_rank_and_fit_one_screen_above_the_thread(page):
    marks = highlighted(page)
    assert sorted(marks) == [1, 2, 3, 4, 5]
    for rank, pick in enumerate(listed(page), 1):
        assert TEXT[pick] in marks[rank]
        assert page.locator(".gist > .text").nth(rank - 1).text_content() in TEXT[pick]
    panel = page.locator(".panel").bounding_box()
    assert panel["height"] < 720
    assert panel["y"] + panel["height"] <= page.locator(".comment-list").bounding_box()["y"]
    expect(page.locator(".footer")).to_contain_text("on words alone")


def test_a_click_scrolls_to_the_pick(page):
    last = max(listed(page))
    expect(page.locator(f"#div-comment-{last}")).not_to_be_in_viewport()
    page.locator(f".pick[data-id='{last}'] .gist > .text").click()
    expect(page.locator(f"#div-comment-{last}")).to_be_in_viewport(ratio=1)


def test_k_adds_and_removes_picks_with_no_request(chromium, page, jobs):
    five = listed(page)
    chromium.set_settings(k=8)
    expect(page.locator(RANKED)).to_have_count(8)
    assert listed(page)[:5] == five
    chromium.set_settings(k=1)
    expect(page.locator(RANKED)).to_have_count(1)
    assert listed(page) == five[:1]
    assert jobs() == []


def test_dismissing_brings_the_next_and_keeps_the_keyboard_in_place(page):
    before = listed(page)
    page.get_by_role("button", name="Dismiss pick 2").press("Enter")
    after = listed(page)
    assert after[:4] == [before[0], *before[2:]]
    assert after[4] not in before
    assert TEXT[before[2]] in highlighted(page)[2]
    assert page.evaluate(FOCUSED) == "Dismiss pick 2"
    press(page, "Restore 1 dismissed")
    assert listed(page) == before


def test_a_pick_opens_to_its_whole_text_and_stays_open_as_k_changes(chromium, page):
    page.get_by_role("button", name="Whole text and details of pick 1").press("Space")
    chromium.set_settings(k=6)
    expect(page.locator(".pick")).to_have_count(6)
    expect(page.locator(".pick.open .gist > .text")).to_have_text(TEXT[listed(page)[0]])
    expect(page.locator(".pick.open .why").first).to_contain_text("Why this one:")
    assert page.evaluate(FOCUSED) == "Whole text and details of pick 1"


def test_the_shortcuts_go_through_the_picks_and_back_to_the_panel(chromium, page):
    for command, rank in [("next-pick", 1), ("next-pick", 2), ("previous-pick", 1)]:
        chromium.press_shortcut(command)
        expect(page.locator(f"[data-gistmark-rank='{rank}']")).to_be_focused()
        expect(page.locator(f"[data-gistmark-rank='{rank}']")).to_be_in_viewport()
    chromium.press_shortcut("previous-pick")
    expect(page.locator(".panel")).to_be_focused()


@pytest.mark.parametrize("scheme", ["https", "http"])
def test_the_digest_quotes_the_picks_on_show(chromium, web, scheme):
    page = settled(chromium.run_on(web.serve(f"{scheme}://blog.test/buses", blog.post())), "24 comments")
    dismissed = listed(page)[0]
    press(page, "Dismiss pick 1")
    press(page, "Copy digest")
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    page.evaluate(CATCH_PASTE)
    page.keyboard.press("Control+V")
    digest, rich = page.evaluate("pasted")
    assert "<blockquote" in rich
    assert not {"<", "\\"} & set(digest)
    assert "Read 24 comments" in digest
    assert all(f"{scheme}://blog.test/buses#comment-{pick}" in digest for pick in listed(page))
    assert f"#comment-{dismissed}" not in digest


def test_switching_off_leaves_the_page_as_it_was(chromium, web):
    page = chromium.visit(web.serve("https://blog.test/buses", blog.post()))
    markup, boxes = page.content(), page.evaluate(BOXES)
    chromium.open_popup()
    chromium.close_popup()
    press(settled(page, "24 comments"), "Go to pick 3 in the thread")
    assert page.evaluate(BOXES) == boxes
    chromium.set_settings(enabled=False)
    wait_until(lambda: page.content() == markup)
    chromium.set_settings(enabled=True)
    expect(page.locator(RANKED)).to_have_count(5)


def test_another_method_ranks_again(chromium, page):
    chromium.set_settings(commentMethod="mead")
    expect(page.locator(".footer")).to_contain_text("method mead")
    assert TEXT[listed(page)[0]] in highlighted(page)[1]


def test_a_failure_is_explained_and_can_be_tried_again(chromium, open_post):
    chromium.set_settings(commentMethod="no-such-method")
    page = open_post(blog.post())
    expect(page.locator(".notice.failed")).to_contain_text("no-such-method")
    expect(page.locator(".progress")).to_be_hidden()
    expect(page.get_by_role("button", name="Try again")).to_be_visible()
    chromium.set_settings(commentMethod="auto")
    expect(page.locator(RANKED)).to_have_count(5)
    expect(page.locator(".notice")).to_be_empty()


def test_styles_hold_under_a_strict_policy(open_post):
    page = settled(open_post(blog.post(), {"Content-Security-Policy": "default-src 'none'"}), "24 comments")
    expect(page.locator(RANKED).first).to_have_css("outline-style", "solid")
    expect(page.locator(".pick").first).to_have_css("display", "grid")


@pytest.mark.parametrize(("attributes", "width"), [("", 1280), ('class="dark"', 640), ('dir="rtl"', 320)])
def test_it_is_accessible_and_fits_the_window(open_post, attributes, width):
    page = settled(open_post(blog.post(body_attributes=attributes)), "24 comments")
    page.set_viewport_size({"width": width, "height": 700})
    press(page, "Whole text and details of pick 1")
    assert violations(page, "div[data-gistmark]") == []
    assert page.locator(".panel").evaluate("panel => panel.scrollWidth <= panel.clientWidth")
    assert page.evaluate("document.documentElement.scrollWidth") <= width
    expect(page.locator(".panel")).to_have_css("color-scheme", "dark" if "dark" in attributes else "light")


def test_in_firefox_it_is_accessible_searches_and_copies(firefox, web):
    def part(selector):
        return firefox.in_page(f"{ROOT}?.querySelector('{selector}')")

    firefox.visit(web.serve("https://blog.test/buses", blog.post()))
    firefox.open_popup()
    firefox.close_popup()
    wait_until(lambda: part(".pick"))
    part(".pick [aria-expanded]").click()
    assert violations_in_firefox(firefox, "div[data-gistmark]") == []
    part("[data-name=digest]").click()
    wait_until(lambda: part("[data-name=digest]").text == "Copied")
    firefox.in_page(f"({CATCH_PASTE})()")
    firefox.marionette.find_element("tag name", "textarea").send_keys(Keys.CONTROL, "v")
    digest, rich = firefox.in_page("window.pasted")
    assert "Read 24 comments" in digest
    assert "<blockquote" in rich
    part("[data-name$=search]").click()
    part("input").send_keys("hospital")
    wait_until(lambda: firefox.in_page(f"{ROOT}.querySelector('.results mark')?.textContent") == "hospital")
    assert violations_in_firefox(firefox, "div[data-gistmark]") == []


def test_a_pages_rules_for_its_own_divs_do_not_squeeze_the_panel(page):
    before = page.locator(".panel").bounding_box()
    rules = "float: right; width: 30%; max-height: 40px; overflow: hidden; text-indent: 3em; white-space: nowrap"
    page.add_style_tag(content=f"#comments > div {{ {rules} }}")
    assert page.locator(".panel").bounding_box() == before
    assert before["y"] + before["height"] <= page.locator(".comment-list").bounding_box()["y"]


@pytest.fixture(scope="module")
def installed_encoder():
    """Found before each test gets its own home folder."""
    return encoder_folder() or pytest.skip("the sentence encoder is not installed")


def test_refining_the_words_alone_summary_does_not_move_the_picks(launch_chromium, web, installed_encoder):
    chromium = launch_chromium(encoder=installed_encoder)
    page = chromium.visit(web.serve("https://news.test/street", DEMO_THREAD.read_text("utf-8")))
    page.evaluate(NOTE_TABS)
    chromium.press_button()
    expect(page.locator(".footer")).to_contain_text("with the sentence encoder")
    places = wait_until(lambda: page.evaluate("Object.keys(places).length == 2 && places"))
    assert places["words"] == pytest.approx(places["encoder"], abs=2)
