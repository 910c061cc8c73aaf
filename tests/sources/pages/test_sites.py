"""Every rule reads the same short conversation, written in its site's markup."""

import re
from pathlib import Path

import msgspec
import pytest

from gistmark.sources.pages import read_html
from gistmark.sources.pages.rules.schema import load_rules
from tests.sources.pages.capturing import capture, only, read_capture

FIXTURES = Path(__file__).parent / "sites"
MANUAL = Path(__file__).parents[3] / "docs" / "sites.md"
SITES = load_rules().sites
URL = "https://example.org/watch?v=bridge"
TEXTS = [
    "The harbour bridge opened two years late.",
    "It still beats waiting for the ferry.",
    "Will bicycles be allowed on it?",
]
each_site = pytest.mark.parametrize("site", SITES, ids=lambda site: site.name)


def fixture(name):
    return (FIXTURES / f"{name}.html").read_text(encoding="utf-8")


def test_each_rule_has_one_fixture():
    assert sorted(site.name for site in SITES) == sorted(path.stem for path in FIXTURES.iterdir())


@each_site
def test_the_manual_says_how_the_rule_was_checked(site):
    assert f"| {site.label} | {site.checked} |" in MANUAL.read_text(encoding="utf-8")


@each_site
def test_the_capture_keeps_every_attribute_that_the_rule_reads(site):
    written = msgspec.json.encode(site).decode()
    in_selectors = re.findall(r"\[([a-z][\w-]*)[\]=^*$]", written)
    in_lookups = re.findall(r'"attribute":"([^"]+)"', written)
    assert {*in_selectors, *in_lookups} <= load_rules().capture.attributes


@each_site
def test_the_rule_reads_its_fixture(site):
    page = read_html(fixture(site.name), URL)
    first, reply, last = comments = page.thread.comments
    assert page.site == site.name
    assert page.thread.title == "The harbour bridge"
    assert [comment.text for comment in comments] == TEXTS
    assert [comment.author for comment in comments] == ["reader_1", "reader_2", "reader_3"]
    assert (first.parent, reply.parent, last.parent) == (None, first.id, None)
    if site.name != "youtube":  # It tells only ages.
        assert [comment.time[:16] for comment in comments] == [f"2024-05-0{day}T10:15" for day in (1, 2, 3)]
    if site.likes:
        assert [comment.likes for comment in comments] == [12, 3, 0]
    if site.permalink:
        assert len({comment.permalink for comment in comments} - {None}) == 3


@each_site
def test_the_captured_tree_gives_the_same_comments_and_their_nodes(site):
    tree, elements = capture(fixture(site.name))
    page = read_capture(tree, URL)
    saved = read_html(fixture(site.name), URL).thread.comments
    assert [(each.id, each.text, each.parent) for each in page.thread.comments] == [
        (each.id, each.text, each.parent) for each in saved
    ]
    for comment in saved:
        shown = elements[page.nodes[comment.id]].text_content()
        assert [text for text in TEXTS if text in shown] == [comment.text]


@each_site
def test_the_container_alone_gives_the_same_ids_and_nodes(site):
    tree, _ = capture(fixture(site.name))
    page = read_capture(tree, URL)
    again = read_capture(only(tree, page.container), URL)
    assert (again.site, again.nodes, again.container) == (site.name, page.nodes, page.container)


def test_the_detector_takes_over_when_a_site_renames_its_markup():
    page = read_html(fixture("lobsters").replace("comment_text", "words"), URL)
    assert page.site is None
    assert [comment.text for comment in page.thread.comments] == TEXTS


@pytest.mark.parametrize(("name", "total"), [("youtube", 1204), ("reddit", 40), ("hacker-news", 3), ("wordpress", 4)])
def test_the_stated_total(name, total):
    assert read_html(fixture(name), URL).thread.stated_total == total


def test_youtube_emoji_are_images():
    html = fixture("youtube").replace("the ferry.", 'the <img alt="⛴️"> <img alt=":wave:"><img alt="A photo">')
    assert read_html(html, URL).thread.comments[1].text == "It still beats waiting for the ⛴️ :wave:"


def test_youtube_pins_by_filling_a_box_that_every_comment_has():
    html = fixture("youtube").replace('badge">', 'badge"><ytw-pinned-comment-badge-renderer>Pinned', 1)
    assert [comment.pinned for comment in read_html(html, URL).thread.comments] == [True, False, False]


def test_youtube_comments_of_the_last_video_are_left_out():
    html = fixture("youtube").replace("v=bridge&amp;lc=Ug1003", "v=ferry&amp;lc=Ug1003")
    assert [comment.id for comment in read_html(html, URL).thread.comments] == ["Ug1001", "Ug1002"]


def test_youtube_keeps_the_visible_copy_of_a_comment():
    html = fixture("youtube").replace("Ug1003", "Ug1002").replace('id="replies"', 'id="replies" hidden')
    assert [comment.text for comment in read_html(html, URL).thread.comments] == [TEXTS[0], TEXTS[2]]


def test_an_age_is_a_time_only_in_a_live_page():
    assert read_html(fixture("youtube"), URL).thread.comments[0].time is None
    assert read_capture(capture(fixture("youtube"))[0], URL).thread.comments[0].time


@pytest.mark.parametrize(
    ("html", "site", "closed"),
    [
        ('<div id="disqus_thread"><iframe id="dsq-app1"></iframe></div>', "disqus", True),
        ('<div id="coral_thread"></div>', "coral", True),
        ("<button>Show all 23 comments</button>", None, True),
        ("<button>Kommentare anzeigen</button>", None, True),
        ('<button aria-label="23 comments"></button>', None, True),
        ('<iframe title="Reader comments"></iframe>', None, True),
        ('<a href="#respond">0 comments</a> <button>Post comment</button>', None, False),
        ('<a href="/another-post#comments">23 comments</a>', None, False),
        ('<div data-spotim-module="recirculation"></div>', None, False),
    ],
)
def test_comments_that_are_closed_away(html, site, closed):
    page = read_html(f"<h1>News</h1>{html}")
    assert (page.thread.comments, page.site, page.closed) == ([], site, closed)


def test_a_link_to_the_rest_of_the_comments():
    assert read_html(fixture("substack")).closed
