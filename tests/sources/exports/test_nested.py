"""Comments however they are wrapped and nested, and files that hold several threads."""

import json

import pytest

from gistmark.comments.thread import Comment
from gistmark.sources.exports import read_content
from tests.sources.exports.test_formats import ANSWERED, ASKED, DATA_API, REDDIT, SECONDS, SITES, TIME, YT_DLP

WORDPRESS = """<?xml version="1.0" encoding="UTF-8" ?>
<!-- An export of a site. -->
<rss xmlns:wp="http://wordpress.org/export/1.2/"><channel><title>Site</title>
<item><title>Bread</title><link>https://example.org/bread</link>{}</item><item><title>No comments</title></item>
</channel></rss>"""
WORDPRESS_COMMENT = """<wp:comment><wp:comment_id>{}</wp:comment_id>
<wp:comment_author><![CDATA[{}]]></wp:comment_author>
<wp:comment_author_email>a@example.org</wp:comment_author_email><wp:comment_date>2026-03-25 15:05:00</wp:comment_date>
<wp:comment_date_gmt>2026-03-25 14:05:00</wp:comment_date_gmt><wp:comment_content><![CDATA[{}]]></wp:comment_content>
<wp:comment_approved>{}</wp:comment_approved><wp:comment_parent>{}</wp:comment_parent></wp:comment>"""
DISQUS = """<disqus xmlns="http://disqus.com" xmlns:dsq="http://disqus.com/disqus-internals">
<thread dsq:id="9"><title>Bread</title></thread>{}</disqus>"""
DISQUS_POST = """<post dsq:id="{}"><id/><author><name>{}</name></author><message><![CDATA[<p>{}</p>]]></message>
<createdAt>2026-03-25T14:05:00Z</createdAt><isSpam>{}</isSpam><thread dsq:id="9"/>{}</post>"""


def pair(make):
    return [make(1, "Ann", ASKED, 0), make(2, "Zoë", ANSWERED, 1)]


def flat(id, name, text, parent):
    return {"id": id, "author": name, "text": text, "time": TIME, "parent": parent}


ASKING, ANSWERING = (
    {"author": {"nameAuthor": row["author"]}, "commentMessage": row["text"], "date": TIME} for row in pair(flat)
)
SHAPES = {
    "under data": pair(
        lambda id, name, text, parent: {
            "id": id + 50,
            "timestamp": 1,
            "data": {"cid": id, "text": text, "create_time": SECONDS, "reply_id": parent, "user": {"nickname": name}},
        }
    ),
    "replies in an object": {"comments": [ASKING | {"commentReplies": {"replies": [ANSWERING]}}]},
    "replies under any name": [ASKING | {"more": [ANSWERING]}],
    "edges and nodes": {"data": {"post": {"comments": {"edges": [{"node": row} for row in pair(flat)]}}}},
    "one in a list, escaped by the byte": {
        "comments_v2": [
            {"title": "Somebody commented on a post.", "attachments": [{"comment": row}]}
            for row in pair(lambda id, name, *rest: flat(id, name.encode().decode("latin-1"), *rest))
        ]
    },
    "the WordPress REST API": pair(
        lambda id, name, text, parent: (
            {"id": id, "post": 7, "parent": parent, "author": 0, "author_name": name}
            | {"date": "2026-03-25T15:05:00", "date_gmt": TIME[:-1], "content": {"rendered": f"<p>{text}</p>\n"}}
        )
    ),
    "a frame by columns": {name: {str(at): row[name] for at, row in enumerate(pair(flat))} for name in flat(*"abcd")},
    "a frame of lists": {name: [row[name] for row in pair(flat)] for name in flat(*"abcd")},
    "a frame by rows": dict(enumerate(pair(flat))),
    "a split frame": {"columns": list(flat(*"abcd")), "data": [list(row.values()) for row in pair(flat)]},
}
XML = {
    "WordPress": WORDPRESS.format(
        WORDPRESS_COMMENT.format(1, "Ann", "Rye &amp; wheat?", 1, 0)
        + WORDPRESS_COMMENT.format(2, "Zoë", ANSWERED, 1, 1)
        + WORDPRESS_COMMENT.format(3, "Shop", "Buy flour", "spam", 0)
    ),
    "Disqus": DISQUS.format(
        DISQUS_POST.format(1, "Ann", "Rye &amp; wheat?", "false", "")
        + DISQUS_POST.format(2, "Zoë", ANSWERED, "false", '<parent dsq:id="1"/>')
        + DISQUS_POST.format(3, "Shop", "Buy flour", "true", "")
    ),
}


@pytest.mark.parametrize("shape", [*SHAPES, *XML])
def test_a_question_and_its_answer(shape):
    (thread,) = read_content(XML.get(shape) or json.dumps(SHAPES[shape]), "export")
    for comment in thread.comments:
        comment.permalink = None
    assert thread.comments == [Comment("1", ASKED, TIME, None, "Ann"), Comment("2", ANSWERED, TIME, "1", "Zoë")]
    assert thread.warnings == []


def issue(title):
    comments = [{"id": f"IC_{at}", "author": {"login": "baker"}, "body": f"{title} note {at}"} for at in range(3)]
    return {"title": title, "body": "What was asked.", "author": {"login": "asker"}, "comments": comments}


def test_an_issue_from_the_github_command_line():
    (thread,) = read_content(json.dumps(issue("Bread")), "export")
    assert (thread.title, thread.article) == ("Bread", "What was asked.")
    assert [comment.author for comment in thread.comments] == ["baker"] * 3


def renamed(document):
    text = json.dumps(document).replace("Bread", "Cake").replace("aB3_-xyz012", "aB3_-xyz013")
    return text.replace('"id": 1,', '"id": 11,')


@pytest.mark.parametrize("document", [YT_DLP, DATA_API, REDDIT, SITES["algolia"], issue("Bread")], ids=range(5))
def test_two_threads_in_one_file_stay_two(document):
    first, second = read_content(json.dumps(document) + renamed(document), "export")
    assert first.comments == read_content(json.dumps(document), "export")[0].comments
    assert second.comments == read_content(renamed(document), "export")[0].comments
    assert first.title != second.title


def test_a_sheet_of_two_videos_gives_two_threads():
    content = "video_id,id,text\n" + "".join(f"{video},{at},Note {at}\n" for at in range(3) for video in "AB")
    threads = read_content(content, "export")
    assert [(thread.title, len(thread.comments)) for thread in threads] == [("video_id A", 3), ("video_id B", 3)]


def test_one_person_s_comments_on_many_videos_are_one_thread_and_it_says_so():
    (thread,) = read_content("video_id,text\n" + "".join(f"v{at // 2},Note {at}\n" for at in range(12)), "export")
    assert (len(thread.comments), thread.warnings) == (
        12,
        ["The file holds 6 very short threads, which are read as one."],
    )


def test_a_comment_with_its_replies_is_not_a_thread_of_its_own():
    rows = "".join(f"c{at // 4 * 4},c{at},{f'c{at // 4 * 4}' if at % 4 else ''},Note {at}\n" for at in range(12))
    assert len(read_content(f"thread_id,id,parent,text\n{rows}", "export")) == 1
