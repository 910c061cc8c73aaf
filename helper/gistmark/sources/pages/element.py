"""Beautiful Soup's nodes, made quickly, with what reading a page asks of them."""

from collections.abc import Iterator, Sequence

from bs4.element import NavigableString, PageElement, Tag

NAMING_ATTRIBUTES = ("class", "id", "itemprop", "itemtype", "data-testid", "data-role", "role", "rel")
Naming = str
"""A tag and the values of the naming attributes, as one key for caches, since many elements share it."""
_PART = "\x1f"
_ABSENT = ("",) * len(NAMING_ATTRIBUTES)


def split_naming(naming: Naming) -> tuple[str, list[str]]:
    tag, *values = naming.split(_PART)
    return tag, values


class Text(NavigableString):
    """A string that the builder links to its neighbours."""

    __new__ = str.__new__  # type: ignore[assignment]
    hidden = False
    next_sibling: PageElement | None = None
    previous_sibling: PageElement | None = None
    next_element: PageElement | None = None
    previous_element: PageElement | None = None


class Element(Tag):
    """A tag that knows its place in the document and how much text it holds."""

    parent: "Element | None"

    # Tag's constructor stores these and more on each tag, which takes most of the time and memory of building one.
    namespace = prefix = parser_class = sourceline = sourcepos = None
    can_be_empty_element = cdata_list_attributes = preserve_whitespace_tags = interesting_string_types = None
    next_sibling: PageElement | None = None
    previous_sibling: PageElement | None = None
    next_element: PageElement | None = None
    previous_element: PageElement | None = None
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
        self.naming = _PART.join((name, *map(attributes.get, NAMING_ATTRIBUTES, _ABSENT))) if attributes else name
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
