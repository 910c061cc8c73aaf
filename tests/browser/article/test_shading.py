"""The toolbar button on an article."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.article.page import NIGHT, WIKIPEDIA, ArticlePage
from tests.browser.harness.axe import violations
from tests.browser.harness.browser import wait_until
from tests.servers.mediawiki import Edit

CONTENT = "document.querySelector('#mw-content-text').innerHTML"
BY_AUTHOR = {
    "editor-1": "Skerrow Light| is a granite |lighthouse| on the northern coast|Its beam reaches 13|out to sea",
    "editor-2": "History|The lamp 🔦 was first lit in|by the keeper Ann Holt",
    "editor-3": "Smugglers stored their brandy in the cellar",
    "editor-4": "1874",
}


@pytest.mark.parametrize("skin", ["vector-2022", "minerva"])
def test_the_text_is_shaded_by_author_age_and_dispute(browser, visit, skin):
    article = visit(browser, useskin=skin).shade()
    assert article.shaded() == BY_AUTHOR
    assert article.text_of(".entry") == "Ada 46% ; Ben 32% ; Dev 19% ; Cy 3%"
    assert "text from templates" in article.text_of(".note")

    article.press("Ben")
    assert article.shaded() == {"chosen": BY_AUTHOR["editor-2"]}

    article.press("Age")
    assert article.shaded()["age-1"] == BY_AUTHOR["editor-3"]
    assert article.text_of(".entry").startswith("Jan 1, 2022 19% ; ")
    assert "Mar 4, 2018" in article.text_of(".entry:last-child")

    article.press("Dispute")
    assert article.shaded() == {"long-fight": BY_AUTHOR["editor-3"]}


def test_closing_and_switching_off_leave_the_page_as_it_was(browser, visit):
    article = visit(browser)
    wait_until(lambda: "Jump up" in browser.in_page(CONTENT))  # The last change that the wiki's own scripts make.
    before = browser.in_page(CONTENT)

    def is_as_it_was():
        return not article.shaded() and not browser.in_page("document.querySelectorAll('[data-gistmark]').length")

    article.shade()
    assert browser.in_page(CONTENT) == before
    article.press("Remove the shading")
    assert is_as_it_was()
    article.shade()
    browser.open_popup()
    browser.in_popup("document.querySelector('#enabled').click()")
    wait_until(is_as_it_was)
    assert browser.in_page(CONTENT) == before


def test_text_names_its_edit_and_links_and_selection_keep_working(chromium, visit, ids):
    article = visit(chromium).shade()
    page, smugglers = article.page, article.page.get_by_text("Smugglers stored")
    smugglers.hover(position={"x": 30, "y": 10})
    expect(page.get_by_text("Dev · Jan 1, 2022")).to_be_visible()
    smugglers.click(position={"x": 30, "y": 10})
    assert "Fought over Yes, in 7 edits" in article.card("Dev")
    expect(page.get_by_role("dialog").get_by_role("link")).to_have_attribute(
        "href", f"{WIKIPEDIA}/index.php?diff=prev&oldid={ids[6]}"
    )
    page.keyboard.press("Escape")
    page.get_by_text("has many more").click(position={"x": 30, "y": 10})
    article.card("comes from a template")
    page.keyboard.press("Escape")

    box = smugglers.bounding_box()
    page.mouse.move(box["x"], box["y"] + 10)
    page.mouse.down()
    page.mouse.move(box["x"] + 200, box["y"] + 10)
    page.mouse.up()
    assert page.evaluate("getSelection().toString()").startswith("Smugglers stored")
    expect(page.get_by_role("dialog")).to_have_count(0)
    page.get_by_role("link", name="lighthouse", exact=True).click()
    wait_until(lambda: "title=Lighthouse" in chromium.address())


def test_an_older_revision_is_shaded_as_it_was(chromium, visit, ids):
    shaded = visit(chromium, oldid=ids[1]).shade().shaded()
    assert shaded["editor-1"] == "History|The lamp 🔦 was first lit in 1873 by the keeper Ann Holt"
    assert len(shaded) == 2


def test_another_wiki_is_shaded_on_a_click(chromium, visit, web, wiki):
    web.forward("lights.example", wiki.port)
    assert visit(chromium, origin="https://lights.example").shade().shaded() == BY_AUTHOR


def test_a_long_history_fills_in_can_be_stopped_and_is_fetched_once(chromium, visit, wiki):
    sentences = [f"Keeper number {number} trimmed the wick." for number in range(260)]
    wiki.create("Keepers", [Edit("\n\n".join(sentences[: end + 1]), f"Keeper {end % 9}") for end in range(260)])
    wiki.front.fail(429, after=2, retry_after="100")
    article = visit(chromium, "Keepers").shade(until="Not known yet")
    wait_until(lambda: "busy" in article.text_of(".job"))
    article.press("Stop")
    wait_until(lambda: "Provisional: 50 of 260" in article.text_of(".job"))
    article.press("Read all")
    wait_until(lambda: "All 260 revisions read" in article.text_of(".job"))
    assert "Not known yet" not in article.text_of(".groups")
    article.press("3 other editors")
    assert article.text_of(".groups").count("Keeper") == 9

    wiki.front.reset()
    visit(chromium, "Keepers").shade()
    assert wiki.front.content_requests == []


def test_a_name_that_is_hidden_later_is_not_shown_again(chromium, visit, wiki):
    first, second = "The tower is painted white.", "The keeper rowed ashore for bread."
    ids = wiki.create("Tower", [Edit(first, "Ada"), Edit(f"{first} {second}", "Private Person")])
    assert "Private Person" in visit(chromium, "Tower").shade().text_of(".groups")
    wiki.hide(ids[1], text=False, user=True)
    legend = visit(chromium, "Tower").shade().text_of(".groups")
    assert "Private" not in legend
    assert "hidden" in legend


def test_parsoids_markup(chromium, web, ids, wiki):
    markup = Path(__file__).with_name("parsoid.html").read_text("utf-8").replace("REVISION", str(ids[-1]))
    shaded = ArticlePage(chromium, web.serve(f"{WIKIPEDIA}/wiki/Skerrow_Light", markup)).shade().shaded()
    assert {look: text.replace("|", "") for look, text in shaded.items()} == {
        look: text.replace("|", "") for look, text in BY_AUTHOR.items()
    }


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_nothing_and_a_phone_needs_no_sideways_scrolling(chromium, visit, scheme):
    article = visit(chromium, useskin="minerva").shade()
    page = article.page
    page.set_viewport_size({"width": 320, "height": 700})
    if scheme == "dark":
        page.add_style_tag(content=NIGHT)
        page.evaluate("document.documentElement.classList.add('skin-theme-clientpref-night')")
    page.get_by_text("is a granite").click(position={"x": 20, "y": 10})
    article.card("Ada")
    expect(page.locator("div[data-gistmark]").first).to_have_attribute("data-gistmark-scheme", scheme)
    assert violations(page, "div[data-gistmark]") == []
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
