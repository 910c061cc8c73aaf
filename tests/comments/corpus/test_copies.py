import pytest

from gistmark.comments.corpus.copies import merge_copies
from gistmark.comments.thread import Comment
from tests.comments.threads import BATTERY, REVIEW, corpus_of, summary_of

TEXT = BATTERY[0]


def kept(*items):
    return [comment.id for comment in merge_copies(corpus_of(*items)).comments]


@pytest.mark.parametrize(
    "copy",
    [TEXT, TEXT.upper(), f"{TEXT} 😂😂", f"Wow, {TEXT} So true", TEXT.replace("nine", "ten"), TEXT.replace("e", "𝐞")],
)
def test_a_disguised_copy_is_credited_to_the_earliest_writer(copy):
    late, early = Comment("bot", copy, time="2024-05-02"), Comment("writer", TEXT, time="2024-05-01")
    assert kept(late, early) == ["writer"]


def test_a_denial_is_no_copy():
    assert len(kept(TEXT, TEXT.replace("which is", "which is not"))) == 2


def test_a_flood_of_copies_changes_no_pick_and_swells_no_theme():
    calm = summary_of(*REVIEW, k=10)
    flooded = summary_of(*REVIEW, *(f"{BATTERY[3]} {number}" for number in range(200)), k=10)
    assert flooded.picks == calm.picks
    assert flooded.themes[:-1] == calm.themes[:-1]
    assert len(flooded.themes[-1].members) == len(calm.themes[-1].members) + 200


def test_people_who_write_the_same_few_words_count_once_each():
    writers = ["reader_1", "reader_2", "reader_2", "reader_1", "reader_3"]
    summary = summary_of(*(Comment(str(at), "Great hinge!", author=name) for at, name in enumerate(writers)))
    assert [(pick.id, pick.speaks_for) for pick in summary.picks] == [("0", ["1", "4"])]


@pytest.mark.parametrize(
    "disguise",
    [
        lambda text: text.translate(str.maketrans("aeoc", "аеос")),
        lambda text: text.translate(str.maketrans("oT", "οΤ")),
        lambda text: f"\u202e{text[::-1]}",
        lambda text: f"{text[:20]}\u202e{text[20:50][::-1]}\u202c{text[50:]}",
    ],
)
def test_a_copy_that_only_looks_the_same_is_the_copy_wherever_it_is_listed(disguise):
    assert kept(Comment("bot", disguise(TEXT)), Comment("writer", TEXT)) == ["writer"]


def test_latin_letters_in_a_russian_copy_are_seen_through():
    text = "Батарея держит заряд весь день, хотя зарядка сильно греется при закрытой крышке."
    assert kept(Comment("writer", text), Comment("bot", text.translate(str.maketrans("аео", "aeo")))) == ["writer"]


def test_people_who_ask_one_question_in_the_same_words_all_count():
    asked = "What is the name of the song that plays at the very end?"
    corpus = merge_copies(corpus_of(*(Comment(str(at), asked, author=f"viewer {at % 4}") for at in range(6))))
    assert [comment.id for comment in corpus.voices([0])] == ["0", "1", "2", "3"]
