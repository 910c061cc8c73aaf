import pytest

from tests.history.building import LEAD, article, plus, rows, summary_of

FOLDED = [
    "Zorblat Quinn was seen at the tower.",
    "the tower belongs to jessica and tyler",
    "Kevin guards the tower at night.",
    "The keeper is a fucking idiot.",
    'The sign says "shit" on the tower.',
    "The keeper smells of poop.",
    "Write to reader_12@example.org about the tower.",
    "hi everyone i like the tower",
    "sdfkjh wqeoiu",
]
SHOWN = [
    "It is the oldest lighthouse on the coast.",
    "Smugglers hid brandy casks in the cellar.",
    "A steam foghorn warned passing ships.",
    "The lamp burned oil for the ferries",
]


def labels_of_reverted(text):
    history = rows(LEAD, plus(text), LEAD)
    assert history[1].labels
    return history[1].labels + history[2].labels


@pytest.mark.parametrize("text", FOLDED)
def test_reverted_names_abuse_and_contacts_are_folded_coming_and_going(text):
    assert all(label.folded for label in labels_of_reverted(text))


@pytest.mark.parametrize("text", SHOWN)
def test_harmless_reverted_text_is_shown(text):
    assert not any(label.folded for label in labels_of_reverted(text))


def test_a_name_that_the_editors_kept_is_shown():
    assert [label.folded for label in rows(LEAD, plus("Zorblat Quinn designed it."))[1].labels] == [False]


def test_a_revert_does_not_show_the_name_that_it_replaces():
    history = rows(LEAD, LEAD.replace("masons", "Zorblat Quinn"), LEAD)
    [label] = history[2].labels
    assert "Zorblat" in label.replaces
    assert label.folded


def test_a_name_that_is_soon_edited_away_is_folded_without_a_revert():
    spoilt = plus("Zorblat Quinn is the best keeper.")
    history = rows(LEAD, spoilt, spoilt.replace("Zorblat Quinn is the best keeper", "A dog helped the best keeper"))
    assert all(label.folded for label in history[1].labels + history[2].labels)


def test_an_innocent_edit_does_not_show_the_abuse_around_it():
    old = plus("The fucking tower has a lamp and twelve wide steps.")
    history = rows(
        LEAD, old, old.replace("steps", "stairs"), plus("The tower has a lamp and twelve wide stairs."), hours=999
    )
    assert [label.folded for label in history[2].labels] == [True]


def test_folded_text_stays_out_of_topics_and_mainstream_scopes():
    spoilt = plus(FOLDED[0])
    summary = summary_of(article(LEAD, spoilt, LEAD, spoilt, LEAD), topics=True)
    shown = summary.popular + summary.surviving + summary.extinct + summary.scopes[0].labels
    assert shown
    assert not any("Zorblat" in item.text for item in shown)
    assert [war.folded for war in summary.wars] == [True]
