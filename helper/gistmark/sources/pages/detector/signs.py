"""What each element of a page is a sign of: prose, a time, an author, a teaser for another page."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from itertools import accumulate

from gistmark.sources.pages import times
from gistmark.sources.pages.document import Document, Element
from gistmark.sources.pages.prose import is_hidden

NAMING_ATTRIBUTES = ("class", "id", "itemprop", "itemtype", "data-testid", "data-role", "rel")
NAME_WORD = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])")
AUTHOR_WORD = re.compile(r"author|autor|user|nick|poster|member|creator|commenter|profile?|avatar|byline|^fn$|^name$")
PROFILE_LINK = re.compile(
    r"/(?:u|users?|members?|memberlist|profiles?|profil|people|authors?|mitglieder|membres|id)[/.?]|/[@~]|[?&;]u=\d|userid=",
    re.IGNORECASE,
)
SIGNATURE_WORD = re.compile(r"signatur|^(?:post|user|forum)?sig$")
HEADINGS = frozenset({"h1", "h2", "h3", "h4", "h5", "h6"})
NEVER_PROSE = frozenset({"a", "button", "label", "nav", "title", "time", "iframe", *HEADINGS})
SHORT = 25
"""A text of fewer characters may well be a label, so it counts for less."""


@lru_cache(maxsize=4096)
def _words(name: str) -> frozenset[str]:
    return frozenset(word.lower() for word in NAME_WORD.findall(name))


def name_words(element: Element) -> frozenset[str]:
    """The words that the site's developers named the element with: "postBody js-x" gives post, body, js and x."""
    attributes = element.attributes
    names = [attributes[key] for key in NAMING_ATTRIBUTES if key in attributes]
    if "-" in element.name:
        names.append(element.name)
    return _words(" ".join(names))


@lru_cache(maxsize=16384)
def _any_word(words: frozenset[str], pattern: re.Pattern[str]) -> bool:
    return any(map(pattern.search, words))


def is_named(element: Element, pattern: re.Pattern[str]) -> bool:
    return _any_word(name_words(element), pattern)


def is_profile_link(element: Element) -> bool:
    return bool(PROFILE_LINK.search(element.attributes.get("href", "")))


class Tally:
    """An amount for each element, summed over any subtree in constant time."""

    def __init__(self, amounts: Iterable[float]) -> None:
        self._before = list(accumulate(amounts, initial=0.0))

    def at(self, element: Element) -> float:
        return self._before[element.order + 1] - self._before[element.order]

    def under(self, element: Element, without: Iterable[Element] = ()) -> float:
        return self._before[element.last + 1] - self._before[element.order] - sum(map(self.under, without))


class Signs:
    """The signs in one part of a document. Outside it, every tally is zero."""

    def __init__(self, document: Document, area: Element) -> None:
        self.document = document
        self._area = area
        elements = document.within(area)
        self.texts = {element: text for element in elements if element.letters and (text := element.own_text())}
        self.time = self._tally(map(self._tells_time, elements))
        self.author = self._tally(map(_names_author, elements))
        self.headline = self._tally(map(_is_headline, elements))
        self.prose = self._tally(self._prose(elements))

    def _tally(self, amounts: Iterable[float]) -> Tally:
        return Tally([*[0] * self._area.order, *amounts, *[0] * (len(self.document.elements) - self._area.last)])

    def _tells_time(self, element: Element) -> bool:
        attributes = element.attributes
        if element.name == "time" or "datetime" in attributes or "data-time" in attributes:
            return True
        if attributes.get("itemprop") in ("datePublished", "dateCreated", "commentTime"):
            return True
        text = self.texts.get(element, "")
        if not text or len(text) > times.LONGEST or element.name in ("code", "pre"):
            return False
        return times.is_time(text) or times.has_date(attributes.get("title", "")[: times.LONGEST])

    def _prose(self, elements: list[Element]) -> Iterable[float]:
        """Characters that someone wrote once, as against links, labels and what a template repeats."""
        repeats = Counter(self.texts.values())
        silent_until = -1
        for element in elements:
            if element.order > silent_until and _is_never_prose(element):
                silent_until = element.last
            text = self.texts.get(element)
            if not text or element.order <= silent_until or self.time.at(element):
                yield 0
            else:
                yield len(text) * min(1, len(text) / SHORT) / repeats[text] ** 2


def _is_never_prose(element: Element) -> bool:
    if element.name == "a":  # An anchor that was never closed holds whatever follows it.
        return "href" in element.attributes
    return (
        element.name in NEVER_PROSE
        or (element.letters < 1000 and is_named(element, SIGNATURE_WORD))
        or (element.letters < 300 and is_hidden(element))
    )


def _names_author(element: Element) -> bool:
    return element.letters < 200 and (
        element.name == "cite" or is_named(element, AUTHOR_WORD) or is_profile_link(element)
    )


def _is_headline(element: Element) -> bool:
    """A title that links to another page. A post's own title links to its place in this one."""
    link = element.attributes.get("href")
    if not link or "#" in link or element.letters < 15 or is_profile_link(element):
        return False
    near = (element.parent or element, *element.branches)
    return any(each.name in HEADINGS for each in near) or any(is_named(each, TITLE_WORD) for each in (element, *near))


TITLE_WORD = re.compile(r"title|headline")
