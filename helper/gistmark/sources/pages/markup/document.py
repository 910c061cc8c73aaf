"""A pruned page, with its elements in one list, so that reading it takes time in proportion to its size."""

import re

from gistmark.sources.pages.markup.element import Element

LANGUAGE_TAG = re.compile(r"[a-zA-Z]{2,3}(?:-[a-zA-Z]{2,4})?")


class Document:
    def __init__(self, elements: list[Element], markup: str, linked_data: list[str]) -> None:
        self.linked_data = linked_data
        """The text of each JSON-LD script."""
        self.elements = elements
        """In document order, starting with a root above the page's own."""
        self.root = elements[0]
        declared = self.root.children[0].attributes.get("lang", "") if self.root.children else ""
        self.language = declared if LANGUAGE_TAG.fullmatch(declared) else "en"
        self.base = next((each.attributes.get("href") for each in self.tagged("base")), None)
        self._markup = markup
        """Each tag, and each attribute's name and value, once."""

    def mentions(self, marker: str) -> bool:
        """Whether a tag, or an attribute's name or value, has this text in it."""
        return marker in self._markup

    def tagged(self, *names: str) -> list[Element]:
        return [element for element in self.elements if element.name in names]

    def having(self, attribute: str, value: str) -> list[Element]:
        if not self.mentions(value):
            return []
        return [element for element in self.elements if element.attributes.get(attribute) == value]

    def declared(self, attribute: str, value: str) -> str | None:
        """What a tag such as <meta property="og:title" content="..."> says."""
        return next(filter(None, (each.attributes.get("content") for each in self.having(attribute, value))), None)

    def within(self, element: Element) -> list[Element]:
        """The element and all inside it."""
        return self.elements[element.order : element.last + 1]

    def start_of(self, element: Element, count: int) -> list[Element]:
        """The element and the first few inside it."""
        return self.elements[element.order : min(element.last, element.order + count) + 1]
