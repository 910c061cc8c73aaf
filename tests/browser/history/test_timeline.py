"""The timeline, in the saved report: clicks, periods chosen from below, and a narrow window."""

import pytest
from playwright.sync_api import expect

from gistmark import summarize_history
from gistmark.reports.html import history_page
from tests.browser.history.conftest import TITLE
from tests.browser.history.tab import Tab


@pytest.fixture(scope="module")
def report_path(shared_wiki, ids, tmp_path_factory):
    folder = tmp_path_factory.mktemp("report")
    export = shared_wiki.export(TITLE).replace("Editor 1", "2001:0DB8:85A3:1111:2222:8A2E:0370:7334")
    (folder / "export.xml").write_text(export, "utf-8")
    (folder / "report.html").write_text(history_page(summarize_history(folder / "export.xml")), "utf-8")
    return folder / "report.html"


@pytest.fixture
def report(chromium, ids, report_path):
    return Tab(chromium.visit(report_path.as_uri()), ids)


def click_at(report, lane, place):
    box = report.page.locator(f".lane.{lane}").bounding_box()
    report.page.mouse.click(box["x"] + (place + 0.5) / len(report.ids) * box["width"], box["y"] + box["height"] / 2)


def test_a_click_on_a_band_chooses_it_even_above_a_branch(report):
    bands = [band.bounding_box() for band in report.page.locator(".scopes > span").all()]
    for band in bands:
        for share in (0.1, 0.3, 0.5, 0.7, 0.9):
            report.page.mouse.click(band["x"] + share * band["width"], band["y"] + 8)
            chosen = report.page.locator(".selection").bounding_box()
            assert (chosen["x"], chosen["width"]) == pytest.approx((band["x"], band["width"]), abs=1)
    assert bands
    click_at(report, "branches", list(report.ids).index("ghost"))
    assert report.listed_names() == {"ghost"}


def test_choosing_a_war_s_period_brings_the_timeline_into_view(report):
    report.page.set_viewport_size({"width": 900, "height": 300})
    report.topics("Edit wars").locator("summary").first.click()
    report.button("Choose this period").click()
    expect(report.page.locator(".selection")).to_be_in_viewport()


def test_it_loads_without_errors_and_fits_320_pixels(report):
    errors = []
    report.page.on("console", lambda message: errors.append(message.text))
    report.page.set_viewport_size({"width": 320, "height": 800})
    report.page.reload()
    assert report.fits_window()
    assert errors == []
