"""Features of a page's elements: whether each holds prose, a time, an author or a teaser for another page."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import accumulate, islice

from gistmark.sources.dates import has_date
from gistmark.sources.pages import times
from gistmark.sources.pages.markup.document import Document
from gistmark.sources.pages.markup.element import Element, named
from gistmark.sources.pages.markup.text import HEADINGS, is_hidden
from gistmark.sources.pages.words import any_of

called_author = named("author")
called_name = named("name")
called_signature = named("signature")
called_form = named("form")
called_title = named("title")
PROFILE_LINK = re.compile(
    rf"/{any_of('profile_path')}[/.?-](?!log|regist|sign)|/[@~]|[?&;]u=\d|\b(?:user|u)id=", re.IGNORECASE
)
REPLY_LABEL = re.compile(rf"\W*{any_of('reply')}\b.{{0,15}}", re.IGNORECASE)
SAYS = re.compile(
    rf"(?:\S+ ){{0,3}}(?:{any_of('says')}|{any_of('said')})(?::|\.\.\.|…| (?:on|am) .{{6,40}}:)"
    r"|(?:posted|submitted) by\b.{0,80}",
    re.IGNORECASE,
)
TO_OTHER_FORM = re.compile(r"[^?#]+#(?:respond|comments)")
AVATAR = re.compile(r"avatar|profil", re.IGNORECASE)
EMOJI = re.compile("[\u2600-\u27bf\U0001f300-\U0001faff]")
READ_MORE = re.compile(rf"\W*{any_of('read_more')}", re.IGNORECASE)
SERIAL_ANCHOR = re.compile(r"#\D{0,20}\d")
SITE_ID = re.compile(r"(?!ember|yui|ext-gen|radix|headlessui|react)(?=.{0,60}\d{3})[\w-]+")
"""A serial number from the site's database. Shorter ones count rows, and scripts number their widgets afresh."""
NEVER_PROSE = frozenset({"button", "label", "nav", "title", "time", "iframe", *HEADINGS})

# Chosen by reading saved blog and forum pages, and checked with tests/bench/page_quality.py.
LABEL = 25
"""A text of fewer characters may well be a label, so it counts for less."""
BYLINE = 200
"""Characters in a byline or a row of buttons, at most."""
NEAR = 4
"""Elements between a link and the heading in it or around it."""
LONGEST_SIGNATURE = 1000
SHORTEST_HEADLINE = 8
HEADLINE_WORDS = 3
"""Fewer may be a name."""


def is_profile_link(element: Element) -> bool:
    return "href" in element.attributes and bool(PROFILE_LINK.search(element.attributes["href"]))


def is_form(element: Element) -> bool:
    return element.name == "form" or called_form(element)


def is_signature(element: Element) -> bool:
    return element.letters < LONGEST_SIGNATURE and called_signature(element)


class SubtreeSums:
    """An amount for each element of an area, summed over any subtree in constant time."""

    def __init__(self, area: Element, amounts: Iterable[float]) -> None:
        self._start = area.order
        self._before = list(accumulate(amounts, initial=0))

    def at(self, element: Element) -> float:
        place = element.order - self._start
        return self._before[place + 1] - self._before[place]

    def under(self, element: Element, without: Iterable[Element] = ()) -> float:
        total = self._before[element.last - self._start + 1] - self._before[element.order - self._start]
        return total - sum(map(self.under, without)) if without else total


