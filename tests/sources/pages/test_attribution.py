"""Each comment gets its own text and its own author."""

import pytest

from gistmark import limits
from gistmark.sources.pages import extract_comments, read_html, text_of_html
from tests.sources.pages.test_detector import AUTHORS, PLAIN, TEXTS, page, texts_of
from tests.sources.pages.test_sites import TEXTS as SITE_TEXTS
from tests.sources.pages.test_sites import URL, fixture

TIME = '<time datetime="2024-05-01T10:1{n}:00">today</time>'
POST = """<div class="comment" id="c50{n}">{above}<div class="head">{byline} {time}</div>
    <div class="text">{text}</div>{below}</div>"""


def link(name):
    return f'<a href="/user/{name}">{name}</a>'


def thread(*changes):
    """Four posts, the last of which differ from the usual in the given parts."""
    usual = [{"byline": link(name), "above": "", "below": ""} for name in AUTHORS]
    posts = [post | change for post, change in zip(usual, [*[{}] * (4 - len(changes)), *changes], strict=True)]
    markup = "".join(POST.format(n=n, time=TIME.format(n=n), text=TEXTS[n], **post) for n, post in enumerate(posts))
    return extract_comments(f"<h1>The bridge</h1><section>{markup}</section>")


@pytest.mark.parametrize(
    "part",
    [
        {"above": f'<div class="flex"><div class="small">{link("someone")}</div><p>It opened late.</p></div>'},
        {"above": f"<div>In reply to {link('someone')}</div>"},
        {"above": f'<div class="parent-post"><b class="username">{link("someone")}</b></div>'},
        {"below": f'<div class="note">Last edited by <b class="username">{link("someone")}</b></div>'},
        {"below": f'<div class="note"><b>Likes:</b> <b class="username">{link("someone")}</b></div>'},
    ],
    ids=["a preview", "in reply to", "a parent", "an editor", "a liker"],
)
def test_another_person_named_in_a_post_is_not_its_author(part):
    assert [each.author for each in thread(part, part)] == AUTHORS
    assert [each.author for each in thread(part, part | {"byline": ""})] == [*AUTHORS[:3], None]


def test_an_anonymous_reply_is_not_credited_to_the_person_answered():
    assert thread({"byline": f"<span>in reply to</span> {link('reader_0')}"})[3].author is None


def test_a_rank_does_not_stand_in_for_a_missing_name():
    rank = '<b class="user-info">{}</b>'.format
    named = {"byline": f'<b class="username">{link("reader_2")}</b>{rank("Old hand")}'}
    posts = thread(named, named, named, {"byline": rank("Newcomer")})
    assert [each.author for each in posts] == ["reader_2"] * 3 + [None]


def test_a_guest_and_a_name_of_digits():
    guest, digits = {"byline": '<span class="guest-author">A guest</span>'}, {"byline": link("1009")}
    assert [each.author for each in thread(guest, digits)][2:] == ["A guest", "1009"]


def test_a_name_that_is_no_link_or_ends_in_a_dash():
    linked, plain = {"byline": f"<b>{link('-dash-')}</b>"}, {"byline": "<b><span>A visitor</span></b>"}
    assert [each.author for each in thread(linked, linked, linked, plain)] == ["-dash-"] * 3 + ["A visitor"]


def test_a_note_in_one_byline_is_no_name():
    layout = '<div class="comment" id="c50{n}"><b>{author}</b> Says:<br><span>{day} 10:17</span><br>{text}</div>'
    markup = page(layout).replace("<span>2024-05-13 10:17", "<span>on a tablet <i>2024-05-13 10:17</i>")
    assert [each.author for each in extract_comments(markup)] == AUTHORS


def test_what_the_article_says_is_no_byline():
    markup = page(PLAIN.replace("{author}", "") + "</div>", ["The article says:<br>It is safe.", *TEXTS[1:]])
    first = extract_comments(markup)[0]
    assert (first.author, first.text) == (None, "The article says:\nIt is safe.")


@pytest.mark.parametrize(
    ("written", "text"),
    [
        ("<blockquote><p>Safe.<br>Sound.</p><p>Cheap.</p></blockquote>No.", "> Safe.\n> Sound.\n\n> Cheap.\n\nNo."),
        ('<div class="bbcode_quote">Safe.</div>No.', "> Safe.\n\nNo."),
        ("They call it <q>safe</q>.", "They call it “safe”."),
        ("It cost <del>10</del>12 million.", "It cost 12 million."),
        ("It is <s>not</s> open.", "It is open."),
        ('It is <span style="text-decoration: line-through">not</span> open.', "It is open."),
        ("About 10<sup>6</sup> cars on 2 km<sup>2</sup>.", "About 10⁶ cars on 2 km²."),
        ("About 10<sup>-3</sup>, 2<sup>n</sup> or 2<sup>n+1</sup>.", "About 10⁻³, 2^n or 2^(n+1)."),
        ("On the 1<sup>st</sup>, 101<sub>2</sub> and CO<sub>2</sub>.", "On the 1st, 101₂ and CO2."),
    ],
)
def test_markup_that_changes_the_meaning(written, text):
    assert texts_of(written, *TEXTS[1:])[0] == text
    assert text_of_html(written) == text


