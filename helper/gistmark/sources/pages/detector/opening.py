"""A forum's first post, which often has the body of the others in a wrapper of its own."""

from itertools import islice

from gistmark.sources.pages.detector.kinds import kinds_of
from gistmark.sources.pages.detector.names import named
from gistmark.sources.pages.detector.signs import Signs
from gistmark.sources.pages.element import Element
from gistmark.sources.pages.post import Post

called_body = named(r"^(?:reply|message|msg)")
WRAPPERS = 6


def find_opening(posts: list[Post], signs: Signs) -> Post | None:
    first = posts[0]
    if first.body is first.element:
        return None
    for body in reversed(signs.document.elements[: first.element.order]):
        if body.name == first.body.name and not body.holds(first.element) and _is_like(body, first.body):
            for wrapper in islice(body.lineage(), WRAPPERS):
                if wrapper.holds(first.element):
                    break
                if signs.time.under(wrapper, [body]) and signs.author.under(wrapper, [body]):
                    return Post(wrapper, body)
    return None


def _is_like(element: Element, body: Element) -> bool:
    """A blog's article may share a plain name such as "content" with its comments, but not their surroundings."""
    if kinds_of(element)[0] != kinds_of(body)[0]:
        return False
    return called_body(element) or kinds_of(element.parent or element)[0] == kinds_of(body.parent or body)[0]
