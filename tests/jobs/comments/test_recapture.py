"""Telling a deleted comment from one that the page has only unloaded."""

import pytest

from gistmark.comments.thread import Comment, Thread
from gistmark.jobs.comments.recapture import merge
from gistmark.sources.pages import ExtractedPage


def showing(comments, **facts):
    return ExtractedPage(Thread(comments), {}, None, None, False, **facts)


def after(before, now, known=None, **facts):
    """Each letter is a comment."""
    comments = [[Comment(name, f"Words {name}") for name in names] for names in (known or before, now)]
    return "".join(comment.id for comment in merge(comments[0], list(before), showing(comments[1], **facts)))


def test_a_comment_seen_again_is_updated_and_loses_nothing():
    known = [Comment("1", "Old", "2026-01-31", likes=4, pinned=True), Comment("2", "Kept")]
    merged = merge(known, ["1", "2"], showing([Comment("1", "Edited", likes=5), Comment("2", "")]))
    assert merged == [Comment("1", "Edited", "2026-01-31", likes=5, pinned=True), Comment("2", "Kept")]


@pytest.mark.parametrize(
    ("now", "kept"), [("abde", "abde"), ("ae", "ae"), ("bcde", "bcde"), ("abcd", "abcd"), ("abdef", "abdef")]
)
def test_a_deleted_comment_goes(now, kept):
    assert after("abcde", now) == kept


@pytest.mark.parametrize(
    ("now", "kept"), [("cdefg", "abcdefg"), ("bcdef", "abcdef"), ("cde", "abcde"), ("xy", "abcdexy"), ("", "abcde")]
)
def test_comments_that_scroll_or_are_paged_away_stay(now, kept):
    assert after("abcde", now) == kept


def test_a_site_that_unloads_keeps_its_ends_unless_it_says_deleted():
    assert after("abc", "bc", unloads=True) == "abc"
    assert after("abc", "bc", unloads=True, deleted=["a"]) == "bc"


def test_comments_from_other_pages_stay():
    assert after("cde", "ce", known="abcdefg") == "abcefg"


def test_a_reply_outlives_its_parent():
    first, reply = Comment("1", "First"), Comment("2", "Reply", parent="1")
    assert merge([first, reply], ["1", "2"], showing([Comment("2", "Reply")], deleted=["1"])) == [Comment("2", "Reply")]
