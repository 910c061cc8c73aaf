"""What changed and what to check, on the history tab, on a diff and in a report."""

from pathlib import Path
from string import Template

import pytest
from playwright.sync_api import expect

from gistmark import summarize_changes
from gistmark.reports.html import changes_page
from tests.browser.harness.axe import violations
from tests.browser.harness.browser import wait_until
from tests.browser.history.articles import chronicle, lighthouse
from tests.browser.history.conftest import TITLE, WIKIPEDIA
from tests.browser.history.tab import ADDED, Tab
from tests.browser.history.test_pages import NIGHT

PANEL_TEXT = "[...document.querySelectorAll('[data-gistmark]')].map(host => host.shadowRoot?.querySelector('.changes')?.textContent ?? '').join('')"  # noqa: E501


def diff_url(old, new, skin="vector-2022"):
    return f"{WIKIPEDIA}/index.php?title={TITLE.replace(' ', '_')}&diff={new}&oldid={old}&useskin={skin}"


def review(page):
    return page.get_by_role("region", name="Worth a look").get_by_role("listitem")


def net(page):
    return page.get_by_role("region", name="Net change")


@pytest.mark.parametrize("skin", ["vector-2022", "minerva"])
def test_a_diff_of_several_edits_gets_its_net_change_with_credit(browser, ids, skin):
    browser.visit(diff_url(ids["whistle"], ids["markup"], skin))
    text = wait_until(lambda: "Editor 5" in (text := browser.in_page(PANEL_TEXT)) and text)
    assert all(words in text for words in ("Worth a look", "18731874", "Masons cut", "A steam whistle", "26 edits"))
    assert not any(words in text for words in ("piper", "Smugglers", "cheap watches", "wiki has hidden", "draft"))


@pytest.mark.parametrize("skin", ["vector-2022", "minerva"])
def test_a_period_takes_one_press_on_the_history_tab(browser, wiki, ids, skin):
    browser.visit(wiki.history_url(TITLE, WIKIPEDIA, useskin=skin))
    buttons = (
        "document.querySelector('#mw-history-compare').previousSibling.shadowRoot?.querySelectorAll('.periods button')"
    )
    wait_until(lambda: browser.in_page(f"{buttons}?.length") == 3)
    browser.in_page(f"{buttons}[0].click()")
    wait_until(lambda: "No edits in this period" in browser.in_page(PANEL_TEXT))
    browser.in_page(f"{buttons}[2].click()")
    wait_until(lambda: "gilt letters" in browser.in_page(PANEL_TEXT))


def test_a_review_item_leads_to_the_diff_and_to_the_wiki_s_own_undo(chromium, ids):
    page = chromium.visit(diff_url(ids["building"], ids["link"]))
    year = review(page).filter(has_text="first lit")
    expect(year).to_contain_text("Date changed§ LeadEditor 2")
    expect(year.locator("del")).to_have_text("1873")
    expect(year.get_by_role("link", name="diff")).to_have_attribute(
        "href", f"{WIKIPEDIA}/index.php?diff=prev&oldid={ids['year']}"
    )
    year.get_by_role("link", name="undo").click()
    assert f"action=edit&undoafter={ids['year'] - 1}&undo={ids['year']}" in page.url
    expect(page.locator(".mw-undo-success, .mw-undo-failure")).to_be_visible()


def test_the_net_change_comes_before_its_credit_and_stop_keeps_it(chromium, wiki):
    ids = wiki.create("Chronicle of changes", chronicle(120))
    wiki.front.fail(503, after=2, retry_after="30")
    page = chromium.visit(f"{WIKIPEDIA}/index.php?oldid={ids[0]}&diff={ids[-1]}")
    expect(net(page)).to_contain_text("an unread or hidden edit")
    Tab(page).button("Stop").click()
    net(page).get_by_role("button", name="Show all").click()
    Tab(page).button("Read all").click()
    expect(net(page)).not_to_contain_text("an unread or hidden edit")
    expect(net(page).get_by_role("button", name="Show all")).to_have_count(0)


