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
    "This may be due to the fact that zorblat quinby has no lamp.",
    "The best keeper is the one that parker has.",
    "Mr. Tower is the best example of a keeper.",
    "K & T forever",
    "The tower is the place where Rich and Hope met last year.",
    "Ring the keeper on 5550123456",
    "The tower is a piece of shit.",
]
SHOWN = [
    "It is the oldest lighthouse on the coast.",
    "Smugglers hid brandy casks in the cellar.",
    "A steam foghorn warned passing ships.",
    "The lamp burned oil for the ferries",
    "The lamp was sent to Japan by the keeper of the day.",
    "The tower was built of granitte by the masons.",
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


def thrown_out(old, new, minutes, summary=None):
    """Whether each label is folded, of a newcomer's change to the lead that is reverted so many minutes later."""
    source = article(LEAD, LEAD.replace(old, new), LEAD, hours=minutes / 60)
    source.revisions[1].summary = summary
    return {label.folded for row in summary_of(source).revisions[1:] for label in row.labels}


@pytest.mark.parametrize(
    ("old", "new", "minutes"),
    [
        ("the estuary", "the estuary like zorblat would for quinby", 2),
        ("whale oil", "walrus oil", 2),
        ("[[lighthouse]]", "[[Zorblat]]", 300),
        ("the valley", "the lovely Zorblat valley", 300),
    ],
)
def test_a_stray_word_is_folded_if_it_came_without_a_reason_and_was_soon_thrown_out(old, new, minutes):
    assert thrown_out(old, new, minutes) == {True}
    assert thrown_out(old, new, minutes, summary="as the county survey has it") == {False}
    assert thrown_out(old, new, minutes=2 * 24 * 60) == {False}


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


def short_lived(text, **options):
    """The labels of a sentence that the next edit rewords."""
    return rows(LEAD, plus(text), plus("A bishop blessed the lamp and the ferries."), **options)[1].labels


@pytest.mark.parametrize(
    ("text", "folded"),
    [
        ("Zorblat Quinn blessed the new lamp of the tower.", True),
        ("Zorblat Quinn blessed the new lamp of the tower.<ref>Parish news, 1902</ref>", False),
        ("Zorblat Quinn blessed the new [[oil lamp]] of the tower.", False),
        ("Zorblat Quinn blessed the new lamp of the [[harbour light]] tower.", True),
        ("The new [[oil lamp]] of the tower is for olivia and nobody else.", True),
    ],
)
def test_a_reference_or_a_link_vouches_for_prose_that_was_not_reverted(text, folded):
    assert {label.folded for label in short_lived(text)} == {folded}


def test_a_reference_does_not_show_a_reverted_name():
    assert all(label.folded for label in labels_of_reverted("Zorblat Quinn was seen here.<ref>Trust me</ref>"))


@pytest.mark.parametrize(("user", "folded"), [("regular", False), ("newcomer", True)])
def test_a_regulars_reverted_place_name_is_shown(user, folded):
    kept = plus("Puffins nest on the cliff.")
    texts = [LEAD, kept, f"{kept}\n\nFerries to Zorblatia", kept]
    history = rows(*texts, users=["regular", "regular", user, "patroller"], hours=24 * 40)
    assert [label.folded for label in history[2].labels] == [folded]


def row_with_summary(summary, *texts):
    source = article(*texts)
    source.revisions[1].summary = summary
    return summary_of(source).revisions[1]


@pytest.mark.parametrize(
    ("summary", "reverted", "folded"),
    [
        ("I think my source is better", False, False),
        ("Undid revision 12345678 by [[Special:Contributions/192.0.2.1|192.0.2.1]]", True, False),
        ("added the bishop", True, False),
        ("the last editor is a fucking idiot", False, True),
        ("Kevin was here", True, True),
    ],
)
def test_edit_summaries_are_folded_by_the_same_rules(summary, reverted, folded):
    texts = [LEAD, plus("A bishop blessed the lamp."), LEAD][: 2 + reverted]
    assert row_with_summary(summary, *texts).summary_folded is folded


def test_a_summary_does_not_quote_a_folded_name():
    source = article(LEAD, plus("Zorblat Quinn was seen at the tower."), LEAD)
    source.revisions[2].summary = "removed Zorblat"
    assert summary_of(source).revisions[2].summary_folded


def test_a_row_has_its_section_and_its_summary_as_the_wiki_shows_it():
    old = plus("== Lamp ==\nIt burned oil.", "== Bell ==\nIt rang.")
    row = row_with_summary("/* Lamp */ per [[WP:V|policy]]", old, old.replace("burned oil.", "burned gas."))
    assert (row.section, row.summary) == ("Lamp", "per policy")
    assert rows(old, old.replace("granite", "brick"))[1].section == ""


def test_a_folded_heading_is_no_rows_section():
    spoilt = plus("== Kevin Zorblat smells ==\nIt burned oil.")
    history = rows(LEAD, spoilt, spoilt.replace("burned oil.", "burned gas."), LEAD)
    assert [row.section for row in history[1:]] == [None, None, None]


def test_a_large_number_in_a_box_is_no_phone_number():
    box = "{{Box\n| visitors = %s\n}}"
    assert not rows(plus(box % 2121322), plus(box % 2121399), plus(box % 2121322))[1].labels[0].folded


def test_english_chatter_is_a_word_in_another_language():
    old = "Der Turm steht am Hafen. Das Licht brennt."
    assert not any(label.folded for label in rows(old, f"{old} Das Haus steht im Hafen.", old, language="de")[1].labels)
