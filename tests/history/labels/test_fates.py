from tests.history.building import LEAD, article, plus, rows, summary_of, texts_of

PUFFINS = "Puffins nest on the cliff."
SEALS = "Seals rest on the rocks."
HOUR = 3600


def test_an_extinct_phrase_names_its_remover_and_its_life():
    history = rows(LEAD, plus(PUFFINS), plus(f"{PUFFINS} {SEALS}"), plus(SEALS))
    [added], [removed] = history[1].labels, history[3].labels
    assert (added.fate, added.added_by, added.removed_by, added.lived) == ("extinct", 2, 4, 2 * HOUR)
    assert (removed.fate, removed.added_by, removed.removed_by, removed.lived) == ("extinct", 2, 4, 2 * HOUR)


def test_a_phrase_survives_new_markup_case_and_place():
    history = rows(LEAD, plus(PUFFINS), f"Many [[puffin]]s ''nest'' on the Cliff.\n{LEAD}")
    assert [(label.fate, label.removed_by) for label in history[1].labels] == [("surviving", None)]


def test_a_reverted_blanking_ends_no_life():
    history = rows(LEAD, plus(PUFFINS), "", plus(PUFFINS), plus(PUFFINS, SEALS), plus(SEALS))
    assert history[1].labels[0].removed_by == 6


def test_a_phrase_lives_while_any_line_has_it():
    history = rows(LEAD, plus(PUFFINS), plus(PUFFINS, f"{SEALS} {PUFFINS}"), plus(f"{SEALS} {PUFFINS}"), plus(SEALS))
    assert history[1].labels[0].removed_by == 5


def test_a_removal_that_was_reverted_is_of_a_surviving_phrase():
    [label] = rows(plus(PUFFINS), LEAD, plus(PUFFINS))[1].labels
    assert (label.change, label.fate, label.added_by) == ("removed", "surviving", 1)


def test_a_number_in_prose_does_not_keep_a_fields_value_alive():
    box = "{{Box\n| steps = %d\n}}\nIt has 12 windows."
    assert rows(box % 11, box % 12, box % 13)[1].labels[0].fate == "extinct"


def test_the_remover_is_unknown_behind_a_hidden_revision():
    [label] = rows(LEAD, plus(PUFFINS), None, plus(SEALS))[1].labels
    assert (label.fate, label.removed_by, label.lived) == ("extinct", None, None)


def test_topics_are_split_by_fate():
    summary = summary_of(article(LEAD, plus(PUFFINS), plus(PUFFINS, SEALS), plus(SEALS), hours=200), topics=True)
    assert "Seals rest on the rocks" in texts_of(summary.surviving)
    assert texts_of(summary.extinct) == ["Puffins nest on the cliff"]
    popular = texts_of(summary.popular)
    assert {"granite", "northern coast"} <= set(popular)
    assert not {"Harbour Light", "coast", "guides"} & set(popular)
    weights = [topic.weight for topic in summary.popular]
    assert weights == sorted(weights, reverse=True)


def test_topics_are_links_and_phrases_before_headings_and_bare_values():
    section = (
        "== Optics ==\nThe lantern holds a rotating [[prism lens]] that floats on a [[mercury trough]]. Twice a night "
        "the keeper had to climb up there and wind it, or else it would have come to a stop."
    )
    summary = summary_of(article(LEAD, plus(section, "{{Box\n| lit = 1871\n}}"), plus(section)), start=2)
    assert set(texts_of(summary.surviving)[:2]) == {"prism lens", "mercury trough"}
    assert summary.extinct == []


def test_a_list_that_is_regrouped_by_year_keeps_its_works():
    works = ["Salt Songs", "Winter Ferries", "Keepers Remembered"]
    listed = [plus("\n".join(f"* 2019 {work}" for work in works[:count])) for count in (1, 2, 3)]
    history = rows(LEAD, *listed, plus("* 2019\n" + "\n".join(f"** {work}" for work in works)))
    assert [(label.fate, label.added_by) for row in history[1:4] for label in row.labels] == [
        ("surviving", revision) for revision in (2, 3, 4)
    ]


def test_a_link_that_is_put_in_a_template_survives():
    link, template = (
        "* [https://video.example/1 Video of the storm damage]",
        "* {{YouTube|1|Video of the storm damage}}",
    )
    assert {label.fate for label in rows(LEAD, plus(link), plus(template))[1].labels} == {"surviving"}


def test_restored_words_keep_their_first_author():
    [label] = rows(LEAD, plus(PUFFINS), LEAD, plus(PUFFINS))[3].labels
    assert (label.change, label.restored, label.added_by, label.fate) == ("added", True, 2, "surviving")


def test_a_life_counts_only_the_time_that_the_words_stood():
    history = rows(LEAD, plus(PUFFINS), LEAD, plus(SEALS), plus(SEALS, PUFFINS), plus(SEALS))
    assert [(history[at].labels[0].removed_by, history[at].labels[0].lived) for at in (1, 4)] == [
        (3, HOUR),
        (6, 2 * HOUR),
    ]


def test_changing_one_word_of_a_phrase_rewords_it():
    sentence = "Grey puffins nest on steep chalk cliffs."
    [label] = rows(LEAD, plus(sentence), plus(sentence.replace("chalk", "granite")))[1].labels
    assert (label.fate, label.removed_by, label.reworded) == ("extinct", 3, True)


def test_the_same_words_at_another_place_are_told_from_a_labels_own():
    [label] = rows(LEAD, plus("== Whale oil =="), LEAD)[1].labels
    assert (label.fate, label.elsewhere, label.removed_by) == ("surviving", True, 3)


def test_a_single_word_is_not_called_gone_while_it_stands_elsewhere():
    [label] = rows(LEAD, plus("== Granite =="), LEAD)[1].labels
    assert (label.text, label.fate, label.elsewhere, label.removed_by) == ("Granite", "surviving", True, 3)


def test_a_label_whose_surroundings_changed_was_reworded():
    texts = [plus(f"The {who} was lit in {year}.") for who, year in (("lamp", 1873), ("lamp", 1874))]
    [label] = rows(*texts, texts[1].replace("lit in", "kindled in"))[1].labels
    assert (label.text, label.fate, label.removed_by, label.reworded) == ("lit in 1874", "extinct", 3, True)