def test_a_diff_of_one_edit_is_left_alone(chromium, wiki, ids):
    page = chromium.visit(diff_url(ids["year"], "prev").replace("diff=prev&", "") + "&diff=prev")
    expect(chromium.open_popup().locator("section.tab")).to_contain_text("diffs that span several edits")
    expect(page.locator("[data-gistmark]")).to_have_count(0)
    assert wiki.front.requests == []


def test_vandalism_is_not_in_the_page_until_it_is_clicked(chromium, ids):
    page = chromium.visit(diff_url(ids["wildlife"], ids["contact"]))
    folded = net(page).get_by_role("button", name="Folded")
    expect(net(page)).to_contain_text("192.0.2.9")
    assert "cheap watches" not in page.evaluate(PANEL_TEXT)
    folded.click()
    expect(net(page)).to_contain_text("cheap watches")


@pytest.mark.parametrize(("skin", "scheme", "width"), [("vector-2022", "light", 1280), ("minerva", "dark", 360)])
def test_it_is_accessible_and_fits(chromium, ids, skin, scheme, width):
    page = chromium.visit(diff_url(ids["whistle"], ids["markup"], skin))
    page.set_viewport_size({"width": width, "height": 800})
    if scheme == "dark":
        page.add_style_tag(content=NIGHT)
        page.evaluate("document.documentElement.classList.add('skin-theme-clientpref-night')")
    expect(net(page)).to_contain_text("Editor 5")
    for summary in net(page).locator("summary").all():
        summary.click()
    expect(net(page)).to_contain_text("Harbour board minutes")
    assert violations(page, ADDED) == []
    assert page.locator(".panel").evaluate("panel => panel.scrollWidth <= panel.clientWidth")


def test_since_my_last_edit_and_since_my_last_visit(launch_chromium, wiki, ids):
    password = wiki.register("Editor 3")
    wiki.watch("Editor 3", TITLE, lighthouse()["run 3"].time)
    page = launch_chromium().visit(f"{WIKIPEDIA}/index.php?title=Special:UserLogin")
    page.locator("#wpName1").fill("Editor 3")
    page.locator("#wpPassword1").fill(password)
    with page.expect_navigation():
        page.locator("#wpLoginAttempt").click()
    page.goto(wiki.history_url(TITLE, WIKIPEDIA))
    for button, edits in (("Since my last edit", "9 edits"), ("Since my last visit", "2 edits")):
        Tab(page).button(button).click()
        expect(page.locator(".extent")).to_contain_text(edits)
    expect(net(page)).to_contain_text("A helicopter brings the engineers")
    Tab(page).button("Since my last visit").click()
    expect(net(page)).to_have_count(0)


def test_the_markup_of_the_current_history_pager(chromium, wiki, web, ids):
    head, row, foot = Path(__file__).with_name("current_history.html").read_text().split("<!-- row -->")
    newest_first = list(ids.values())[::-1]
    rows = (
        Template(row).substitute(
            id=id,
            newest=newest_first[0],
            newer="checked" * (place == 0),
            older="checked" * (place == 4),
            classes="mw-history-line-updated" * (place < 2),
            marker='<span class="updatedmarker">updated since your last visit</span>' * (place < 2),
        )
        for place, id in enumerate(newest_first)
    )
    tab = Tab(chromium.visit(web.serve(f"{WIKIPEDIA}/w/current.php?action=history", head + "".join(rows) + foot)), ids)
    expect(tab.labelled().own("year")).to_contain_text("1873 → 1874")
    expect(tab.button("Since my last visit")).to_be_visible()
    for button, edits in (("Since my last edit", "9 edits"), ("Between the selected revisions", "4 edits")):
        tab.button(button).click()
        expect(tab.page.locator(".extent")).to_contain_text(edits)


def test_a_report_draws_the_same_and_holds_no_folded_text(chromium, wiki, ids, tmp_path):
    summary = summarize_changes(wiki.history_url(TITLE), start=ids["year"], end=ids["contact"])
    (report := tmp_path / "changes.html").write_text(changes_page(summary), "utf-8")
    assert "cheap watches" in repr(summary)
    assert "cheap watches" not in report.read_text("utf-8")
    page = chromium.visit(report.as_uri())
    expect(review(page).filter(has_text="first lit").locator("ins")).to_have_text("1874")
    expect(net(page)).to_contain_text("Left out, as it may be vandalism")
    assert violations(page) == []
