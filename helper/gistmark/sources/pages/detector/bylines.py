"""A post's author, time, likes, id and permalink, from what stands around its words."""

import re
from collections import Counter, defaultdict
from itertools import chain

from gistmark.sources.counts import parse_count
from gistmark.sources.dates import CLOCK, has_date
from gistmark.sources.pages import times
from gistmark.sources.pages.detector.authors import BESIDE, find_authors
from gistmark.sources.pages.detector.features import SERIAL_ANCHOR, SITE_ID, Features
from gistmark.sources.pages.markup.element import Element, named
from gistmark.sources.pages.markup.text import one_line
from gistmark.sources.pages.post import Post
from gistmark.sources.pages.words import any_of

NOT_POSTED = re.compile(any_of("other_date"), re.IGNORECASE)
called_like = named("like")
called_not_like = named("not_like")
LIKES_LABEL = re.compile(rf"\(?\d[\d.,]*k? {any_of('likes')}\)?|liked by \d[\d.,]* (?:people|person)", re.IGNORECASE)
LIKES = re.compile(r"(?:[^\W\d]+:? ?)?\(?[+-]?\d[\d.,]*\w?\)?(?: [^\W\d]+)?")
POST_NUMBER = re.compile(r"#\d+")
LONGEST_COUNTER = 20
"""Characters in a count of likes with its label. Chosen by reading saved pages."""


def read_bylines(posts: list[Post], features: Features) -> None:
    """Fill in whatever a site's rule has not."""
    around = {post: _around_words(post) for post in posts}
    bylines = {post: [part for part in parts if part is not post.body] for post, parts in around.items()}
    if not all(post.author for post in posts):
        for post, author in find_authors(bylines, features).items():
            post.author = post.author or author
    if not all(post.id for post in posts):
        _read_ids(around)
    for post, parts in around.items():
        dated = _dated(bylines[post], features)
        post.time = _time(dated) if dated else None
        post.likes = _likes(parts, features.document.language)
        post.link = _link(parts, dated)
    links = Counter(post.link for post in posts)
    for post in posts:  # A link that several posts have, such as "#top", leads to none of them.
        post.link = post.link if links[post.link] == 1 else None
    if _counts_are_of_people(posts):
        for post in posts:
            post.likes = None


def _around_words(post: Post) -> list[Element]:
    """Every element of the post but those that hold its words, so that a quoted name or date is never taken."""
    parts = []
    pending = [post.element, *reversed(post.byline_rows)]
    while pending:
        part = pending.pop()
        parts.append(part)
        if part is post.body:
            pending += reversed(_omitted_from(post))
        elif part.children:
            pending += [child for child in reversed(part.children) if child not in post.nested]
    return parts


def _omitted_from(post: Post) -> list[Element]:
    """The outermost of the omitted elements in a post's body."""
    outermost: list[Element] = []
    for part in sorted(post.omitted, key=lambda part: part.order):
        if part is not post.body and post.body.holds(part) and not (outermost and outermost[-1].holds(part)):
            outermost.append(part)
    return outermost


def _read_ids(around: dict[Post, list[Element]]) -> None:
    ids = {post: [name for part in parts if (name := part.attributes.get("id"))] for post, parts in around.items()}
    posts_with = Counter(name for names in ids.values() for name in set(names))
    for post, names in ids.items():
        post.id = post.id or next((name for name in names if posts_with[name] == 1 and SITE_ID.fullmatch(name)), None)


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

    dated = [part for part in parts if part in features.dates]
    return dated[0] if len(dated) == 1 else min(dated, key=doubt, default=None)


def _time(dated: Element) -> str | None:
    written = times.written_time(dated)
    line = dated.parent
    if not written or not line or line.letters > times.LONGEST or (has_date(written) and CLOCK.search(written)):
        return written
    whole = one_line(line)  # The day and the hour may be in separate elements.
    return whole if written in whole else written


def _likes(parts: list[Element], language: str) -> int | None:
    for part in parts:
        attributes = part.attributes
        if attributes.get("itemprop") == "upvoteCount" and "content" in attributes:
            return parse_count(attributes["content"])
        if "aria-label" in attributes and LIKES_LABEL.fullmatch(attributes["aria-label"]):
            return parse_count(attributes["aria-label"])
        if 0 < part.letters < LONGEST_COUNTER:
            is_counter = called_like(part) and not called_not_like(part)
            text = one_line(part) if is_counter else part.own_text
            if LIKES_LABEL.fullmatch(text) or (is_counter and LIKES.fullmatch(text)):
                return parse_count(text, language)
    return None


def _counts_are_of_people(posts: list[Post]) -> bool:
    """Forums show the likes that a member ever received beside each of their posts."""
    counts: dict[str, list[int | None]] = defaultdict(list)
    for post in posts:
        if post.author:
            counts[post.author].append(post.likes)
    several = [own for own in counts.values() if len(own) > 1 and any(own)]
    return all(len(set(own)) == 1 for own in several) and any((own[0] or 0) > 1 for own in several)


def _link(parts: list[Element], dated: Element | None) -> str | None:
    links = [link for part in parts if (link := part.attributes.get("href")) and SERIAL_ANCHOR.search(link)]
    anchors = {part.attributes.get(key) for part in parts for key in ("id", "name")} if links else ()
    if to_itself := next((link for link in links if link.partition("#")[2] in anchors), None):
        return to_itself
    near_time = (dated, dated.parent or dated, *dated.children) if dated else ()
    carriers = chain(near_time, (part for part in parts if POST_NUMBER.fullmatch(part.own_text)))
    return next((each.attributes["href"] for each in carriers if each.attributes.get("href", "#") != "#"), None)
