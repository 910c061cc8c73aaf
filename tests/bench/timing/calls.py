"""One library call, in a process of its own: cold on the first source, then warm on each other.

python -m tests.bench.timing.calls NAME OPTION SOURCE...

Each function here prepares its input, and returns the call to time. OPTION is a method, a phrase or a start.
"""

import json
import re
import sys
import time
from importlib import import_module
from pathlib import Path


def comments(path, method):
    thread = json.loads(path.read_bytes())
    return lambda: import_module("gistmark").summarize_comments(thread, method=method).to_dict()


def history(path, method):
    return lambda: import_module("gistmark").summarize_history(path, method=method).to_dict()


def paged(url, _):
    def call():
        gistmark = import_module("gistmark")
        gistmark.summarize_comments(gistmark.read_comments(url, limit=None)).to_dict()

    return call


def find(path, phrase):
    return lambda: import_module("gistmark").find_phrase(path, phrase)


def authors(path, _):
    return lambda: import_module("gistmark").find_authors(path)


def changes(path, start):
    return lambda: import_module("gistmark").summarize_changes(path, start=start)


def extract(path, _):
    pages = _pages(path)
    return lambda: [import_module("gistmark").extract_comments(page) for page in pages]


def sumy(path, _):
    texts = [comment["text"] for comment in json.loads(path.read_bytes())]

    def call():
        from sumy.models.dom import ObjectDocumentModel, Paragraph, Sentence
        from sumy.summarizers.text_rank import TextRankSummarizer
        from sumy.utils import get_stop_words

        # A pattern spares sumy its usual tokenizer, which is slower and needs a download.
        tokenizer = type("Tokenizer", (), {"to_words": re.compile(r"\w+").findall})
        ranker = TextRankSummarizer()
        ranker.stop_words = get_stop_words("english")
        ranker(ObjectDocumentModel([Paragraph([Sentence(text, tokenizer) for text in texts])]), 5)

    return call


def wikiwho(path, _):
    def revisions():
        from lxml import etree

        for _, element in etree.iterparse(path, tag="{*}revision", huge_tree=True):
            id, timestamp, text = (element.findtext(f"{{*}}{name}") for name in ("id", "timestamp", "text"))
            yield {"revid": int(id), "timestamp": timestamp, "*": text or "", "comment": "", "user": "", "userid": 1}
            element.clear()

    def call():
        from WikiWho.wikiwho import Wikiwho

        Wikiwho(path.stem).analyse_article(revisions())

    return call


def trafilatura(path, _):
    pages = _pages(path)
    return lambda: [import_module("trafilatura").bare_extraction(page, include_comments=True) for page in pages]


def _pages(path):
    return [page.read_text("utf-8") for page in (sorted(path.iterdir()) if path.is_dir() else [path])]


if __name__ == "__main__":
    name, option, *sources = sys.argv[1:]
    for source in sources:
        call = globals()[name](source if "://" in source else Path(source), option)
        start = time.perf_counter()
        call()
        print(time.perf_counter() - start)
