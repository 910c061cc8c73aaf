"""Beautiful Soup's nodes, made quickly, with what reading a page asks of them."""

from collections.abc import Iterator, Sequence

from bs4.element import NavigableString, Tag

NAMING_ATTRIBUTES = ("class", "id", "itemprop", "itemtype", "data-testid", "data-role", "role", "rel")
Naming = tuple[str | None, ...]
"""A tag, then the values of the naming attributes. What follows from it is worked out once for all that share it."""


class Text(NavigableString):
    """A string that the builder links to its neighbours."""

    __new__ = str.__new__  # type: ignore[assignment]
    hidden = False
    next_sibling = previous_sibling = next_element = None


class Element(Tag):
    """A tag that knows its place in the document and how much text it holds."""

    parent: "Element | None"

    # Tag's constructor stores these and more on each tag, which takes most of the time and memory of building one.
    namespace = prefix = parser_class = sourceline = sourcepos = None
    can_be_empty_element = cdata_list_attributes = preserve_whitespace_tags = interesting_string_types = None
    next_sibling = previous_sibling = next_element = previous_element = None
    known_xml = hidden = False

    # Tag compares and hashes by its whole markup.
    __eq__ = object.__eq__
    __ne__ = object.__ne__
    __hash__ = object.__hash__

    def __init__(self, name: str, attributes: dict[str, str], order: int, depth: int, number: int) -> None:
        self.name = name
        self.parent = None
        self.contents = []
        self.attrs = attributes  # type: ignore[assignment]
        self.attributes = attributes
        """The same object as `attrs`, whose values are never lists here."""
        self.naming: Naming = (name, *map(attributes.get, NAMING_ATTRIBUTES)) if attributes else (name,)
        self.branches: list[Element] = []
        """The children that are elements."""
        self.number = number
        """What the content script calls this node."""
        self.order = order
        self.last = order
        """The order of the last element inside this one."""
        self.depth = depth
        self.letters = 0
        """The characters of text inside, without the white space around each string."""
        self.own_text = ""
        """The strings that stand directly in this element, on one line."""

    def holds(self, other: "Element") -> bool:
        return self.order <= other.order <= self.last

    def lineage(self) -> Iterator["Element"]:
        """This element, then its ancestors."""
        element: Element | None = self
        while element is not None:
            yield element
            element = element.parent


def common_ancestor(elements: Sequence[Element]) -> Element:
    """The innermost element that holds all of these, which are in document order."""
    return next(ancestor for ancestor in elements[0].lineage() if ancestor.holds(elements[-1]))
