"""The general detector, on markup that no rule knows."""

import json

import pytest

from gistmark.sources.pages import extract_comments, read_html
from tests.sources.pages.capturing import capture, only, read_capture

URL = "https://example.org/bridge"
TEXTS = [
    "The harbour bridge opened two years late, and nobody has said why.",
    "It still beats waiting an hour for the ferry in the rain.",
    "Will bicycles be allowed on it, or do we have to go round?",
    "The toll is far too high for people who cross twice a day.",
]
AUTHORS = [f"reader_{number}" for number in range(4)]
DAYS = [f"2024-05-1{number}" for number in range(4)]
ARTICLE = "The council met on Monday to open the bridge, which joins the two halves of the town at last. " * 3

LAYOUTS = {
    "generated class names": """<div class="x9f"><img alt="avatar"><div class="k2"><b>{author}</b>
        <time datetime="{day}T10:17:00">2d</time></div>
        <div class="q7"><p>{text}</p></div><button>Reply</button></div>""",
    "a forum with a profile column": """<div class="post" id="p50{n}"><dl class="profile">
        <dt><a href="/members/{n}">{author}</a></dt><dd>Joined: 3 March 2011</dd><dd>Posts: 1{n}</dd></dl>
        <h3><a href="/topic#p50{n}">Re: The bridge</a></h3><p class="posted">{day} 10:17</p>
        <div class="content">{text}</div><div class="signature">Motto {n} of someone who likes mottos</div></div>""",
    "table rows": """<tr><td><a name="50{n}"></a><a href="/user/{n}">{author}</a> on {day} 10:17</td></tr>
        <tr><td id="msg50{n}">{text}</td></tr>""",
    "a definition list": """<dt class="comment"><cite>{author}</cite> <a href="#c50{n}">{day} 10:17</a></dt>
        <dd class="comment"><p>{text}</p></dd>""",
    "loose paragraphs beside the byline": """<div class="comment"><div><b>{author}</b> <i>{day} 10:17</i></div>
        <p>{text}</p><div><a href="/reply?to={n}">Reply</a></div></div>""",
    "a byline of loose words": """<div class="comment"><b>{author}</b> says:<br><small>{day} 10:17</small><br>
        {text}<br><a href="#respond">Reply</a></div>""",
    "a date in a row below the words": """<dt id="c50{n}"><a href="/profile/{n}">{author}</a> said...</dt>
        <dd class="comment-body"><p>{text}</p></dd><dd class="comment-footer"><a href="#c50{n}">{day} 10:17</a></dd>""",
    "a byline in one line": """<div class="comment"><h3><a href="/bridge#c50{n}">Subject number {n}</a></h3>
        <div class="submitted">Submitted by {author} on {day} 10:17</div><div class="content"><p>{text}</p></div>
        <div><a href="/user/login">Log in</a> to post comments</div></div>""",
    "utility classes": """<div class="flex gap-3"><div class="flex-1"><div class="flex gap-2">
        <span class="font-bold">{author}</span><span class="text-xs">{day} 10:17</span></div>
        <p class="mt-1">{text}</p><div class="flex"><button>Like</button><button>Reply</button></div></div></div>""",
    "a name that links to its owner's site": """<div class="comment"><h4><a href="https://{n}.example">{author}</a></h4>
        <small>{day} 10:17</small><p>{text}</p></div>""",
    "schema.org": """<div itemscope itemtype="https://schema.org/Comment"><span itemprop="author">{author}</span>
        <meta itemprop="dateCreated" content="{day}T10:17:00"><div itemprop="text">{text}</div></div>""",
}
PLAIN = """<div class="comment" id="c50{n}"><a class="author" href="/u/{n}">{author}</a>
    <time datetime="{day}T10:17:00">today</time><div class="text">{text}</div><span class="likes">{n}</span>"""


