"""Finding comments wherever a page keeps them, and keeping up as it changes."""

import json
from html import escape

import pytest
from playwright.sync_api import expect

from tests.browser.comments import blog
from tests.browser.comments.reader import RANKED, highlighted, listed, press, settled, updated
from tests.browser.harness.browser import wait_until
from tests.servers.wordpress import serve_wordpress

APPEND = "markup => document.querySelector('.comment-list').insertAdjacentHTML('beforeend', markup)"
TWICE_THE_DEBOUNCE_MS = 800


def test_real_wordpress(chromium):
    replies = [comment | {"parent": "101"} for comment in blog.COMMENTS[1:]]
    with serve_wordpress() as site:
        post = site.publish("A plan for the buses", [blog.COMMENTS[0], *replies])
        page = chromium.run_on(post.url)
        expect(page.locator(RANKED)).to_have_count(5)
    assert set(listed(page)) <= {str(number) for number in post.ids.values()}
    assert page.locator(f"{RANKED} {RANKED}").count() == 0
    expect(page.locator(".pick .parent").first).to_contain_text("In reply to reader_0:The night bus matters most")


def test_comments_in_a_shadow_root(chromium, open_post):
    comments = "".join(
        f"""<div class="coral-comment" id="comment-{comment["id"]}">
        <b class="coral-comment-username">{comment["author"]}</b>
        <p class="coral-comment-content">{escape(comment["text"])}</p></div>"""
        for comment in blog.COMMENTS
    )
    widget = f'<div id="coral-shadow-container"><template shadowrootmode="open"><div>{comments}</div></template></div>'
    page = settled(open_post(blog.post(f'<div id="coral_thread">{widget}</div>')), "24 comments")
    expect(page.locator(RANKED)).to_have_count(5)
    expect(page.locator(RANKED).first).to_have_css("outline-style", "solid")
    chromium.set_settings(enabled=False)
    expect(page.locator(f"{RANKED}, [data-gistmark]")).to_have_count(0)


def test_comments_in_a_frame_of_the_same_site(web, open_post):
    web.serve("https://blog.test/frame", f"<!doctype html><meta charset=utf-8>{blog.thread()}")
    page = settled(open_post(blog.post('<iframe src="/frame" width="700" height="400"></iframe>')), "24 comments")
    marks = page.frame_locator("iframe").locator(RANKED)
    expect(marks).to_have_count(5)
    expect(marks.first).to_have_css("outline-style", "solid")


def test_disqus_runs_in_its_own_frame_once_allowed(launch_chromium, web):
    posts = "".join(
        f"""<li class="post" id="post-{comment["id"]}"><div class="post-content">
        <span class="author">{comment["author"]}</span>
        <div class="post-message" data-role="message"><p>{escape(comment["text"])}</p></div></div></li>"""
        for comment in blog.COMMENTS
    )
    frame = web.serve("https://disqus.com/embed/comments/", f'<!doctype html><body><ul id="post-list">{posts}</ul>')
    mount = f'<div id="disqus_thread"><iframe id="dsq-app1" src="{frame}" width="700" height="2400"></iframe></div>'
    chromium = launch_chromium()
    chromium.agree_to("https://disqus.com/*")
    page = chromium.visit(web.serve("https://blog.test/buses", blog.post(mount)))
    chromium.open_popup().get_by_role("button", name="Disqus").click()
    expect(page.frame_locator("iframe").locator(RANKED)).to_have_count(5)
    expect(page.locator(".panel")).to_have_count(0)


def test_the_popup_offers_disqus_before_its_frame_has_loaded(chromium, web):
    chromium.visit(web.serve("https://blog.test/buses", blog.post('<div id="disqus_thread"></div>')))
    expect(chromium.open_popup().get_by_role("button", name="Allow Disqus")).to_be_visible()


def test_an_allowed_site_waits_until_the_comments_are_near(launch_chromium, web):
    chromium = launch_chromium()
    chromium.agree_to("https://blog.test/*")
    url = web.serve("https://blog.test/buses", blog.post(article_height=4000))
    chromium.visit(url)
    chromium.open_popup().locator("#always").click()
    wait_until(lambda: chromium.background.evaluate("chrome.scripting.getRegisteredContentScripts()"))
    page = chromium.visit(url)
    page.wait_for_timeout(TWICE_THE_DEBOUNCE_MS)
    assert page.locator(".panel").count() == 0
    page.locator("#comments h2").scroll_into_view_if_needed()
    expect(page.locator(RANKED)).to_have_count(5)


