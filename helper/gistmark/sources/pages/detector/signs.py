"""What each element of a page is a sign of: prose, a time, an author, a teaser for another page."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from itertools import accumulate

from gistmark.sources.pages import times
from gistmark.sources.pages.detector.names import named
from gistmark.sources.pages.document import Document
from gistmark.sources.pages.element import Element
from gistmark.sources.pages.prose import HEADINGS, is_hidden

called_author = named(r"author|autor|user|nick|poster|member|creator|commenter|profil|avatar|byline|^fn$")
called_name = named(r"name$|^nick|^fn$")
called_signature = named(r"signatur|^(?:post|user|forum)?sig$")
called_form = named(r"^(?:comment)?form$|^respond$")
called_title = named(r"title|headline")
PROFILE_LINK = re.compile(
    r"/(?:u|users?|members?|memberlist|profiles?|profil|people|authors?|mitglieder|membres)[/.?-]"
    r"|/[@~]|[?&;]u=\d|userid=",
    re.IGNORECASE,
)
REPLY_LABEL = re.compile(
    r"\W*(?:reply|quote|antworten|zitieren|répondre|citer|responder|citar|rispondi|beantwoorden|reageer|odpowiedz"
    r"|svara|ответить|цитировать|yanıtla|balas|trả lời|返信|回复|回覆|답글|رد)\b.{0,15}",
    re.IGNORECASE,
)
SAYS = re.compile(r"(?:\S+ ){0,3}(?:says|said|wrote|sagt|schreibt|dit|dice):", re.IGNORECASE)
AVATAR = re.compile(r"avatar|profil", re.IGNORECASE)
EMOJI = re.compile("[\u2600-\u27bf\U0001f300-\U0001faff]")
READ_MORE = re.compile(
    r"\W*(?:read (?:more|on|the)|continue reading|learn more|weiterlesen"
    r"|mehr (?:lesen|erfahren)|lire la suite|leer más)",
    re.IGNORECASE,
)
SERIAL_ANCHOR = re.compile(r"#\D{0,20}\d")
SITE_ID = re.compile(r"(?!ember|yui|ext-gen|radix|headlessui|react)(?=.{0,60}\d{3})[\w-]+")
"""A serial number from the site's database. Shorter ones count rows, and scripts number their widgets afresh."""
NEVER_PROSE = frozenset({"button", "label", "nav", "title", "time", "iframe", *HEADINGS})
LABEL = 25
"""A text of fewer characters may well be a label, so it counts for less."""
BYLINE = 200
"""Characters in a byline or a row of buttons, at most."""
LONGEST_SIGNATURE = 1000
SHORTEST_HEADLINE = 8


def is_profile_link(element: Element) -> bool:
    return "href" in element.attributes and bool(PROFILE_LINK.search(element.attributes["href"]))


def is_form(element: Element) -> bool:
    return element.name == "form" or called_form(element)


def is_signature(element: Element) -> bool:
    return element.letters < LONGEST_SIGNATURE and called_signature(element)


class Tally:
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


class Signs:
    """The signs in one area of a document, each counted when first asked for."""

    def __init__(self, document: Document, area: Element) -> None:
        self.document = document
        self._area = area
        self._elements = document.within(area)
        self.texts = {element: text for element in self._elements if (text := element.own_text)}
        self._repeats = Counter(self.texts.values())

    @cached_property
    def prose(self) -> Tally:
        """Characters that someone wrote once, as against links, labels and what a template repeats."""
        return Tally(self._area, self._prose())

    @cached_property
    def time(self) -> Tally:
        return self._count(self._tells_time)

    @cached_property
    def moment(self) -> Tally:
        return self._count(lambda element: bool(self.time.at(element)) and times.is_moment(self.texts.get(element, "")))

    @cached_property
    def author(self) -> Tally:
        return self._count(lambda element: _names_author(element, self.texts.get(element, "")))

    @cached_property
    def reply(self) -> Tally:
        return self._count(lambda element: element in self.texts and bool(REPLY_LABEL.fullmatch(self.texts[element])))

    @cached_property
    def anchor(self) -> Tally:
        return self._count(_is_anchor)

    @cached_property
    def teaser(self) -> Tally:
        return self._count(self._leads_away)

    def _count(self, is_sign: Callable[[Element], bool]) -> Tally:
        return Tally(self._area, map(is_sign, self._elements))

    def _tells_time(self, element: Element) -> bool:
        attributes = element.attributes
        if element.name == "time" or "datetime" in attributes or "data-time" in attributes:
            return True
        if attributes.get("itemprop") in ("datePublished", "dateCreated", "commentTime"):
            return True
        text = self.texts.get(element, "")
        if not text or len(text) > times.LONGEST or element.name in ("code", "pre"):
            return False
        return times.is_time(text) or ("title" in attributes and times.has_date(attributes["title"][: times.LONGEST]))

    def _leads_away(self, element: Element) -> bool:
        """A headline or "Read more" that links to another page. A post's title links to its place in this one."""
        link = element.attributes.get("href")
        if not link or link.startswith(("#", "javascript:")) or element.letters < SHORTEST_HEADLINE:
            return False
        text = self.texts.get(element, "")
        if READ_MORE.match(text):
            return True
        near = (element, element.parent or element, *element.branches)
        if "#" in link or self._repeats[text] > 2 or "nofollow" in element.attributes.get("rel", ""):
            return False
        if any(self.author.at(each) or self.time.at(each) or called_name(each) for each in near):
            return False
        return any(each.name in HEADINGS or called_title(each) for each in near)

    def _prose(self) -> Iterator[int]:
        silent_until = -1
        for element in self._elements:
            if element.letters and element.order > silent_until and _is_never_prose(element):
                silent_until = element.last
            text = self.texts.get(element)
            if not text or element.order <= silent_until or self.time.at(element):
                yield 0
            elif len(text) < LABEL and EMOJI.match(text):
                yield 1
            else:
                yield round(len(text) * min(1, len(text) / LABEL) / self._repeats[text] ** 2)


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


def _names_author(element: Element, text: str) -> bool:
    if element.letters >= BYLINE:
        return False
    if SAYS.fullmatch(text) or (element.name == "img" and AVATAR.search(element.attributes.get("alt", ""))):
        return True
    return element.name == "cite" or called_author(element) or is_profile_link(element)
