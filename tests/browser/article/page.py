"""A wiki's article as the tests see it, in either browser."""

import json

from tests.browser.harness.browser import wait_until

WIKIPEDIA = "https://en.wikipedia.org"
# Footnotes, and links to other languages, which Wikipedia shows beside the text.
AS_WIKIPEDIA = """
wfLoadExtension('Cite');
$wgHooks['InterwikiLoadPrefix'][] = function ($prefix, &$wiki) {
    $wiki = ['iw_url' => "https://$prefix.wikipedia.org/wiki/$1", 'iw_local' => 1];
    return !isset(MediaWiki\\Languages\\Data\\Names::$names[$prefix]);
};
"""
NIGHT = """html, body, .mw-page-container, .mw-body, #mw-mf-page-center, #content, .header-container, .minerva-header
    { background: #101418 !important; color: #eaecf0 !important }
    h1, h2, h3, p, td, th, table { color: #eaecf0 !important; background: none !important }
    a { color: #88a3e8 !important }"""

SHADED = """Object.fromEntries([...CSS.highlights].map(([name, ranges]) => [
    name.replace("gistmark-", ""),
    [...ranges].map(range => range.startContainer.data.slice(range.startOffset, range.endOffset)).join("|"),
]))"""
ROOTS = "[...document.querySelectorAll('[data-gistmark]')].map(host => host.shadowRoot).filter(Boolean)"
SELECT = """((first, last) => {
    const walker = document.createTreeWalker(document.querySelector("#mw-content-text, article"), NodeFilter.SHOW_TEXT);
    const range = new Range();
    while (!walker.nextNode().data.includes(first));
    range.setStart(walker.currentNode, walker.currentNode.data.indexOf(first));
    while (!walker.currentNode.data.includes(last)) walker.nextNode();
    range.setEnd(walker.currentNode, walker.currentNode.data.indexOf(last) + last.length);
    getSelection().removeAllRanges();
    getSelection().addRange(range);
})"""


class ArticlePage:
    def __init__(self, browser, url):
        self.browser = browser
        self.page = browser.visit(url)
        """Playwright's page, in Chromium."""

    def shade(self, until="revisions read"):
        self.browser.open_popup()
        self.browser.close_popup()
        wait_until(lambda: until in self.text_of("section"))
        return self

    def shaded(self):
        """The text of each look."""
        return self.browser.in_page(SHADED)

    def text_of(self, selector):
        """The text of what matches in Gistmark's own parts, on one line."""
        found = f"{ROOTS}.flatMap(root => [...root.querySelectorAll({json.dumps(selector)})])"
        return " ".join(self.browser.in_page(f"{found}.map(element => element.innerText).join(' ; ')").split())

    def press(self, words):
        buttons = f"{ROOTS}.flatMap(root => [...root.querySelectorAll('button')])"
        is_named = f"button => (button.ariaLabel ?? button.textContent).startsWith({json.dumps(words)})"
        self.browser.in_page(f"{buttons}.find({is_named}).click()")

    def select(self, first, last=None):
        self.browser.in_page(f"{SELECT}({json.dumps(first)}, {json.dumps(last or first)})")

    def card(self, until):
        wait_until(lambda: until in self.text_of("[role=dialog]"))
        return self.text_of("[role=dialog]")
