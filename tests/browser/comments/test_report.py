"""The panel's parts, each drawn from a known summary in the self-contained report."""

import msgspec
import pytest
from playwright.sync_api import expect

from gistmark.comments.summary import CommentSummary, Moment, Pick, Question, RestPart, Theme
from gistmark.comments.thread import Comment
from gistmark.reports.html import comments_page
from tests.browser.comments.reader import press
from tests.browser.harness.axe import violations

VIDEO = "https://www.youtube.com/watch?v=aaaaaaaaaaa"
MARKUP = '<img src=x onerror="document.title=1"></script><b>bold</b>'
ARABIC = "الحافلة الليلية مهمة جدا للعاملين في المستشفى."
QUOTING = "> The council says\n> nobody rides after ten.\nThat is simply untrue."
COMMENTS = [Comment(f"c{n}", f"Comment number {n}.", author=f"reader_{n}", likes=n) for n in range(40)]
IDS = [comment.id for comment in COMMENTS]
SEARCHED = [
    Comment("cafe", "The CAFÉ said it would stay open.", likes=1),
    Comment("ai", "Is the timetable made by AI?", likes=2),
    Comment("tokyo", "東京の夜行バスは便利です"),
    Comment("creator", "The timetable is at 3:15.", by_creator=True),
    Comment("long", "Waiting is dull. " * 40 + "Bring a thermos."),
    Comment("contact", "For a timetable write to someone@example.org"),
]


def point(number, label, members, people, kind, **fields):
    return Theme(number, label, members, people=people, lead=members[0], kind=kind, **fields)


POINTS = [
    point(0, "Keep the night bus.", IDS[:10], 214, "opinion", likes=5400, opposes=2),
    point(1, MARKUP, IDS[10:14], 63, "joke"),
    point(2, "Scrap the night bus.", IDS[14:18], 41, "opinion", opposes=0),
    *(point(n, f"Small point {n}.", [IDS[15 + n]], 12 - n, "request" if n < 6 else "problem") for n in range(3, 7)),
    Theme(7, "Other comments", IDS[22:], True, parts=[RestPart("praise", IDS[22:35]), RestPart("other", IDS[35:])]),
]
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
        Pick("e", QUOTING, 7, "That is simply untrue.", [], []),
    ],
    themes=POINTS,
    people=856,
    most_liked=COMMENTS[-1],
    questions=[
        Question(f"c{n}", f"Question {n}?", IDS[n : n + 2], answered) for n, answered in enumerate([True, False, None])
    ],
    moments=[Moment(452, "the blade", IDS[:3])],
)


@pytest.fixture
def open_report(chromium, web):
    return lambda summary: chromium.visit(web.serve("https://reports.test/", comments_page(summary, COMMENTS, 5)))


@pytest.fixture
def report(chromium, tmp_path):
    path = tmp_path / "report.html"
    path.write_text(comments_page(SUMMARY, COMMENTS + SEARCHED, 5), "utf-8")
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


def test_the_five_largest_points_have_estimates_and_opposites_stand_side_by_side(report):
    points = report.locator(".point")
    labels = ["Keep the night bus.", "Scrap the night bus.", MARKUP, "Small point 3.", "Small point 4."]
    expect(points.locator(".label")).to_have_text(labels)
    expect(points.locator(".size")).to_have_text([f"about {size} like this" for size in (210, 40, 65, 9, 8)])
    expect(points.locator(".kind")).to_have_text(["opinion", "opinion", "joke", "request", "request"])
    expect(points.first.get_by_role("img", name="5,400 likes")).to_be_visible()
    keep, scrap = (
        side.bounding_box() for side in report.get_by_role("group", name="Opposite views").locator(".point").all()
    )
    assert keep["y"] == scrap["y"]
    assert keep["x"] + keep["width"] < scrap["x"]
    press(report, "Show all 7, with 1 problem")
    expect(points).to_have_count(7)


