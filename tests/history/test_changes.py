from collections import Counter

import msgspec
import pytest

from gistmark import summarize_changes
from gistmark.history.changes.period import Period
from gistmark.history.changes.summarize import summarize_period
from gistmark.reports.folded_text import changes_without_folded
from tests.history.building import LEAD, article, plus

STORM = "A storm broke the lantern in 1873 and the harbour was dark for a month."
PIER = "Fishermen moor their boats beside the eastern pier."
CITED = "The lens was ground in Paris by a family of opticians.<ref>Ames, Lights of the North, 1950</ref>"
RIVALS = "In the regatta of that summer Norland defeated Sudmark by a length."
LOSSES = "{{Infobox storm\n| deaths = 12\n| injuries = 40\n}}"


def changes(*texts, base=0, end=None, unread=(), **options):
    source = article(*texts, **options)
    for id in unread:
        source.revisions[id - 1].lines = None
    return summarize_period(source, Period(base, len(texts) - 1 if end is None else end))


def listed(summary):
    return [change for section in summary.sections for change in section.changes]


def told(summary):
    return [(change.kind, change.text, change.revisions) for change in listed(summary)]


def marked(change):
    signs = {None: "%s", "added": "{%s}", "removed": "[%s]"}
    return "".join(signs[part.change] % part.text for part in change.parts)


def test_sentences_are_listed_by_section_in_the_order_of_the_page():
    texts = [
        plus("== History ==", STORM, "== Today ==", PIER),
        plus("== History ==", STORM, "== Today =="),
        plus("== History ==", "Monks kept a beacon here. " + STORM, "== Today =="),
        plus("== History ==", "Monks kept a beacon here. " + STORM.replace("1873", "1874"), "== Today =="),
    ]
    summary = changes(*texts)
    assert [section.heading for section in summary.sections] == ["History", "Today"]
    assert told(summary) == [
        ("added", "Monks kept a beacon here.", [3]),
        ("reworded", STORM.replace("1873", "1874"), [4]),
        ("removed", PIER, [2]),
    ]
    assert listed(summary)[1].before == STORM
    assert marked(listed(summary)[1]) == STORM.replace("1873", "[1873]{1874}")
    assert (summary.edits, summary.complete, summary.base.id, summary.end.id) == (3, True, 1, 4)
    assert {revision.id: revision.user for revision in summary.revisions} == {n: f"editor_{n}" for n in (2, 3, 4)}


@pytest.mark.parametrize("passing", [plus(STORM, PIER), "", plus(STORM.replace("dark", "lit")), LEAD])
def test_what_was_undone_cancels_out(passing):
    summary = changes(plus(STORM), passing, plus(STORM))
    assert (summary.sections, summary.markup, summary.review, summary.moved) == ([], [], [], 0)


def test_neither_a_blanking_nor_its_revert_gets_credit():
    summary = changes(plus(STORM), plus(STORM, PIER), "", plus(STORM, PIER), plus(PIER), "", plus(PIER))
    assert told(summary) == [("removed", STORM, [5]), ("added", PIER, [2])]


def test_a_sentence_credits_each_edit_that_left_words_in_it():
    later = STORM.replace("1873", "1874")
    summary = changes(
        plus(STORM), plus(later), plus(later.replace("dark", "silly")), plus(later.replace("month", "year"))
    )
    assert told(summary) == [("reworded", later.replace("month", "year"), [2, 4])]


def test_sentences_that_came_together_are_one_passage():
    assert told(changes(LEAD, plus(f"{STORM} {PIER}"))) == [("added", f"{STORM} {PIER}", [2])]
    assert len(told(changes(LEAD, plus(STORM), plus(f"{STORM} {PIER}")))) == 2


def test_a_sentence_that_was_split_is_one_rewording():
    (change,) = listed(changes(plus(STORM), plus(STORM.replace(" and the", ". The"))))
    assert marked(change) == STORM.replace(" and the", "[ and the]{. The}")


@pytest.mark.parametrize(("old", "new"), [("Early history", "History"), ("Storm", "Storms")])
def test_what_a_renamed_section_lost_is_listed_under_its_new_name(old, new):
    summary = changes(plus(f"== {old} ==", STORM, PIER), plus(f"== {new} ==", STORM))
    assert [(section.heading, len(section.changes)) for section in summary.sections] == [(new, 2)]


