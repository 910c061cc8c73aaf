"""Take the manual's screenshots in Chromium, from the demo's invented samples: python -m tests.screenshots

It needs what the browser tests need, and pngquant, which makes the files a third of the size.
"""

import subprocess
import tempfile
from contextlib import closing
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from gistmark.cli.demo.site import HISTORY, SAMPLES, THREAD
from gistmark.jobs.progress import no_progress
from gistmark.sources.encoder import download_encoder, encoder_folder
from tests.browser.article.page import AS_WIKIPEDIA, WIKIPEDIA, ArticlePage
from tests.browser.comments.reader import press, settled
from tests.browser.harness.browser import PATIENCE
from tests.browser.harness.chromium import Chromium
from tests.browser.harness.web import Web
from tests.browser.history.tab import Tab
from tests.needs import need
from tests.servers.mediawiki import serve_mediawiki

IMAGES = Path(__file__).parents[1] / "docs/images"
INFOBOX = """<table class="wikitable" style="float: right; margin: 0 0 1em 1em">
<tr><th>Height</th><td>{{{height}}}</td></tr><tr><th>First lit</th><td>{{{first_lit|}}}</td></tr></table>"""
# The test wiki's own menus, and the red of links to the pages that it lacks.
PLAIN_WIKI = """.mw-header, #mw-navigation, .vector-sidebar-container, #mw-panel, .toc, .mw-editsection, .mw-footer,
.mw-usertoollinks, .catlinks { display: none !important } a.new { color: #36c !important }"""


def save(name, page, *parts, margin=0):
    """Write the smallest rectangle that holds the parts, or with none the whole window."""
    area = {}
    if parts:
        page.evaluate("scrollTo(0, 0)")
        boxes = [part.bounding_box() for part in parts]
        x, y = (min(box[edge] for box in boxes) - margin for edge in "xy")
        right = max(box["x"] + box["width"] for box in boxes) + margin
        bottom = max(box["y"] + box["height"] for box in boxes) + margin
        area = {"full_page": True, "clip": {"x": x, "y": y, "width": right - x, "height": bottom - y}}
    image = page.screenshot(animations="disabled", **area)
    command = [need("pngquant", "pngquant"), "--nofs", "--strip", "--speed", "1", "-"]
    (IMAGES / f"{name}.png").write_bytes(subprocess.run(command, input=image, capture_output=True, check=True).stdout)


def comments(chromium, web):
    web.serve("https://news.example/samples.css", (SAMPLES / "samples.css").read_text(), {"Content-Type": "text/css"})
    page = chromium.run_on(web.serve("https://news.example/harbour-street", THREAD.read_text("utf-8")))
    expect(page.locator(".footer")).to_contain_text("with the sentence encoder")
    settled(page, "40 of 40 comments")
    save("panel", page, page.locator(".panel"))

    popup = chromium.open_popup()
    expect(popup.locator("body")).to_contain_text("is connected")
    save("popup", popup)
    chromium.close_popup()

    press(page, "Search")
    page.keyboard.type("delivery window")
    expect(page.locator(".panel")).to_contain_text("close in meaning")
    page.mouse.move(0, 0)
    save("search", page, page.get_by_role("button", name="Search", exact=True), page.locator(".footer"))


def history(chromium, url):
    def open_tab():
        page = chromium.visit(url)
        page.add_style_tag(content=PLAIN_WIKI)
        return Tab(page).labelled()

    tab = open_tab()
    page = tab.page
    save("history", page, page.locator(".panel"), tab.rows.nth(11), margin=2)

    tab.open_overview().labelled()
    page.mouse.move(0, 0)
    save("overview", page, page.locator(".panel"))

    tab = open_tab()
    expect(tab.find("oldest lighthouse")).to_contain_text("First written")
    save("find", tab.page, tab.page.locator(".panel"))


def changes(chromium, url):
    page = chromium.visit(url)
    expect(page.get_by_role("region", name="Net change")).to_contain_text("Curlew Count")
    expect(page.get_by_role("progressbar")).to_be_hidden()
    save("changes", page, page.locator(".panel"))


def authors(chromium, url):
    article = ArticlePage(chromium, url)
    article.page.add_style_tag(content=PLAIN_WIKI)
    article.select("The foundations", "firm clay")
    chromium.choose_in_context_menu("Who wrote this?")
    article.card("revisions read")
    save(
        "who-wrote",
        article.page,
        article.page.locator("p:has-text('The foundations')"),
        Tab(article.page).card,
        margin=8,
    )

    article.press("Shade the article")
    article.page.set_viewport_size({"width": 960, "height": 660})
    expect(article.page.locator("section")).to_contain_text("revisions read")
    article.page.evaluate("getSelection().removeAllRanges()")
    save("shading", article.page)


def main():
    expect.set_options(timeout=PATIENCE * 1000)
    encoder = encoder_folder() or download_encoder(no_progress)
    IMAGES.mkdir(exist_ok=True)
    with (
        tempfile.TemporaryDirectory() as folder,
        sync_playwright() as playwright,
        closing(Web()) as web,
        serve_mediawiki() as wiki,
        closing(Chromium(playwright, web, Path(folder), encoder=encoder, viewport={"width": 960, "height": 900})) as it,
    ):
        comments(it, web)
        web.forward("en.wikipedia.org", wiki.port)
        wiki.configure(AS_WIKIPEDIA)
        wiki.create("Template:Infobox lighthouse", [INFOBOX])
        title, ids = wiki.import_export(HISTORY)
        address = f"{WIKIPEDIA}/index.php?title={title.replace(' ', '_')}"
        history(it, f"{address}&action=history")
        changes(it, f"{address}&diff={ids[-1]}&oldid={ids[7]}")
        authors(it, address)


if __name__ == "__main__":
    main()