def page(layout, texts=TEXTS, above="<h2>40 comments</h2>"):
    posts = "".join(
        layout.format(n=n, author=AUTHORS[n % 4], day=DAYS[n % 4], text=text) for n, text in enumerate(texts)
    )
    wrapper = {"<tr": "table", "<dt": "dl"}.get(layout[:3], "section")
    return f"""<title>The bridge | Town news</title><nav><a href="/">Home</a></nav>
        <article><h1>The bridge</h1><p class="byline"><a href="/author/desk">The desk</a> <time>9 May 2024</time></p>
        <div><p>{ARTICLE}</p></div></article>{above}<{wrapper}>{posts}</{wrapper}>
        <form class="comment-form"><label>Name</label><textarea>My draft</textarea></form>"""


def texts_of(*written):
    return [comment.text for comment in extract_comments(page(PLAIN + "</div>", written))]


@pytest.mark.parametrize("layout", LAYOUTS.values(), ids=LAYOUTS)
@pytest.mark.parametrize("count", [2, 4])
def test_each_comment_comes_by_itself_with_its_byline(layout, count):
    found = read_html(page(layout, TEXTS[:count]), URL)
    assert found.site is None
    assert [(each.text, each.author, each.time, each.parent) for each in found.thread.comments] == [
        (text, author, f"{day}T10:17:00", None) for text, author, day in zip(TEXTS[:count], AUTHORS, DAYS, strict=False)
    ]


@pytest.mark.parametrize("layout", LAYOUTS.values(), ids=LAYOUTS)
def test_ids_last_when_a_comment_arrives_and_only_the_container_is_sent(layout):
    before = read_capture(capture(page(layout, TEXTS[:3]))[0], URL)
    tree, _ = capture(page(layout))
    after = read_capture(only(tree, before.container), URL)
    assert list(after.nodes)[:3] == list(before.nodes)
    assert len(after.nodes) == 4


def test_title_total_article_likes_and_permalinks():
    thread = read_html(page(PLAIN + "</div>"), URL).thread
    assert (thread.title, thread.stated_total, thread.article) == ("The bridge", 40, ARTICLE.strip())
    assert [(each.likes, each.permalink) for each in thread.comments] == [(n, f"{URL}#c50{n}") for n in range(4)]


def test_a_thread_with_no_names_in_its_markup():
    layout = """<div><a name="50{n}"></a><div><b>{author}</b> {day} 10:17</div><div>{text}</div></div>"""
    assert [(each.author, each.text) for each in extract_comments(page(layout))] == list(
        zip(AUTHORS, TEXTS, strict=True)
    )


def test_one_comment():
    assert texts_of(TEXTS[0]) == TEXTS[:1]


@pytest.mark.parametrize(
    "shape",
    [
        "{0}<div>{1}{2}</div></div></div></div>{3}</div>",
        "<ul><li>{0}</div><ul><li>{1}</div><ul><li>{2}</div></li></ul></li></ul></li><li>{3}</div></li></ul>",
    ],
    ids=["inside the parent", "in a list beside it"],
)
def test_nested_replies(shape):
    posts = [PLAIN.format(n=n, author=AUTHORS[n], day=DAYS[n], text=TEXTS[n]) for n in range(4)]
    tree, elements = capture(shape.format(*posts))
    found = read_capture(tree, URL)
    assert [(each.text, each.parent) for each in found.thread.comments] == list(
        zip(TEXTS, [None, "c500", "c501", None], strict=True)
    )
    assert TEXTS[1] not in elements[found.nodes["c500"]].text_content()


def test_replies_that_are_only_indented():
    html = page(PLAIN + "</div>").replace('id="c501"', 'id="c501" style="margin-left: 40px"')
    assert [comment.parent for comment in extract_comments(html)] == [None, "c500", None, None]


def test_a_template_that_leaves_its_tag_open_makes_no_chain_of_replies():
    comments = extract_comments(page(PLAIN, [f"{text} Take {n}." for n in range(2) for text in TEXTS]))
    assert [comment.parent for comment in comments] == [None] * 8


