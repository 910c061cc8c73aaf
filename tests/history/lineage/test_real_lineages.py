"""Answers that were checked against the diffs of real articles."""

import pytest

from gistmark.history.summarize import analyse, summarize
from gistmark.jobs.history.library import read_article


@pytest.fixture
def analysed(shared_data):
    return lambda name: analyse(read_article(next((shared_data / "histories").glob(f"*{name}*"))))


def test_a_war_counts_every_turn_and_a_phrase_stands_in_references(analysed):
    analysis = analysed("Kosovo_declaration")
    days = [row.id for row in analysis.rows if "2008-04-09" <= row.time < "2008-04-12"]
    [war] = summarize(analysis, days[0], days[-1], topics=False).wars
    assert (war.came, war.went, len(war.added_by), len(war.removed_by)) == (6, 6, 1, 1)
    found = analysis.finder.find("Associated Press")
    assert (found.stands, found.places, found.written.time[:10]) == (True, ["reference"], "2008-02-16")


def test_a_reworded_sentence_has_its_first_writer_and_a_revert_restores(analysed):
    analysis = analysed("Rio_Grande")
    sentences = (sentence for line in analysis.graph.lineage.lines(-1) for sentence in line.sentences)
    found = analysis.finder.find(next(sentence.text for sentence in sentences if "rises" in sentence.keys))
    assert (found.written.time[:4], found.reworded[-1].time[:4]) == ("2002", "2007")
    [label] = next(row.labels for row in analysis.rows if row.id == 102428207)
    assert label.restored


def test_a_topic_has_finds_date_and_a_gone_war_says_how_it_ended(analysed):
    analysis = analysed("Holy_Grail")
    summary = summarize(analysis)
    assert analysis.finder.find("Joseph of Arimathea").written.time[:4] == "2002"
    for topic in summary.surviving[:10]:
        assert topic.added_by == analysis.finder.find(topic.text).written.revision
    assert all(war.settled for war in summary.wars if war.stands == "neither" and war.turns[-1].change == "added")


@pytest.mark.parametrize(("name", "revision"), [("Beaudet", 179886647), ("tornado", 600600912)])
def test_regrouping_and_templates_end_no_label(analysed, name, revision):
    added = [label for row in analysed(name).rows for label in row.labels if label.change == "added"]
    assert [label.text for label in added if label.removed_by == revision] == []
