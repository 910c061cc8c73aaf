"""A period's changes in the terminal, as Markdown and as a page."""

import json

import pytest
from bs4 import BeautifulSoup
from markdown_it import MarkdownIt

from gistmark import summarize_changes
from gistmark.cli.demo.site import HISTORY
from gistmark.cli.main import main
from gistmark.history.changes.period import Period
from gistmark.history.changes.summarize import summarize_period
from gistmark.history.changes.summary import MarkedText
from gistmark.reports.changes.markdown import changes_markdown
from gistmark.reports.changes.terminal import print_changes
from gistmark.reports.html import changes_page
from tests.history.building import article, plus

STORM = "A storm broke the lantern in 1873."
NASTY = "\x1b]0;title\x07\x9b2J\u202e [red]x[/red] </script><img src=x> ![a](http://b.example) **c** `d`"


@pytest.fixture
def summary():
    later = STORM.replace("1873", "1870")
    source = article(plus(STORM), plus(later), plus(later, "Call me on +44 7700 900123.", "[[File:Lamp.jpg]]"))
    source.index_url = "https://wiki.example/w/index.php"
    return summarize_period(source, Period(0, 2))


def printed(summary, capsys):
    print_changes(summary)
    return capsys.readouterr().out


def rendered(summary):
    return BeautifulSoup(MarkdownIt().render(changes_markdown(summary)), "lxml")


def test_the_terminal_marks_words_without_colour_and_gives_whole_addresses(summary, capsys):
    text = printed(summary, capsys)
    assert text.count("lantern in [-1873-]{+1870+}.") == 2
    assert text.index("Worth a look") < text.index("a date changed") < text.index("Also: 1 image added.")
    assert "https://wiki.example/w/index.php?title=Harbour+Light&action=edit&undoafter=1&undo=2\n" in text


def test_markdown_marks_words_and_links_each_edit(summary):
    entry = rendered(summary).ol.li
    assert (entry.find("del").text, entry.ins.text) == ("1873", "1870")
    assert entry.a["href"] == "https://wiki.example/w/index.php?diff=prev&oldid=2"


def test_no_report_holds_folded_text(summary, capsys):
    assert "7700" in json.dumps(summary.to_dict())
    for report in (printed(summary, capsys), changes_markdown(summary), changes_page(summary)):
        assert "7700" not in report
        assert "editor_3" in report.replace("\\", "")


def test_other_people_s_words_stay_text(summary, capsys):
    (section,), (item,), (image,) = summary.sections, summary.review, summary.markup
    summary.title = section.heading = item.section = item.field = image.text = summary.revisions[0].user = NASTY
    item.parts = section.changes[0].parts = [MarkedText(NASTY), MarkedText(NASTY, "removed")]
    text = printed(summary, capsys)
    assert "[red]x[/red]" in text
    assert not set(text) & set("\x1b\x07\x9b\u202e")
    assert not rendered(summary).select("img, script, code, a[href^='http://b.example']")
    assert not BeautifulSoup(changes_page(summary), "lxml").select("img")


def test_the_command_prints_what_the_library_returns(capsys, tmp_path):
    page = tmp_path / "changes.html"
    assert main(["changes", str(HISTORY), "--from", "2024-04", "--json", "--html", str(page)]) == 0
    expected = summarize_changes(HISTORY, start="2024-04").to_dict()
    assert expected["sections"]
    assert json.loads(capsys.readouterr().out) == expected
    assert "gistmark-data" in page.read_text("utf-8")
