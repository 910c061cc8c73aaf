"""What holds for every method."""

import os
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gistmark import limits
from gistmark.comments.methods import METHODS
from gistmark.comments.thread import Comment
from gistmark.errors import GistmarkError
from tests.comments.threads import BATTERY, REVIEW, picked, summary_of
from tests.conftest import ROOT

every_method = pytest.mark.parametrize("method", METHODS)
PIECES = ["battery", "keyboard", "not", "the", "why?", "1:05", ">", "@reader_1", "东京", "\n", "😀", "\ud83d", '"']
TEXTS = st.lists(st.sampled_from(PIECES), max_size=12).map(" ".join) | st.text(max_size=30)


@every_method
def test_a_larger_k_keeps_the_earlier_picks_and_the_themes(method):
    few, many = summary_of(*REVIEW, k=3, method=method), summary_of(*REVIEW, k=12, method=method)
    assert len(few.picks) == 3
    assert many.picks[:3] == few.picks
    assert many.themes == few.themes


@every_method
def test_no_comments(method):
    summary = summary_of(method=method)
    assert (summary.total, summary.picks, summary.themes) == (0, [], [])


@every_method
@pytest.mark.parametrize("texts", [["Lovely"], ["😀"], ["😀", "🎉🎉", "❤️", "👍"], BATTERY[:2]], ids=ascii)
def test_with_fewer_than_k_all_are_picked(method, texts):
    assert sorted(picked(*texts, k=5, method=method)) == sorted(texts)


@pytest.mark.parametrize("method", ["auto", "precedence-none", "mi-none", "tfidf-none", "lexrank", "mead"])
@given(texts=st.lists(TEXTS, max_size=15))
def test_any_texts_give_a_consistent_summary(method, texts):
    summary = summary_of(*texts, k=20, method=method)
    members = [member for theme in summary.themes for member in theme.members]
    assert sorted(members) == sorted(f"c{at}" for at in range(len(texts)))
    assert [theme.id for theme in summary.themes] == list(range(len(summary.themes)))
    spoken_for = [other for pick in summary.picks for other in pick.speaks_for]
    assert len(spoken_for) == len(set(spoken_for))
    assert len({pick.id for pick in summary.picks}) == len(summary.picks)
    for pick in summary.picks:
        assert pick.id in summary.themes[pick.theme].members
        assert pick.sentence in pick.text
        assert pick.reasons


def test_a_picked_reply_carries_its_parent():
    summary = summary_of("How long does it last?", Comment("reply", BATTERY[0], parent="c0"))
    assert next(pick for pick in summary.picks if pick.id == "reply").parent.id == "c0"


def test_most_liked_passes_over_copies_and_attacks():
    summary = summary_of(
        Comment("first", BATTERY[0], likes=30),
        Comment("bot", BATTERY[0], likes=900),
        Comment("attack", "You are an idiot.", likes=500),
        Comment("other", BATTERY[1], likes=10),
    )
    assert summary.most_liked.id == "first"
    assert summary_of(*REVIEW).most_liked is None


def test_only_the_papers_methods_have_the_lower_limit(monkeypatch):
    monkeypatch.setattr(limits, "EXACT_COMMENTS", limits.Limit(10, "comments"))
    with pytest.raises(GistmarkError, match="limit of 10 comments"):
        summary_of(*REVIEW, method="mead")
    assert summary_of(*REVIEW).picks


def test_the_default_is_the_same_in_every_process_and_imports_nothing_slow():
    script = """
import sys
from tests.comments.threads import REVIEW, summary_of, varied
print(summary_of(*REVIEW, *varied("hinge", 40), k=20))
assert not {"gensim", "sklearn", "networkx", "onnxruntime"} & set(sys.modules)
"""
    first, second = (
        subprocess.check_output([sys.executable, "-X", "utf8", "-c", script], cwd=ROOT, env=os.environ | seed)
        for seed in ({"PYTHONHASHSEED": "1"}, {"PYTHONHASHSEED": "2"})
    )
    assert first == second