@pytest.mark.parametrize(
    "quotation",
    [
        "<blockquote>opened two years late</blockquote>",
        f'<div class="quote"><cite>reader_0 wrote:</cite><p>{TEXTS[0]}</p></div>',
        f"<p>reader_0 said:</p><blockquote>{TEXTS[0]}</blockquote>",
        f"&gt; {TEXTS[0]}<br>",
        f'<div class="quote"><div>Reader Zero: <a href="#a">↑</a></div><p>{TEXTS[0]}</p></div>',
        f"<div><div>Quote:</div><div><div>Originally Posted by <b>reader_0</b></div><div>{TEXTS[0]}</div></div></div>",
    ],
)
def test_a_quoted_comment_is_dropped_and_becomes_the_parent(quotation):
    first, _, third = extract_comments(page(PLAIN + "</div>", [TEXTS[0], TEXTS[1], quotation + TEXTS[2]]))
    assert (third.text, third.parent) == (TEXTS[2], first.id)


def test_a_quotation_from_an_earlier_page_is_dropped_and_one_from_elsewhere_stays():
    earlier = "<blockquote><cite>reader_9 wrote:</cite><p>Nobody will ever use it.</p></blockquote>I do."
    elsewhere = "<blockquote>A bridge for a century.</blockquote>So claims the brochure."
    assert texts_of(earlier, elsewhere) == ["I do.", "> A bridge for a century.\n\nSo claims the brochure."]


def test_signatures_without_markup_are_dropped():
    motto = "<p>Sent from the middle of the harbour</p>"
    written = [
        f"<p>{TEXTS[0]}</p>{motto}",
        f"{TEXTS[1]}<br>__________<br>My shop",
        *TEXTS[2:],
        f"<p>Indeed.</p>{motto}",
    ]
    assert texts_of(*written) == [*TEXTS, "Indeed."]


def test_words_that_look_like_a_byline_stay_in_their_sentences():
    written = [f'{text} Ask <a href="/u/9">reader_9</a> about <b>tolls</b> at <i>10:30</i>.' for text in TEXTS]
    assert texts_of(*written) == [f"{text} Ask reader_9 about tolls at 10:30." for text in TEXTS]


def test_code_keeps_its_lines():
    code = '<pre><span class="hljs-meta">@cache</span>\ndef toll():\n    return 3</pre>'
    assert texts_of(TEXTS[0] + code, TEXTS[1])[0] == f"{TEXTS[0]}\n\n@cache\ndef toll():\n    return 3"


def test_the_same_words_twice_are_two_comments_unless_the_time_is_the_same():
    layout = LAYOUTS["generated class names"]
    twice = page(layout, [*TEXTS, TEXTS[0]])
    assert len(extract_comments(twice)) == 4
    assert len({comment.id for comment in extract_comments(twice.replace(DAYS[0], "2024-04-01", 1))}) == 5


@pytest.mark.parametrize(
    "layout",
    [
        """<article class="post" id="post-50{n}"><h2><a href="/story-{n}">Story number {n} of the week</a></h2>
            <a class="author" href="/author/{n}">{author}</a> <time>{day}</time><p>{text}</p>
            <a class="comments-link" href="/story-{n}#comments">3 comments</a></article>""",
        """<div class="post"><h2>Story {n}</h2><span class="author">{author}</span> <time>{day}</time>
            <p>{text}</p><a href="/story-{n}">Read more</a></div>""",
        """<div class="recent-comment"><span class="author">{author}</span> <time>{day}</time><p>{text}</p></div>""",
        """<div class="event" id="event-50{n}"><b class="name">Walk {n}</b> <time>{day} 10:30</time>
            <p>{text}</p></div>""",
        """<div class="release"><h2><a href="#v1.{n}">1.{n}</a></h2><time>{day}</time><p>{text}</p></div>""",
        """<div class="testimonial"><p>{text}</p><cite>{author}</cite></div>""",
        """<div class="faq"><h3>Question {n}?</h3><div class="answer">{text}</div></div>""",
    ],
    ids=["headlines", "teasers", "recent comments", "events", "releases", "testimonials", "questions"],
)
def test_other_lists_are_no_thread(layout):
    assert extract_comments(page(layout)) == []


