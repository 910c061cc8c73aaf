"""The labels and the tree on a history's rows."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.harness.browser import wait_until
from tests.browser.history.articles import FOG_SIGNAL

CUE = "label => [getComputedStyle(label).borderStyle, getComputedStyle(label, '::after').content]"
ALL_MARKUP = """document.body.getHTML({
    shadowRoots: [...document.querySelectorAll("[data-gistmark]")].map(host => host.shadowRoot).filter(Boolean),
})"""
TINT = "label => getComputedStyle(label).backgroundColor.match(/\\d+/g).map(Number)"


def test_fates_differ_in_colour_and_in_shape(tab):
    surviving, extinct = tab.label("run 1"), tab.label("whistle")
    expect(surviving).to_have_attribute("data-gistmark-fate", "surviving")
    expect(extinct).to_have_attribute("data-gistmark-fate", "extinct")
    red, green, blue = surviving.evaluate(TINT)
    assert blue > max(red, green)
    red, green, blue = extinct.evaluate(TINT)
    assert blue < min(red, green)
    assert not set(surviving.evaluate(CUE)) & set(extinct.evaluate(CUE))


def test_each_row_says_what_its_edit_did(tab):
    said = {
        "run 1": "Solar panels.*still stands",
        "ghost": "reverted after 4 minutes",
        "ghost reverted": "restores an earlier version",
        "whistle removed": "whistle.*had stood for 6 days",
        "year": "lit in 1873 → 1874",
        "range": "range: 31 → 38 miles",
        "reference": "^references§ Lead$",
        "blanking": "blanked the page · reverted after 2 minutes",
        "blanking reverted": "^restores an earlier version$",
        "hidden": "^hidden by the wiki$",
        "war 2": "edit war",
    }
    for name, words in said.items():
        expect(tab.own(name)).to_have_text(re.compile(words))
    expect(tab.label("whistle")).to_have_attribute("data-gistmark-change", "added")
    expect(tab.label("whistle removed")).to_have_attribute("data-gistmark-change", "removed")


def test_a_run_of_minor_edits_speaks_once(tab):
    expect(tab.own("category")).to_have_text("3 minor edits: categories, links, spelling")
    expect(tab.own("link")).to_have_text("§ Lead")
    expect(tab.own("spelling")).to_have_text("§ Lead")


def test_a_row_names_the_section_that_it_touched(tab):
    for name, section in (("year", "§ Lead"), ("ghost", "§ Building"), ("run 1", "§ Wildlife")):
        expect(tab.own(name).locator(".gm-section")).to_have_text(section)
    expect(tab.own("blanking").locator(".gm-section")).to_have_count(0)


def test_scopes_are_labelled_at_their_head_and_runs_by_their_net_change(tab):
    expect(tab.row("markup").locator(".gm-scope .gm-label").first).to_be_visible()
    expect(tab.row("wildlife").locator(".gm-scope")).to_have_count(0)
    net = tab.row("run 3").locator(".gm-net")
    expect(net).to_have_text(re.compile("Net of 3 edits.*helicopter"))
    expect(net).not_to_contain_text("draft")


def test_the_gutter_puts_reverted_edits_beside_the_mainstream(tab):
    marks = tab.page.locator(".gm-gutter :is(circle, .gm-reverted)")
    expect(marks).to_have_count(len(tab.ids))
    centres = {}
    for name, mark in zip(reversed(tab.ids), marks.all(), strict=True):
        box, row = mark.bounding_box(), tab.row(name).bounding_box()
        assert row["y"] < box["y"] + box["height"] / 2 < row["y"] + row["height"]
        centres[name] = round(box["x"] + box["width"] / 2)
    beside = {name for name, centre in centres.items() if centre > centres["created"]}
    assert beside == {"ghost", "war 1", "war 2", "war 3", "contact", "blanking", "hidden"}
    colours = tab.page.locator(".gm-mainstream").evaluate_all("lines => lines.map(line => line.style.color)")
    assert len(set(colours)) == 3


def test_folded_text_is_not_in_the_page_until_clicked(tab):
    tab.open_overview()
    assert not re.search("example.org|cheap watches", tab.page.evaluate(ALL_MARKUP))
    expect(tab.label("contact")).to_have_text("reverted addition")
    tab.label("contact").click()
    expect(tab.own("contact")).to_contain_text(re.compile("example|watches"))
    expect(tab.label("contact")).to_be_focused()


def test_a_label_opens_its_sentence_and_both_diffs(tab):
    tab.label("whistle").click()
    expect(tab.card.locator("blockquote")).to_have_text(FOG_SIGNAL)
    expect(tab.card.locator("mark")).to_have_text(tab.label("whistle").inner_text())
    added, removed = tab.card.get_by_role("link").all()
    expect(removed).to_have_attribute("href", re.compile(f"oldid={tab.ids['whistle removed']}$"))
    added.click()
    expect(tab.page.locator(".diff-addedline").last).to_contain_text(FOG_SIGNAL)


def test_the_card_follows_the_keyboard_and_one_click_moves_it(tab):
    tab.label("year").press("Enter")
    tab.page.keyboard.press("Tab")
    expect(tab.card.get_by_role("link").first).to_be_focused()
    tab.page.keyboard.press("Escape")
    expect(tab.card).to_be_hidden()
    expect(tab.label("year")).to_be_focused()

    tab.label("year").click()
    tab.label("markup").click()
    expect(tab.card).to_contain_text("onerror")
    tab.label("markup").click()
    expect(tab.card).to_be_hidden()


def test_the_shortcuts_step_through_the_labelled_rows(tab, chromium):
    for command, name in [("next-pick", "markup"), ("next-pick", "run 3"), ("previous-pick", "markup")]:
        chromium.press_shortcut(command)
        expect(tab.label(name)).to_be_focused()


@pytest.mark.parametrize(
    ("button", "kept", "dropped"),
    [
        ("Surviving", {"run 1", "year"}, {"whistle", "ghost", "link"}),
        ("Extinct", {"whistle", "ghost"}, {"run 1", "link"}),
        ("Significant only", {"wildlife", "year"}, {"link", "ghost"}),
        ("No bots", {"link", "ghost"}, {"category"}),
    ],
)
def test_filters(tab, button, kept, dropped):
    tab.button(button).click()
    listed = tab.listed_names()
    assert kept <= listed
    assert not dropped & listed
    expect(tab.page.get_by_text(f"{len(listed)} of {len(tab.ids)} shown")).to_be_visible()
    expect(tab.page.locator(".gm-gutter :is(circle, .gm-reverted)")).to_have_count(len(listed))
    tab.button(button).click()
    expect(tab.listed).to_have_count(len(tab.ids))


def test_compare_and_undo_still_work(tab):
    tab.row("whistle").locator("[name=oldid]").check()
    tab.row("year").locator("[name=diff]").check()
    tab.button("Compare selected revisions").click()
    expect(tab.page).to_have_url(re.compile(f"diff={tab.ids['year']}&oldid={tab.ids['whistle']}$"))
    tab.page.go_back()
    tab.labelled().row("markup").get_by_role("link", name="undo").click()
    expect(tab.page).to_have_url(re.compile(f"undo={tab.ids['markup']}$"))


def test_labels_go_off_in_one_click_and_stay_off(tab, visit, wiki):
    tab.page.get_by_role("switch", name="Labels").click()
    expect(tab.page.locator(".gm-line, .gm-gutter")).to_have_count(0)
    wiki.front.reset()
    again = visit()
    expect(again.status).to_have_text("Labels are off")
    assert wiki.front.requests == []
    again.page.get_by_role("switch", name="Labels").click()
    expect(again.label("run 1")).to_be_visible()


def test_switching_off_leaves_the_page_as_it_was(visit, chromium):
    chromium.set_settings(enabled=False)
    # Vector 2022 changes the page by itself as it scrolls.
    tab = visit(useskin="vector")
    tab.page.wait_for_load_state("networkidle")
    before = tab.page.content().split("<")
    chromium.set_settings(enabled=True)
    tab.labelled().open_overview().button("Extinct").click()
    tab.label("whistle").click()
    chromium.set_settings(enabled=False)
    wait_until(lambda: tab.page.locator("[data-gistmark]").count() == 0)
    assert tab.page.content().split("<") == before
