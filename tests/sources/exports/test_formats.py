import gzip
import json
import quopri
from contextlib import suppress

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gistmark import limits
from gistmark.comments.thread import Comment
from gistmark.errors import GistmarkError
from gistmark.sources.exports import read_content, read_export

TIME, SECONDS = "2026-03-25T14:05:00Z", 1774447500
ASKED, ANSWERED = "Rye & wheat?", "Half of each."
PAGE = """<!doctype html><title>Bread</title><ol class="commentlist">
<li id="comment-1" class="depth-1"><div class="comment-content"><p>Is the café’s loaf made with rye?</p></div></li>
<li id="comment-2" class="depth-1"><div class="comment-content"><p>Half rye and half wheat.</p></div></li></ol>"""


def listing(kind, *things):
    return {"kind": "Listing", "data": {"children": [{"kind": kind, "data": thing} for thing in things]}}


def api_comment(id, author, **snippet):
    return {"id": id, "snippet": {"authorChannelId": {"value": author}, "publishedAt": TIME, **snippet}}


YT_DLP = {
    "_type": "video",
    "id": "aB3_-xyz012",
    "title": "Bread",
    "formats": [{"format_id": "18"}],
    "comments": [
        {"id": "Ug1", "parent": "root", "text": ASKED, "timestamp": SECONDS, "like_count": 4, "is_pinned": True},
        {"id": "Ug1.2", "parent": "Ug1", "text": ANSWERED, "timestamp": SECONDS, "author_is_uploader": True},
    ],
}
DATA_API = {
    "kind": "youtube#commentThreadListResponse",
    "items": [
        {
            "snippet": {
                "channelId": "baker",
                "videoId": "aB3_-xyz012",
                "totalReplyCount": 1,
                "topLevelComment": api_comment("Ug1", "reader", textDisplay="Rye &amp; wheat?"),
            },
            "replies": {"comments": [api_comment("Ug1.2", "baker", textOriginal=ANSWERED, parentId="Ug1")]},
        }
    ],
}
REDDIT_REPLY = {"id": "b", "parent_id": "t1_a", "body": ANSWERED, "author": "baker", "created_utc": float(SECONDS)}
REDDIT = [
    listing("t3", {"title": "Bread", "author": "baker", "permalink": "/r/bread/comments/x/bread/", "num_comments": 9}),
    listing(
        "t1",
        {"id": "a", "parent_id": "t3_x", "body": "Rye &amp; wheat?", "created_utc": SECONDS}
        | {"replies": listing("t1", REDDIT_REPLY)},
        {"id": "c", "parent_id": "t3_x", "body": "[deleted]", "replies": listing("more", {"children": ["d"]})},
    ),
]


def hacker_news(text, user, time, replies, **marks):
    reply = {"id": 3, text: f"<p>{ANSWERED}", user: "baker", time: SECONDS, replies: []}
    question = {"id": 2, text: "<p>Rye &amp; <i>wheat</i>?", user: "reader_1", time: SECONDS, replies: [reply]}
    return {"id": 1, "type": "story", "title": "Bread", user: "baker", time: SECONDS, replies: [question], **marks}


SITES = {
    "yt-dlp": YT_DLP,
    "data api": DATA_API,
    "data api items": DATA_API["items"],
    "reddit": REDDIT,
    "node-hnapi": hacker_news("content", "user", "time", "comments", time_ago="1 day ago"),
    "algolia": hacker_news("text", "author", "created_at_i", "children"),
}


def read(document):
    (thread,) = read_content(json.dumps(document), "export.json")
    return thread


@pytest.mark.parametrize("site", SITES)
def test_a_question_and_the_creator_s_answer(site):
    question, answer = read(SITES[site]).comments
    assert (question.text, question.time, question.parent, question.by_creator) == (ASKED, TIME, None, False)
    assert (answer.text, answer.time, answer.parent, answer.by_creator) == (ANSWERED, TIME, question.id, True)
    assert answer.permalink.startswith("https://")
    assert answer.id in answer.permalink


