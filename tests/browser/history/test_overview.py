"""The overview, its periods, Find a phrase, and errors."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.harness.browser import wait_until
from tests.browser.history.articles import SMUGGLERS, chronicle


def test_the_overview_is_read_only_when_opened(visit, wiki):
    wiki.create("Annals", chronicle(200))
    tab = visit("Annals").labelled()
    assert len(wiki.front.texts_asked) < 60
    tab.open_overview()
    expect(tab.figures).to_contain_text("200 revisions")


def test_it_shows_the_timeline_the_topics_and_each_war_once(tab):
    tab.open_overview()
    expect(tab.figures).to_have_text(re.compile("Mar 2, 2021 – Mar 14, 2021 · 28 revisions.*3 scopes.*1 edit war"))
    expect(tab.page.locator(".scopes > span")).to_have_count(3)
    expect(tab.topics("Extinct").filter(has_text="whistle")).to_contain_text("lasted 6 days")
    war = tab.topics("Edit wars")
    expect(war).to_contain_text("since removed · came 3 times, went 3 times · 2 editors")
    war.locator("summary").click()
    expect(war).to_contain_text("brandy casks")
    expect(war.get_by_role("link")).to_have_count(6)
    expect(war.locator(".sides > div")).to_contain_text(["Put in by Editor 4", "Taken out by Editor 1"])
    tab.button("Choose this period").click()
    expect(tab.figures).to_contain_text("6 revisions")


def test_k_sets_the_number_of_topics_with_no_request(tab, chromium, wiki):
    tab.open_overview().labelled()
    expect(tab.topics("Surviving")).to_have_count(5)
    with wiki.front.holding():
        chromium.set_settings(k=2)
        expect(tab.topics("Surviving")).to_have_count(2)
        expect(tab.topics("Popular")).to_have_count(2)


def test_dragging_summarizes_a_period(tab):
    tab.open_overview().drag(4.5 / 28, 0.5 / 28)
    expect(tab.figures).to_contain_text("Mar 2, 2021 – Mar 5, 2021 · 5 revisions")
    expect(tab.topics("Surviving").filter(has_text=re.compile("Wildlife|seals"))).to_have_count(0)
    tab.button("Whole history").click()
    expect(tab.figures).to_contain_text("28 revisions")
    expect(tab.page.locator(".selection")).to_be_hidden()


def test_a_click_on_the_timeline_chooses_its_scope(tab):
    tab.open_overview().drag(0.01, 0.01)
    expect(tab.figures).to_contain_text("2 revisions")


def test_dates_choose_a_period_by_keyboard(tab):
    tab.open_overview()
    tab.page.get_by_label("From", exact=True).press_sequentially("03132021")
    expect(tab.figures).to_contain_text("Mar 13, 2021 – Mar 14, 2021 · 4 revisions")
    tab.page.get_by_label("To", exact=True).fill("2021-03-04")
    expect(tab.page.get_by_text("No revision lies between these dates")).to_be_visible()
    tab.button("Whole history").click()
    expect(tab.page.get_by_text("No revision lies between these dates")).to_be_hidden()
    expect(tab.page.get_by_label("From", exact=True)).to_be_focused()
    expect(tab.page.get_by_label("From", exact=True)).to_have_value("2021-03-02")


def test_the_radio_buttons_choose_a_period(tab):
    tab.row("whistle").locator("[name=oldid]").check()
    tab.row("year").locator("[name=diff]").check()
    expect(tab.button("Overview")).to_have_attribute("aria-expanded", "false")
    tab.button("Summarize selected period").click()
    expect(tab.figures).to_contain_text("Mar 3, 2021 – Mar 6, 2021 · 5 revisions")
    tab.row("created").locator("[name=oldid]").check()
    expect(tab.figures).to_contain_text("6 revisions")


def test_a_long_history_is_provisional_until_all_is_read(visit, wiki):
    wiki.create("Chronicle", chronicle(1500))
    tab = visit("Chronicle").labelled()
    tab.button("Overview").click()
    provisional = tab.page.get_by_text(re.compile(r"Provisional: the texts of [\d,]+ of 1,500 revisions"))
    expect(provisional).to_be_visible()

    with wiki.front.holding():
        tab.button("Read all").click()
        expect(tab.page.get_by_role("progressbar").last).to_be_visible()
        expect(tab.button("Stop")).to_be_focused()
        tab.page.keyboard.press("Enter")
        expect(provisional).to_be_visible()
    tab.button("Read all").click()
    expect(tab.page.get_by_text("The whole history has been read")).to_be_visible()


def test_find_lists_every_coming_and_going(tab):
    found = tab.find("brandy casks")
    expect(found).to_contain_text(
        re.compile(r"First written by Editor 4 on Mar \d+, 2021. It is not in the current text")
    )
    expect(found.locator("li")).to_have_text([re.compile("Added.*Editor 4"), re.compile("Removed.*Editor 1")] * 3)
    expect(found.get_by_role("link").first).to_have_attribute("href", re.compile(f"oldid={tab.ids['war 1']}$"))
    expect(tab.find(f"<b>{SMUGGLERS}</b> never")).to_contain_text(f"<b>{SMUGGLERS}</b> never is in no revision.")
    tab.button("Close").click()
    expect(found).to_be_hidden()


def test_a_card_starts_a_search_for_its_phrase(tab):
    tab.label("whistle").click()
    tab.button("Find every time it came and went").click()
    expect(tab.page.locator(".found")).to_contain_text("First written by")


@pytest.mark.parametrize("fault", [429, "maxlag"])
def test_a_passing_fault_is_waited_out(visit, wiki, fault):
    wiki.front.fail(fault)
    tab = visit()
    expect(tab.status).to_contain_text("Trying again")
    expect(tab.label("run 1")).to_be_visible()


def test_a_login_wall_gives_a_message_and_a_retry(visit, wiki):
    wiki.front.fail("login", times=100)
    tab = visit()
    expect(tab.status).to_contain_text(re.compile("log(ged)? in", re.IGNORECASE))
    expect(tab.page.locator(".gm-line")).to_have_count(0)
    wiki.front.reset()
    tab.button("Try again").click()
    expect(tab.label("run 1")).to_be_visible()


def test_labels_stay_when_the_page_is_deleted_under_them(visit, wiki):
    wiki.create("Doomed", chronicle(8))
    tab = visit("Doomed").labelled()
    labels = tab.page.locator(".gm-label").all_inner_texts()
    wiki.delete("Doomed")
    tab.button("Overview").click()
    expect(tab.page.locator(".job[data-state=failed]")).to_contain_text("Doomed")
    assert labels
    assert tab.page.locator(".gm-label").all_inner_texts() == labels


def test_rows_overview_and_find_together_make_one_request_at_a_time(visit, wiki):
    wiki.create("Busy", chronicle(120))
    wiki.front.delay = 0.1
    tab = visit("Busy")
    tab.button("Overview").click()
    found = tab.find("the bridge")
    wait_until(lambda: found.locator("li").count())
    expect(tab.figures).to_contain_text("120 revisions")
    assert wiki.front.most_at_once == 1
