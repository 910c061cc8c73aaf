"""A post's author, time, likes, id and permalink, from what stands around its words."""

import re
from collections import Counter
from itertools import islice

from gistmark.sources.counts import parse_count
from gistmark.sources.dates import CLOCK, has_date
from gistmark.sources.pages import times
from gistmark.sources.pages.detector.features import (
    BYLINE,
    SERIAL_ANCHOR,
    SITE_ID,
    Features,
    called_author,
    called_name,
    is_profile_link,
)
from gistmark.sources.pages.markup.element import Element, named
from gistmark.sources.pages.markup.text import HEADINGS, is_hidden, one_line
from gistmark.sources.pages.post import Post
from gistmark.sources.pages.words import any_of

# Chosen by reading saved blog and forum pages, and checked with tests/bench/page_quality.py.
LONGEST_NAME = 50
BESIDE = 30
"""Characters that may stand beside a name or a date on its line."""
called_not_name = named("not_name")
AROUND_NAME = re.compile(
    rf"^(?:{any_of('by')}|from):? |\s*(?:\b(?:{any_of('says')}|said|wrote)\b.{{0,4}}|\(not verified\)|[:,|·–-])$",
    re.IGNORECASE,
)
NO_NAME = re.compile(f":|{any_of('no_name')}", re.IGNORECASE)
NAME_BEFORE_TIME = re.compile(
    rf"(?:{any_of('by')}:? )?([^\W\d].{{1,40}}?) (?:{any_of('at_time')}|[|·–-]) .*\d", re.IGNORECASE
)
CREDIT = re.compile(r"(?:posted|submitted) by:? (?!(?:on|at)\b)\w", re.IGNORECASE)
NOT_POSTED = re.compile(any_of("other_date"), re.IGNORECASE)
called_like = named("like")
called_not_like = named("not_like")
LIKES_LABEL = re.compile(r"\d[\d.,]*k? (?:likes?|upvotes?)", re.IGNORECASE)
LIKES = re.compile(r"(?:[^\W\d]+:? ?)?\(?[+-]?\d[\d.,]*\w?\)?(?: [^\W\d]+)?")


def read_bylines(posts: list[Post], features: Features) -> None:
    """Fill in whatever a site's rule has not."""
    around = {post: _around_words(post) for post in posts}
    texts = Counter(text for parts in around.values() for text in {features.texts.get(part) for part in parts})
    ids = Counter(name for parts in around.values() for name in {part.attributes.get("id") for part in parts})
    labels = {text for text, count in texts.items() if text and count > 0.8 * len(posts) > 2}
    for post, parts in around.items():
        anchors = [name for part in parts if (name := part.attributes.get("id")) and ids[name] == 1]
        byline = [part for part in parts if part is not post.body]
        dated = _dated(byline, features)
        post.id = post.id or next(filter(SITE_ID.fullmatch, anchors), None)
        if not post.author:
            is_credited = dated is not None and CREDIT.match(dated.own_text)
            credited = _name_before_time(dated, features) if is_credited else None
            post.author = credited or _author(byline, labels, features) or _name_before_time(dated, features)
        post.time = post.time or (_time(dated) if dated else None)
        post.likes = _likes(parts, features) if post.likes is None else post.likes
        post.link = post.link or _link(parts, dated)


def _around_words(post: Post) -> list[Element]:
    """Every element of the post but those that hold its words, so that a quoted name or date is never taken."""
    words = set(post.parts(post.body)[1:])
    parts = []
    pending = [post.element, *reversed(post.byline_rows)]
    while pending:
        part = pending.pop()
        if part not in words:
            parts.append(part)
        pending += [child for child in reversed(part.children) if child not in post.nested]
    return parts


def _author(parts: list[Element], labels: set[str], features: Features) -> str | None:
    """The first of the short texts that look most like a name."""
    worded = [
        part for part in parts if part in features.texts and not features.time.at(part) and not features.reply.at(part)
    ]
    names = {part: AROUND_NAME.sub("", features.texts[part][:BYLINE]) for part in worded}
    likely = {
        part: _name_likeness(part) - 2.2 * (features.texts[part] in labels) - (len(name) == 2 and name.isupper())
        for part, name in names.items()
        if 1 < len(name) <= LONGEST_NAME and any(map(str.isalpha, name)) and not NO_NAME.search(name)
    }
    best = max(likely, key=likely.__getitem__, default=None)
    return names[best] if best and likely[best] > 0 else None


def _name_before_time(dated: Element | None, features: Features) -> str | None:
    found = NAME_BEFORE_TIME.match(features.texts.get(dated, "")) if dated else None
    return found[1] if found and not times.is_time(found[1]) and found[1].lower() != "posted" else None


def _name_likeness(part: Element) -> float:
    near = [each for each in islice(part.ancestry(), 5) if each.letters <= part.letters + BESIDE]
    return (
        0.5
        + 2 * any(map(is_profile_link, near))
        + 2 * any(called_author(each) or each.name == "cite" for each in near)
        + 1 * any(map(called_name, near))
        + 0.5 * any(each.name in ("b", "strong", "a", *HEADINGS) for each in near)
        - 3 * any(called_not_name(each) or is_hidden(each) for each in near)
    )


def _dated(parts: list[Element], features: Features) -> Element | None:
    """The element that tells when the post was written, rather than when its author joined or changed it."""

    def doubt(part: Element) -> int:
        line = part.parent if part.parent and part.parent.letters < part.letters + BESIDE else part
        text = one_line(line) if line.letters <= 2 * times.LONGEST else ""
        is_other = NOT_POSTED.search(text) or NOT_POSTED.search(part.attributes.get("itemprop", ""))
        written = times.written_time(part) or ""
        return (
            4 * bool(is_other)
            + 2 * ("datetime" not in part.attributes and not has_date(written))
            + (not CLOCK.search(written))
        )

    return min(filter(features.time.at, parts), key=doubt, default=None)


def _time(dated: Element) -> str | None:
    written = times.written_time(dated)
    line = dated.parent
    if written and line and line.letters <= times.LONGEST and written in (whole := one_line(line)):
        # The day and the hour may be in separate elements.
        return written if has_date(written) and CLOCK.search(written) else whole
    return written


def _likes(parts: list[Element], features: Features) -> int | None:
    for part in parts:
        if part.attributes.get("itemprop") == "upvoteCount" and "content" in part.attributes:
            return parse_count(part.attributes["content"])
        is_counter = 0 < part.letters < 20 and called_like(part) and not called_not_like(part)
        if label := LIKES_LABEL.fullmatch(part.attributes.get("aria-label", "")):
            return parse_count(label[0])
        if is_counter and LIKES.fullmatch(text := one_line(part)):
            return parse_count(text, features.document.language)
    return None


def _link(parts: list[Element], dated: Element | None) -> str | None:
    anchors = {part.attributes.get(key) for part in parts for key in ("id", "name")} - {None, ""}
    links = [part.attributes["href"] for part in parts if "href" in part.attributes]
    to_itself = next((link for link in links if SERIAL_ANCHOR.search(link) and link.partition("#")[2] in anchors), None)
    near_time = (dated, dated.parent or dated, *dated.children) if dated else ()
    on_time = next((each.attributes["href"] for each in near_time if each.attributes.get("href", "#") != "#"), None)
    return to_itself or on_time