def test_what_an_export_tells_of_its_thread():
    assert (read(REDDIT).title, read(REDDIT).stated_total) == ("Bread", 9)
    assert (read(YT_DLP).comments[0].pinned, read(YT_DLP).comments[0].likes) == (True, 4)
    assert read(DATA_API).comments[0].all_replies_read


def test_youtube_comment_downloader_by_lines_and_pretty():
    records = [
        {"cid": "Ug1", "text": "Use <br /> &amp;", "time": "1 day ago", "votes": "1.2K", "time_parsed": SECONDS + 0.3},
        {"cid": "Ug1.2", "text": ANSWERED, "time": "1 day ago", "votes": "0", "time_parsed": SECONDS + 0.4},
    ]
    expected = [Comment("Ug1", "Use <br /> &amp;", TIME, likes=1200), Comment("Ug1.2", ANSWERED, TIME, "Ug1", likes=0)]
    assert read_content("\n".join(map(json.dumps, records)), "Standard input")[0].comments == expected
    assert read({"comments": records}).comments == expected


def test_pages_of_an_interface_one_after_another():
    assert read_content(json.dumps(DATA_API, indent=1) * 2, "pages.json")[0].comments == read(DATA_API).comments


@pytest.mark.parametrize(
    "document",
    [
        [ASKED, ANSWERED],
        [{"id": 1, "text": ASKED}, {"id": 2.0, "text": ANSWERED, "likes": None}],
        {"total": 2, "data": [{"Body": ASKED}, {"Body": ANSWERED}]},
        {"tags": ["bread"], "posts": [{"said": ASKED}, {"said": ANSWERED}]},
        [{"id": 1, "content": {"rendered": "<p>Rye &amp; wheat?</p>\n"}}, {"id": 2, "content": {"rendered": ANSWERED}}],
    ],
)
def test_any_list_of_comments(document):
    assert read(document).comments == [Comment("1", ASKED), Comment("2", ANSWERED)]


def test_nested_replies_and_authors():
    document = [{"id": "a", "text": ASKED, "replies": [{"id": "b", "text": ANSWERED, "user": {"login": "baker"}}]}]
    assert read(document).comments == [Comment("a", ASKED), Comment("b", ANSWERED, parent="a", author="baker")]


@pytest.mark.parametrize(
    "lines",
    [
        ["[deleted] is all I see", "<3 this", '"Rest it" works'],
        ["Good, thin crust", "Salty, but fine", "Yes, again", "No, never", "Well, maybe"],
        ["Wow,great crust", "Nice,thanks a lot", "Hm,too salty for me", "Yes,again and again", "No,never"],
        ["It costs 1,000 a year", "Over 2,500 people came", "I walked 10,000 steps", "Only 3,200 were sold"],
        ["好吃,我很喜欢", "太咸了,不行", "谢谢,明天再做", "不错,就是太费时间"],
        ["Comment, please", "I liked it", "name, date", "So did I"],
    ],
)
def test_plain_text_is_one_comment_a_line(lines):
    content = "\r\n\r\n".join(lines).encode("utf-8-sig")
    for name in ("Standard input", "comments.csv", "comments.json"):
        assert [comment.text for comment in read_content(content, name)[0].comments] == lines


