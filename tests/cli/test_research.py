"""Several sources, CSV, search and the page that is sent on."""

import csv
import io
import json
from importlib.metadata import version

import pytest

from gistmark import GistmarkError, read_comments, read_threads, summarize_comments
from gistmark.cli.demo.site import THREAD
from tests.comments.threads import REVIEW

FORMULAS = ['=HYPERLINK("http://a.example")', "+1 from me", "-2 points", "@SUM(A1)", " \t=1+1"]


@pytest.fixture
def saved(tmp_path):
    def save(texts, **fields):
        path = tmp_path / "review.json"
        path.write_text(json.dumps([{"id": f"c{at}", "text": text, **fields} for at, text in enumerate(texts)]))
        return path

    return save


def table(printed):
    assert printed.startswith("\ufeff")
    return list(csv.DictReader(io.StringIO(printed[1:])))


def test_each_source_gives_a_result_that_names_it_and_the_version(gistmark, saved, tmp_path):
    review = saved(REVIEW)
    results = json.loads(gistmark("comments", THREAD, review, "--json", "--html", tmp_path / "a.html").stdout)
    assert [(each["source"], each["total"]) for each in results] == [(str(THREAD), 40), (str(review), len(REVIEW))]
    assert {each["version"] for each in results} == {version("gistmark")}
    assert REVIEW[0] in (tmp_path / "a-2.html").read_text()
    assert str(review) not in (tmp_path / "a-2.html").read_text()


def test_a_source_that_fails_does_not_lose_the_others(gistmark):
    done = gistmark("comments", "missing.csv", THREAD, "--json", status=1)
    assert [each["total"] for each in json.loads(done.stdout)] == [40]
    assert "missing.csv" in done.stderr


def test_the_table_has_a_row_for_each_comment_and_no_formula(gistmark, saved):
    rows = table(gistmark("comments", saved([*REVIEW, *FORMULAS], author="=1+2"), THREAD, "--csv", "-k", "2").stdout)
    assert len(rows) == len(REVIEW) + len(FORMULAS) + 40
    assert [row["text"] for row in rows[: len(REVIEW)]] == REVIEW
    assert sorted(row["pick"] for row in rows[-40:] if row["pick"]) == ["1", "2"]
    assert not [cell for row in rows for cell in row.values() if cell.lstrip().startswith(("=", "+", "-", "@"))]


def test_find_lists_the_comments_in_each_format(gistmark, saved):
    review = saved(REVIEW)
    wanted = [text for text in REVIEW if "price" in text]
    found = json.loads(gistmark("comments", review, "--find", "prices", "--json").stdout)
    assert [each["text"] for each in found["by_words"]] == wanted
    assert [row["text"] for row in table(gistmark("comments", review, "--find", "price", "--csv").stdout)] == wanted
    assert f"Found 3 of {len(REVIEW)} comments" in gistmark("comments", review, "--find", "price").stdout
    assert f"> {wanted[0]}" in gistmark("comments", review, "--find", "price", "--markdown").stdout
    assert "Found 0 of" in gistmark("comments", review, "--only", "creator").stdout


@pytest.mark.parametrize("method", ["auto", "lexrank"])
def test_a_page_leaves_out_withheld_text(gistmark, saved, tmp_path, method):
    review = saved([*REVIEW, "For a cheap battery call me on +44 7700 900123", "You are an idiot about this keyboard"])
    gistmark("comments", review, "--method", method, "--html", tmp_path / "a.html")
    page = (tmp_path / "a.html").read_text()
    assert REVIEW[0] in page
    assert "900123" not in page
    assert "an idiot" not in page


def test_the_library_reads_what_the_command_line_reads_and_takes_any_k():
    comments = read_comments(THREAD)
    assert len(comments) == 40
    assert summarize_comments(comments, k=10**30).picks == summarize_comments(comments, k=40).picks


def test_a_file_of_two_threads_gives_two_results(gistmark, tmp_path):
    both = tmp_path / "both.csv"
    both.write_text("video_id,text\nkettle,The lid is loose.\nferry,It runs late.\nkettle,It boils fast.\n")
    assert [each["total"] for each in json.loads(gistmark("comments", both, "--json").stdout)] == [2, 1]
    assert len({row["thread"] for row in table(gistmark("comments", both, "--csv").stdout)}) == 2
    assert [len(thread.comments) for thread in read_threads(both)] == [2, 1]
    with pytest.raises(GistmarkError, match="2 threads"):
        read_comments(both)