def test_a_tag_stays_with_its_paragraph():
    tagged = plus(STORM + "{{cn}}", PIER)
    assert changes(tagged, tagged.replace("A storm", "One storm")).markup == []
    assert [one.kind for one in changes(tagged, plus(STORM, PIER + "{{cn}}")).markup] == ["added", "removed"]


def test_a_changed_reference_marks_its_words():
    (reference,) = changes(plus(CITED), plus(CITED.replace("1950", "1905"))).markup
    assert marked(reference) == "Ames, Lights of the North, [1950]{1905}"


def test_a_move_is_only_counted():
    summary = changes(plus(STORM, PIER), plus(PIER, STORM))
    assert (summary.sections, summary.markup, summary.moved) == ([], [], 1)


def test_a_link_s_new_target_and_a_template_s_new_option_are_listed_as_markup():
    link, place = STORM.replace("lantern", "[[%s|lantern]]"), "{{coord|41|73|%s|display=title}}"
    summary = changes(
        *(plus(link % target, place % side) for target, side in [("Lamp", "E"), ("Jam", "E"), ("Jam", "W")])
    )
    assert listed(summary) == []
    assert [(one.what, marked(one), one.revisions) for one in summary.markup] == [
        ("wikitext", link % "[Lamp]{Jam}", [2]),
        ("wikitext", place % "[E]{W}", [3]),
    ]


@pytest.mark.parametrize(
    ("old", "new", "shown"),
    [
        ("[[Lamp|lantern]]", "[[Jam|lantern]]", "[[[Lamp]{Jam}|lantern]]"),
        ("lantern", "[[Jam|lantern]]", "{[[Jam|}lantern{]]}"),
        ("[[lantern]]", "lantern", "[[[]lantern[]]]"),
        ("[[Lantern|lantern]]", "[[lantern]]", None),
        ("[[lantern]]", "[[window]]", None),
    ],
)
def test_a_changed_link_is_listed_with_its_own_edit_where_the_words_changed_too(old, new, shown):
    relinked = STORM.replace("lantern", new)
    summary = changes(plus(STORM.replace("lantern", old)), plus(relinked), plus(relinked.replace("month", "year")))
    assert [(marked(one), one.revisions) for one in summary.markup] == ([(shown, [2])] if shown else [])


def test_a_link_to_one_language_is_no_change_of_a_link_to_another():
    summary = changes(plus("[[cs:Harbour Light]]"), plus("[[eo:Harbour Light]]"))
    assert [one.kind for one in summary.markup] == ["added", "removed"]


def test_a_removed_use_of_a_named_reference_is_given_by_its_text():
    defined = f"{STORM}<ref name=guide>Harbour guide</ref>"
    summary = changes(plus(defined, f"{PIER}<ref name=guide/>"), plus(defined, PIER))
    assert [summary.markup[0].text, summary.review[0].replaces] == ["Harbour guide"] * 2
    assert marked(summary.review[0]) == PIER


def test_punctuation_is_a_minor_change_with_its_editor():
    comma = STORM.replace(" and", ", and")
    summary = changes(plus(STORM), plus(comma), plus(comma, PIER))
    change = listed(summary)[0]
    assert (change.minor, change.revisions, marked(change)) == (True, [2], STORM.replace(" and", "{,} and"))
    assert summary.review == []


def test_values_are_paired_by_their_field_or_their_place():
    box = "{{Infobox lighthouse\n| height = %s\n| first lit = 1851\n}}\n" + LEAD + "\n{|\n|-\n| Keepers || %s\n|}"
    summary = changes(box % ("31 metres", 4), box % ("13 metres", 4), box % ("13 metres", 7))
    assert [(change.field, change.before, change.text, change.revisions) for change in listed(summary)] == [
        ("height", "31 metres", "13 metres", [2]),
        ("Keepers", "4", "7", [3]),
    ]
    assert [item.reasons for item in summary.review] == [["number"], ["number"]]


