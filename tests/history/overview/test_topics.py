import subprocess
import sys

from tests.history.building import LEAD, article, plus, summary_of, texts_of

HORN = "A steam foghorn was installed after the wreck of the Northern Star."
GARDEN = "The walled garden supplies the village market."


def test_a_period_has_the_topics_of_the_text_that_it_worked_on():
    source = article(LEAD, plus(HORN), plus(HORN, GARDEN), plus(HORN.replace("steam", "diesel"), GARDEN), hours=999)
    garden, horn = (texts_of(summary_of(source, start=at, end=at, topics=True).popular) for at in (3, 4))
    assert "village market" in garden
    assert not {"whale oil", "Northern Star"} & set(garden)
    assert "diesel foghorn" in horn
    assert "village market" not in horn


def test_a_surviving_topic_quotes_only_wording_that_still_stands():
    def surviving(*later):
        source = article(LEAD, plus("It has a [[steam foghorn]]."), *map(plus, later), hours=999)
        return texts_of(summary_of(source, start=2, end=2, topics=True).surviving)

    assert surviving() == ["steam foghorn"]
    assert surviving("It has a [[steam]] driven [[foghorn]].") == []


def test_a_unit_or_a_time_zone_is_no_topic():
    wreck = "The steam foghorn sounded at 3:30 p.m. EDT (19:30 UTC) and was heard for 12 furlongs."
    topics = texts_of(summary_of(article(LEAD, plus(wreck), hours=999), start=2, end=2, topics=True).popular)
    assert "steam foghorn" in topics
    assert not {"EDT", "UTC", "furlongs"} & set(topics)


def test_a_trial_edit_is_no_topic():
    summary = summary_of(
        article(LEAD, plus("test test"), plus("test test", HORN), plus(GARDEN), hours=999), topics=True
    )
    assert summary.popular
    assert "test test" not in texts_of(summary.popular + summary.surviving + summary.extinct)


def test_the_papers_methods_take_their_topics_from_lda():
    summary = summary_of(article(LEAD, plus(HORN)), "supergram", topics=True)
    assert "granite" in texts_of(summary.popular)
    assert not any(row.topics for row in summary.revisions)


def test_the_default_does_not_import_gensim():
    program = (
        "import sys; from tests.history.building import *; summary_of(article(LEAD, plus('Gulls nest.')), topics=True);"
        "sys.exit('gensim' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", program], check=False).returncode == 0
