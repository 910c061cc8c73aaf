import json
import os
import subprocess
import sys

import pytest

from gistmark.cli.demo.site import HISTORY, THREAD


def test_comments_are_printed_with_ranks_themes_and_the_sample_size(gistmark):
    printed = gistmark("comments", THREAD, "-k", "3").stdout
    assert [line[:2] for line in printed.splitlines() if line[1:2] == "."] == ["1.", "2.", "3."]
    assert all(words in printed for words in ("Read 40 comments", "words alone", "What people say", "Most liked"))


def test_a_page_changes_nothing_in_the_json(gistmark, tmp_path):
    alone = json.loads(gistmark("comments", THREAD, "--json").stdout)
    assert alone == json.loads(gistmark("comments", THREAD, "--json", "--html", tmp_path / "a.html").stdout)
    assert len(alone["picks"]) == 5
    assert alone["picks"][0]["text"] in (tmp_path / "a.html").read_text()


def test_the_digest_quotes_each_pick(gistmark):
    assert gistmark("comments", THREAD, "--markdown", "-k", "4").stdout.count("\n> — ") == 4


@pytest.mark.parametrize(
    ("lines", "total"), [("One honest remark about the kettle.", 1), ("😀\n🎉🎉\n👍", 3), ("Too loud\nIt leaks", 2)]
)
def test_tiny_threads_on_standard_input_give_a_result(gistmark, lines, total):
    assert f"Read {total} comment" in gistmark("comments", "-", input=lines).stdout


def test_a_console_without_the_letters_still_gets_a_result(gistmark, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    text = "这个水壶烧水很快，但是盖子太松了。"
    assert "Read 1 comment" in gistmark("comments", "-", input=text).stdout
    assert json.loads(gistmark("comments", "-", "--json", input=text).stdout)["picks"][0]["text"] == text


def test_a_history_is_printed_with_its_topics_and_its_war(gistmark, tmp_path):
    printed = gistmark("history", HISTORY, "--html", tmp_path / "a.html").stdout
    assert all(words in printed for words in ("21 revisions", "Surviving", "Extinct", "Edit wars", "oldest lighthouse"))
    assert "Saltmarsh Light" in (tmp_path / "a.html").read_text()


def test_a_period_is_chosen_by_date_or_revision(gistmark):
    summary = json.loads(gistmark("history", HISTORY, "--from", "2024-04", "--to", "110", "--json").stdout)
    assert [row["id"] for row in summary["revisions"]] == [107, 108, 109, 110]


def test_find_says_who_added_and_removed_a_phrase(gistmark):
    answer, added, removed = gistmark("history", HISTORY, "--find", "secret tunnel").stdout.splitlines()[1:]
    assert answer.startswith("First written by Marsh Tales on 2024-")
    assert "added    by Marsh Tales" in added
    assert "removed  by Granite Steps" in removed


def test_authors_lists_the_editors_by_their_share(gistmark):
    first = json.loads(gistmark("authors", HISTORY, "--json").stdout)["editors"][0]
    line = gistmark("authors", HISTORY).stdout.splitlines()[4]
    assert line.startswith(f"{first['share']:.1%}")
    assert line.endswith(f"{first['user']}  {first['words']} words")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["comments", "missing.csv"], "no file missing.csv"),
        (["history", "missing.xml"], "no file missing.xml"),
        (["comments", HISTORY], "gistmark history"),
        (["history", THREAD], "thread.html"),
        (["history", HISTORY, "--from", "spring"], "'spring'"),
        (["history", HISTORY, "--find", "a", "--to", "110"], "whole history"),
        (["comments", THREAD, "--html", "nowhere/a.html"], "nowhere/a.html"),
        (["comments", THREAD, "--json", "--markdown"], "Choose one"),
        (["comments", "\x1b[2J"], "no file \ufffd[2J"),
        (["demo", "harbour"], "not an http"),
    ],
)
def test_bad_input_gets_one_line_that_names_the_cause(gistmark, arguments, cause):
    (line,) = gistmark(*arguments, status=1).stderr.splitlines()
    assert cause in line


def test_a_report_never_replaces_its_source(gistmark, tmp_path):
    saved = tmp_path / "saved.html"
    saved.write_bytes(THREAD.read_bytes())
    assert "overwrite" in gistmark("comments", saved, "--html", "saved.html", cwd=tmp_path, status=1).stderr
    assert saved.read_bytes() == THREAD.read_bytes()


def test_clearing_an_empty_cache_succeeds(gistmark):
    assert "0.0 MB" in gistmark("clear-cache").stdout


@pytest.mark.parametrize(
    ("arguments", "unwanted"),
    [(["--help"], {"numpy", "aiohttp", "rich", "msgspec"}), (["comments", str(THREAD)], {"gensim", "sklearn"})],
)
def test_commands_load_only_what_they_need(arguments, unwanted):
    program = f"from gistmark.cli.main import main; main({arguments!r})"
    timings = subprocess.run([sys.executable, "-X", "importtime", "-c", program], capture_output=True, text=True).stderr
    loaded = {line.rpartition("|")[2].strip() for line in timings.splitlines()}
    assert "argparse" in loaded
    assert not loaded & unwanted


def test_html_replaces_a_report_and_no_other_file(gistmark, tmp_path):
    page = tmp_path / "index.html"
    page.write_text(mine := "<!doctype html><title>My notes on Gistmark</title>")
    assert "is not a Gistmark report" in gistmark("comments", THREAD, "--html", page, status=1).stderr
    assert page.read_text() == mine
    page.unlink()
    gistmark("comments", THREAD, "--html", page)
    gistmark("history", HISTORY, "--html", page)
    assert "Saltmarsh Light · Gistmark" in page.read_text()


@pytest.mark.parametrize("options", [[], ["--json"]])
def test_a_closed_output_is_no_fault(gistmark, options):
    assert gistmark("comments", THREAD, *options, preexec_fn=lambda: os.close(1)).stderr == ""