@pytest.mark.parametrize(
    ("count", "tab", "first"),
    [
        ("about 40 like this", "Picks 5", 14),
        ("Praise 13", "Picks 5", 22),
        ("speaks for 30 others", "Picks 5", 0),
        ("about 2 ask this", "Questions 3", 0),
        ("named in 3 comments", "Moments 1", 0),
    ],
)
def test_every_count_opens_to_its_comments_nearest_first(report, count, tab, first):
    press(report, tab)
    report.get_by_role("button", name=count).first.click()
    assert report.locator(".quote .text").all_inner_texts()[:2] == [f"Comment number {first + n}." for n in (0, 1)]


def test_an_open_point_gives_its_share_of_the_people(report):
    report.locator(".point").first.click()
    expect(report.locator(".points .caption")).to_contain_text(
        "10 comments that seem to say this, from 25% of the people"
    )


def test_the_papers_themes_have_exact_counts(open_report):
    themes = [Theme(0, "night bus", IDS[:23]), Theme(1, "fares", IDS[23:])]
    report = open_report(msgspec.structs.replace(SUMMARY, themes=themes, picks=SUMMARY.picks[:2], method="mead"))
    expect(report.locator("h3")).to_have_text("Themes")
    expect(report.locator(".point")).to_have_text(["night bus 23 comments", "fares 17 comments"])


def test_a_quotation_is_set_apart_from_the_writers_own_words(report):
    pick = report.locator(".pick[data-id=e]")
    expect(pick.locator(".text")).to_have_text("That is simply untrue.")
    press(report, "Whole text and details of pick 5")
    expect(pick.locator("blockquote")).to_have_text("The council says nobody rides after ten.")
    expect(pick.locator(".text > p")).to_have_text("That is simply untrue.")


def test_search_finds_words_in_any_script_and_filters(report):
    def found(query):
        report.get_by_role("searchbox").fill(query)
        return report.locator(".results .text")

    text = {comment.id: comment.text for comment in SEARCHED}
    press(report, "Search")
    expect(report.get_by_role("searchbox")).to_be_focused()
    expect(found("cafe open")).to_have_text([text["cafe"]])
    expect(found('"open stay"')).to_have_count(0)
    expect(found("ai")).to_have_text([text["ai"]])
    expect(found("夜行")).to_have_text([text["tokyo"]])
    expect(found("thermos").locator("mark")).to_be_in_viewport()
    expect(found("timetable")).to_have_text([text["ai"], text["creator"]])
    for name, kept in (("From the creator", "creator"), ("Questions", "ai"), ("Timestamps", "creator")):
        press(report, name)
        expect(report.locator(".results .text")).to_have_text([text[kept]])
        press(report, name)


def test_a_question_is_marked_unanswered_only_where_that_is_known(report):
    press(report, "Questions 3")
    tags = [entry.locator(".tag").all_inner_texts() for entry in report.locator(".question").all()]
    assert tags == [["answered by the creator"], ["no answer from the creator"], []]


def test_markup_stays_text(report):
    press(report, "Whole text and details of pick 2")
    for part in (".gist > .text", ".author", ".parent .text"):
        expect(report.locator(f".pick.open {part}")).to_have_text(MARKUP)
    expect(report.locator("h1")).to_have_text(MARKUP)
    assert report.locator("img, b, [href^=javascript]").count() == 0


def test_each_comment_runs_in_its_own_direction(report):
    directions = report.locator(".gist > .text p").evaluate_all("texts => texts.map(text => text.matches(':dir(rtl)'))")
    assert directions == [False, False, True, False, False]


@pytest.mark.parametrize(("scheme", "width"), [("light", 1280), ("dark", 320)])
def test_every_view_is_accessible_and_fits(report, scheme, width):
    report.emulate_media(color_scheme=scheme)
    report.set_viewport_size({"width": width, "height": 800})
    expect(report.locator(".panel")).to_have_css("color-scheme", scheme)
    report.locator(".point").first.click()
    for tab in report.locator(".tab").all():
        tab.click()
        if report.get_by_role("searchbox").is_visible():
            report.keyboard.type("number")
        else:
            report.locator(".entry [aria-expanded]").first.click()
        assert violations(report) == []
        assert report.locator(".panel").evaluate("panel => panel.scrollWidth <= panel.clientWidth")
