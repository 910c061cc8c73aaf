"""Looking values up in many elements at once."""

import re
from collections.abc import Callable, Iterable, Iterator

from gistmark.sources.pages.document import Document
from gistmark.sources.pages.element import Element
from gistmark.sources.pages.prose import one_line
from gistmark.sources.pages.rules import Field, Lookup


class Scopes:
    """Elements that may nest. A match belongs to the innermost one, so a reply never answers for its parent."""

    def __init__(self, document: Document, scopes: Iterable[Element]) -> None:
        self._document = document
        self._scopes = set(scopes)

    def around(self, element: Element | None) -> Element | None:
        while element is not None and element not in self._scopes:
            element = element.parent
        return element

    def matches(self, css: str | None) -> Iterator[tuple[Element, Element]]:
        for match in self._document.select(css):
            if (scope := self.around(match)) is not None:
                yield scope, match

    def first(self, *selectors: str | None) -> dict[Element, Element]:
        found: dict[Element, Element] = {}
        for css in selectors:
            if len(found) < len(self._scopes):
                for scope, match in self.matches(css):
                    found.setdefault(scope, match)
        return found

    def values(self, field: Field, read: Callable[[Element], str | None] = one_line) -> dict[Element, str]:
        found: dict[Element, str] = {}
        for place in field:
            lookup = Lookup(select=place) if isinstance(place, str) else place
            pairs = self.matches(lookup.select) if lookup.select else ((scope, scope) for scope in self._scopes)
            for scope, match in pairs:
                if scope not in found and (value := _value(match, lookup, read)):
                    found[scope] = value
        return found


def look_up(document: Document, field: Field) -> str | None:
    """A value that the whole page has once."""
    return Scopes(document, [document.root]).values(field).get(document.root)


def _value(element: Element, lookup: Lookup, read: Callable[[Element], str | None]) -> str | None:
    value = element.attributes.get(lookup.attribute) if lookup.attribute else read(element)
    if value and lookup.pattern:
        match = re.search(lookup.pattern, value)
        return match[1] if match else None
    return value
