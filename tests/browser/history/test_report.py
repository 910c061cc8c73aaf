"""The self-contained page of `gistmark history --html`."""

import re

import pytest
from playwright.sync_api import expect

from gistmark import summarize_history
from gistmark.jobs.history.library import analyse_history
from gistmark.jobs.progress import no_progress
from gistmark.reports.html import history_page
from tests.browser.harness.axe import violations
from tests.browser.history.articles import chronicle
from tests.browser.history.conftest import TITLE
from tests.browser.history.tab import Tab

MARKUP = "</script><img src=x onerror=alert(1)>"


@pytest.fixture
def summarize(wiki, ids, tmp_path):
    def summarize(title=TITLE):
        export = tmp_path / "export.xml"
        export.write_text(wiki.export(title), "utf-8")
        return summarize_history(export)

    return summarize


@pytest.fixture
def report(chromium, ids, tmp_path):
    def report(summary, find_index=None):
        path = tmp_path / "report.html"
        path.write_text(history_page(summary, find_index), "utf-8")
        return Tab(chromium.visit(path.as_uri()), ids)

    return report


def test_it_has_the_overview_and_the_labelled_tree(summarize, report):
    tab = report(summarize())
    expect(tab.figures).to_contain_text("28 revisions")
    expect(tab.own("ghost")).to_contain_text("reverted after 4 minutes")
    expect(tab.page.locator(".gm-gutter :is(circle, .gm-reverted)")).to_have_count(28)
    tab.label("year").click()
    expect(tab.card.get_by_role("link").first).to_have_attribute("href", re.compile(f"oldid={tab.ids['year']}$"))
    expect(tab.page.get_by_role("button", name=re.compile("Find|Read all"))).to_have_count(0)
    assert violations(tab.page) == []
    tab.page.set_viewport_size({"width": 360, "height": 800})
    assert tab.fits_window()


def test_a_long_history_comes_in_pages_that_periods_and_filters_narrow(summarize, report, wiki):
    wiki.create("Chronicle", chronicle(450))
    tab = report(summarize("Chronicle"))
    expect(tab.rows).to_have_count(200)
    tab.button("Older").click()
    tab.button("Older").click()
    expect(tab.page.get_by_text("401 to 450 of 450").first).to_be_visible()
    tab.drag(0.001, 99.5 / 450)
    expect(tab.rows).to_have_count(100)
    tab.button("Surviving").click()
    expect(tab.page.get_by_text(re.compile(r"\d+ of 100 shown"))).to_be_visible()
    assert tab.rows.count() < 100


def test_a_period_has_the_topics_that_the_helper_gives_it(wiki, tmp_path, report):
    ids = wiki.create("Annals", chronicle(60))
    export = tmp_path / "annals.xml"
    export.write_text(wiki.export("Annals"), "utf-8")
    whole, period = summarize_history(export), summarize_history(export, start=ids[0], end=ids[19])
    expected = [topic.text for topic in period.popular[:10]]
    assert expected != [topic.text for topic in whole.popular[:10]]
    tab = report(whole)
    tab.drag(0.001, 19.5 / 60)
    expect(tab.figures).to_contain_text("20 revisions")
    expect(tab.topics("Popular")).to_have_text(expected)
    expect(tab.topics("Surviving")).to_contain_text([label.text for label in period.surviving[:10]])


def test_folded_text_is_nowhere_in_the_page_and_its_label_links_to_the_diff(summarize, report, ids):
    summary = summarize()
    row = next(row for row in summary.revisions if row.id == ids["contact"])
    row.summary, row.summary_folded = "Zorblat smells", True
    page = history_page(summary)
    assert row.labels[0].folded
    assert not any(text in page for text in (row.labels[0].text, row.labels[0].context, row.summary))
    expect(report(summary).label("contact")).to_have_attribute("href", re.compile(f"oldid={row.id}$"))


def test_markup_stays_text_and_links_are_http(summarize, report, ids):
    summary = summarize()
    summary.title, summary.index_url = MARKUP, "javascript:alert(1)//"
    row = next(row for row in summary.revisions if row.id == ids["run 1"])
    row.user = row.labels[0].text = row.labels[0].context = summary.popular[0].text = MARKUP
    tab = report(summary)
    tab.label("run 1").click()
    for place in (tab.page.locator("h1"), tab.label("run 1"), tab.card.locator("mark"), tab.topics("Popular").first):
        expect(place).to_have_text(MARKUP)
    expect(tab.page.locator("img, a")).to_have_count(0)


def assert_find_agrees_with_the_helper(report, export, phrases=None):
    analysis, summary = analyse_history(export, "auto", None, None, None, no_progress)
    page = report(summary, analysis.find_index()).page
    field, shown = page.get_by_role("searchbox", name="Find a phrase"), page.locator(".sightings")

    def linked(part):
        links = shown.locator(f"{part} a").evaluate_all("links => links.map(link => link.href)")
        return [int(link.rpartition("=")[2]) for link in links]

    for phrase in phrases or [topic.text for topic in summary.surviving[:8]]:
        found = analysis.finder.find(phrase)
        field.fill(phrase)
        field.press("Enter")
        expect(shown.locator(".phrase")).to_have_text(phrase)
        assert linked(".answer") == [one.revision for one in [found.written, *found.reworded[-3:]]], phrase
        # The report has no folded text, so it may lack a vandal's mention and its revert.
        differing = {sighting.revision for sighting in found.sightings}.symmetric_difference(linked("ol"))
        assert differing <= {end for row in summary.revisions if row.reverted for end in (row.id, row.reverted_by)}
        expect(shown).to_contain_text("It stands" if found.stands else "It is not in the current text")
    assert violations(page) == []


def test_find_gives_the_helpers_answers(report, wiki, tmp_path):
    export = tmp_path / "export.xml"
    export.write_text(wiki.export(TITLE), "utf-8")
    assert_find_agrees_with_the_helper(report, export, ["steam whistle", "warned passing ships.[2]"])


def test_find_gives_the_helpers_answers_in_a_real_history(report, shared_data):
    assert_find_agrees_with_the_helper(report, shared_data / "histories" / "en-Rio_Grande.xml.xz")
