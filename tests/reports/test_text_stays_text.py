"""Markup, terminal escapes and Markdown in other people's words are never obeyed."""

import json
import re

import msgspec
import pytest
from bs4 import BeautifulSoup
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from gistmark.cli.demo.site import HISTORY
from gistmark.cli.output import print_json
from gistmark.comments.summary import CommentSummary, Moment, Pick, Question, Theme
from gistmark.comments.thread import Comment
from gistmark.history.summary import Label, PhraseHistory, Sighting, Topic
from gistmark.jobs.history.library import summarize_history
from gistmark.reports.digest import digest, markdown_digest
from gistmark.reports.html import comments_page
from gistmark.reports.terminal_comments import print_comments
from gistmark.reports.terminal_history import print_history
from gistmark.reports.terminal_phrase import print_phrase

NASTY = "\x1b]0;title\x07\x9b2J\u202e [red]x[/red] :smile: </script><img src=x> ![a](http://b.example) **c** `d`"
PIECES = [*"\\`*_[]()<>|~&#!-+=:.\n\t 1a", "    ", "http://a.example", "&amp;", "1. ", "---", "```", "<b>", "\r"]


def summary_of(text, permalink="https://site.example/a_(b)"):
    other = Comment("2", text, likes=3)
    return CommentSummary(
        title=text,
        url=permalink,
        total=2,
        stated_total=1500,
        method="auto",
        engine="words",
        language="en",
        picks=[Pick("1", text, 0, text, ["informative"], ["2"], text, None, 1, permalink, other)],
        themes=[Theme(0, text, ["1", "2"])],
        most_liked=other,
        questions=[Question("1", text, ["1"], False)],
        moments=[Moment(3725, text, ["1"])],
    )


def rendered(summary):
    return BeautifulSoup(MarkdownIt().enable(["table", "strikethrough"]).render(markdown_digest(summary)), "lxml").body


@given(st.lists(st.sampled_from(PIECES), max_size=12).map(lambda pieces: "".join(pieces) + "z"))
def test_a_digest_renders_to_the_same_words_and_only_our_own_markup(text):
    page = rendered(summary_of(text))
    rich = digest(summary_of(text)).html
    for drawn in (page, BeautifulSoup(rich.head + rich.quotes["1"], "lxml").body):
        tags = [tag.name for tag in drawn.find_all(lambda tag: tag.name not in ("p", "br", "blockquote"))]
        assert tags == ["h2", "a", "h3", "ul", "li", "h3", "a"]
        assert " ".join(text.split()) in " ".join(drawn.blockquote.get_text(" ").split())


def test_a_digest_has_the_sample_size_and_permalinks():
    page = rendered(summary_of("Plain words"))
    assert "Read 2 of 1,500 comments" in page.get_text()
    assert page.blockquote.a["href"] == "https://site.example/a_%28b%29"


@pytest.mark.parametrize("address", ["javascript:alert(1)", "file:///etc/hostname", "https://a.example/\n# b"])
def test_only_web_addresses_become_links(address):
    assert rendered(summary_of("Plain words", address)).a is None


def test_the_terminal_gets_no_control_character_and_no_markup_is_read(capsys):
    history = summarize_history(HISTORY)
    label = Label(NASTY, "added", "surviving", 101, replaces=NASTY)
    sighting = Sighting(revision=1, change="added", time="2026-01-01T00:00:00Z", user=NASTY, exact=True)
    print_comments(summary_of(NASTY, f"https://site.example/{NASTY[:12]}"))
    print_history(msgspec.structs.replace(history, title=NASTY, surviving=[label], popular=[Topic(NASTY, 1)]))
    print_phrase(
        PhraseHistory(title=NASTY, index_url=None, phrase=NASTY, complete=True, stands=True, sightings=[sighting])
    )
    print_json(summary_of("\x1b\x9b"))
    printed = capsys.readouterr().out
    assert not re.search("[\x00-\x09\x0b-\x1f\x7f-\x9f\u202e]", printed)
    assert printed.count("[red]x[/red]") == printed.count(":smile:") >= 12


def test_folded_labels_stay_out_of_the_terminal(capsys):
    history = summarize_history(HISTORY)
    folded = Label("unseemly words", "added", "extinct", 105, folded=True)
    history.extinct.insert(0, folded)
    history.scopes[0].labels.insert(0, folded)
    print_history(history)
    assert "unseemly" not in capsys.readouterr().out


def test_a_page_holds_the_text_as_data_and_nothing_else():
    page = BeautifulSoup(comments_page(summary_of(NASTY), [Comment("1", NASTY)], 5), "lxml")
    assert (len(page("script")), page.img) == (2, None)
    assert json.loads(page.find(id="gistmark-data").string)["comments"][0]["text"] == NASTY


def test_a_digest_has_no_backslash_where_nothing_would_be_markup():
    text = "Wow! It costs $5 & up, or $9 in 2024. See my_file > all"
    made = digest(summary_of(text))
    assert f"> {text}" in made.markdown.quotes["1"]
    assert "> 2 * [3]" in digest(summary_of("2 * [3]")).text.quotes["1"]


def test_a_quotation_stays_a_quotation_in_the_digest():
    made = digest(summary_of("> Ferries are cheap\nNo, they are not."))
    assert "> > Ferries are cheap\n>\n> No, they are not." in made.text.quotes["1"]
    assert BeautifulSoup(made.html.quotes["1"], "lxml").select_one("blockquote blockquote").text == "Ferries are cheap"


def test_a_digest_gives_each_point_its_share_and_its_opposite():
    summary = summary_of("Plain words")
    summary.total, summary.people = 1000, 800
    summary.themes = [
        Theme(0, "Keep it.", ["1"], people=203, likes=12, lead="1", kind="opinion", opposes=2),
        Theme(1, "Add a ramp.", ["2"], people=23, lead="2", kind="request"),
        Theme(2, "Scrap it.", ["3"], people=4, lead="3", kind="opinion", opposes=0),
    ]
    assert digest(summary).text.head.split("\n\n")[3].splitlines() == [
        "- 25%: “Keep it.” (about 200 people, 12 likes, opinion)",
        "- 0.5%: But: “Scrap it.” (about 4 people, opinion)",
        "- 3%: “Add a ramp.” (about 25 people, request)",
    ]
