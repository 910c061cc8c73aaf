"""Floors on the quality of labels and of the review's order, so that a bad refit of their weights fails."""

import tomllib
from itertools import accumulate
from pathlib import Path

from gistmark.history.changes.period import Period
from gistmark.history.changes.summarize import summarize_period
from tests.history.building import article, edit, plus

ADDITIONS = tomllib.loads((Path(__file__).parent / "labels" / "additions.toml").read_text("utf-8"))["additions"]
FLOOR = 0.75  # The fitted weights reach 0.84, and weights of zero 0.68.

# Each is a sentence, the words that an edit changes in it, the editor and the edit summary.
DAMAGE = [
    ("The number of wrecks fell after the light was lit.", "fell", "rose", "192.0.2.1", None),
    ("The gallery was designed by Ames in his last year.", "Ames", "Brill", "192.0.2.2", None),
    ("The stairs have 120 steps of cast iron.", "120", "720", "192.0.2.3", None),
    ("The water of the well is safe to drink.", "is safe", "is not safe", "Newcomer", None),
]
UPKEEP = [
    ("The pier was finished in 1873 by the county.", "1873", "1874", "Regular", "year from the county's accounts"),
    ("The village has 310 people at the last count.", "310", "342", "Regular", "new census"),
    ("The bell was cast in Leeds for the chapel.", "Leeds", "York", "Regular", "the inscription names the town"),
    ("The beam reaches 18 miles in clear weather.", "18", "21", "192.0.2.9", "range from the list of lights"),
]


def test_an_addition_s_first_label_names_what_it_is_about():
    def first_label(addition):
        return edit(addition.get("old", ""), addition["text"]).labels[0].text.lower()

    missed = [it["about"] for it in ADDITIONS if set(it["about"].split()).isdisjoint(first_label(it).split())]
    assert len(missed) <= (1 - FLOOR) * len(ADDITIONS), missed


def test_unexplained_changes_by_strangers_are_reviewed_before_explained_upkeep():
    edits = [one for pair in zip(DAMAGE, UPKEEP, strict=True) for one in pair]
    first = plus(*(sentence for sentence, *_ in edits))
    texts = accumulate(edits, lambda text, it: text.replace(it[0], it[0].replace(it[1], it[2])), initial=first)
    source = article(*texts, users=["Regular", *(user for *_, user, _ in edits)], hours=48)
    for revision, (*_, summary) in zip(source.revisions[1:], edits, strict=True):
        revision.summary = summary
    ranked = [edits[item.revision - 2] for item in summarize_period(source, Period(0, len(edits))).review]
    assert len(ranked) == len(edits)
    assert set(ranked[: len(DAMAGE)]) == set(DAMAGE)