LISTINGS = {
    "cards": """<div class="card"><a href="/story-{n}"><div><h3>Story number {n}</h3></div></a><p>{text}</p>
        <span class="author">{author}</span><time>{day} 10:17</time></div>""",
    "teasers with a reply link": """<div class="post"><h2><a href="/story-{n}">Story number {n}</a></h2>
        <a href="/author/{n}">{author}</a><time>{day}</time><p>{text}</p>
        <a href="/story-{n}#respond">Reply</a></div>""",
    "a forum's index": """<div class="topic" id="thread-50{n}"><a href="/t/{n}">Topic number {n}</a><p>{text}</p>
        <a href="/u/{n}">{author}</a><time>{day} 10:17</time></div>""",
    "a live blog": """<div class="live-post" id="post-50{n}"><time>{day} 10:17</time><p>{text}</p></div>""",
    "dated praise": """<div class="slide"><p>{text}</p><span class="author">{author}</span><span>{day}</span></div>""",
}
BARE = """<div class="flex"><div><span class="bold">{author}</span> <span>{day}</span></div><p>{text}</p></div>"""


@pytest.mark.parametrize("layout", LISTINGS.values(), ids=LISTINGS)
def test_names_and_dates_alone_make_no_thread(layout):
    assert extract_comments(page(layout, above="")) == []


@pytest.mark.parametrize(
    ("layout", "above", "expected"),
    [
        (BARE, "<h2>Comments (4)</h2>", TEXTS),
        (BARE, "<h2>Our history</h2>", []),
        (PLAIN + "</div>", "<h2>Recent comments</h2>", []),
        (PLAIN + "</div>", '<h2>Related posts</h2><a href="/a">The ferry makes its last crossing today</a>', TEXTS),
    ],
    ids=["announced", "not announced", "from other pages", "after another list"],
)
def test_the_heading_above_a_list_says_what_it_is(layout, above, expected):
    assert [comment.text for comment in extract_comments(page(layout, above=above))] == expected


def test_posts_inside_the_opening_post_are_no_replies_to_it():
    opening = LAYOUTS["schema.org"].format(n=9, author="reader_9", day="2024-05-09", text=ARTICLE)
    rest = "".join(LAYOUTS["schema.org"].format(author=AUTHORS[n], day=DAYS[n], text=TEXTS[n]) for n in range(4))
    html = opening.replace("<div", "<section", 1).removesuffix("</div>") + rest + "</section>"
    assert [comment.parent for comment in extract_comments(html)] == [None] * 5


def test_comments_stated_only_in_json_ld():
    reply = {"@type": "Comment", "text": TEXTS[1], "author": "reader_1"}
    first = {
        "@type": "Comment",
        "text": f"<p>{TEXTS[0]}</p>",
        "author": {"@type": "Person", "name": "reader_0"},
        "dateCreated": "2024-05-10T10:17:00Z",
        "upvoteCount": 4,
        "comment": [reply],
    }
    scripts = ["{broken", json.dumps({"@graph": [{"@type": "Article", "text": ARTICLE, "comment": [first]}]})]
    top, answer = extract_comments("".join(f'<script type="application/ld+json">{each}</script>' for each in scripts))
    assert (top.text, top.author, top.time, top.likes) == (TEXTS[0], "reader_0", "2024-05-10T10:17:00+00:00", 4)
    assert (answer.text, answer.author, answer.parent) == (TEXTS[1], "reader_1", top.id)
