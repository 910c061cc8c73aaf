"""Gistmark runs only where the manifest or the reader said it may."""

from playwright.sync_api import expect

from tests.browser.harness.browser import wait_until
from tests.browser.samples import blog_post, overlay_text, ranks, serve_bare_history, serve_video

DISQUS_FRAME = "https://disqus.com/embed/comments/?f=bread"
EMBEDDING = (
    f'<!doctype html><h1>Bread</h1><div id="disqus_thread"><iframe id="dsq-app1" src="{DISQUS_FRAME}" height="800">'
)


def has_our_script(chromium):
    """Whether the newest page, whose idle scripts have had their turn by then, has one that answers."""
    chromium.in_page("new Promise(resolve => requestIdleCallback(() => setTimeout(resolve, 1000)))")
    return chromium.background.evaluate(
        """chrome.tabs.query({active: true})
            .then(([tab]) => chrome.tabs.sendMessage(tab.id, {type: "ping"}))
            .catch(() => false)"""
    )


def test_other_sites_and_wiki_articles_get_no_script(chromium, web):
    for url in ("https://blog.example/post", "https://en.wikipedia.org/wiki/Bread"):
        chromium.visit(web.serve(url, blog_post()))
        assert not has_our_script(chromium)
    chromium.visit(serve_bare_history(web, "wiki.example"))
    assert not has_our_script(chromium)
    chromium.visit(serve_bare_history(web))
    assert has_our_script(chromium)


def test_a_video_starts_no_helper_until_its_comments_are_near(launch_chromium, web):
    chromium = launch_chromium()
    traffic = chromium.overhear_helper()
    youtube, url = serve_video(web, above='<div style="height: 4000px"></div>')
    page = chromium.visit(url)
    assert not has_our_script(chromium), "only the comments loader is loaded"
    assert traffic("hello") == youtube.requests == []
    page.locator("ytd-comments").scroll_into_view_if_needed()
    wait_until(lambda: ranks(chromium))


def test_a_shortcut_starts_a_video_whose_comments_are_far(chromium, web):
    chromium.visit(serve_video(web, above='<div style="height: 4000px"></div>')[1])
    chromium.press_shortcut("next-pick")
    wait_until(lambda: ranks(chromium))


def test_always_on_this_site_asks_for_one_origin_and_can_be_taken_back(launch_chromium, web):
    chromium = launch_chromium()
    chromium.visit(web.serve("https://blog.example/post", blog_post()))
    chromium.agree_to("https://blog.example/*")
    chromium.open_popup().get_by_label("Always on this site").check()
    paths = ["*", "*action=history*", "*diff=*oldid=*", "*oldid=*diff=*"]
    wait_until(lambda: chromium.registered_sites() == [f"https://blog.example/{path}" for path in paths])
    chromium.close_popup()

    chromium.visit(web.serve("https://blog.example/another", blog_post(seed=1)))
    wait_until(lambda: len(ranks(chromium)) == 5)
    expect(chromium.open_popup().get_by_label("Always on this site")).to_be_checked()
    chromium.close_popup()
    chromium.visit(serve_bare_history(web, "blog.example"))
    wait_until(lambda: "Labels" in overlay_text(chromium))
    chromium.visit(web.serve("https://shop.blog.example/post", blog_post()))
    assert not has_our_script(chromium)

    chromium.visit_own("options.html").get_by_role("button", name="Remove https://blog.example").click()
    wait_until(lambda: chromium.registered_sites() == [])
    chromium.visit("https://blog.example/post")
    assert not has_our_script(chromium)


def test_always_on_this_site_in_firefox(firefox, web):
    firefox.visit(web.serve("https://forum.example/post", blog_post()))
    firefox.allow("https://forum.example/*")
    firefox.open_popup()
    assert firefox.in_popup("document.querySelector('#always').checked")
    wait_until(lambda: firefox.in_popup("chrome.scripting.getRegisteredContentScripts().then(all => all.length)"))
    firefox.close_popup()
    firefox.visit(web.serve("https://forum.example/another", blog_post(seed=1)))
    wait_until(lambda: len(ranks(firefox)) == 5)


def test_disqus_is_asked_for_when_met_and_read_only_after_a_click(launch_chromium, web):
    chromium = launch_chromium()
    web.serve(DISQUS_FRAME, blog_post())
    page = chromium.visit(web.serve("https://news.example/bread", EMBEDDING))
    picks = page.frame_locator("iframe").locator("[data-gistmark-rank]")
    chromium.agree_to("https://disqus.com/*")
    popup = chromium.open_popup()
    popup.get_by_role("button", name="Allow Disqus").click()
    expect(picks).to_have_count(5)
    expect(popup.locator(".tab [data-state=done]")).to_be_visible()
    chromium.close_popup()

    # A frame that loads after the click joins in.
    page.evaluate("document.querySelector('iframe').src += '&again'")
    wait_until(lambda: page.evaluate("1") and page.frames[1].url.endswith("again"))
    expect(picks).to_have_count(5)

    page.reload()
    has_our_script(chromium)
    assert page.frame_locator("iframe").locator("[data-gistmark]").count() == 0


def test_disqus_in_firefox(firefox, web):
    web.serve(DISQUS_FRAME, blog_post())
    firefox.visit(web.serve("https://news.example/bread", EMBEDDING))
    firefox.open_popup()
    assert firefox.in_popup("document.querySelector('.tab button').textContent") == "Allow Disqus"
    firefox.close_popup()
    firefox.allow("https://disqus.com/*")
    firefox.open_popup()
    wait_until(lambda: "5 picks" in firefox.in_popup("document.querySelector('.tab').textContent"))
