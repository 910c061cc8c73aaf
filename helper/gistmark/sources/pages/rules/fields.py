"""Reads a rule's fields, such as the author, for all comments at once."""

import re
from collections.abc import Callable, Iterable, Iterator

from gistmark.sources.pages.markup.element import Element
from gistmark.sources.pages.markup.text import one_line
from gistmark.sources.pages.rules.schema import Field, Lookup
from gistmark.sources.pages.rules.soup import RuleSoup


class FieldReader:
    """Owners may nest. A match belongs to the innermost one, so a reply's field is never taken for its parent's."""

    def __init__(self, soup: RuleSoup, owners: Iterable[Element], ignored: Iterable[Element] = ()) -> None:
        self._soup = soup
        self._owners = set(owners)
        self._ignored = set(ignored)

    def around(self, element: Element | None) -> Element | None:
        while element is not None and element not in self._owners:
            element = None if element in self._ignored else element.parent
        return element

    def matches(self, css: str | None) -> Iterator[tuple[Element, Element]]:
        for match in self._soup.select(css):
            if (owner := self.around(match)) is not None:
                yield owner, match

    def first(self, *selectors: str | None) -> dict[Element, Element]:
        found: dict[Element, Element] = {}
        for css in selectors:
            if len(found) < len(self._owners):
                for owner, match in self.matches(css):
                    found.setdefault(owner, match)
        return found

    def values(self, field: Field, read: Callable[[Element], str | None] = one_line) -> dict[Element, str]:
        found: dict[Element, str] = {}
        for place in field:
            lookup = Lookup(select=place) if isinstance(place, str) else place
            pairs = self.matches(lookup.select) if lookup.select else ((owner, owner) for owner in self._owners)
            for owner, match in pairs:
                if owner not in found and (value := _value(match, lookup, read)):
                    found[owner] = value
        return found


def look_up(soup: RuleSoup, field: Field) -> str | None:
    """A value that the whole page has once."""
    return FieldReader(soup, [soup.document.root]).values(field).get(soup.document.root)


def _value(element: Element, lookup: Lookup, read: Callable[[Element], str | None]) -> str | None:
    value = element.attributes.get(lookup.attribute) if lookup.attribute else read(element)
    if value and lookup.pattern:
        match = re.search(lookup.pattern, value)
        return match[1] if match else None
    return value