class Features:
    """The features of one area of a document, each counted when first asked for."""

    def __init__(self, document: Document, area: Element) -> None:
        self.document = document
        self._area = area
        self._elements = document.within(area)
        self.texts = {element: text for element in self._elements if (text := element.own_text)}
        self._repeats = Counter(self.texts.values())

    @cached_property
    def prose(self) -> SubtreeSums:
        """Characters that someone wrote once, as against links, labels and what a template repeats."""
        return SubtreeSums(self._area, self._prose())

    @cached_property
    def time(self) -> SubtreeSums:
        return self._count(self.dates)

    @cached_property
    def moment(self) -> SubtreeSums:
        return self._count(element for element in self.dates if times.is_moment(element.own_text))

    @cached_property
    def author(self) -> SubtreeSums:
        return self._count(filter(_names_author, self._elements))

    @cached_property
    def reply(self) -> SubtreeSums:
        return self._count(filter(_offers_reply, self.texts))

    @cached_property
    def anchor(self) -> SubtreeSums:
        return self._count(filter(_is_anchor, self._elements))

    @cached_property
    def teaser(self) -> SubtreeSums:
        return self._count(filter(self._leads_away, self._links))

    @cached_property
    def headline(self) -> SubtreeSums:
        headings = [element for element in self._elements if element.name in HEADINGS]
        return self._count(filter(self._is_headline, headings + self._links))

    @cached_property
    def dates(self) -> set[Element]:
        dates = set(filter(times.is_time, {text for text in self._repeats if len(text) <= times.LONGEST}))
        return {element for element in self._elements if _tells_time(element, dates)}

    @cached_property
    def _links(self) -> list[Element]:
        """Those that go to another page."""
        links = (element for element in self._elements if "href" in element.attributes)
        return [link for link in links if not link.attributes["href"].startswith(("#", "javascript:"))]

    def _count(self, elements: Iterable[Element]) -> SubtreeSums:
        amounts = [0] * len(self._elements)
        start = self._area.order
        for element in elements:
            amounts[element.order - start] = 1
        return SubtreeSums(self._area, amounts)

    def _leads_away(self, link: Element) -> bool:
        """A headline or "Read more" that links to another page. A post's title links to its place in this one."""
        if link.letters < SHORTEST_HEADLINE:
            return False
        if READ_MORE.match(link.own_text):
            return True
        attributes = link.attributes
        if "#" in attributes["href"] or self._repeats[link.own_text] > 2 or "nofollow" in attributes.get("rel", ""):
            return False
        inside = self.document.start_of(link, NEAR)
        near = inside + [each for each in islice(link.ancestry(), 1, NEAR) if each.letters <= link.letters + LABEL]
        if not any(each.name in HEADINGS or called_title(each) for each in (*near, link.parent or link)):
            return False
        return not any(self.author.at(each) or self.time.at(each) or called_name(each) for each in near)

    def _is_headline(self, element: Element) -> bool:
        """A heading, or a link that stands by itself, with several words that no other has."""
        if not SHORTEST_HEADLINE <= element.letters < BYLINE or self.time.under(element) or self.author.under(element):
            return False
        if element.name not in HEADINGS and element.parent and len(element.parent.own_text) > LABEL:
            return False
        text = max((part.own_text for part in self.document.start_of(element, NEAR)), key=len)
        return self._repeats[text] == 1 and text.count(" ") + 1 >= HEADLINE_WORDS and not text.startswith("Re:")

    def _prose(self) -> Iterator[int]:
        silent_until = -1
        dates = self.dates
        for element in self._elements:
            if not element.letters or element.order <= silent_until:
                yield 0
            elif _is_never_prose(element):
                silent_until = element.last
                yield 0
            elif not (text := element.own_text) or element in dates:
                yield 0
            elif len(text) < LABEL and EMOJI.match(text):
                yield 1
            else:
                yield round(len(text) * min(1, len(text) / LABEL) / self._repeats[text] ** 2)


def _tells_time(element: Element, dates: set[str]) -> bool:
    """`dates` are those of the page's texts that tell a time."""
    attributes = element.attributes
    if element.name == "time" or "datetime" in attributes or "data-time" in attributes:
        return True
    if attributes.get("itemprop") in ("datePublished", "dateCreated", "commentTime"):
        return True
    text = element.own_text
    if not text or len(text) > times.LONGEST or element.name in ("code", "pre"):
        return False
    return text in dates or ("title" in attributes and has_date(attributes["title"][: times.LONGEST]))


def _offers_reply(element: Element) -> bool:
    """A teaser's "Reply" goes to the form on another page."""
    is_label = REPLY_LABEL.fullmatch(element.own_text)
    return bool(is_label) and not TO_OTHER_FORM.fullmatch(element.attributes.get("href", ""))


def _is_never_prose(element: Element) -> bool:
    if element.name == "a":  # An anchor that was never closed holds whatever follows it.
        return "href" in element.attributes
    return element.name in NEVER_PROSE or is_signature(element) or (element.letters < BYLINE and is_hidden(element))


def _is_anchor(element: Element) -> bool:
    """A numbered place in the page, or a link to one, as a permalink is."""
    attributes = element.attributes
    name = attributes.get("id") or attributes.get("name")
    return bool(
        (name and SITE_ID.fullmatch(name)) or ("href" in attributes and SERIAL_ANCHOR.search(attributes["href"]))
    )


def _names_author(element: Element) -> bool:
    if element.letters >= BYLINE:
        return False
    if element.own_text and SAYS.fullmatch(element.own_text):
        return True
    if element.name == "img" and AVATAR.search(element.attributes.get("alt", "")):
        return True
    return element.name == "cite" or called_author(element) or is_profile_link(element)
