"""Points, and floors on their quality that a bad refit would fall through."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.cluster.hierarchy import fcluster, linkage

from gistmark.comments.points.linkage import agglomerate, average_link
from gistmark.comments.summarize import summarize
from gistmark.comments.thread import Comment
from tests.comments.threads import BIKE, BREAD, assert_above_the_floors, invented_words, summary_of, varied

BIKE_TEXTS = [comment.text for comment in BIKE.thread.comments]


def points_of(summary):
    return [theme for theme in summary.themes if not theme.rest]


def point_on(word, summary):
    (point,) = (point for point in points_of(summary) if word in point.label.lower())
    return point


@pytest.mark.parametrize("labelled", [BIKE, BREAD], ids=lambda labelled: labelled.name)
def test_quality_on_words_alone(labelled):
    assert_above_the_floors(labelled, None)


def test_a_label_is_verbatim_from_the_lead_which_comes_first():
    for point in points_of(summarize(BIKE.thread, 5, "auto", None)):
        assert point.members[0] == point.lead
        assert point.label in point.lead  # These comments' ids are their texts.


def test_a_much_liked_wording_names_its_point():
    plain = point_on("music", summary_of(*BIKE.thread.comments))
    liked = plain.members[1]
    comments = [Comment(text, text, likes=900 if text == liked else 1) for text in BIKE_TEXTS]
    assert point_on("music", summary_of(*comments)).lead == liked


def test_opposite_views_are_two_points_that_name_each_other_and_both_get_a_pick():
    summary = summarize(BIKE.thread, 5, "auto", None)
    one, other = (point for point in points_of(summary) if point.opposes is not None)
    assert (one.opposes, other.opposes) == (other.id, one.id)
    assert {frozenset(one.members), frozenset(other.members)} == {
        frozenset(BIKE.points[at]["members"]) for at in (4, 5)
    }
    assert {one.id, other.id} <= {pick.theme for pick in summary.picks}


def test_people_are_counted_and_not_posts():
    comments = [
        Comment(text, text, author="reader_1" if "loud music" in text else text, likes=2) for text in BIKE_TEXTS
    ]
    point = point_on("music", summary_of(*comments))
    size = len(point.members)
    assert (point.people, point.likes) == (size - 1, 2 * size)
    alone = [Comment(text, text, author="reader_1" if "music" in text.lower() else text) for text in BIKE_TEXTS]
    assert not any("music" in point.label.lower() for point in points_of(summary_of(*alone)))


def test_the_rest_says_what_it_consists_of():
    rest = summary_of(*BIKE.thread.comments, Comment("reply", "Tandems are hard work", parent="lol")).themes[-1]
    parts = {part.kind: part.members for part in rest.parts}
    assert sorted(member for members in parts.values() for member in members) == sorted(rest.members)
    assert (parts["replies"], len(parts["spam"]), rest.parts[-1].kind) == (["reply"], 2, "other")
    assert "haha the pigeon" in parts["jokes"]


def test_a_problem_that_ten_in_five_thousand_report_appears():
    reports = [
        "The subtitles are out of sync.", "Subtitles out of sync for anyone else?",
        "the subtitles lag behind the voice", "subtitles not in sync here",
        "Your subtitles are out of sync after the intro", "I can't follow, the subtitles are not in sync",
        "Subtitles are broken, way out of sync", "Please fix the subtitles, they are out of sync",
        "Problem: subtitles out of sync by five seconds", "The English subtitles lag badly",
    ]  # fmt: skip
    point = point_on("subtitles", summary_of(*invented_words(4990), *reports))
    assert point.kind == "problem"
    assert 6 <= point.people <= 10


def test_a_catchphrase_is_a_point_and_is_named_in_somebodys_own_words():
    catchphrase = "the seagull took my sandwich and flew over the harbour wall with it"
    endings = [
        "classic moment right there", "best line ever spoken", "rewound that bit twice", "new ringtone sorted now",
        "needs printing on shirts", "my kids keep shouting", "poetry pure and simple", "still giggling days later",
    ]  # fmt: skip
    own_words = "That seagull flew off over the harbour with his sandwich."
    repeated = [f"{catchphrase}, {ending}" for ending in endings]
    point = point_on("seagull", summary_of(*varied("battery", 200), *repeated, own_words))
    assert point.label == own_words
    assert point.people > len(repeated) / 2


def test_an_attack_never_names_a_point():
    attacks = [f"You are an idiot about the saddle {more}" for more in ("height", "width", "post", "clamp", "cover")]
    assert not any("idiot" in point.label for point in points_of(summary_of(*BIKE_TEXTS, *attacks)))


def test_a_pick_does_not_speak_for_a_denial():
    summary = summary_of(*BIKE.thread.comments, Comment("denial", "The hinge on mine never cracked."), k=15)
    assert not any("denial" in pick.speaks_for for pick in summary.picks)


@given(seed=st.integers(0, 10_000), count=st.integers(2, 30))
def test_joining_in_rounds_gives_the_groups_of_average_link(seed, count):
    upper = np.triu(np.random.default_rng(seed).random((count, count)), 1)
    ours = agglomerate(upper + upper.T, np.arange(count), average_link, 0.55)
    scipys = fcluster(linkage(1 - upper[np.triu_indices(count, 1)], "average"), 0.45, "distance")
    assert ((ours[:, None] == ours) == (scipys[:, None] == scipys)).all()
