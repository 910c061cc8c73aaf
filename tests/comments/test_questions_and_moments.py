import pytest

from gistmark.comments.corpus.timestamps import timestamps
from gistmark.comments.thread import Comment
from tests.comments.threads import REVIEW, summary_of

ASKED = ["Nice review. Does it run Linux?", "can anyone say if it runs linux", "Will Linux run on this??"]


def asking(**fields):
    return [Comment(f"q{at}", text, **fields) for at, text in enumerate(ASKED)]


def test_repeated_questions_are_grouped_and_single_ones_left_out():
    (question,) = summary_of(*REVIEW, *asking(), "Is the hinge metal?", "Really?", "Really??").questions
    assert sorted(question.members) == ["q0", "q1", "q2"]
    assert question.text in ASKED[int(question.id[1])]
    assert "review" not in question.text


def test_one_person_asking_thrice_is_not_many():
    assert [len(each.members) for each in summary_of(*REVIEW, *asking(author="reader_1")).questions] == [1]


def test_people_who_ask_in_the_same_words_all_count():
    same = [Comment(f"q{at}", "What is the name of the song at the end?", author=f"reader_{at}") for at in range(7)]
    assert [len(each.members) for each in summary_of(*REVIEW, *same).questions] == [7]


def test_different_questions_in_one_form_stay_apart():
    texts = [f"{form} have {thing}?" for form in ("Does it", "So does it") for thing in ("a camera", "bluetooth")]
    groups = sorted(sorted(each.members) for each in summary_of(*texts, *REVIEW).questions)
    assert groups == [["c0", "c2"], ["c1", "c3"]]


def test_with_none_repeated_the_single_ones_are_listed_most_liked_first():
    singles = [Comment("a", "Is the hinge made of metal?", likes=1), Comment("b", "Can it drive two screens?", likes=9)]
    assert [each.id for each in summary_of(*REVIEW, *singles, "Really?").questions] == ["b", "a"]


@pytest.mark.parametrize("reply", ["❤️", "<3", "Thank you!"])
def test_a_heart_is_no_answer(reply):
    heart = Comment("a", reply, parent="q0", by_creator=True)
    assert summary_of(*asking(all_replies_read=True), heart).questions[0].answered is False


def test_echoing_the_title_is_no_question():
    echoes = ["Will you still love me tomorrow?", "will you still love me tomorrow??", "So, will you still love me?"]
    assert summary_of(*echoes, title="Will You Still Love Me Tomorrow? (live)").questions == []


def test_unanswered_only_where_all_replies_were_read():
    assert summary_of(*asking()).questions[0].answered is None
    assert summary_of(*asking(all_replies_read=True)).questions[0].answered is False


def test_the_creators_reply_at_any_depth_answers():
    replies = [Comment("r", "Same here", parent="q1"), Comment("a", "It does.", parent="r", by_creator=True)]
    assert summary_of(*asking(), *replies).questions[0].answered is True


@pytest.mark.parametrize(
    ("text", "seconds"),
    [("at 1:05!", [65]), ("1:02:03", [3723]), ("ここ2：30が好き", [150]), ("10:30 pm", []), ("a 16:10 ratio", [])],
)
def test_timestamps(text, seconds):
    assert timestamps(text) == seconds


def test_nearby_times_are_one_moment_and_an_index_is_none():
    texts = ["2:10 the hinge snaps", "2:11 that hinge, ouch", "2:10", "7:00 a cat", "0:00 a 2:10 b 7:00 c"]
    (moment,) = summary_of(*texts).moments
    assert (moment.seconds, moment.members) == (130, ["c0", "c1", "c2"])
    assert moment.label in ("the hinge snaps", "that hinge, ouch")
    assert summary_of(*texts, url="https://news.example/story").moments == []
