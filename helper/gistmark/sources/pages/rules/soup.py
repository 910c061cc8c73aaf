"""Runs a site rule's selectors with Beautiful Soup, on a copy of the page that is cut down for that rule.

Building and searching a soup is slow, and a thread is one template many times over. So the copy has no text, leaves out
what the selectors never mention, and has one tag for all the elements that they cannot tell apart: those that pass the
same tests, under the same tag of the copy. 10,000 comments come to a few hundred tags.
"""

import re
from collections import defaultdict
from itertools import chain
from operator import attrgetter

from bs4 import BeautifulSoup, Tag

from gistmark.sources.pages.markup.document import Document
from gistmark.sources.pages.markup.element import Element
from gistmark.sources.pages.markup.naming import NAMING_ATTRIBUTES, Naming
from gistmark.sources.pages.rules.schema import SiteRule

ATTRIBUTE_TEST = re.compile(r"\[(?P<attribute>[\w-]+)(?:[\^$*]?=(?P<value>'[^']*'|[\w-]+))?\]")
SIMPLE_SELECTOR = re.compile(rf"{ATTRIBUTE_TEST.pattern}|(?P<name>(?<![\w:-])[\w-]+|[.#][\w-]+|\*)")
HAS_ARGUMENT = re.compile(r":has\(([^)]*)\)")
NEEDS_WHOLE_PAGE = re.compile(r"[+~\[\\]|:(?!has\(|is\(|not\()|:has\([^)]*(?:[^,(>][ >]|:)")
"""Siblings, positions, paths in :has() and rarer syntax can tell elements apart that pass the same tests."""

Passed = frozenset[str]
"""The simple selectors that an element answers to."""


class RuleSoup:
    def __init__(self, document: Document, rule: SiteRule) -> None:
        self.document = document
        self.rule = rule
        self._soup = BeautifulSoup("", "lxml")
        self._members: dict[int, list[Element]] = defaultdict(list)
        """By the id() of each tag, as tags with the same markup are equal."""
        self._selected: dict[str, list[Element]] = {}

        tags: dict[Element | None, Tag] = {document.root: self._soup}
        shared: dict[tuple[int, object], Tag] = {}
        for element, likeness in _cut_down(document, rule.selectors()):
            parent = tags[element.parent]
            if (tag := shared.get((id(parent), likeness))) is None:
                tag = shared[id(parent), likeness] = self._soup.new_tag(element.name, attrs=element.attributes)
                parent.append(tag)
            tags[element] = tag
            self._members[id(tag)].append(element)

    def select(self, css: str | None) -> list[Element]:
        """The matches of one of the rule's selectors, in document order."""
        if css is None:
            return []
        if css not in self._selected:
            matches = chain.from_iterable(self._members[id(tag)] for tag in self._soup.select(css))
            self._selected[css] = sorted(matches, key=attrgetter("order"))
        return self._selected[css]


def _cut_down(document: Document, selectors: list[str]) -> list[tuple[Element, object]]:
    """The elements to keep, each with a value that is equal for siblings which the selectors cannot tell apart."""
    elements = document.elements[1:]
    if any(NEEDS_WHOLE_PAGE.search(ATTRIBUTE_TEST.sub(".test", css)) for css in selectors):
        return [(element, element) for element in elements]

    tests = _Tests(" ".join(selectors))
    in_has = {found[0] for css in selectors for found in SIMPLE_SELECTOR.finditer(" ".join(HAS_ARGUMENT.findall(css)))}
    bits: dict[Passed, int] = {}
    # For :has(), which sets of tests are passed by an element's children and by its descendants, as bits.
    inside: dict[Element | None, tuple[int, int]] = {}
    kept: list[tuple[Element, object]] = []
    for element in reversed(elements):
        passed = tests.passed_by(element)
        if passed or element in inside:
            below = inside.get(element, (0, 0))
            kept.append((element, (passed, below)))
            if (bit := bits.get(passed)) is None:
                bit = bits[passed] = 0 if in_has.isdisjoint(passed) else 1 << len(bits)
            children, descendants = inside.get(element.parent, (0, 0))
            inside[element.parent] = (children | bit, descendants | below[1] | bit)
    return kept[::-1]


class _Tests:
    """The tags, classes, ids and attributes that some selectors mention."""

    def __init__(self, css: str) -> None:
        found = list(SIMPLE_SELECTOR.finditer(css))
        self._names = {each["name"] for each in found if each["name"]}
        self._attributes = {
            (each[0], each["attribute"], (each["value"] or "").strip("'")) for each in found if each["attribute"]
        }
        self._beyond_naming = {attribute for _, attribute, _ in self._attributes} - {*NAMING_ATTRIBUTES}
        self._by_naming: dict[Naming, Passed] = {}

    def passed_by(self, element: Element) -> Passed:
        if not self._beyond_naming.isdisjoint(element.attributes):
            return self._run(element)
        if (passed := self._by_naming.get(element.naming)) is None:
            passed = self._by_naming[element.naming] = self._run(element)
        return passed

    def _run(self, element: Element) -> Passed:
        attributes = element.attributes
        classes = [f".{name}" for name in attributes.get("class", "").split()]
        passed = self._names.intersection(["*", element.name, f"#{attributes.get('id')}", *classes])
        for selector, attribute, wanted in self._attributes:
            if attribute in attributes and wanted in (value := attributes[attribute]):
                # Soup Sieve decides whether it matches. These are all that the decision can depend on.
                passed |= {
                    selector,
                    f"{selector} {value == wanted} {value.startswith(wanted)} {value.endswith(wanted)}",
                }
        return frozenset(passed)
