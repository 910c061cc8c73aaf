import pytest

from gistmark.text.stop_words import stop_words
from gistmark.text.words import spans
from tests.history.building import LEAD, article, edit, plus, rows, summary_of, texts_of

SECTION = (
    "== Fog signal ==\n"
    "A steam foghorn was installed in 1902, after the wreck of the collier [[Northern Star]]. The foghorn could be "
    "heard across the bay, and the villagers sent a petition against it. An electric siren took its place in 1961."
)
BOX = "{{Infobox lighthouse\n| keeper = Ada Stone\n| visitors = %s\n| image_size = 200\n}}"
TABLE = '{| class="wikitable"\n|-\n| Ferries\n| %s\n|-\n| Trawlers || %s\n|}'


def test_a_section_is_labelled_by_its_heading_and_key_phrases():
    labels = edit("", SECTION).labels
    assert labels[0].text == "Fog signal"
    assert "steam foghorn" in texts_of(labels)
    assert sum(len(label.text.split()) for label in labels) <= 9
    for label in labels:
        assert label.text in label.context
        assert not {label.text.split()[0].lower(), label.text.split()[-1].lower()} & stop_words("en")


def test_a_short_sentence_stays_whole():
    assert texts_of(edit("", "The gallery is closed in high winds.").labels) == ["gallery is closed in high winds"]


def test_a_removal_is_labelled():
    [label] = edit("Puffins nest on the cliff.", "").labels
    assert (label.text, label.change, label.fate) == ("Puffins nest on the cliff", "removed", "extinct")


def test_a_tiny_change_takes_its_surroundings():
    [label] = edit("The last keeper was born in 1973.", "The last keeper was born in 1974.").labels
    assert (label.replaces, label.text, label.focus) == ("born in 1973", "born in 1974", "1974")


def test_a_negation_is_no_minor_change():
    [label] = edit("The tower is open to visitors.", "The tower is not open to visitors.").labels
    assert (label.text, label.focus) == ("tower is not open", "not")


@pytest.mark.parametrize(
    ("old", "new", "replaces", "text", "context"),
    [
        (BOX % "122,000", BOX % "24,000", "122,000", "24,000", "visitors"),
        (BOX % 5, (BOX % 5).replace("Stone", "Stowe"), "Ada Stone", "Ada Stowe", "keeper"),
        (TABLE % (12, 7), TABLE % (13, 7), "12", "13", "Ferries"),
        (TABLE % (12, 7), TABLE % (12, 70), "7", "70", "Trawlers"),
        ("{{Box\n|label2=Range\n|data2=20 km\n}}", "{{Box\n|label2=Range\n|data2=2 km\n}}", "20 km", "2 km", "Range"),
        ("[[File:A.jpg|thumb|May 1901]]", "[[File:A.jpg|thumb|May 1910]]", "May 1901", "May 1910", "caption"),
        ("{{Box\n| height = 31 m\n}}", "{{Box\n| height = 38 m\n}}", "31 m", "38 m", "height"),
        ("It is {{convert|31|m}} tall.", "It is {{convert|13|m}} tall.", "31 m tall", "13 m tall", "It is 13 m tall."),
        ("It weighs 1.5 tons.", "It weighs 15 tons.", "1.5 tons", "15 tons", "It weighs 15 tons."),
        ("It fell to -5 degrees.", "It fell to 5 degrees.", "-5 degrees", "5 degrees", "It fell to 5 degrees."),
        ("It faces Marden.", "It faces Marten.", "faces Marden", "faces Marten", "It faces Marten."),
    ],
)  # fmt: skip
def test_a_changed_fact_shows_as_old_and_new(old, new, replaces, text, context):
    row = edit(old, new)
    assert [(label.replaces, label.text, label.context) for label in row.labels] == [(replaces, text, context)]
    assert (row.kind, row.significant) == (None, True)


