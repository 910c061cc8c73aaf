"""A post's author, time, likes, id and permalink, from what stands around its words."""

import re
from collections import Counter

from gistmark.sources.counts import parse_count
from gistmark.sources.pages import times
from gistmark.sources.pages.detector.signs import AUTHOR_WORD, HEADINGS, Signs, is_named, is_profile_link
from gistmark.sources.pages.document import Element
from gistmark.sources.pages.post import Post
from gistmark.sources.pages.prose import is_hidden, one_line

LONGEST_NAME = 50
NAME_WORD = re.compile(r"name$|^nick|^fn$")
NOT_NAME_WORD = re.compile(r"^(?:avatar|title|rank|badge|status|role|count|location|initials?|photo|says|sr)$")
AROUND_NAME = re.compile(
    r"^(?:(?:posted |written )?by|von|par|from):? |\s*(?:\b(?:says|said|wrote|sagt|schreibt|dit|dice)\b.{0,4}|[:,|·–-])$",
    re.I,
)
NOT_POSTED = re.compile(
    r"join|regist|since|member|edit|modif|updated|last|seit|dabei|bearbeitet|geändert|inscri|depuis|iscritt|регистр",
    re.I,
)
LIKE_WORD = re.compile(r"^(?:up)?vote|^likes?$|^score$|^kudos|^thanks$|^recommend|^points$|^upvote")
NOT_LIKE_WORD = re.compile(r"^dislike|^down")
LIKES = re.compile(r"(?:[^\W\d]+:? ?)?\(?[+-]?\d[\d.,]*\w?\)?(?: [^\W\d]+)?")
SITE_ID = re.compile(r"(?!ember|yui|ext-gen|radix|headlessui|react)[\w-]*\d{3}[\w-]*")
"""A serial number from the site's database. Shorter ones count rows, and scripts number their widgets afresh."""


def read_bylines(posts: list[Post], signs: Signs) -> None:
    """Fill in whatever a site's rule has not."""
    around = {post: _around_words(post, signs) for post in posts}
    labels = Counter(text for parts in around.values() for text in {signs.texts.get(part) for part in parts})
    ids = Counter(name for parts in around.values() for name in {part.attributes.get("id") for part in parts})
    common = {text for text, count in labels.items() if text and count > 0.8 * len(posts) > 2}
    for post, parts in around.items():
        anchors = [name for part in parts if (name := part.attributes.get("id")) and ids[name] == 1]
        dated = _dated(parts, signs)
        post.id = post.id or next(filter(SITE_ID.fullmatch, anchors), None)
        post.author = post.author or _author(parts, common, signs)
        post.time = post.time or (_time(dated) if dated else None)
        post.likes = _likes(parts, signs) if post.likes is None else post.likes
        post.link = post.link or _link(post, parts, dated)


def _around_words(post: Post, signs: Signs) -> list[Element]:
    """Every element of the post but those that hold its words, so that a quoted name or date is never taken."""
    words = set(post.parts(post.body)[1:])
    parts = []
    pending = [post.element, *reversed(post.lead)]
    while pending:
        part = pending.pop()
        if part not in words:
            parts.append(part)
        pending += [branch for branch in reversed(part.branches) if branch not in post.nested]
    return parts


def _author(parts: list[Element], common: set[str], signs: Signs) -> str | None:
    best, best_score = None, 0.0
    for part in parts:
        text = AROUND_NAME.sub("", signs.texts.get(part, "")[:200])
        if not 1 < len(text) <= LONGEST_NAME or not any(map(str.isalpha, text)) or signs.time.at(part):
            continue
        near = [part, *(each for each in (part.parent, part.parent and part.parent.parent) if each)]
        near = [each for each in near if each.letters <= part.letters + 30]
        score = (
            0.5
            + 2 * any(map(is_profile_link, near))
            + 2 * any(is_named(each, AUTHOR_WORD) or each.name == "cite" for each in near)
            + any(is_named(each, NAME_WORD) for each in near)
            + 0.5 * any(each.name in ("b", "strong", "a", *HEADINGS) for each in near)
            - 3 * any(is_named(each, NOT_NAME_WORD) or is_hidden(each) for each in near)
            - 2.2 * (signs.texts[part] in common)
            - (len(text) == 2 and text.isupper())
        )
        if score > best_score:
            best, best_score = text, score
    return best


def _dated(parts: list[Element], signs: Signs) -> Element | None:
    """The element that tells when the post was written, rather than when its author joined or changed it."""

    def doubt(part: Element) -> int:
        line = part.parent if part.parent and part.parent.letters < part.letters + 25 else part
        text = one_line(line) if line.letters <= 2 * times.LONGEST else ""
        is_other = NOT_POSTED.search(text) or NOT_POSTED.search(part.attributes.get("itemprop", ""))
        written = times.written_time(part) or ""
        return (
            4 * bool(is_other)
            + 2 * ("datetime" not in part.attributes and not times.has_date(written))
            + (not times.CLOCK.search(written))
        )

    return min(filter(signs.time.at, parts), key=doubt, default=None)


def _time(dated: Element) -> str | None:
    written = times.written_time(dated)
    line = dated.parent
    if written and line and line.letters <= times.LONGEST and written in (whole := one_line(line)):
        # The day and the hour may be in separate elements.
        return written if times.has_date(written) and times.CLOCK.search(written) else whole
    return written


def _likes(parts: list[Element], signs: Signs) -> int | None:
    for part in parts:
        if part.attributes.get("itemprop") == "upvoteCount" and "content" in part.attributes:
            return parse_count(part.attributes["content"])
        is_counter = 0 < part.letters < 20 and is_named(part, LIKE_WORD) and not is_named(part, NOT_LIKE_WORD)
        if is_counter and LIKES.fullmatch(text := one_line(part)):
            return parse_count(text, signs.document.language)
    return None


def _link(post: Post, parts: list[Element], dated: Element | None) -> str | None:
    anchors = {part.attributes.get(key) for part in parts for key in ("id", "name")} - {None, ""}
    links = [part.attributes["href"] for part in parts if "href" in part.attributes]
    to_itself = next((link for link in links if link.partition("#")[2] in anchors), None)
    near_time = (dated, dated.parent or dated, *dated.branches) if dated else ()
    on_time = next((each.attributes["href"] for each in near_time if each.attributes.get("href", "#") != "#"), None)
    own_id = post.element.attributes.get("id", "")
    return to_itself or on_time or (f"#{own_id}" if any(map(str.isdigit, own_id)) else None)