def test_two_who_quote_the_same_passage_do_not_answer_each_other():
    written = [f"<blockquote>A bridge for a century.</blockquote>{text}" for text in TEXTS[:2]]
    second = extract_comments(page(PLAIN + "</div>", [*written, *TEXTS[2:]]))[1]
    assert (second.text, second.parent) == (f"> A bridge for a century.\n\n{TEXTS[1]}", None)


def test_a_template_that_puts_each_post_in_a_blockquote():
    written = [f"<blockquote>{text}</blockquote>" for text in SITE_TEXTS]
    markup = "".join(
        f'<li class="depth-1" id="comment-{n}"><div class="comment-content">{text}</div></li>'
        for n, text in enumerate(written)
    )
    assert [each.text for each in extract_comments(markup)] == SITE_TEXTS


def test_likes_in_plain_words():
    posts = thread({"below": "<p><b>14 Likes</b> <b>2 Shares</b></p>"}, {"below": "<p><b>1 Like</b></p>"})
    assert [each.likes for each in posts] == [None, None, 14, 1]


def test_a_members_likes_are_not_a_posts():
    member = {"byline": link("reader_9"), "below": "<p><b>1,204 likes</b></p>"}
    assert [each.likes for each in thread(member, member)] == [None] * 4


def test_slashdots_score_is_no_count_of_likes():
    assert {each.likes for each in extract_comments(fixture("slashdot"))} == {None}


def test_a_very_long_post_is_cut():
    long, *others = texts_of("word " * limits.COMMENT_LENGTH.most, *TEXTS[1:])
    assert (len(long), long[-4:], others) == (limits.COMMENT_LENGTH.most, " […]", TEXTS[1:])


@pytest.mark.parametrize("notice", ["[deleted]", "This comment has been removed by the author."])
def test_a_notice_of_deletion_is_no_comment(notice):
    found = read_html(page(PLAIN + "</div>", [*TEXTS[:3], notice]))
    assert ([each.text for each in found.thread.comments], found.deleted) == (TEXTS[:3], ["c503"])


def test_a_rule_that_takes_the_wrong_part_gives_way_to_the_detector():
    found = read_html(fixture("guardian").replace("</header>", "</header><div></div>"), URL)
    assert (found.site, [each.text for each in found.thread.comments]) == (None, SITE_TEXTS)


def test_a_permalink_starts_from_the_base_and_holds_no_session():
    layout = PLAIN.replace("<time", f'<a href="view?sid={"5e" * 16}&amp;p=50{{n}}#c50{{n}}"></a><time') + "</div>"
    first = extract_comments('<base href="/forum/">' + page(layout), "https://example.org/forum/topics/7")[0]
    assert first.permalink == "https://example.org/forum/view?p=500#c500"


@pytest.mark.parametrize(
    ("anchor", "permalink"),
    [
        ('<a href="/post/{n}">#{n}</a>', "/post/1"),
        ('<a href="/topic#top"><time>1 May 2024 10:17</time></a>', "/topic#c501"),
    ],
)
def test_a_permalink_is_the_posts_own(anchor, permalink):
    layout = '<div class="comment" id="c50{n}"><a href="/u/{n}">{author}</a>' + anchor + "<p>{text}</p></div>"
    assert extract_comments(page(layout), "https://example.org/topic")[1].permalink == f"https://example.org{permalink}"


def nested_post(number, text, replies=""):
    return f"""<div class="nested-post"><div class="nested-post__main">
        <article class="nested-post__article" data-post-number="{number}">
        <div class="names"><a data-user-card="reader_{number}">reader_{number}</a></div>
        <div class="cooked">{text}</div><button class="like-count">{number}</button></article>
        <div class="nested-post-children">{replies}</div></div></div>"""


def test_discourses_nested_view():
    posts = nested_post(2, TEXTS[0], nested_post(4, TEXTS[1])) + nested_post(3, TEXTS[2])
    found = read_html(f'<div class="nested-view">{posts}</div>')
    assert found.site == "discourse"
    assert [(each.id, each.author, each.text, each.parent, each.likes) for each in found.thread.comments] == [
        ("2", "reader_2", TEXTS[0], None, 2),
        ("4", "reader_4", TEXTS[1], "2", 4),
        ("3", "reader_3", TEXTS[2], None, 3),
    ]


def test_a_post_that_discourse_unfolds_inside_another_does_not_answer_for_it():
    unfolded = """<section class="embedded-posts"><div class="names"><a data-user-card="x">someone</a></div>
        <div class="cooked">An earlier post.</div></section>"""
    markup = fixture("discourse").replace('<article id="post_3">', f'<article id="post_3">{unfolded}')
    last = extract_comments(markup)[-1]
    assert (last.author, last.text) == ("reader_3", SITE_TEXTS[2])