@pytest.mark.parametrize(
    ("old", "new", "shown"),
    [
        ("The keeper was convicted in May.", "The keeper was not convicted in May.", "not"),
        ("The keeper was never convicted.", "The keeper was convicted.", "never"),
        ("A ferry runs in summer.", "No ferry runs in summer.", "No"),
        ("The ferry can land here.", "The ferry can't land here.", "can't"),
        ("Visits rose after the war.", "Visits fell after the war.", "fell"),
        ("It was lit before the war.", "It was lit after the war.", "after"),
        ("The stairs are safe for all.", "The stairs are unsafe for all.", "unsafe"),
        ("The lens is typical of its day.", "The lens is atypical of its day.", "atypical"),
        ("The record is −5 °C here.", "The record is 5 °C here.", "5"),
        ("It has three lamps on top.", "It has four lamps on top.", "four"),
        ("The fare is $5 a head.", "The fare is £5 a head.", "£5"),
        ("The channel is <5 m deep.", "The channel is >5 m deep.", ">5"),
    ],
)
def test_a_reversed_claim_is_a_changed_fact(old, new, shown):
    row = edit(old, new)
    assert row.significant
    assert shown in row.labels[0].text.split()


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("The ferry does not land here.", "The ferry doesn't land here."),
        ("The stairs are not safe for all.", "The stairs are unsafe for all."),
        ("It has 3 lamps on top.", "It has three lamps on top."),
        ("Visits rose by 5% that year.", "Visits rose by 5 percent that year."),
        ("Large ships pass the tower.", "Big ships pass the tower."),
    ],
)
def test_the_same_claim_in_other_words_is_not_significant(old, new):
    assert not edit(old, new).significant


def test_a_label_shows_the_word_that_changed_even_if_it_is_a_stop_word():
    assert texts_of(edit("She sold property.", "She sold her property.").labels) == ["sold her property"]
    [label] = edit("It rises in the hills.", "The river rises in the hills.").labels
    assert (label.replaces, label.text) == ("It rises", "river rises")


def test_taking_out_repeated_sentences_is_a_removal():
    row = edit("A bell rang in fog. " * 11, "A bell rang in fog.")
    assert (row.kind, row.significant, [label.change for label in row.labels]) == (None, True, ["removed"])


def test_words_that_only_lose_a_capital_are_not_called_removed():
    old = "Two sheds were wrecked, and a painted window was shattered. Countless boats and nets were lost at sea."
    [label] = edit(old, "Two sheds were wrecked and countless boats and nets were lost at sea.").labels
    assert (label.change, label.text) == ("removed", "painted window was shattered")


@pytest.mark.parametrize(
    "new", ["It was not praised by the U.N.", "灯塔" * 3 + "建于很久以前" * 30, "Lamp-" * 40 + "post"]
)
def test_no_label_ends_inside_a_word(new):
    for label in edit("", new).labels:
        end = new.index(label.text) + len(label.text)
        assert end == len(new) or end in [stop for _, stop in spans(new)]
        assert not label.text.endswith(("U", "U.N"))


def test_a_changed_number_shows_beside_a_large_addition():
    labels = edit("It has 120 steps.", f"It has 210 steps.\n{SECTION}").labels
    assert ("120 steps", "210 steps") in [(label.replaces, label.text) for label in labels]


@pytest.mark.parametrize(
    ("old", "new", "kind", "detail"),
    [
        ("The lamp is bright.", "The Lamp is bright.", "minor", "spelling"),
        ("They recieve signals.", "They receive signals.", "minor", "spelling"),
        ("It warns the ship.", "It warns the ships.", "minor", "spelling"),
        ("It stands inthe bay.", "It stands in the bay.", "minor", "spelling"),
        ("It cost 12000 pounds.", "It cost 12,000 pounds.", "minor", "spelling"),
        ("It opened on May 17, 1874.", "It opened on 17 May 1874.", "minor", "spelling"),
        ("The lamp is bright.", "The '''lamp''' is bright.", "minor", "formatting"),
        ("The lamp is bright.", "The [[lamp]] is bright.", "minor", "links"),
        ("It is old.", "It is old.<ref>Survey of lights, 1990</ref>", "references", None),
        ("It is old.", "It is old.{{citation needed|date=May 2020}}", "minor", "templates"),
        ("[[File:Tower.jpg|thumb|The tower<ref>Survey</ref>]]", "", "minor", "files"),
        ("<gallery>\nA.jpg|Dawn\nB.jpg|Dusk\n</gallery>", "<gallery>\nA.jpg|Dawn\n</gallery>", "minor", "files"),
        ("It is the oldest tower here.", "It is the oldest\ntower here.", "minor", "formatting"),
        ("", "[[Category:Lighthouses]]", "minor", "categories"),
        ("", "[[fr:Phare]]", "minor", "languages"),
        ("", "[[File:Tower.jpg|thumb|The tower in 1901]]", "minor", "files"),
        (BOX % 5, (BOX % 5).replace("200", "250"), "minor", "templates"),
        ("Gulls nest here.\n\nSeals rest there.", "Seals rest there.\n\nGulls nest here.", "minor", "move"),
        ("Gulls nest here. Seals rest there.", "Seals rest there. Gulls nest here.", "minor", "move"),
    ],
)
def test_an_edit_without_prose_or_facts_gets_a_kind(old, new, kind, detail):
    row = edit(old, new)
    assert (row.kind, row.detail, row.labels, row.significant) == (kind, detail, [], False)