def test_images_references_and_tags_each_have_their_edit():
    image, tag = "[[File:Tower.jpg|thumb|The tower at dusk]]", "{{citation needed}}"
    summary = changes(
        plus(image, STORM, PIER),
        plus(image, STORM + tag, PIER),
        plus(STORM + tag, PIER),
        plus(STORM + tag, PIER + tag),
        plus(STORM + tag, PIER + tag + "<ref>Harbour guide</ref>"),
    )
    assert listed(summary) == []
    assert [(one.what, one.kind, one.text, one.revisions) for one in summary.markup] == [
        ("image", "removed", "Tower.jpg (The tower at dusk)", [3]),
        ("reference", "added", "Harbour guide", [5]),
        ("tag", "added", "citation needed", [2]),
        ("tag", "added", "citation needed", [4]),
    ]


@pytest.mark.parametrize(
    ("sentence", "old", "new", "reasons"),
    [
        (STORM, "1873", "1870", ["date"]),
        ("The tower has 120 steps to its gallery.", "120", "210", ["number"]),
        (STORM, "was dark", "was not dark", ["negation"]),
        ("The number of wrecks rose after the war.", "rose", "fell", ["opposite"]),
        (CITED, "Paris", "Lisbon", ["name", "reference-unchanged"]),
        (CITED, "opticians", "bakers", ["reference-unchanged"]),
        (CITED, CITED[CITED.index("<ref") :], "", ["reference-removed"]),
        (CITED, "Ames, Lights of the North, 1950", "{{cite book|last=Ames|title=Lights of the North|year=1950}}", None),
        (CITED, "Ames, Lights of the North, 1950", "Harbour guide", None),
        (RIVALS, "Norland defeated Sudmark", "Sudmark defeated Norland", ["name"]),
        ("The wreck left 12 dead and 40 injured.", "12 dead and 40", "40 dead and 12", ["number"]),
        (RIVALS.replace("defeated", "and"), "Norland and Sudmark", "Sudmark and Norland", None),
        ("The ferry runs from Norland to Sudmark each day.", "Norland to Sudmark", "Sudmark to Norland", ["name"]),
        ("The match ended 3–1 after extra time.", "3–1", "1–3", ["number"]),
        ("The coast is 16 km (10 mi) long in all.", "16 km (10 mi)", "10 mi (16 km)", None),
        (LOSSES, "12\n| injuries = 40", "40\n| injuries = 12", ["number"]),
        ("It was the masterpiece of Bresson's workshop.", "Bresson's workshop", "Bresson", None),
        ("Seventy-seven ships were lost that winter.", "Seventy-seven", "77", None),
        ("Seventy-seven ships were lost that winter.", "Seventy-seven", "67", ["number"]),
        ("The tower cost 1.5 million crowns to build.", "1.5 million", "1,500,000", None),
        ("The tower cost 1.5 million crowns to build.", "million", "billion", ["number"]),
        ("The tower has two hundred and five steps.", "two hundred and five", "205", None),
        (STORM, "broke", "smashed", None),
        (STORM, "harbour", "harbor", None),
    ],
)
def test_reasons_to_look(sentence, old, new, reasons):
    review = changes(plus(sentence), plus(sentence.replace(old, new))).review
    assert [(item.revision, item.reasons) for item in review] == ([(2, reasons)] if reasons else [])


def test_a_review_item_shows_the_sentence_as_its_edit_left_it():
    later = STORM.replace("1873", "1874")
    (item,) = changes(plus(STORM), plus(later), plus(later.replace("broke", "smashed"))).review
    assert (item.revision, item.replaces, item.text) == (2, "1873", "1874")
    assert marked(item) == STORM.replace("1873", "[1873]{1874}")


@pytest.mark.parametrize(("old", "new"), [("1873", "1870"), ("not dark", "dark")])
def test_damage_to_a_sentence_that_came_within_the_period_is_listed(old, new):
    sentence = STORM.replace("dark", "not dark")
    summary = changes(LEAD, plus(sentence), plus(sentence.replace(old, new)))
    assert (told(summary), [item.revision for item in summary.review]) == (
        [("added", sentence.replace(old, new), [2, 3] if old == "1873" else [2])],
        [3],
    )


@pytest.mark.parametrize(("old", "new"), [("1873", "1870"), ("dark", "not dark")])
def test_neither_damage_that_was_mended_nor_its_mending_is_listed(old, new):
    assert changes(plus(STORM), plus(STORM.replace(old, new)), plus(STORM, PIER)).review == []