def test_what_the_reader_types_is_never_sent(open_post, jobs):
    form = """<form><input value="secret-1"><input type="hidden" name="nonce" value="secret-2">
    <textarea>secret-3</textarea><select><option>secret-4</select><div contenteditable><p>secret-5</p></div></form>
    <script>const token = "secret-6"</script>"""
    settled(open_post(blog.post(blog.thread() + form)), "24 comments")
    sent = json.dumps(jobs())
    assert "night bus" in sent
    assert "secret" not in sent


def test_later_comments_join_in_and_only_the_thread_is_sent_again(page, jobs):
    page.evaluate(APPEND, blog.item(blog.LATE))
    updated(page, "25 comments")
    [job] = jobs()
    assert "council's own audit" in job["tree"]
    assert "published its plan" not in job["tree"]
    page.evaluate(APPEND, blog.item(blog.LATE | {"id": "901"}))
    updated(page, "26 comments")
    assert jobs()[1]["title"] == "A plan for the buses"


def test_a_long_page_is_read_from_its_start_and_then_whole(open_post, jobs):
    comments = [{"id": str(n), "author": f"reader_{n}", "text": f"{blog.TEXTS[n % 24]} {n}"} for n in range(2100)]
    items = "".join(map(blog.item, comments))
    settled(open_post(blog.post(f'<div id="comments"><ol class="comment-list">{items}</ol></div>')), "2,100 comments")
    start, whole = [job for job in jobs() if job["tree"]]
    assert (start["cut_short"], "cut_short" in whole, whole.get("known")) == (True, False, None)
    assert len(start["tree"]) < len(whole["tree"]) / 4


def test_the_panel_stays_above_a_comment_that_arrives_at_the_top(open_post):
    markup = blog.thread().replace("<ol", "<div").replace("</ol", "</div").replace('<div id="comments">', "<div>")
    page = settled(open_post(blog.post(markup)), "24 comments")
    page.evaluate(APPEND.replace("beforeend", "afterbegin"), blog.item(blog.LATE))
    updated(page, "25 comments")
    assert page.locator(".panel").bounding_box()["y"] < page.locator("#comment-900").bounding_box()["y"]


def test_a_thread_that_is_drawn_afresh_gets_its_panel_and_highlights_back(page):
    marks = highlighted(page)
    for _ in range(3):
        page.evaluate("markup => document.querySelector('#comments').outerHTML = markup", blog.thread())
        wait_until(lambda: highlighted(page) == marks)
    expect(page.locator("#comments .panel")).to_be_visible()


def test_another_thread_under_a_rewritten_address_is_not_mixed_with_the_last(page):
    page.evaluate("location.hash = '/posts/2'")
    page.evaluate("markup => document.querySelector('.comment-list').innerHTML = markup", blog.item(blog.LATE))
    settled(page, "1 comment")
    assert listed(page) == ["900"]


def test_comments_that_the_page_drops_are_kept(page):
    page.evaluate("markup => document.querySelector('.comment-list').innerHTML = markup", blog.item(blog.LATE))
    updated(page, "25 comments")


@pytest.mark.parametrize("deletion", ["comment.remove()", "comment.querySelector('p').textContent = '[deleted]'"])
def test_a_comment_that_the_page_deletes_is_no_longer_a_pick(page, deletion):
    best = listed(page)[0]
    page.locator(f"#comment-{best}").evaluate(f"comment => {deletion}")
    settled(page, "23 comments")
    assert best not in listed(page)
    expect(page.locator(RANKED)).to_have_count(5)


def test_ticking_clocks_and_our_own_marks_start_no_endless_jobs(chromium, page, jobs):
    tick = "let n = 0; setInterval(() => document.querySelector('time').innerHTML = `<b>${++n} seconds ago</b>`, 50)"
    page.evaluate(tick)
    wait_until(jobs)
    chromium.set_settings(k=9)
    page.wait_for_timeout(3 * TWICE_THE_DEBOUNCE_MS)
    assert len(jobs()) == 1


