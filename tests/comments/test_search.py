import pytest
from hypothesis import given
from hypothesis import strategies as st

from gistmark.comments.search import SearchIndex
from gistmark.comments.thread import Comment
from tests.comments.threads import REVIEW, comments_of


def found(query, *items, filters=()):
    return [each.text for each in SearchIndex(comments_of(*items), None).search(query, filters).by_words]


@pytest.mark.parametrize(
    ("query", "wanted", "unwanted"),
    [
        ("ART", "This is an artist's view", "This is the start"),
        ("batteries", "The battery is flat", "The batter is flat"),
        ("battery", "The batteries are flat", "The batter is flat"),
        ("switch off", "Give it an off switch", "Give it a switch"),
        ('"off switch"', "Give it an off\nswitch", "Just switch it off"),
        ("cafe", "Un café, por favor", "Un té, por favor"),
        ("don't", "I don’t mind it", "I do mind it"),
        ("ПАРОМ", "Этот паром опаздывает", "Этот поезд опаздывает"),
        ("电池续航", "这个电池的续航很好", "这个电池很重"),
        ("可愛い", "本当に可愛いですね", "本当に上手ですね"),
        ("แบตเตอรี่", "แบตเตอรี่หมดเร็ว", "หน้าจอสวย"),
        ("كتاب", "هذا الكِتاب جميل", "هذا البيت جميل"),
        ("배터리", "배터리가 오래 가요", "화면이 커요"),
        ("c++", "I prefer C++ to it", "I prefer C to it"),
        ("2:35", "See 2:35", "See 12:35"),
        ("😂", "so true😂", "so true"),
        ("(a", "one (a thing", "one a thing"),
    ],
)
def test_words_are_found_in_any_script_and_form(query, wanted, unwanted):
    assert found(query, unwanted, wanted) == [wanted]


def test_the_phrase_as_typed_comes_first_and_then_the_most_liked():
    thread = [
        Comment("1", "switch it off", likes=9),
        Comment("2", "off switch"),
        Comment("3", "an off switch", likes=1),
    ]
    assert found("off switch", *thread) == ["an off switch", "off switch", "switch it off"]


def test_filters_narrow_the_search_and_work_without_a_query():
    thread = [Comment("1", "Fixed at 2:35", by_creator=True), "What is at 2:35? Odd.", "> Why?\nBecause.", "a.b/c?d=1"]
    assert found("", *thread, filters=["questions"]) == [thread[1]]
    assert found("at", *thread, filters=["timestamps", "creator"]) == ["Fixed at 2:35"]


@given(st.sampled_from(REVIEW), st.text(max_size=8))
def test_a_comment_finds_itself_and_more_words_never_find_more(text, extra):
    assert text in found(text, *REVIEW)
    assert set(found(f"{text} {extra}", *REVIEW)) <= set(found(text, *REVIEW))
