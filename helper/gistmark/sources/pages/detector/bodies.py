"""Finds the element that holds each post's text."""

from collections import defaultdict
from collections.abc import Iterator
from statistics import fmean
from typing import NamedTuple

from gistmark.sources.pages.detector.features import Features
from gistmark.sources.pages.detector.kinds import AUTHORS_TAGS, kinds_of
from gistmark.sources.pages.markup.element import Element, named
from gistmark.sources.pages.markup.naming import Kind
from gistmark.sources.pages.post import Post

SCHEMA_TEXT = ("itemprop=text", "itemprop=commentText", "itemprop=reviewBody")

# Chosen by reading saved blog and forum pages, and checked with tests/bench/page_quality.py.
PRESENT_IN = 0.75
called_body = named("body")
FEW_POSTS = 3


class Option(NamedTuple):
    share: float
    """Of a post's prose, on average."""
    is_marked: bool
    bodies: dict[Post, Element]


def narrow_bodies(posts: list[Post], features: Features) -> None:
    """Give the posts, as their bodies, the tightest kind of element that each has once and that holds its prose."""
    share = 1.0
    for option in sorted(_options(posts, features), key=lambda option: -option.share):
        inside = fmean(post.body.holds(body) for post, body in option.bodies.items())
        if inside >= PRESENT_IN and (option.is_marked or option.share >= _least_share(option.bodies) * share):
            share = option.share
            for post, body in option.bodies.items():
                post.body = body
            if option.is_marked:
                return


def _options(posts: list[Post], features: Features) -> Iterator[Option]:
    places: dict[Kind, dict[Post, list[Element]]] = defaultdict(lambda: defaultdict(list))
    prose: dict[Element | None, float] = defaultdict(float)
    for post in posts:
        parts = post.parts(post.element)[1:]
        prose[post.element] += features.prose.at(post.element)
        for part in reversed(parts):
            prose[part] += features.prose.at(part)
            prose[part.parent] += prose[part]
        for part in parts:
            for kind in kinds_of(part):
                same = places[kind][post]
                if not (same and same[-1].holds(part)):
                    same.append(part)

    worded = [post for post in posts if prose[post.element] > 0]
    for kind, found in places.items():
        if worded and len(found) >= PRESENT_IN * len(posts) and _is_template(kind, found):
            bodies = {post: max(same, key=prose.__getitem__) for post, same in found.items()}
            share = fmean(prose[bodies[post]] / prose[post.element] if post in bodies else 0 for post in worded)
            yield Option(share, kind[1] in SCHEMA_TEXT, bodies)


def _least_share(bodies: dict[Post, Element]) -> float:
    """How much of the prose a smaller body must keep. It is higher with few posts, where a pattern may be chance."""
    if called_body(next(iter(bodies.values()))):
        return 0.45
    return 0.6 if len(bodies) > FEW_POSTS else 0.9


def _is_template(kind: Kind, places: dict[Post, list[Element]]) -> bool:
    """A paragraph that the author wrote is not the body, even if most posts have only one."""
    tag, name = kind
    once = sum(len(same) == 1 for same in places.values()) / len(places)
    if tag in AUTHORS_TAGS:
        return once == 1 and not name.startswith("in ")
    return once >= 0.9
