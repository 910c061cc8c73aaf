"""Groups elements by the template that made them."""

from gistmark.sources.pages.markup.element import Element
from gistmark.sources.pages.markup.naming import Kind

AUTHORS_TAGS = frozenset(
    {"a", "b", "blockquote", "br", "code", "em", "i", "img", "li", "ol", "p", "pre", "strong", "u", "ul"}
)
"""What people write in comments, and so no sign of a template."""


def kind_by_parent(element: Element) -> Kind:
    return element.name, (element.parent or element).naming.inside


def kinds_of(element: Element) -> tuple[Kind, ...]:
    """An element with no name of its own goes by its parent's."""
    return element.naming.kinds or (kind_by_parent(element),)
