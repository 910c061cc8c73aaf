"""The article view on real English histories, imported into Debian's MediaWiki.

python -m tests.bench.article_view matching DATA_FOLDER [PART_OF_A_FILE_NAME]
    How many words of the rendered paragraphs are shaded in Chromium.
python -m tests.bench.article_view cards DATA_FOLDER [PART_OF_A_FILE_NAME]
    For random sentences, each with an empty cache: the card's requests, and whether reading all gives the same edit.
"""

import asyncio
import os
import random
import sys
import tempfile
from contextlib import closing
from pathlib import Path
from urllib.parse import urlencode

from playwright.sync_api import sync_playwright

from gistmark.history.text.texts import Texts
from gistmark.jobs.history.library import read_article
from tests.browser.article.page import AS_WIKIPEDIA, WIKIPEDIA, ArticlePage
from tests.browser.harness.chromium import Chromium
from tests.browser.harness.web import Web
from tests.servers.mediawiki import serve_mediawiki
from tests.servers.wiki_page import WikiPage

SENTENCES = 10
# Footnote marks are left out. This wiki has no templates, and shows a link to each: those are counted apart.
COUNT_WORDS = """() => {
    const ranges = Map.groupBy([...CSS.highlights.values()].flatMap(own => [...own]), range => range.startContainer);
    const counts = {shaded: 0, unshaded: [], templates: 0};
    for (const paragraph of document.querySelectorAll(".mw-parser-output p")) {
        const walker = document.createTreeWalker(paragraph, NodeFilter.SHOW_TEXT);
        for (let node; (node = walker.nextNode());) {
            if (node.parentElement.closest(".reference, .references")) continue;
            for (const {0: word, index} of node.data.matchAll(/[\\p{L}\\p{N}]+/gu)) {
                const covers = range => range.startOffset <= index && index < range.endOffset;
                if (ranges.get(node)?.some(covers)) counts.shaded++;
                else if (node.parentElement.closest("a[href*='title=Template:']")) counts.templates++;
                else counts.unshaded.push(word);
            }
        }
    }
    return counts;
}"""


def count_shaded_words(chromium, wiki, export):
    article = read_article(export)
    wiki.create(article.title, ["\n".join(article.lines[line] for line in article.revisions[-1].lines)])
    page = ArticlePage(chromium, f"{WIKIPEDIA}/index.php?{urlencode({'title': article.title})}").shade(until="is read")
    return page.page.evaluate(COUNT_WORDS)


def matching(wiki, exports, scratch):
    wiki.configure(AS_WIKIPEDIA)
    with (
        sync_playwright() as playwright,
        closing(Web()) as web,
        closing(Chromium(playwright, web, scratch)) as chromium,
    ):
        web.forward("en.wikipedia.org", wiki.port)
        for export in exports:
            counts = count_shaded_words(chromium, wiki, export)
            words = counts["shaded"] + len(counts["unshaded"])
            print(
                f"{export.name}: {counts['shaded'] / words:.1%} of {words:,} words; "
                f"{counts['shaded'] / (words + counts['templates']):.1%} with the links to missing templates"
            )
            print("    left:", " ".join(counts["unshaded"])[:300])


async def ask_cards(wiki, export):
    title, ids = wiki.import_export(export)
    texts = Texts(read_article(export))
    passages = [texts.passage(line) for line in texts.lines(texts.versions[-1])]
    blocks = [" ".join(passage.sentences) for passage in passages]
    sentences = [sentence for passage in passages for sentence in passage.sentences if len(sentence.split()) > 8]
    chosen = random.Random(0).sample(sentences, SENTENCES)
    page, quick, requests = WikiPage(wiki, title), [], []
    for sentence in chosen:
        await page.clear_cache()
        wiki.front.reset()
        quick.append(await page.who_wrote(ids[-1], blocks, sentence))
        requests.append(len(wiki.front.content_requests))
    whole = [await page.who_wrote(ids[-1], blocks, sentence, all=True) for sentence in chosen]
    sure = sum(card.first.certainty == "sure" for card in quick)
    same = sum(card.first == truth.first for card, truth in zip(quick, whole, strict=True))
    fought = [bool(card.wars) for card, truth in zip(quick, whole, strict=True) if truth.wars]
    print(
        f"{title} ({len(ids):,} revisions): {min(requests)} to {max(requests)} content requests; {sure} of "
        f"{SENTENCES} name an edit, {same} as after reading all; {sum(fought)} of {len(fought)} fights seen"
    )


def cards(wiki, exports, scratch):
    os.environ["GISTMARK_HOME"] = str(scratch)
    for export in exports:
        asyncio.run(ask_cards(wiki, export))


def main(measure, folder, part=""):
    exports = [path for path in sorted(Path(folder, "histories").glob("en-*.xml*")) if part in path.name]
    with serve_mediawiki() as wiki, tempfile.TemporaryDirectory() as scratch:
        {"matching": matching, "cards": cards}[measure](wiki, exports, Path(scratch))


if __name__ == "__main__":
    main(*sys.argv[1:])
