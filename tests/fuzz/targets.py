"""What is fuzzed. Each target takes any bytes, and may refuse them only with a GistmarkError."""

import io
import json
import tomllib
from collections.abc import Callable
from contextlib import suppress
from hashlib import sha1
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import msgspec

from gistmark.errors import GistmarkError
from gistmark.history.aligner.page import align_page
from gistmark.history.aligner.phrase import RenderedPhrase
from gistmark.service import framing, messages
from gistmark.sources.exports import read_content
from gistmark.sources.pages import read_html
from gistmark.sources.wiki.cache.cached_history import CachedHistory, pack_listing
from gistmark.sources.wiki.cache.packs import keep_only, pack_texts
from gistmark.sources.wiki.conventions import split_lines
from gistmark.sources.wiki.listing import Entry, Listing
from tests.history.building import LEAD, article, summary_of
from tests.servers.wiki_export import texts_of

TESTS = Path(__file__).parents[1]
APART = "\x1f"
"""The separator between the texts of one input."""


class Target(NamedTuple):
    check: Callable[[bytes], None]
    seeds: Callable[[], list[str | bytes]]

    def run(self, data):
        with suppress(GistmarkError):
            self.check(data)


def parts(data, most):
    return data.decode(errors="replace").split(APART)[:most]


def wikitext(data):
    """Cleaning, and all that is read from the cleaned text."""
    texts = [LEAD, *parts(data, 4)]
    assert len(msgspec.json.decode(msgspec.json.encode(summary_of(article(*texts))))["revisions"]) == len(texts)


def wikitext_seeds():
    cases = tomllib.loads((TESTS / "history/text/cleaning.toml").read_text("utf-8")).values()
    sources = [case["source"] for case in cases]
    return [APART.join(pair) for pair in pairwise(sources)]


def aligner(data):
    shown, source, *_ = [*parts(data, 2), ""]
    blocks, lines = shown.split("\n"), source.split("\n")
    for block, words in zip(blocks, align_page(blocks, lines), strict=True):
        for word in words:
            assert 0 <= word.start < word.end <= len(block)
            assert not word.source or word.source[1] < len(lines[word.source[0]])
    for start, end in RenderedPhrase(shown).spans_in(source, [(len(source) // 3, len(source) // 2)]):
        assert 0 <= start <= end <= len(source)


def aligner_seeds():
    return [
        f"It reaches 13 miles (21 km).[1] −5 °C[citation needed]\n灯台{APART}It reaches 13 mi … \n−5 °C 灯台",
        LEAD + APART + LEAD,
    ]


def sound(thread):
    assert msgspec.json.decode(msgspec.json.encode(thread), type=type(thread)) == thread
    assert len({comment.id for comment in thread.comments if comment.id and comment.text}) == len(thread.comments)


def detector(data):
    sound(read_html(data, "https://example.org/topic?page=2").thread)


def detector_seeds():
    post = '<div class="x"><a href="/u/{0}">reader{0}</a> <time>March {0}, 2024 3:1{0} PM</time>'
    post += "<p>Loaf {0} rose well.</p></div>"
    pages = sorted((TESTS / "sources/pages").rglob("*.html"))
    return [*map(Path.read_bytes, pages), "<h1>Bread</h1>" + "".join(map(post.format, range(1, 5)))]


def tables(data):
    for thread in read_content(data, "export"):
        sound(thread)


def table_seeds():
    from tests.sources.exports import test_formats, test_nested, test_tables

    documents = [*test_formats.SITES.values(), *test_nested.SHAPES.values()]
    return [*test_tables.SAVED.values(), *test_nested.XML.values(), *map(json.dumps, documents)]


def frames(data):
    for frame in framing.read_frames(io.BytesIO(data)):
        if isinstance(frame, bytes):
            messages.named_job(frame)
    messages.decode_incoming(data[framing.LENGTH.size :])


def frame_seeds():
    start = {
        "type": "start",
        "job": "a",
        "task": "rows",
        "params": {"title": "\ud83c"},
        "origin": "https://example.org",
    }
    fetched = {"type": "fetched", "job": "a", "fetch": 1, "reply": {"status": 200, "text": "{}"}}
    bodies = [json.dumps(message).encode() for message in ({"type": "hello", "protocol": 2}, start, fetched)]
    return [framing.LENGTH.pack(len(body)) + body for body in bodies]


def packs(data):
    """Texts come back whole, however they were batched, and those that begin with "!" are hidden and leave no line."""
    texts = parts(data, 12)
    checksums = [sha1(text.encode()).hexdigest() for text in texts]
    distinct, held = list(dict(zip(checksums, texts, strict=True)).items()), []
    step = 1 + len(data) % 3
    for start in range(0, len(distinct), step):
        held.append(pack_texts(dict(distinct[start : start + step]), held))
    shown = [None if text[:1] == "!" else checksum for text, checksum in zip(texts, checksums, strict=True)]
    held = keep_only(held, set(shown) - {None})
    entries = [Entry(id, id - 1, "2020-01-01T00:00:00Z", None, False, 1, sum) for id, sum in enumerate(shown, 1)]
    expected = [sum and "\n".join(split_lines(text)) for text, sum in zip(texts, shown, strict=True)]
    assert texts_of(CachedHistory(pack_listing(Listing(entries=entries)), tuple(held)).article()) == expected
    kept = {line for text in expected if text for line in text.split("\n")}
    assert {line for pack in held for line in pack.lines()} <= {"", *kept}


TARGETS = {
    "wikitext": Target(wikitext, wikitext_seeds),
    "aligner": Target(aligner, aligner_seeds),
    "detector": Target(detector, detector_seeds),
    "tables": Target(tables, table_seeds),
    "framing": Target(frames, frame_seeds),
    "packs": Target(
        packs, lambda: [APART.join(["A tower.", "!A secret.\nA tower.", "A tower.\r\n灯", "", "A tower."])]
    ),
}


def seed_bytes(name):
    return [seed.encode() if isinstance(seed, str) else seed for seed in TARGETS[name].seeds()]
