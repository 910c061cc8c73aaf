"""Seeded inputs of any size. Their words come from real threads where a data folder is given."""

import csv
import gzip
import json
import random
import re
from datetime import datetime, timedelta
from html import escape
from itertools import accumulate
from urllib.parse import parse_qs, urlsplit

from wordfreq import get_frequency_dict

from tests.browser.comments import blog
from tests.browser.harness.web import HTML

THREAD_SETS = ("sentube_en", "nyt_picks", "forums", "youtube_big")
PARAGRAPHS = 60
COMMENTS_A_PAGE = 50
PHRASE = "the same"
QUERY = "too expensive"


class Inputs:
    """`take` numbers inputs that differ in content but not in size, so that a warm run gains from no cache."""

    def __init__(self, folder, data, sizes):
        self.folder = folder
        self.data = data
        self.sizes = sorted(sizes)
        self.largest = max(sizes)
        self.texts = _real_texts(data) if data else _made_up_texts()

    def comments(self, count, take=0):
        chance = random.Random(f"{count} {take}")
        texts = chance.sample(self.texts, min(count, len(self.texts)))
        # Past the supply, halves are spliced, since plain repeats would be merged as copies.
        while len(texts) < count:
            first, second = chance.sample(self.texts, 2)
            texts.append(first[: len(first) // 2] + second[len(second) // 2 :])
        return [
            {"id": str(at), "text": text, "author": f"reader_{at}", "likes": int(chance.paretovariate(1)) - 1}
            for at, text in enumerate(texts, 1)
        ]

    def thread(self, count, take=0, form="json"):
        path = self.folder / f"thread-{count}-{take}.{form}"
        if not path.exists():
            with path.open("w", encoding="utf-8", newline="") as file:
                WRITERS[form](self.comments(count, take), file)
        return path

    def paged_thread(self, web, count, take=0, origin=None):
        """Serve a blog's thread in pages, and return the address of the first. By default it is on loopback."""
        comments = self.comments(count, take)

        def answer(request):
            number = int(parse_qs(urlsplit(request.target).query).get("cpage", [1])[0])
            end = number * COMMENTS_A_PAGE
            newer = f'<a href="?cpage={number + 1}#comments">Newer comments</a>' if end < count else ""
            return 200, HTML, page_of(comments[end - COMMENTS_A_PAGE : end], newer)

        return web.serve(f"{origin or f'http://127.0.0.1:{web.http_port}'}/paged/{count}/{take}", answer)

    def history(self, count, take=0):
        path = self.folder / f"history-{count}-{take}.xml"
        if not path.exists():
            with path.open("w", encoding="utf-8") as file:
                file.write('<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.11/" xml:lang="en">')
                file.write(f"<page><title>Article {count} {take}</title>")
                for at, text in enumerate(self._revisions(count, random.Random(f"{count} {take}")), 1):
                    time = datetime(2010, 1, 1) + timedelta(hours=5 * at)
                    file.write(f"<revision><id>{at}</id><timestamp>{time.isoformat()}Z</timestamp><contributor>")
                    file.write(f"<username>Editor {at * at % 97}</username></contributor>")
                    file.write(f"<text>{escape(text, quote=False)}</text></revision>\n")
                file.write("</page></mediawiki>")
        return path

    def _revisions(self, count, chance):
        """An article of steady size, in which one edit in eight is undone at once."""

        def sentence():
            words = re.findall(r"\w+", chance.choice(self.texts))[:20] or ["nothing"]
            linked = [f"[[{word}]]" if chance.random() < 0.08 else word for word in words]
            source = f"<ref>{{{{cite web|title={words[0]}}}}}</ref>" if chance.random() < 0.2 else ""
            return f"{' '.join(linked).capitalize()}.{source}"

        article = before = [[sentence() for _ in range(4)] for _ in range(PARAGRAPHS)]
        for at in range(count):
            if at % 8 == 7:
                article = before
            else:
                before, article = article, [*article]
                place = chance.randrange(PARAGRAPHS)
                kept = article[place][chance.choice([1, 1, 1, 1, 2, 4]) :]
                article[place] = kept + [sentence() for _ in range(4 - len(kept))]
            yield "\n\n".join(map(" ".join, article))


def _real_texts(data):
    texts = []
    for name in THREAD_SETS:
        with gzip.open(data / "threads" / f"{name}.jsonl.gz") as lines:
            threads = [thread for thread in map(json.loads, lines) if thread["lang"] == "en"]
        texts += [" ".join(comment["text"].split()) for thread in threads for comment in thread["comments"]]
    return [text for text in texts if text]


def _made_up_texts():
    chance, frequencies = random.Random(0), get_frequency_dict("en", "small")
    words, totals = list(frequencies), list(accumulate(frequencies.values()))
    lengths = (2 + int(chance.lognormvariate(2.8, 0.9)) for _ in range(40_000))
    return [" ".join(chance.choices(words, cum_weights=totals, k=length)).capitalize() + "." for length in lengths]


def _table(delimiter):
    def write(comments, file):
        writer = csv.DictWriter(file, comments[0], delimiter=delimiter)
        writer.writeheader()
        writer.writerows(comments)

    return write


def _json(reshape):
    return lambda comments, file: json.dump(reshape(comments), file)


def _lines(reshape):
    return lambda comments, file: file.writelines(f"{reshape(comment)}\n" for comment in comments)


def _data_api(one):
    snippet = {"textOriginal": one["text"], "authorDisplayName": one["author"], "likeCount": one["likes"]}
    top = {"kind": "youtube#comment", "id": one["id"], "snippet": snippet}
    return {"kind": "youtube#commentThread", "id": one["id"], "snippet": {"topLevelComment": top}}


def _reddit(comments):
    fields = ({"id": one["id"], "name": f"t1_{one['id']}", "body": one["text"], "replies": ""} for one in comments)
    return [{"kind": "Listing", "data": {"children": [{"kind": "t1", "data": data} for data in fields]}}]


def _hacker_news(comments):
    replies = [{"id": one["id"], "level": 0, "content": escape(one["text"]), "comments": []} for one in comments]
    return {"id": 0, "title": "Thread", "comments_count": len(replies), "comments": replies}


def last_tenth(size):
    """The start of a period, for a generated history."""
    return f"r{size - size // 10}"


def page_of(comments, pager=""):
    items = "".join(map(blog.item, comments))
    return blog.post(f'<div id="comments"><ol class="comment-list">{items}</ol></div>{pager}')


WRITERS = {
    "json": _json(list),
    "csv": _table(","),
    "tsv": _table("\t"),
    "txt": _lines(lambda one: one["text"]),
    "html": lambda comments, file: file.write(page_of(comments)),
    "downloader.jsonl": _lines(lambda one: json.dumps({"cid": one["id"], "text": one["text"], "votes": "0"})),
    "yt-dlp.json": _json(lambda comments: {"id": "video", "title": "Video", "formats": [], "comments": comments}),
    "data-api.json": _json(lambda all: {"kind": "youtube#commentThreadListResponse", "items": [*map(_data_api, all)]}),
    "reddit.json": _json(_reddit),
    "hacker-news.json": _json(_hacker_news),
}
