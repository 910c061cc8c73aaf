"""A Beautiful Soup tree with the indexes that keep reading it linear in its size."""

import re
from collections import defaultdict

import soupsieve
from soupsieve.css_types import Selector, SelectorNull

from gistmark.sources.pages.element import Element

LANGUAGE_TAG = re.compile(r"[a-zA-Z]{2,3}(?:-[a-zA-Z]{2,4})?")


class Document:
    def __init__(self, elements: list[Element], linked_data: list[str]) -> None:
        self.linked_data = linked_data
        """The text of each JSON-LD script."""
        self.elements = elements
        """In document order, starting with a root above the page's own."""
        self.root = elements[0]
        self._selected: dict[str, list[Element]] = {}
        self._by_tag: dict[str, list[Element]] = defaultdict(list)
        self._by_attribute: dict[str, list[Element]] = defaultdict(list)
        self._by_class: dict[str, list[Element]] = defaultdict(list)
        self._by_id: dict[str, list[Element]] = defaultdict(list)
        for element in elements:
            self._by_tag[element.name].append(element)
            for name, value in element.attributes.items():
                self._by_attribute[name].append(element)
                if name == "class":
                    for word in value.split():
                        self._by_class[word].append(element)
                elif name == "id":
                    self._by_id[value].append(element)
        declared = self.root.branches[0].attributes.get("lang", "") if self.root.branches else ""
        self.language = declared if LANGUAGE_TAG.fullmatch(declared) else "en"

    def release(self) -> None:
        """Part the nodes, which all point to each other, so that they are freed without a search for garbage."""
        for element in self.elements:
            element.__dict__.clear()

    def within(self, element: Element) -> list[Element]:
        """The element and all inside it."""
        return self.elements[element.order : element.last + 1]

    def start_of(self, element: Element, count: int) -> list[Element]:
        """The element and the first few inside it."""
        return self.elements[element.order : min(element.last, element.order + count) + 1]

    def select(self, css: str | None) -> list[Element]:
        """The matches in document order. Soup Sieve sees only the elements that the indexes cannot rule out."""
        if css is None:
            return []
        if css not in self._selected:
            sieve = soupsieve.compile(css)
            orders = {element.order for selector in sieve.selectors for element in self._candidates(selector)}
            matches = sieve.filter([self.elements[order] for order in sorted(orders)])
            self._selected[css] = [match for match in matches if isinstance(match, Element)]
        return self._selected[css]

    def _candidates(self, selector: Selector | SelectorNull) -> list[Element]:
        if isinstance(selector, SelectorNull):
            return []
        # What must stand around it, or inside it by :has(), has to be in the page at all.
        for needed in (selector.relation, *selector.selectors):
            if needed and not needed.is_not and not any(self._candidates(option) for option in needed):
                return []
        indexed = [self._by_class[name] for name in selector.classes] + [self._by_id[name] for name in selector.ids]
        outer = next(iter(selector.relation), None)
        if isinstance(outer, Selector) and outer.rel_type == ">":
            indexed.append([child for parent in self._candidates(outer) for child in parent.branches])
        if selector.tag and selector.tag.name != "*":
            indexed.append(self._by_tag[selector.tag.name])
        for wanted in selector.attributes:
            name, pattern = wanted.attribute, wanted.pattern
            having = self._by_attribute[name]
            indexed.append([each for each in having if pattern.search(each.attributes[name])] if pattern else having)
        return min(indexed, key=len, default=self.elements)