@pytest.mark.parametrize("first", [LEAD, plus(RIVALS)])
def test_neither_a_swap_that_was_undone_nor_its_undoing_is_listed(first):
    swapped = RIVALS.replace("Norland defeated Sudmark", "Sudmark defeated Norland")
    assert changes(first, plus(RIVALS), plus(swapped), plus(RIVALS, PIER)).review == []


def test_a_newcomer_s_small_change_comes_before_a_regular_s_and_an_edit_is_listed_once():
    steps = "The tower has 120 steps and {} windows. The cottage has {} rooms and a cellar."
    texts = [plus(STORM, steps.format(4, 5))] * 3
    texts += [plus(STORM.replace("1873", "1837"), steps.format(*counts)) for counts in ((4, 5), (6, 7))]
    summary = changes(*texts, base=2, users=["Keeper"] * 3 + ["192.0.2.7", "Keeper"], hours=48)
    assert [(item.revision, item.others) for item in summary.review] == [(4, 0), (5, 1)]


def test_a_change_that_was_undone_after_the_period_needs_no_look():
    summary = changes(plus(STORM), plus(STORM.replace("1873", "1870")), plus(STORM, PIER), end=1)
    assert (len(listed(summary)), summary.review) == (1, [])


def test_with_two_texts_the_change_is_known_and_its_editor_is_not():
    later = STORM.replace("1873", "1874")
    summary = changes(plus(STORM), plus(later), plus(later, PIER), unread=[2])
    assert told(summary) == [("reworded", later, []), ("added", PIER, [])]
    assert {msgspec.structs.astuple(one.unread) for one in [*listed(summary), *summary.review]} == {(1, 3)}
    assert (summary.complete, summary.review[0].revision) == (False, None)


def test_a_hidden_revision_shows_nothing_and_is_blamed_on_nobody():
    summary = changes(plus(STORM), None, plus(STORM, PIER), None, base=1)
    assert (summary.base.id, summary.end.id, told(summary), summary.complete) == (1, 3, [("added", PIER, [])], True)


def test_a_period_may_begin_with_the_page_or_hold_no_edit():
    assert {change.kind for change in listed(changes(LEAD, plus(STORM), base=-1))} == {"added"}
    empty = changes(LEAD, plus(STORM), base=1)
    assert (empty.edits, empty.sections, empty.end.id) == (0, [], 2)


@pytest.mark.parametrize("vandalism", ["Kevin Dobbs smells of fish lol", "Call me on +44 7700 900123 tonight."])
@pytest.mark.parametrize("period", [{"base": 1}, {"end": 1}])
def test_vandalism_at_either_end_is_folded_and_can_be_left_out(vandalism, period):
    summary = changes(
        plus(STORM), plus(STORM, vandalism), plus(STORM), users=["Keeper", "192.0.2.7", "Keeper"], **period
    )
    assert [change.folded for change in listed(summary)] == [True]
    assert vandalism[:10].encode() not in msgspec.json.encode(changes_without_folded(summary))


@pytest.mark.parametrize("period", [{"base": 1}, {"end": 1}])
def test_a_reverted_category_with_a_name_is_folded(period):
    summary = changes(plus(STORM), plus(STORM, "[[Category:Kevin Dobbs]]"), plus(STORM), **period)
    assert [(one.what, one.folded) for one in summary.markup] == [("category", True)]


def test_the_removal_of_accepted_text_with_a_name_is_not_folded():
    keeper = "Its first keeper was Thomas Ferreby, who served for thirty years."
    texts = [plus(keeper), plus(keeper, STORM), plus(STORM)]
    assert [change.folded for change in listed(changes(*texts, base=1, hours=1000))] == [False]


def test_the_holy_grail_from_january_2010(shared_data):
    summary = summarize_changes(shared_data / "histories/en-Holy_Grail.xml.xz", start="2010-01")
    kinds = Counter(change.kind for change in listed(summary))
    markup = Counter((one.what, one.kind) for one in summary.markup)
    assert (kinds["removed"], kinds["added"], markup["image", "removed"]) == (3, 0, 1)
    assert [one.text for one in summary.markup].count("citation needed") == 2
