"""What holds for any history: the features agree, some edits change no origin, and ranges hold the truth."""

from hypothesis import given, settings
from hypothesis import strategies as st

from gistmark.history.lineage.authors import authors_of
from gistmark.history.lineage.find import find
from gistmark.history.summarize import analyse, summarize
from tests.history.building import LEAD, article, plus

SENTENCES = [
    "Puffins nest along steep chalk cliffs.",
    "Grey seals gather beside weedy rocks.",
    "Storms flooded both cellars during 1871.",
    "Brass bells warned passing herring fleets.",
]
REWORDED = [SENTENCES[0].replace("steep", "sheer"), SENTENCES[2].replace("1871", "1874")]
USERS = ["Alder", "Birch", "Cedar"]


def pages(*choices):
    """Each sentence is absent, or there in one of its wordings; in any order, as one paragraph or several."""
    chosen = st.tuples(*[st.sampled_from([None, *wordings]) for wordings in choices])
    ordered = chosen.map(lambda some: list(filter(None, some))).flatmap(st.permutations)
    return st.builds(lambda some, joint: plus(joint.join(some)), ordered, st.sampled_from([" ", "\n\n"]))


PLAIN = pages(*[[sentence] for sentence in SENTENCES])
EDITED = pages([SENTENCES[0], REWORDED[0]], [SENTENCES[1]], [SENTENCES[2], REWORDED[1]], [SENTENCES[3]])
seeded = settings(derandomize=True, max_examples=60, deadline=None)


def histories(page):
    return st.lists(st.one_of(page, page, page, st.just("")), min_size=2, max_size=9)


def by_three_editors(texts):
    return article(*texts, users=[USERS[at % 3] for at in range(len(texts))], hours=2)


def origins(*texts):
    sentences = authors_of(article(*texts)).sentences
    words = [(word, part.revision) for it in sentences for part in it.parts for word in part.text.lower().split()]
    return sorted(words)


@seeded
@given(histories(EDITED))
def test_find_agrees_with_the_labels_and_the_topics(texts):
    analysis = analyse(by_three_editors(texts))
    summary = summarize(analysis)
    for row in summary.revisions:
        for label in row.labels:
            found = analysis.finder.find(label.text)
            changes = {(sighting.revision, sighting.change) for sighting in found.sightings}
            assert (label.fate == "surviving") == found.stands
            if not (label.focus or label.replaces):
                assert label.added_by == found.written.revision
            assert (row.id, label.change) in changes
            assert label.removed_by is None or (label.removed_by, "removed") in changes
    for topic in summary.surviving + summary.extinct:
        assert topic.added_by == analysis.finder.find(topic.text).written.revision


@seeded
@given(histories(EDITED))
def test_find_agrees_with_the_authors(texts):
    source = by_three_editors(texts)
    for sentence in authors_of(source).sentences[-4:]:
        found = find(source, sentence.text)
        credited = {it.revision for it in [found.written, *found.reworded]}
        assert found.stands
        assert found.written.revision in {part.revision for part in sentence.parts}
        assert {part.revision for part in sentence.parts if part.revision >= found.written.revision} <= credited


@seeded
@given(st.lists(PLAIN, min_size=2, max_size=3), st.integers(2, 4))
def test_find_agrees_with_the_wars(sides, rounds):
    texts = [LEAD, *sides * rounds]
    analysis = analyse(article(*texts, users=["Alder", *USERS[: len(sides)] * rounds], hours=2))
    summary = summarize(analysis)
    for war in summary.wars + summary.vandalism:
        found = analysis.finder.find(war.text)
        assert {(turn.revision, turn.change) for turn in war.turns} <= {
            (it.revision, it.change) for it in found.sightings
        }
        assert (war.stands == "text") == found.stands
        assert abs(war.came - war.went) <= 1
        assert (war.turns[-1].change == "added") == (found.stands != bool(war.settled))


@seeded
@given(histories(EDITED), EDITED, st.data())
def test_moving_reformatting_and_blanking_change_no_origin(texts, last, data):
    before = origins(*texts, last)
    moved = "\n\n".join(data.draw(st.permutations(last.split("\n\n"))))
    formatted = last.replace("seals", "[[Seal|seals]]").replace("Brass", "''BRASS''").replace(". ", ".\n* ")
    assert origins(*texts, last, moved) == before
    assert origins(*texts, last, formatted) == before
    assert origins(*texts, last, "", last) == before
    assert origins(*texts, last, "Nothing to see.", moved, formatted) == before


@seeded
@given(histories(PLAIN), st.sets(st.integers(0, 7)))
def test_a_partly_read_history_gives_ranges_that_hold_the_truth(texts, unread):
    whole, part = by_three_editors([*texts, plus(*SENTENCES)]), by_three_editors([*texts, plus(*SENTENCES)])
    for revision in (revision for at, revision in enumerate(part.revisions[:-1]) if at in unread):
        revision.lines = None
    for sentence in SENTENCES:
        true, seen = find(whole, sentence), find(part, sentence)
        assert seen.written.earliest <= true.written.time <= seen.written.time
        assert not seen.written.exact or seen.written == true.written
        for sighting in seen.sightings:
            assert any(
                it.change == sighting.change and sighting.earliest <= it.time <= sighting.time for it in true.sightings
            )
    true, seen = authors_of(whole), authors_of(part)
    times, ranges = ({it.revision: it for it in authors.revisions} for authors in (true, seen))
    for known, guessed in zip(true.sentences, seen.sentences, strict=True):
        guess = ranges[guessed.parts[0].revision]
        assert guess.earliest <= times[known.parts[0].revision].time <= guess.time
