"""A forum's first post, which often has the body of the others in a wrapper of its own."""

from itertools import islice

from gistmark.sources.pages.detector.features import Features
from gistmark.sources.pages.detector.kinds import kinds_of
from gistmark.sources.pages.markup.element import Element, named
from gistmark.sources.pages.post import Post

called_forum_body = named("forum_body")

# Chosen by reading saved blog and forum pages, and checked with tests/bench/page_quality.py.
WRAPPERS = 6


def find_first_post(posts: list[Post], features: Features) -> Post | None:
    first = posts[0]
    if first.body is first.element:
        return None
    for body in reversed(features.document.elements[: first.element.order]):
        if body.name == first.body.name and not body.holds(first.element) and _is_like(body, first.body):
            for wrapper in islice(body.ancestry(), WRAPPERS):
                if wrapper.holds(first.element):
                    break
                if features.time.under(wrapper, [body]) and features.author.under(wrapper, [body]):
                    return Post(wrapper, body)
    return None


def _is_like(element: Element, body: Element) -> bool:
    """A blog's article may share a plain name such as "content" with its comments, but not their surroundings."""
    if kinds_of(element)[0] != kinds_of(body)[0]:
        return False
    return called_forum_body(element) or kinds_of(element.parent or element)[0] == kinds_of(body.parent or body)[0]
