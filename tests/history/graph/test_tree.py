import pytest
from hypothesis import given
from hypothesis import strategies as st

from gistmark.history.graph.tree import HORIZON
from tests.history.building import LEAD, article, plus, rows, summary_of

STORM = "A storm tore the roof from the boathouse and flooded the cellar."
SEALS = "Grey seals gather on the rocks below the gallery every autumn."
JUNK = "The lamp runs on lemonade and the stairs are made of cheese."
FOG = "A fog bell was hung beside the door after two wrecks."


def reverted(history):
    return [row.id for row in history if row.reverted]


def test_an_exact_revert_leaves_a_branch():
    summary = summary_of(article(LEAD, plus(JUNK), plus(JUNK, JUNK.upper()), LEAD, plus(STORM)))
    assert [row.parent for row in summary.revisions] == [None, 1, 2, 1, 4]
    assert [row.reverted_by for row in summary.revisions] == [None, 4, 4, None, None]
    assert summary.revisions[3].restores == 1
    assert [scope.revisions for scope in summary.scopes if scope.kind == "branch"] == [[2, 3]]
    assert (summary.branches.branches, summary.branches.revisions, summary.branches.largest) == (1, 2, 2)


def test_a_near_revert_hangs_from_the_old_version():
    history = rows(LEAD, plus(JUNK), LEAD.replace("forty", "fifty"))
    assert (history[2].parent, history[2].restores) == (1, 1)
    assert reverted(history) == [2]


def test_an_edit_from_an_old_version_passes_over_the_later_ones():
    history = rows(LEAD, plus(JUNK), plus(JUNK, STORM), plus(JUNK, STORM, SEALS), plus("It is open daily."))
    assert history[4].parent == 1
    assert reverted(history) == [2, 3, 4]


def test_rewording_a_new_sentence_reverts_nothing():
    assert reverted(rows(LEAD, plus(STORM), plus(STORM.replace("cellar", "kitchen garden")))) == []


def test_correcting_a_new_value_reverts_nothing():
    assert reverted(rows(LEAD, plus("{{Box\n| lit = 1871\n}}"), plus("{{Box\n| lit = 1874\n}}"))) == []


def test_a_second_blanking_restores_nothing():
    history = rows(LEAD, "", LEAD, plus(STORM), plus(STORM, SEALS), "")
    assert [row.kind == "blanking" for row in history] == [False, True, False, False, False, True]
    assert history[5].parent == 5
    assert reverted(history) == [2]


def test_a_replaced_page_does_not_hang_from_the_first_stub():
    history = rows("A light.", LEAD, "Nothing to see.", LEAD)
    assert (history[2].kind, history[2].parent) == ("blanking", 2)
    assert reverted(history) == [3]


def test_a_restored_edit_is_not_reverted():
    assert reverted(rows(LEAD, plus(STORM), LEAD, plus(STORM))) == [3]


def test_an_edit_undone_past_others_stays_on_the_mainstream():
    history = rows(LEAD, plus(JUNK), plus(JUNK, STORM), plus(JUNK, STORM, SEALS), plus(STORM, SEALS))
    assert (history[1].mainstream, history[1].reverted_by) == (True, 5)
    assert reverted(history) == [2]


def test_words_are_undone_though_their_paragraph_has_changed():
    spoilt = LEAD.replace("granite", "marzipan")
    longer = spoilt.replace("winters.", f"winters. {STORM}")
    assert reverted(rows(LEAD, spoilt, longer, longer.replace("marzipan", "granite"))) == [2]


def test_a_good_edit_carried_along_by_a_revert_is_not_reverted():
    assert reverted(rows(LEAD, plus(JUNK * 3), plus(JUNK * 3, FOG), plus(FOG))) == [2]


def test_a_rollback_into_the_distant_past_reverts_nothing():
    grown = [plus(*[f"Wreck number {number} lies here." for number in range(count)]) for count in range(HORIZON + 5)]
    assert reverted(rows(*grown, LEAD, hours=24)) == []
    assert len(reverted(rows(*grown, LEAD, hours=0.1))) == HORIZON + 4


def test_a_large_edit_starts_a_scope():
    large = " ".join([STORM, SEALS, JUNK, FOG, "Visitors may climb the stairs on summer weekends."])
    summary = summary_of(article(LEAD, plus("It is white."), plus("It is white.", large), plus(large)))
    assert [scope.revisions for scope in summary.scopes] == [[1, 2], [3, 4]]


def test_similarity_is_jaccard_on_words():
    assert rows("One two three.", "One two three.\nFour.")[1].similarity == 0.75


PARAGRAPHS = st.lists(st.sampled_from([LEAD, STORM, SEALS, JUNK, FOG, FOG.replace("two", "six")]), max_size=4)
HISTORIES = st.lists(st.one_of(PARAGRAPHS.map("\n".join), st.none()), min_size=1, max_size=14)


