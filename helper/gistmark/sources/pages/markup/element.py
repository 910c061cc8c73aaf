"""An element of a page, which knows its place in the document and how much text it holds."""

from collections.abc import Callable, Iterator, Sequence

import msgspec

from gistmark.sources.pages.markup.naming import Naming


class Element(msgspec.Struct, eq=False):
    name: str
    attributes: dict[str, str]
    naming: Naming
    parent: "Element | None"
    number: int
    """What the content script calls this node."""
    depth: int
    order: int
    last: int
    """The order of the last element inside this one."""
    place: int
    """Its index in its parent's contents."""
    contents: "list[Element | str]"
    children: "Sequence[Element]" = ()
    letters: int = 0
    """The characters of text inside, without the white space around each string."""
    own_text: str = ""
    """The strings that stand directly in this element, on one line."""

    def __repr__(self) -> str:
        return f"<{self.name} {self.attributes}>"

    def holds(self, other: "Element") -> bool:
        return self.order <= other.order <= self.last

    def ancestry(self) -> Iterator["Element"]:
        """This element, then its ancestors."""
        element: Element | None = self
        while element is not None:
            yield element
            element = element.parent

    def before(self) -> "Iterator[Element | str]":
        """The strings and elements before it in its parent, nearest first."""
        siblings = self.parent.contents if self.parent else []
        return map(siblings.__getitem__, range(self.place - 1, -1, -1))

    def after(self) -> "Iterator[Element | str]":
        siblings = self.parent.contents if self.parent else []
        return map(siblings.__getitem__, range(self.place + 1, len(siblings)))


def named(word_list: str) -> Callable[[Element], bool]:
    """A test for a word of that list of words.toml in an element's class, id or role."""
    return lambda element: element.naming.matches[word_list]


def common_ancestor(elements: Sequence[Element]) -> Element:
    """The innermost element that holds all of these, which are in document order."""
    return next(ancestor for ancestor in elements[0].ancestry() if ancestor.holds(elements[-1]))