def test_a_saved_page_whole_or_as_a_single_file():
    archive = (
        b"From: <Saved by Blink>\nMIME-Version: 1.0\nContent-Type: multipart/related; boundary=b\n\n--b\n"
        b"Content-Type: text/html\nContent-Transfer-Encoding: quoted-printable\n"
        b"Content-Location: https://example.org/bread\n\n" + quopri.encodestring(PAGE.encode()) + b"\n--b--\n"
    )
    for content in (PAGE.encode(), archive):
        texts = [comment.text for comment in read_content(content, "Standard input")[0].comments]
        assert texts == ["Is the café’s loaf made with rye?", "Half rye and half wheat."]


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ('[{"id": 1, "text": "cut', "not valid JSON.*line 1"),
        ("[" * 100_000, "nested too deeply"),
        ("[]", "holds no comments"),
        ('{"_type": "video", "id": "x"}', "--write-comments"),
        ('{"kind": "Listing", "data": {}}', "a record differs"),
        ('<mediawiki xmlns="x">', "gistmark history"),
        ("<html><p>An article.</p></html>", "No comments were found"),
        (b"%PDF-1.7\n1 0 obj\n<< /Type /Catalog >>", "a PDF document"),
        (b"{\\rtf1\\ansi Good loaf}", "an RTF document"),
        (b"bplist00\xd1\x01WebMainResource <html>", "a Safari web archive"),
        (gzip.compress(b"WARC/1.1\r\nWARC-Type: response"), "a WARC web archive"),
        (b"PK\x03\x04 and no more", "cannot be read as a workbook"),
        ("<rss><channel><item>", "cut short"),
    ],
    ids=range(13),
)
def test_a_fault_is_named(content, words):
    with pytest.raises(GistmarkError, match=words):
        read_content(content, "export")


@pytest.mark.parametrize("content", ["a\nb\nc\nd", '["a", "b", "c", "d"]', "id,text\n1,a\n2,b\n3,c\n4,d"])
def test_too_many_comments(monkeypatch, content):
    monkeypatch.setattr(limits, "COMMENTS", limits.Limit(3, "comments"))
    with pytest.raises(GistmarkError, match="limit of 3 comments"):
        read_content(content, "export")


def assert_sound_or_refused(content, name):
    with suppress(GistmarkError):
        for thread in read_content(content, name):
            assert msgspec.json.decode(msgspec.json.encode(thread), type=type(thread)) == thread
            ids = {comment.id for comment in thread.comments if comment.id and comment.text}
            assert len(ids) == len(thread.comments)


KEYS = st.sampled_from(["id", "text", "time", "likes", "parent", "comments", "kind", "data", "title", "url", "snippet"])
LEAVES = (
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters(), max_size=8) | st.just("a \ud83c")
)
VALUES = st.recursive(LEAVES, lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner), max_leaves=12)


@settings(max_examples=200)
@given(st.data(), st.sampled_from(list(SITES)), VALUES)
def test_an_export_with_any_one_value_replaced(data, site, value):
    document = inner = json.loads(json.dumps(SITES[site]))
    while True:
        key = data.draw(st.sampled_from(list(inner) if isinstance(inner, dict) else range(len(inner))))
        if not inner[key] or not isinstance(inner[key], dict | list) or data.draw(st.integers(0, 5)) == 5:
            break
        inner = inner[key]
    inner[key] = value
    assert_sound_or_refused(json.dumps(document), "export.json")


@given(VALUES)
def test_any_json(document):
    assert_sound_or_refused(json.dumps(document), "export.json")


PIECES = st.sampled_from(
    ["text", "id", "date", "likes", ",", ";", "\t", "\n", "\r", '"', " ", "a b", "1", "1/2/3", "9e9"]
)


@settings(max_examples=200)
@given(st.binary() | st.lists(PIECES, max_size=30).map("".join), st.sampled_from(["a.csv", "a.txt"]))
def test_any_bytes(content, name):
    assert_sound_or_refused(content, name)


def test_the_real_exports(shared_data):
    for file in (shared_data / "exports").iterdir():
        comments = [comment for thread in read_export(file) for comment in thread.comments]
        ids = {comment.id for comment in comments}
        assert len(ids) == len(comments) >= 8
        assert any(comment.time and comment.author for comment in comments)
        assert not [comment for comment in comments if "<br" in comment.text or "&#39;" in comment.text]
