"""Finds bylines, buttons and signatures inside a post's body."""

import re
from collections import defaultdict
from collections.abc import Iterator

from gistmark.sources.pages.detector.features import BYLINE, Features, is_signature
from gistmark.sources.pages.detector.kinds import AUTHORS_TAGS, kinds_of
from gistmark.sources.pages.detector.scoring import MOST
from gistmark.sources.pages.markup.element import Element, named
from gistmark.sources.pages.markup.naming import Kind
from gistmark.sources.pages.markup.text import BLOCKS, HEADINGS, is_quotation
from gistmark.sources.pages.post import Post

CONTROLS = frozenset({"button", "label", "nav", "noscript", "iframe"})
CONTROL_ROLES = frozenset({"button", "menu", "toolbar", "tooltip", "dialog"})
called_boilerplate = named("boilerplate")
WORD = re.compile(r"\w")

# Chosen by reading saved blog and forum pages, and checked with tests/bench/page_quality.py.
SCRAP = 20
"""Characters of prose that may slip into a byline."""


def omit_boilerplate(posts: list[Post], features: Features) -> None:
    """Omit parts that are named as boilerplate, and parts that recur in most posts."""
    recurring: dict[tuple[Kind, str], dict[Element, Post]] = defaultdict(dict)
    for post in posts:
        parts = post.parts(post.body)[1:]
        post.omitted.update(part for part in parts if _is_control(part) or is_signature(part))
        for part in _small_parts(parts, post.body):
            if called_boilerplate(part) and 2 * features.prose.under(part) <= features.prose.under(post.body):
                post.omitted.add(part)
            elif trait := _trait(part, post, features):
                for kind in kinds_of(part):
                    recurring[kind, trait][part] = post
    for owners in recurring.values():
        if len(set(owners.values())) >= max(2, MOST * len(posts)):
            for part, post in owners.items():
                post.omitted.add(part)


def _is_control(part: Element) -> bool:
    return part.name in CONTROLS or part.attributes.get("role") in CONTROL_ROLES


def _small_parts(parts: list[Element], body: Element) -> Iterator[Element]:
    """Not from code, whose colouring has classes of every name, nor from quotations, which keep their bylines."""
    skipped_until = -1
    for part in parts:
        if part.order <= skipped_until:
            continue
        if part.name in ("pre", "code") or is_quotation(part):
            skipped_until = part.last
        elif 0 < part.letters <= BYLINE and part.letters < body.letters:
            yield part


def _trait(part: Element, post: Post, features: Features) -> str | None:
    """The key by which a part counts as recurring, if most posts have it in the same kind of element."""
    text = features.texts.get(part, "")
    beside = (next(part.before(), None), next(part.after(), None))
    in_sentence = part.name not in BLOCKS and any(isinstance(each, str) and WORD.search(each) for each in beside)
    is_paragraph = part.name in AUTHORS_TAGS & BLOCKS and not part.naming.kinds and len(text) > SCRAP
    if in_sentence or is_paragraph or features.prose.under(part) > SCRAP:
        return None
    if part.name in HEADINGS:
        return "a heading"
    if features.time.under(part):
        return "a time"
    if part.name != "p" and part is post.opening()[-1]:
        return "a name"
    if text.lstrip("#").isdecimal():
        return "a number"
    return "an author" if features.author.under(part) else text
