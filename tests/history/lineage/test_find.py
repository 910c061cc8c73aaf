import gzip
from base64 import b64decode

import pytest

from gistmark.errors import GistmarkError
from gistmark.history.lineage.find import find
from gistmark.history.summarize import analyse
from tests.history.building import LEAD, article, plus

PUFFINS = plus("[[Puffin]]s nest on the ''cliff''.")


def changes(found):
    return [(sighting.revision, sighting.change, sighting.exact) for sighting in found.sightings]


def test_every_coming_and_going_is_listed():
    found = find(article(LEAD, PUFFINS, LEAD, f"Puffins, nest on the Cliff!\n{LEAD}"), "puffins nest on the cliff")
    assert changes(found) == [(2, "added", True), (3, "removed", True), (4, "added", True)]
    assert (found.stands, found.complete, found.sightings[0].user) == (True, True, "editor_2")


def test_only_whole_words_match():
    found = find(article(LEAD), "ranit")
    assert (found.sightings, found.stands) == ([], False)


def test_a_phrase_without_spaces_matches_anywhere():
    assert changes(find(article("灯塔。", "这座灯塔建于海边。"), "塔建于")) == [(2, "added", True)]


def test_a_hidden_revision_makes_a_sighting_inexact():
    assert changes(find(article(LEAD, None, PUFFINS), "puffins")) == [(3, "added", False)]


@pytest.mark.parametrize(
    ("markup", "place", "stands"),
    [
        ("<ref>{{cite map|title=Admiralty chart|year=1901}}</ref>", "reference", True),
        ("<!-- See the Admiralty chart. -->", "comment", False),
        ("\n[[Category:Admiralty chart]]", "markup", True),
    ],
)
def test_it_says_where_a_phrase_stands(markup, place, stands):
    found = find(article(LEAD, LEAD + markup), "Admiralty chart")
    assert (changes(found), found.places, found.stands) == ([(2, "added", True)], [place], stands)


def test_a_phrase_that_left_the_prose_still_stands_in_a_reference():
    cited = f"{LEAD}<ref>Coastal Gazette, 1990.</ref>"
    found = find(article(cited, f"{cited} The Coastal Gazette praised it.", cited), "Coastal Gazette")
    assert (found.stands, found.places, found.written.revision) == (True, ["reference"], 1)
    assert [(it.change, it.place, it.mentions) for it in found.sightings] == [
        ("added", "reference", 1),
        ("added", "prose", 2),
        ("removed", "prose", 1),
    ]


@pytest.mark.parametrize(
    "pasted",
    [
        "It was lit in 1873.[1] Its beam reaches 13 miles (21 km) out to sea.[citation needed]",
        "whenever the weather allowed.\n\nIts beam reaches 13 miles (21 km) out to sea.",
    ],
)
def test_text_from_the_rendered_page_is_found(pasted):
    text = plus("It was lit in 1873.<ref>Minutes</ref> Its beam reaches {{convert|13|mi|km}} out to sea.{{cn}}")
    found = find(article(LEAD, text), pasted)
    assert (found.stands, found.written.revision) == (True, 2)


def test_a_sign_or_a_negation_makes_another_phrase():
    history = article(plus("The record was −5 °C at the lamp."), plus("The record was not 5 °C at the lamp."))
    found = find(history, "record was −5 °C at the lamp")
    assert (found.stands, found.reads_now) == (False, "The record was not 5 °C at the lamp.")
    assert find(history, "record was 5 °C").sightings == []


def test_a_reworded_sentence_is_credited_to_its_first_writer():
    first, last = (
        "The river rises in the high mountains of the north.",
        "The river starts in the high mountains of the north.",
    )
    found = find(article(LEAD, plus(first), plus(last)), last)
    assert (found.written.user, [it.user for it in found.reworded]) == ("editor_2", ["editor_3"])
    assert found.first_wording == first


def test_removals_that_were_made_good_within_the_hour_are_brief():
    def brief(*texts, hours):
        return [sighting.brief for sighting in find(article(*texts, hours=hours), "puffins").sightings]

    assert brief(PUFFINS, PUFFINS, "", PUFFINS, "", PUFFINS, LEAD, hours=0.75) == [False, *[True] * 4, False]
    assert brief(PUFFINS, PUFFINS, "", PUFFINS, hours=2) == [False] * 3
    assert brief(LEAD, PUFFINS, LEAD, PUFFINS, LEAD, hours=0.1) == [False] * 4


def test_a_move_or_a_line_break_is_no_change():
    moved = f"Puffins nest\non the cliff.\n\n{LEAD}"
    assert changes(find(article(PUFFINS, moved), "nest on the cliff")) == [(1, "added", True)]


def test_a_phrase_needs_a_word():
    with pytest.raises(GistmarkError, match="letter or digit"):
        find(article(LEAD), " ?! ")


def test_the_index_of_a_saved_report_leaves_out_folded_words():
    spoilt = LEAD.replace("masons", "masons, phone Kevin Zbrowski on 01632 960123,")
    index = gzip.decompress(b64decode(analyse(article(LEAD, spoilt, LEAD, hours=0.1)).find_index())).decode()
    assert ("granite" in index, "zbrowski" in index, "960123" in index) == (True, False, False)