def test_a_carousel_beside_the_thread_is_soon_ignored(page, jobs):
    page.evaluate("""() => {
        const slide = document.querySelector("#comments").appendChild(document.createElement("aside"));
        setInterval(() => slide.innerHTML = "<p>Subscribe today and get the weekend edition for nothing</p>", 50);
    }""")
    wait_until(jobs)
    page.wait_for_timeout(3 * TWICE_THE_DEBOUNCE_MS)
    assert len(jobs()) == 1


def test_a_page_with_no_comments_says_so(open_post):
    page = open_post(blog.post(""))
    expect(page.locator(".notice")).to_contain_text("No comments were found")
    expect(page.locator(".notice")).to_be_in_viewport()
    press(page, "Close")
    expect(page.locator(".panel")).to_have_count(0)


def test_comments_behind_a_button_are_read_when_it_is_pressed(open_post):
    page = open_post(blog.post('<div id="comments"><button>Show 24 comments</button></div>'))
    expect(page.locator(".notice")).to_contain_text("not been opened yet")
    page.evaluate(
        "markup => document.querySelector('#comments').onclick = e => e.currentTarget.outerHTML = markup", blog.thread()
    )
    press(page, "Show 24 comments")
    expect(page.locator(RANKED)).to_have_count(5)
    expect(page.locator("#comments .panel")).to_be_visible()


@pytest.mark.parametrize("texts", [blog.TEXTS[:1], ["🙂🙂", "🚌", "👍"]], ids=["one", "emoji"])
def test_a_slight_thread_gives_picks_or_says_why_not(open_post, texts):
    comments = [comment | {"text": text} for comment, text in zip(blog.COMMENTS, texts, strict=False)]
    page = open_post(blog.post(blog.thread(comments)))
    expect(page.locator(".sample")).to_contain_text(f"Read {len(texts)} comment")
    expect(page.locator(".pick, .nothing").first).to_be_visible()


@pytest.mark.parametrize("layout", ["display: flex", "display: grid; grid-template-columns: 1fr 3fr"])
def test_the_panel_takes_no_column_from_the_page(open_post, layout):
    page = open_post(blog.post(blog.thread().replace('id="comments"', f'id="comments" style="{layout}"')))
    settled(page, "24 comments")
    assert page.locator("#comments > *").count() == 2
    assert page.locator(".panel").bounding_box()["width"] > 600


@pytest.mark.parametrize("opening", ["{headline}{post}", '<div class="comment" id="c900">{headline}{parts}</div>'])
def test_the_panel_goes_below_a_forums_headline(open_post, opening):
    def parts(comment):
        return f"""<a class="author" href="/u/{comment["id"]}">{comment["author"]}</a>
        <time datetime="2026-03-01T10:17:00Z">today</time><div class="text">{escape(comment["text"])}</div>"""

    post = f'<div class="comment" id="c900">{parts(blog.LATE)}</div>'
    top = opening.format(headline="<h1>Night buses</h1>", post=post, parts=parts(blog.LATE))
    replies = "".join(f'<div class="comment" id="c{each["id"]}">{parts(each)}</div>' for each in blog.COMMENTS)
    markup = f"<!doctype html><title>Night buses</title><main><div>{top}</div><div>{replies}</div></main>"
    page = settled(open_post(markup), "25 comments")
    headline, panel, reply = (page.locator(each).bounding_box()["y"] for each in ("h1", ".panel", "#c101"))
    assert headline < panel < reply


def nested(depth):
    """The post with its thread moved this many levels down."""
    script = f"""<script>
        const thread = document.querySelector("#comments");
        let inner = thread.parentNode;
        for (let level = 0; level < {depth}; level++) inner = inner.appendChild(document.createElement("div"));
        inner.append(thread);
    </script>"""
    return blog.post(blog.thread() + script)


def test_a_deeply_nested_thread_is_read(open_post):
    settled(open_post(nested(435)), "24 comments")


def test_nesting_past_the_limit_is_refused_in_plain_words(open_post):
    expect(open_post(nested(500)).locator(".notice.failed")).to_contain_text("nested")
