"""How nearly the words that we read in wikitext are those that MediaWiki's own parser shows, on real lines.

python -m tests.bench.cleaning_quality DATA_FOLDER [--show]

The test wiki has no templates and no media, so templates, files and references are taken out of each line first.
"""

import json
import random
import re
import sys
import unicodedata
from collections import Counter
from pathlib import Path
from urllib.parse import urlencode
from urllib.request import urlopen

import lxml.html
import mwparserfromhell

from gistmark.history.text.passages import Cleaner
from gistmark.jobs.history.library import read_article
from tests.servers.mediawiki import serve_mediawiki

LINES_OF_AN_ARTICLE = 200
BATCH = 50
SEPARATOR = "NEXTLINE"
FOOTNOTE = re.compile(r"<ref(?:[^>]*/|.*?</ref)>")
# A line that opens or closes something for other lines cannot be rendered by itself.
NEEDS_OTHERS = re.compile(r"^[ |!{]|\{\{|\}\}|</?(?:ref|gallery|math|table|tr|td|nowiki|pre)|<!--|-->")
ADDRESS = re.compile(r"(?:https?://|www\.)\S+|ISBN[ :\dX-]*")


def words(text):
    """Superscripts are compared as plain digits. Addresses and book numbers are left out on purpose."""
    return re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", ADDRESS.sub(" ", text)))


def without_templates(line):
    code = mwparserfromhell.parse(FOOTNOTE.sub("", line))
    for node in list(code.nodes):
        is_prefixed_link = isinstance(node, mwparserfromhell.nodes.Wikilink) and line.strip() == node and ":" in node
        is_file = isinstance(node, mwparserfromhell.nodes.Wikilink) and re.search(r"\.\w{3,4}$", str(node.title))
        if isinstance(node, mwparserfromhell.nodes.Template) or is_file or is_prefixed_link:
            code.remove(node)
    return str(code)


def render(wiki, lines):
    """The text that readers see of each line."""
    query = {"action": "parse", "format": "json", "formatversion": 2, "contentmodel": "wikitext", "prop": "text"}
    query |= {"disableeditsection": 1, "disabletoc": 1, "text": f"\n\n{SEPARATOR}\n\n".join(lines)}
    with urlopen(f"{wiki.origin}/api.php", urlencode(query).encode()) as reply:
        page = lxml.html.fromstring(json.load(reply)["parse"]["text"])
    for number in page.find_class("autonumber"):
        number.text = ""
    for block in page.iter("br", "p", "div", "li", "dd", "dt", "blockquote"):
        block.text, block.tail = f" {block.text or ''}", f" {block.tail or ''}"
    return page.text_content().split(SEPARATOR)


def sample(article):
    lines = random.Random(0).sample(article.lines, min(len(article.lines), 3 * LINES_OF_AN_ARTICLE))
    lines = (without_templates(line) for line in lines if len(line) < 5000)
    return [line for line in lines if words(line) and not NEEDS_OTHERS.search(line)][:LINES_OF_AN_ARTICLE]


def main(folder, show=False):
    counts = Counter()
    with serve_mediawiki() as wiki:
        for export in sorted(Path(folder, "histories").glob("*.xml*")):
            article = read_article(export)
            cleaner, lines = Cleaner(article.namespaces), sample(article)
            rendered = [text for at in range(0, len(lines), BATCH) for text in render(wiki, lines[at : at + BATCH])]
            for line, text in zip(lines, rendered, strict=True):
                ours, theirs = Counter(words(cleaner.passage(line).text)), Counter(words(text))
                counts.update(lines=1, equal=ours == theirs, ours=ours.total(), theirs=theirs.total())
                counts.update(both=(ours & theirs).total())
                if show and ours != theirs:
                    print(list(ours - theirs)[:6], list(theirs - ours)[:6], line[:200])
    print(f"Lines with the same words: {counts['equal'] / counts['lines']:.3f} of {counts['lines']:,}")
    print(f"MediaWiki's words that we read: {counts['both'] / counts['theirs']:.4f} of {counts['theirs']:,}")
    print(f"Our words that MediaWiki shows: {counts['both'] / counts['ours']:.4f}")


if __name__ == "__main__":
    main(sys.argv[1], show="--show" in sys.argv)
