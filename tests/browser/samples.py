"""Small pages of the three kinds that Gistmark reads, for tests of the extension as a whole."""

from html import escape

from tests.servers.youtube import Video, YouTube, generate

RANKS = "[...document.querySelectorAll('[data-gistmark-rank]')].map(pick => [pick.id, pick.dataset.gistmarkRank])"
FATES = """[...document.querySelectorAll('[data-gistmark-fate]')]
    .map(label => [label.textContent, label.dataset.gistmarkFate])"""
# As strict as a page can be, short of forbidding requests to itself.
STRICT_POLICY = {
    "Content-Security-Policy": "default-src 'none'; connect-src 'self'; require-trusted-types-for 'script'"
}
HARBOUR = "The harbour of Tessaly shelters forty fishing boats behind a granite breakwater."
FERRY = "A steam ferry crossed the sound every morning."
MARKET = "The boats sell their fish at a covered market."
HARBOUR_EDITS = [HARBOUR, f"{HARBOUR} {MARKET}", f"{HARBOUR} {MARKET} {FERRY}", f"{HARBOUR} {FERRY}"]


def blog_post(size=40, seed=0):
    comments = "".join(
        f"""<li id="comment-{seed * 1000 + number}" class="comment"><b class="fn">{post.author}</b>
            <div class="comment-content"><p>{escape(post.text)}</p></div></li>"""
        for number, post in enumerate(generate(size, seed), 1)
    )
    return f"""<!doctype html><html lang="en"><title>Sourdough</title><h1>Sourdough</h1>
        <div id="comments"><ol class="comment-list">{comments}</ol></div>"""


def serve_video(web, size=16, above=""):
    """Return the stand-in for YouTube, and the address of a watch page that shows the first of `size` comments."""
    video = Video("aB3_-xyz012", generate(size))
    youtube = YouTube(video)
    comments = "".join(
        f"""<ytd-comment-thread-renderer><ytd-comment-view-model id="{post.id}">
            <span id="published-time-text"><a href="/watch?v={video.id}&lc={post.id}">{post.age}</a></span>
            <p id="content-text">{escape(post.text)}</p></ytd-comment-view-model></ytd-comment-thread-renderer>"""
        for post in list(video.by_id.values())[:20]
    )
    page = f"""<!doctype html><title>{video.title} - YouTube</title>
        <style>ytd-comments, ytd-comment-view-model {{ display: block }}</style>{above}
        <ytd-comments id="comments"><div id="contents">{comments}</div></ytd-comments>"""
    web.serve("https://www.youtube.com/youtubei/v1/next", youtube.answer)
    return youtube, web.serve(f"https://www.youtube.com/watch?v={video.id}", page)


def serve_bare_history(web, host="en.wikipedia.org"):
    """Just enough of a history page to start a job, for tests in which no wiki answers."""
    page = """<!doctype html><title>History</title><link rel="EditURI" href="/w/api.php?action=rsd">
        <body class="mediawiki action-history">
        <form action="/w/index.php"><input type="hidden" name="title" value="Harbour">
        <ul id="pagehistory"><li data-mw-revid="1">An edit</li></ul></form>"""
    return web.serve(f"https://{host}/w/index.php?title=Harbour&action=history", page)


def ranks(browser):
    """The highlighted comments' ranks by their elements' ids."""
    return {id: int(rank) for id, rank in browser.in_page(RANKS)}


def overlay_text(browser):
    roots = "[...document.querySelectorAll('[data-gistmark]')].flatMap(host => [...host.shadowRoot?.children ?? []])"
    return browser.in_page(f"{roots}.filter(part => part.localName !== 'style').map(part => part.innerText).join()")
