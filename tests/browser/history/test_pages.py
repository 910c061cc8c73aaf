"""Every skin, direction, width and kind of history page."""

import gzip
import re

import pytest
from playwright.sync_api import expect

from tests.browser.harness.axe import violations
from tests.browser.harness.browser import wait_until
from tests.browser.history.articles import chronicle
from tests.browser.history.conftest import TITLE, WIKIPEDIA
from tests.browser.history.tab import ADDED, Tab
from tests.servers.mediawiki import SKINS

NIGHT = "html, body, .mw-page-container, .mw-body, #pagehistory li { background: #101418 !important; color: #eaecf0 }"
# Each stretch of the mainstream ends where the next begins.
STRETCHES = "lines => lines.map(line => line.getBBox()).map(({y, height}) => [y, y + height])"


@pytest.mark.parametrize("language", ["en", "he"])
@pytest.mark.parametrize("skin", SKINS)
def test_rows_keep_their_place_and_the_tree_is_unbroken(visit, wiki, skin, language):
    with wiki.front.holding():
        tab = visit(useskin=skin, uselang=language)
        expect(tab.status).to_contain_text("Reading")
        tab.page.wait_for_function("window.mw?.loader.getState('mediawiki.action.history') === 'ready'")
        before = tab.tops()
    assert tab.labelled().tops() == before

    stretches = tab.page.locator(".gm-mainstream").evaluate_all(STRETCHES)
    assert [top for top, _ in stretches[1:]] == [bottom for _, bottom in stretches[:-1]]
    gutter, row = tab.page.locator(".gm-gutter svg").bounding_box(), tab.row("run 1").bounding_box()
    left, right = (gutter, row) if language == "en" else (row, gutter)
    assert left["x"] + left["width"] <= right["x"]
    assert tab.label("run 1").locator("span").evaluate("words => words.scrollWidth === words.clientWidth")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_nothing_in_what_is_added(tab, scheme):
    if scheme == "dark":
        tab.page.add_style_tag(content=NIGHT)
        tab.page.evaluate("document.documentElement.classList.add('skin-theme-clientpref-night')")
    expect(tab.page.locator(".gm-line").first).to_have_attribute("data-gistmark-scheme", scheme)
    expect(tab.open_overview().find("brandy").locator("li")).to_have_count(6)
    tab.page.locator(".edit-wars summary").click()
    tab.label("year").click()
    assert violations(tab.page, ADDED) == []


@pytest.mark.parametrize(("skin", "width"), [("minerva", 360), ("vector", 640)])
def test_a_narrow_window_keeps_every_label_within_reach(visit, skin, width):
    """640 is also a usual window at 200% zoom."""
    tab = visit(useskin=skin).labelled().open_overview()
    tab.page.set_viewport_size({"width": width, "height": 800})
    scope = tab.row("markup").locator(".gm-scope")
    expect(scope.locator(".gm-more")).to_be_visible()
    assert tab.fits_window()
    scope.locator(".gm-more").click()
    expect(scope.locator(".gm-label:visible")).to_have_count(3)
    assert tab.fits_window()


def test_an_older_page_and_a_filtered_list(visit):
    older = visit(offset="20210307000000", limit=4).labelled()
    assert older.listed_names() == {"range", "year", "ghost reverted", "ghost"}
    expect(older.own("ghost")).to_contain_text("reverted after 4 minutes")
    tagged = visit(tagfilter="mw-replace").labelled()
    assert tagged.listed_names() == {"contact", "reference"}
    expect(tagged.own("reference")).to_have_text("references§ Lead")


def test_five_hundred_rows(visit, wiki):
    wiki.create("Chronicle", chronicle(520))
    tab = visit("Chronicle", limit=500).labelled()
    expect(tab.page.locator(".gm-own:has(.gm-label)")).to_have_count(500)


def test_one_revision_under_an_awkward_title_named_only_by_its_id(chromium, wiki):
    title = "Talk:Café & tea/50% off?"
    [revision] = wiki.create(title, ["The kettle sings &lt;img src=x onerror=alert(1)&gt; beside the harbour window."])
    tab = Tab(chromium.visit(f"{WIKIPEDIA}/index.php?oldid={revision}&action=history")).labelled().open_overview()
    expect(tab.figures).to_contain_text("1 revision ·")
    tab.rows.locator(".gm-label").first.click()
    expect(tab.card).to_contain_text("kettle sings")
    expect(tab.page.locator(":is(.gm-line, [role=dialog]) img")).to_have_count(0)


def test_a_page_with_no_history_is_left_alone(visit, chromium):
    tab = visit("Never written")
    expect(chromium.open_popup().locator("section.tab")).to_contain_text("This page lists no revisions")
    expect(tab.page.locator("[data-gistmark]")).to_have_count(0)


def test_any_other_wiki_is_labelled_after_a_click(chromium, wiki, web, ids):
    web.forward("wiki.example.org", wiki.port)
    tab = Tab(chromium.run_on(wiki.history_url(TITLE, "https://wiki.example.org")), ids)
    expect(tab.own("year")).to_contain_text("1873 → 1874")


def test_the_card_and_the_overview_in_firefox(firefox, wiki, ids):
    firefox.visit(wiki.history_url(TITLE, WIKIPEDIA))
    label = f"document.querySelector('[data-mw-revid=\"{ids['year']}\"] .gm-label')"
    panel = "document.querySelector('#mw-history-compare').previousSibling.shadowRoot"
    wait_until(lambda: firefox.in_page(f"Boolean({label})"))
    firefox.in_page(f"{label}.click()")
    assert "first lit in 1874" in firefox.in_page("document.querySelector(':popover-open').shadowRoot.textContent")
    firefox.in_page(f"{panel}.querySelector('.disclosure').click()")
    wait_until(lambda: "28 revisions" in firefox.in_page(f"{panel}.querySelector('.figures').textContent"))


def test_the_holy_grail(visit, wiki, shared_data):
    title, _ = wiki.import_export(shared_data / "histories/en-Holy_Grail.xml.xz")
    tab = visit(title).labelled()
    assert len(wiki.front.content_requests) <= 2
    for fate in ("surviving", "extinct"):
        assert tab.page.locator(f"[data-gistmark-fate={fate}]").count() > 10
    assert tab.page.get_by_text(re.compile("reverted after")).count() > 10


@pytest.mark.parametrize("number", range(1, 6))
def test_saved_pages_of_other_versions_and_skins(chromium, web, shared_data, number):
    """Their wikis cannot be reached, so this checks the requests and that every row gets its line."""
    html = gzip.decompress((shared_data / f"sites/mediawiki-history-{number}.html.gz").read_bytes()).decode()
    # The tool that saved the last page escaped its addresses.
    url = web.serve("https://de.wikipedia.org/index.php?action=history", html.replace("api.php%3F", "api.php?"))
    web.serve("https://de.wikipedia.org/api.php", lambda request: (503, {"Retry-After": "30"}, ""))
    tab = Tab(chromium.visit(url))
    expect(tab.status).to_contain_text("Trying again in 30 seconds")
    expect(tab.page.locator(".gm-line")).to_have_count(tab.rows.count())
    asked = [
        request.target for request in web.requests_to("de.wikipedia.org") if "api.php?action=query" in request.target
    ]
    assert re.search(r"titles=(River\+Example|Weizenburg\+Station)", asked[0])