@given(HISTORIES)
def test_the_rows_form_one_tree_that_the_scopes_divide(texts):
    summary = summary_of(article(*texts))
    by_id = {row.id: row for row in summary.revisions}
    assert summary.complete
    assert by_id[1].parent is None
    assert all(row.parent < row.id for row in summary.revisions[1:])

    path, at = [], len(texts)
    while at is not None:
        path.append(at)
        at = by_id[at].parent
    assert [row.id for row in summary.revisions if row.mainstream] == path[::-1]

    assert sorted(revision for scope in summary.scopes for revision in scope.revisions) == list(by_id)
    for scope in summary.scopes:
        assert all(by_id[revision].scope == scope.id for revision in scope.revisions)
        assert all(by_id[revision].mainstream == (scope.kind == "mainstream") for revision in scope.revisions)
        assert len(scope.labels) <= 3


@given(HISTORIES)
def test_reverts_come_later_and_hidden_revisions_stay_unknown(texts):
    history = rows(*texts)
    assert not history[-1].reverted
    for row, text in zip(history, texts, strict=True):
        assert row.reverted == (row.reverted_by is not None and row.restored_by is None)
        assert row.restored_by is None or row.id < row.reverted_by < row.restored_by
        assert not row.reverted or row.reverted_by > row.id
        if text is None:
            assert (row.kind, row.labels, row.read) == (None, [], False)


@given(HISTORIES)
def test_labels_are_verbatim_and_their_fates_true(texts):
    def shown(revision):
        return texts[revision - 1].replace("'''", "").replace("[[", "").replace("]]", "")

    for row in rows(*texts):
        for label in row.labels:
            assert label.text in shown(row.id if label.change == "added" else row.id - 1)
            if texts[-1] is None:
                assert label.fate is None
            else:
                assert (label.fate == "surviving") == (label.text.lower() in shown(len(texts)).lower())
            if label.change == "added" and label.removed_by:
                assert label.text not in shown(label.removed_by)


def undoing(row):
    return row.reverted, row.reverted_by, row.restored_by


def test_an_edit_that_was_undone_and_put_back_has_both_facts():
    assert undoing(rows(LEAD, plus(STORM), LEAD, plus(STORM))[1]) == (False, 3, 4)
    assert undoing(rows(LEAD, plus(STORM), LEAD, plus(FOG), plus(FOG, STORM))[1]) == (False, 3, 5)
    past_others = rows(LEAD, plus(STORM), plus(STORM, FOG), plus(FOG), plus(FOG, SEALS), plus(STORM, FOG, SEALS))
    assert undoing(past_others[1]) == (False, 4, 6)


def test_an_edit_that_was_put_back_and_undone_again_is_reverted():
    assert undoing(rows(LEAD, plus(JUNK), LEAD, plus(JUNK), LEAD)[1]) == (True, 3, None)


def test_a_reverted_blanking_is_not_named_as_the_revert_of_an_edit_before_it():
    assert undoing(rows(LEAD, plus(JUNK), "", plus(JUNK), LEAD)[1]) == (True, 5, None)


def test_a_revision_that_changes_no_text_is_never_reverted():
    assert reverted(rows(LEAD, plus(JUNK), plus(JUNK), LEAD)) == [2]


def test_taking_out_a_language_link_years_later_is_no_revert():
    texts = [LEAD, plus("[[de:Hafenfeuer]]"), LEAD]
    assert [(row.reverted, row.restores) for row in rows(*texts, hours=20_000)] == [(False, None)] * 3
    assert reverted(rows(*texts)) == [2]


@pytest.mark.parametrize(
    ("summary", "is_revert"),
    [(None, False), ("trim", False), ("rv hoax", True), ("Änderung 2 von editor_2 rückgängig gemacht", True)],
)
@pytest.mark.parametrize("between", [[], [FOG]], ids=["next edit", "later edit"])
def test_a_removal_months_later_is_a_revert_only_if_its_summary_says_so(summary, is_revert, between):
    source = article(LEAD, plus(STORM), plus(STORM, *between), plus(*between), hours=1_000)
    source.revisions[-1].summary = summary
    row = summary_of(source).revisions[1]
    assert (row.reverted, row.reverted_by) == (is_revert, 4 if is_revert else None)
    assert (row.labels[0].fate, row.labels[0].removed_by) == ("extinct", 4)


def test_going_back_past_a_revert_does_not_undo_it():
    grown = plus(STORM)
    history = rows(LEAD, grown, plus(STORM, JUNK), grown, LEAD, grown)
    assert (undoing(history[1]), undoing(history[3])) == ((False, 5, 6), (False, None, None))