def test_a_change_of_meaning_is_no_respelling():
    assert edit("Landing there is legal.", "Landing there is illegal.").labels[0].focus == "illegal"


def test_splitting_a_sentence_labels_nothing_that_stayed():
    old = "The lantern was shipped from France in pieces and the keepers assembled it over one long winter."
    new = "The lantern was shipped from France in pieces. The keepers assembled it over one long winter."
    assert edit(old, new).labels == []


def test_commenting_out_a_paragraph_removes_it():
    [label] = edit("\nPuffins nest on the cliff.\n", "<!--\nPuffins nest on the cliff.\n-->").labels
    assert label.change == "removed"


@pytest.mark.parametrize(
    ("language", "old", "new", "replaces", "text"),
    [
        ("zh", "这座灯塔建于1874年。", "这座灯塔建于1875年。", "1874", "1875"),
        ("ru", "Маяк построен в 1874 году.", "Маяк построен в 1875 году.", "1874", "1875"),
        ("de", "Der Turm steht in Bremen.", "Der Turm steht in Hamburg.", "Bremen", "Hamburg"),
        ("fr", "Le phare domine la baie.", "Le phare domine la ville.", "baie", "ville"),
        (None, "Маякалъул борхалъи 31 метр буго.", "Маякалъул борхалъи 13 метр буго.", "31", "13"),
    ],
)
def test_any_language(language, old, new, replaces, text):
    [label] = rows(old, new, language=language)[1].labels
    assert (replaces in label.replaces, text in label.text, label.text in new) == (True, True, True)


def test_a_run_of_one_editor_is_labelled_by_its_net_change():
    texts = [plus("It has 100 steps."), plus("It has 150 steps.", "Draft words."), plus("It has 210 steps.")]
    [run] = summary_of(article(*texts, users=["editor_1", "editor_2", "editor_2"])).runs
    assert (run.user, run.revisions) == ("editor_2", [2, 3])
    assert [(label.replaces, label.text) for label in run.labels] == [("100 steps", "210 steps")]


def test_restoring_a_blanked_page_names_no_section():
    page = plus(SECTION)
    assert [row.section for row in rows(page, "", page)] == [None, None, None]


def test_a_blanking_has_a_kind_and_no_label():
    row = rows(LEAD, "", LEAD)[1]
    assert (row.kind, row.labels) == ("blanking", [])


@pytest.mark.parametrize(
    ("old", "new", "replaces", "text"),
    [
        ("It has 2 lamps (oil wick).", "It has 3 lights (gas wick).", "2 lamps (oil wick)", "3 lights (gas wick)"),
        ("It is a well-lit tower.", "It is a well-built tower.", "well-lit tower", "well-built tower"),
        ("It opens at 10:30 daily.", "It opens at 10:45 daily.", "10:30 daily", "10:45 daily"),
        ("Boats leave the pier.", "Boats leave Marden quay.", "leave the pier", "leave Marden quay"),
    ],
)  # fmt: skip
def test_both_sides_of_a_change_have_clean_edges(old, new, replaces, text):
    assert [(label.replaces, label.text) for label in edit(old, new).labels] == [(replaces, text)]


def test_a_key_phrase_is_no_fragment_and_not_the_title():
    prose = (
        "Harbour Light is often in the news. Pilotage refers to all that is done there by those who are on the water. "
        "Surveys seem to be few, and dredging permits based on them are now very much out of date."
    )
    labels = texts_of(edit("", prose).labels)
    assert labels
    assert "Harbour Light" not in labels
    assert not any(label.endswith(("refers", "seem", "based")) for label in labels)


def test_an_elided_article_starts_no_phrase():
    [label] = rows("Le phare est haut.", "Le phare est haut. L’écluse d’un canal.", language="fr")[1].labels
    assert label.text == "écluse d’un canal"


@pytest.mark.parametrize("broken", ["news|url=http://example.org/a|title=Storm", "Tides|last=Stone|year=1990}}</ref>"])
def test_the_fields_of_a_broken_citation_are_no_words(broken):
    assert edit("It is old.", f"It is old. {broken}").labels == []
