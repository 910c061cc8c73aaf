"""Finds a thread's links to its other pages, which read like a pager's and differ from its address by a number."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple
from urllib.parse import urlsplit

from gistmark.sources.pages.markup.document import Document
from gistmark.sources.pages.markup.element import Element
from gistmark.sources.pages.markup.text import one_line
from gistmark.sources.pages.page import ThreadPages
from gistmark.sources.pages.rules.schema import load_rules
from gistmark.sources.pages.thread.addresses import absolute, origin_of
from gistmark.sources.pages.words import any_of

LABELS = load_rules().paging
NUMBER_LABEL, EARLIER, LATER = (
    re.compile(each, re.IGNORECASE) for each in (LABELS.number, LABELS.earlier, LABELS.later)
)
PAGE_NUMBERS = (
    re.compile(rf"(?<=[?&;]){any_of('page_key')}=(\d{{1,7}})(?=$|[&;])", re.IGNORECASE),
    re.compile(rf"(?<=\w)[/-](?:{any_of('page_path')}[-/_]?|p)(\d{{1,4}})(?=$|[/.?&])", re.IGNORECASE),
    # Hacker News has "id=123&p=2", but by itself "p=2" is a WordPress post.
    re.compile(r"(?<=\d[&;])[pi]=(\d{1,4})(?=$|[&;])"),
    # Simple Machines Forum has "topic=123.15".
    re.compile(r"(?<=\d)\.(\d{1,6})(?=$|[&;]|\.html)"),
)
BARE_NUMBER = re.compile(r"[-/](\d{1,3})(?=(?:\.html?|/)?$)")
THREAD_ID = re.compile(r"\d{5,}")
"""Longer than a year, or the number of a forum."""
LONGEST_LABEL = 40
"""Characters, chosen by reading the pagers of saved pages."""
TITLE_LINKS = 3
"""The headline and the breadcrumb come first. Later links with the thread's title are those of single posts."""


class PageAddress(NamedTuple):
    """A path and query, apart from the page's number."""

    path: str
    parameters: frozenset[str]
    number: int | None

    @classmethod
    def of(cls, url: str, numbers: tuple[re.Pattern[str], ...] = PAGE_NUMBERS) -> "PageAddress":
        parts = urlsplit(url)
        target = f"{parts.path}?{parts.query}" if parts.query else parts.path
        found = next(filter(None, (pattern.search(target) for pattern in numbers)), None)
        path, _, query = (target[: found.start()] + target[found.end() :] if found else target).partition("?")
        parameters = frozenset(filter(None, (each.rstrip("/") for each in re.split("[&;]", query))))
        return cls(path.rstrip("/"), parameters, int(found[1]) if found else None)

    def is_same_thread(self, other: "PageAddress") -> bool:
        return self[:2] == other[:2]

    def thread_id(self) -> str | None:
        return max(THREAD_ID.findall(" ".join([self.path, *sorted(self.parameters)])), key=len, default=None)


class PagerLink(NamedTuple):
    url: str
    label: int | None
    """The number that it shows."""
    step: int
    """1 if it says "next", -1 if it says "previous", and otherwise 0."""


def find_pages(
    document: Document, url: str, posts: list[Element], title: str | None, required: str | None
) -> ThreadPages | None:
    """None if the thread has no other page. `required` is a pattern that a site's rule sets for their addresses."""
    links = list(_pager_links(document, url, posts))
    if not links:
        return None
    own = PageAddress.of(url)
    # The reader may have come by a link to one post, whose address does not name the thread.
    titled = (each for each in document.tagged("a") if each.own_text == title and "href" in each.attributes)
    others = [
        document.declared("property", "og:url"),
        *(each.attributes["href"] for each in islice(titled, TITLE_LINKS)),
    ]
    names = [own, *(PageAddress.of(name) for other in others if (name := absolute(other, url, document.base)))]

    number = own.number or 0
    numbered = [(found, link) for link in links if (found := _number(link, own, names, required)) is not None]
    if not numbered and not required:
        number, numbered = _by_bare_number(links, url)
    if own.number is None and any(found and link.step < 0 for found, link in numbered):
        number = 1 + max(found for found, _ in numbered)  # WordPress can show the last page first.
    waiting: dict[int, str] = {}
    for found, link in numbered:
        place = number + 1 if not found and link.step > 0 else found
        if place != number and not (number == 0 and link.label == 1):
            waiting.setdefault(place, link.url)
    return ThreadPages({number: url.partition("#")[0]}, waiting) if waiting else None


def _number(link: PagerLink, own: PageAddress, names: list[PageAddress], required: str | None) -> int | None:
    """The number in the address of a page of this thread. The page whose address has none is 0."""
    address = PageAddress.of(link.url)
    if address.number is not None and not re.search(required or "", link.url):
        return None
    if any(map(address.is_same_thread, names)):
        return address.number or (0 if own.number or address.number == 0 or link.label == 1 else None)
    if not address.number or address.number == own.number:
        return None  # Some forums link to the next thread by this one's address with one more parameter.
    has_more_parameters = any(name.path == address.path and name.parameters < address.parameters for name in names)
    has_same_id = own.thread_id() is not None and own.thread_id() == address.thread_id()
    return address.number if has_more_parameters or has_same_id else None


def _by_bare_number(links: list[PagerLink], url: str) -> tuple[int, list[tuple[int, PagerLink]]]:
    """Some forums only append the number, as in "/topic/2". That could be any id, so the link must show it too."""
    for own in (PageAddress.of(url, ()), PageAddress.of(url, (BARE_NUMBER,))):
        found = []
        for link in links:
            address = PageAddress.of(link.url, (BARE_NUMBER,))
            if link.label == 1 and own.number and own.is_same_thread(PageAddress.of(link.url, ())):
                found.append((0, link))
            elif address.number is not None and link.label in (address.number, address.number + 1):
                found += [(address.number, link)] if own.is_same_thread(address) else []
        if found:
            return own.number or 0, found
    return 0, []


def _pager_links(document: Document, url: str, posts: list[Element]) -> Iterator[PagerLink]:
    """Those to the same origin. What stands inside a post may be a commenter's, and is never followed."""
    origin = origin_of(url)
    for element in _outside(document, posts):
        attributes = element.attributes
        if attributes.get("href", "#").startswith("#") or element.letters > LONGEST_LABEL:
            continue
        text = one_line(element)
        label = NUMBER_LABEL.fullmatch(text)
        words = " ".join([text, *(attributes.get(name, "") for name in LABELS.attributes)])
        step = -1 if EARLIER.search(words) else 1 if LATER.search(words) else 0
        if (label or step) and (link := absolute(attributes["href"], url, document.base)) and origin_of(link) == origin:
            yield PagerLink(link.partition("#")[0], int(label[1]) if label else None, step)


def _outside(document: Document, posts: list[Element]) -> Iterator[Element]:
    start = 0
    for post in sorted(posts, key=lambda post: post.order):
        if post.order >= start:
            yield from document.elements[start : post.order]
            start = post.last + 1
    yield from document.elements[start:]
