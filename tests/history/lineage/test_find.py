import pytest

from gistmark.errors import GistmarkError
from gistmark.history.lineage.find import find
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


def test_what_readers_never_saw_is_found_in_the_wikitext():
    assert changes(find(article(LEAD, f"{LEAD}<ref>Admiralty chart</ref>"), "Admiralty chart")) == [(2, "added", True)]


def test_a_phrase_needs_a_word():
    with pytest.raises(GistmarkError, match="letter or digit"):
        find(article(LEAD), " ?! ")
