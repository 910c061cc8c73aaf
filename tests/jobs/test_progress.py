import io

import pytest

from gistmark.jobs.progress import describe, progress_bar


class Terminal(io.StringIO):
    def isatty(self):
        return True


@pytest.mark.parametrize(
    ("report", "words"),
    [
        (("comments", 1200, 21056), "Reading comments: 1,200 of 21,056"),
        (("revisions", 500, None), "Listing revisions: 500"),
        (("analysing", 0, None), "Analysing"),
        (("encoder", 2**20, 22 * 2**20), "Downloading the sentence encoder: 1.0 of 22.0 MB"),
    ],
)
def test_stages_are_put_in_words(report, words):
    assert describe(*report) == words


@pytest.mark.parametrize(("stream", "is_drawn"), [(Terminal, True), (io.StringIO, False)])
def test_a_bar_is_drawn_only_on_a_terminal(monkeypatch, stream, is_drawn):
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr("sys.stderr", errors := stream())
    with progress_bar() as progress:
        progress("comments", 20, 100)
        progress("waiting", 0, 4)
    assert ("Trying again in 4 s" in errors.getvalue()) == is_drawn
