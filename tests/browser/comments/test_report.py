"""The panel's parts, each drawn from a known summary in the self-contained report."""

import pytest
from playwright.sync_api import expect

from gistmark.comments.summary import CommentSummary, Moment, Pick, Question, Theme
from gistmark.comments.thread import Comment
from gistmark.reports.html import comments_page
from tests.browser.comments.reader import press
from tests.browser.harness.axe import violations

VIDEO = "https://www.youtube.com/watch?v=aaaaaaaaaaa"
MARKUP = '<img src=x onerror="document.title=1"></script><b>bold</b>'
ARABIC = "الحافلة الليلية مهمة جدا للعاملين في المستشفى."
COMMENTS = [Comment(f"c{n}", f"Comment number {n}.", author=f"reader_{n}", likes=n) for n in range(40)]
IDS = [comment.id for comment in COMMENTS]
SUMMARY = CommentSummary(
    title=MARKUP,
    url=VIDEO,
    total=40,
    stated_total=3100,
    method="auto",
    engine="encoder",
    language="en",
    picks=[
        Pick(
            "a",
            "Hello. See 1:02:03, not 10:30 pm. Bye.",
            0,
            "See 1:02:03, not 10:30 pm.",
            ["echoed"],
            IDS[:30],
            likes=1234,
        ),
        Pick("b", MARKUP, 1, MARKUP, ["minority"], [], MARKUP, None, None, "javascript:alert(1)", Comment("p", MARKUP)),
        Pick("c", ARABIC, 2, ARABIC, ["informative"], [], "قارئ_3"),
        Pick("d", "x" * 3000, 2, "x" * 3000, ["ranked"], [], "y" * 200),
    ],
    themes=[Theme(0, "night bus", IDS[:20]), Theme(1, MARKUP, IDS[20:30]), Theme(2, "Other comments", IDS[30:], True)],
    most_liked=COMMENTS[-1],
    questions=[
        Question(f"c{n}", f"Question {n}?", IDS[n : n + 2], answered) for n, answered in enumerate([True, False, None])
    ],
    moments=[Moment(452, "the blade", IDS[:3])],
)


@pytest.fixture
def report(chromium, tmp_path):
    path = tmp_path / "report.html"
    path.write_text(comments_page(SUMMARY, COMMENTS, 5), "utf-8")
    return chromium.visit(path.as_uri())


def test_it_gives_the_sample_the_engine_and_the_most_liked(report):
    expect(report.locator(".sample")).to_have_text("Read 40 of 3,100 comments")
    expect(report.locator(".footer")).to_contain_text("with the sentence encoder")
    expect(report.locator(".most-liked .text")).to_have_text("Comment number 39.")


def test_a_pick_opens_from_its_best_sentence_to_those_it_speaks_for(report):
    pick = report.locator(".pick").first
    expect(pick.locator(".text")).to_have_text(SUMMARY.picks[0].sentence)
    expect(pick.get_by_role("img", name="1,234 likes")).to_have_text("1.2K")
    press(report, "Whole text and details of pick 1")
    expect(pick.locator(".gist .text")).to_have_text(SUMMARY.picks[0].text)
    expect(pick.locator(".quote")).to_have_count(5)
    press(report, "Show 20 more")
    press(report, "Show 5 more")
    expect(pick.locator(".quote")).to_have_count(30)


def test_timestamps_lead_into_the_video_and_times_of_day_do_not(report):
    expect(report.locator(".pick .text a")).to_have_attribute("href", f"{VIDEO}&t=3723s")


def test_the_bar_shows_each_theme_s_share_and_opens_its_comments(report):
    expect(report.locator(".legend li")).to_have_text(["night bus 50%", f"{MARKUP} 25%", "Other 25%"])
    whole, half = (report.locator(part).first.bounding_box()["width"] for part in (".bar", ".bar > span"))
    assert half == pytest.approx(whole / 2, abs=1)
    press(report, "Other 25%")
    expect(report.locator(".themes .quote .text").first).to_have_text("Comment number 30.")


def test_a_question_is_marked_unanswered_only_where_that_is_known(report):
    press(report, "Questions 3")
    tags = [entry.locator(".tag").all_inner_texts() for entry in report.locator(".question").all()]
    assert tags == [["answered by the creator"], ["no answer from the creator"], []]


def test_markup_stays_text(report):
    press(report, "Whole text and details of pick 2")
    for part in (".text", ".author", ".parent-text"):
        expect(report.locator(f".pick.open {part}")).to_have_text(MARKUP)
    expect(report.locator("h1")).to_have_text(MARKUP)
    assert report.locator("img, b, [href^=javascript]").count() == 0


def test_each_comment_runs_in_its_own_direction(report):
    directions = report.locator(".pick .text").evaluate_all("texts => texts.map(text => text.matches(':dir(rtl)'))")
    assert directions == [False, False, True, False]


@pytest.mark.parametrize(("scheme", "width"), [("light", 1280), ("dark", 320)])
def test_every_view_is_accessible_and_fits(report, scheme, width):
    report.emulate_media(color_scheme=scheme)
    report.set_viewport_size({"width": width, "height": 800})
    expect(report.locator(".panel")).to_have_css("color-scheme", scheme)
    for tab in report.locator(".tab").all():
        tab.click()
        report.locator(".entry [aria-expanded]").first.click()
        assert violations(report) == []
        assert report.locator(".panel").evaluate("panel => panel.scrollWidth <= panel.clientWidth")
