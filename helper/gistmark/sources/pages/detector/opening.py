"""A forum's first post, which often has the body of the others in a wrapper of its own."""

from itertools import islice

from gistmark.sources.pages.detector.kinds import Kind, kinds_of
from gistmark.sources.pages.detector.signs import Signs
from gistmark.sources.pages.document import Element
from gistmark.sources.pages.post import Post

WRAPPERS = 6


def find_opening(posts: list[Post], signs: Signs) -> Post | None:
    first = posts[0]
    if first.body is first.element:
        return None
    likeness = _likeness(first.body)
    for body in reversed(signs.document.elements[: first.element.order]):
        if body.name == first.body.name and not body.holds(first.element) and _likeness(body) == likeness:
            for wrapper in islice(body.lineage(), WRAPPERS):
                if wrapper.holds(first.element):
                    break
                if signs.time.under(wrapper, [body]) and signs.author.under(wrapper, [body]):
                    return Post(wrapper, body)
    return None


def _likeness(body: Element) -> tuple[list[Kind], list[Kind]]:
    return kinds_of(body)[:1], kinds_of(body.parent or body)[:1]
