"""Periods, and histories of which only a part has been read."""

import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gistmark.errors import GistmarkError
from gistmark.history.graph.tree import HORIZON
from gistmark.history.methods import METHODS
from tests.history.building import LEAD, article, plus, summary_of, texts_of

PUFFINS, SEALS, GULLS = "Puffins nest on the cliff.", "Seals rest on the rocks.", "Gulls circle the lamp."
TEXTS = [LEAD, plus(PUFFINS), LEAD, plus(SEALS), plus(SEALS, GULLS), "", plus(SEALS, GULLS), plus(SEALS, "It is shut.")]


def partly_read(texts, unread, checksums=True):
    whole = article(*texts)
    for revision, text in zip(whole.revisions, texts, strict=True):
        revision.checksum = f"sum of {text}" if checksums else None
        if revision.id in unread:
            revision.lines = None
    return whole


def test_a_period_keeps_the_fates_of_the_whole_history():
    summary = summary_of(article(*TEXTS), start=4, end=5)
    assert [row.id for row in summary.revisions] == [4, 5]
    assert [scope.revisions for scope in summary.scopes] == [[4, 5]]
    assert texts_of(summary.surviving) == ["Seals rest on the rocks"]
    assert summary.revisions[1].labels[0].removed_by == 8


def test_an_unknown_revision_is_named():
    with pytest.raises(GistmarkError, match="no revision 99"):
        summary_of(article(*TEXTS), start=99)


def test_checksums_alone_show_exact_reverts():
    summary = summary_of(partly_read(TEXTS, unread=range(1, 9)))
    assert (summary.complete, summary.texts_read, summary.branches) == (False, 0, None)
    assert [row.reverted for row in summary.revisions] == [None, True, None, None, None, True, None, False]
    assert summary.revisions[5].kind == "blanking"


def test_fates_are_unknown_without_the_current_text():
    [label] = summary_of(partly_read(TEXTS, unread=[8])).revisions[3].labels
    assert label.fate is None


def test_rows_before_a_gap_are_settled_only_where_that_can_be_known():
    page = article(LEAD, plus(PUFFINS), LEAD, plus(SEALS), plus(SEALS, GULLS), plus(SEALS, "It is closed."))
    page.revisions[0].after_gap = page.revisions[-1].after_gap = True
    history = summary_of(page).revisions
    assert [row.reverted for row in history[1:5]] == [True, False, False, None]
    assert (history[0].labels, history[0].parent, history[5].labels) == ([], None, [])
    assert (history[4].labels[0].fate, history[4].labels[0].removed_by) == ("extinct", None)


def test_an_edit_that_outlasts_the_horizon_is_settled():
    texts = [plus(*[f"Wreck number {number} lies here." for number in range(count)]) for count in range(HORIZON + 5)]
    page = article(*texts, plus(GULLS))
    page.revisions[-1].after_gap = True
    history = summary_of(page).revisions
    assert (history[1].reverted, history[-2].reverted) == (False, None)


@given(st.sets(st.integers(1, len(TEXTS))), st.booleans(), st.sampled_from(METHODS[:3]))
def test_a_subset_never_contradicts_the_whole(unread, checksums, method):
    whole = summary_of(article(*TEXTS), method).revisions
    for row, true in zip(summary_of(partly_read(TEXTS, unread, checksums), method).revisions, whole, strict=True):
        # Without the text that it restores, a revert cannot be told from any other edit.
        assert row.reverted in (None, true.reverted) or row.restores != true.restores
        if row.read and method == "auto":
            assert texts_of(row.labels) == texts_of(true.labels)
            assert all(label.fate in (None, own.fate) for label, own in zip(row.labels, true.labels, strict=True))


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize("texts", [[LEAD], [""], [None], ["🙂", None, "{{"]])
def test_next_to_nothing_gives_a_summary(texts, method):
    summary = summary_of(article(*texts), method, topics=True).to_dict()
    assert [row["id"] for row in summary["revisions"]] == list(range(1, len(texts) + 1))


def test_rows_are_labelled_without_the_slow_imports():
    script = "import sys, tests.history.building as b; b.edit('a', 'b c'); print(*sys.modules)"
    root = Path(__file__).parents[2]
    loaded = subprocess.run([sys.executable, "-c", script], cwd=root, capture_output=True, text=True, check=True)
    assert {"gensim", "scipy", "sklearn"}.isdisjoint(loaded.stdout.split())


def test_a_period_names_the_revisions_outside_it_that_it_refers_to():
    [remover] = summary_of(article(*TEXTS), start=5, end=5).mentioned
    assert (remover.id, remover.time, remover.user) == (8, "2020-01-01T07:00:00Z", "editor_8")
