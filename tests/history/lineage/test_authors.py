import pytest

from gistmark.errors import GistmarkError
from gistmark.history.lineage.authors import authors_of
from tests.history.building import LEAD, article, plus

PUFFINS = "Puffins nest on the cliff below the gallery."


def parts(*texts):
    """Of the sentences that the lead does not have."""
    lead = {sentence.text for sentence in authors_of(article(LEAD)).sentences}
    sentences = [sentence for sentence in authors_of(article(*texts)).sentences if sentence.text not in lead]
    return [(part.text, part.revision) for sentence in sentences for part in sentence.parts]


def test_a_rewording_is_credited_with_its_own_words_only():
    assert parts(LEAD, plus(PUFFINS), plus(PUFFINS.replace("nest", "breed"))) == [
        ("Puffins ", 2),
        ("breed ", 3),
        ("on the cliff below the gallery.", 2),
    ]


def test_splitting_and_joining_sentences_keeps_their_authors():
    joined = "Puffins nest on the cliff and seals rest on the rocks."
    split = "Seals rest on the rocks.\n\nPuffins nest on the cliff."
    assert {revision for _, revision in parts(LEAD, plus(joined), plus(split))} == {2}


def test_words_that_come_back_in_a_changed_sentence_keep_their_author():
    short = "Puffins nest on the cliff."
    back = "Each spring, puffins nest on the cliff below the gallery."
    assert parts(LEAD, plus(PUFFINS), plus(short), plus(f"Each spring, {short}"), plus(back)) == [
        ("Each spring, ", 4),
        ("puffins nest on the cliff below the gallery.", 2),
    ]


def test_a_common_phrase_is_not_credited_to_whoever_once_used_it():
    old, new = "It is one of the most painted towers.", "Gales make this one of the most feared channels for ferries."
    assert parts(LEAD, plus(old), LEAD, plus(new)) == [(new, 4)]


def test_equal_cells_have_their_own_authors():
    def table(*names):
        return plus("{|\n" + "".join(f"|-\n| {name}\n| 1871\n" for name in names) + "|}")

    assert parts(table("Anna"), table("Boris", "Anna")) == [("Boris", 2), ("1871", 2), ("Anna", 1), ("1871", 1)]


def test_a_copy_that_outlives_its_original_keeps_the_first_author():
    assert parts(LEAD, plus(PUFFINS), plus(PUFFINS, f"* {PUFFINS}"), plus(f"* {PUFFINS}")) == [(PUFFINS, 2)]


def test_shares_are_of_the_words_and_sentences_know_their_section():
    authors = authors_of(article("One two three.", "One two three.\n== Birds ==\nGulls.", users=["a", "b"]))
    assert [(editor.user, editor.share, editor.words) for editor in authors.editors] == [("a", 0.6, 3), ("b", 0.4, 2)]
    assert [(it.section, it.heading) for it in authors.sentences] == [("", 0), ("Birds", 2), ("Birds", 0)]


def test_nobody_is_credited_with_what_a_hidden_revision_may_have_written():
    authors = authors_of(article(LEAD, None, plus(PUFFINS)))
    assert [editor.user for editor in authors.editors] == ["editor_1", None]
    assert (authors.revisions[1].exact, authors.revisions[1].earliest) == (False, "2020-01-01T01:00:00Z")


def test_an_empty_page_has_no_authors():
    assert authors_of(article(LEAD, "")).editors == []


def test_a_hidden_current_text_is_named():
    with pytest.raises(GistmarkError, match="revision 2 is hidden"):
        authors_of(article(LEAD, None))
