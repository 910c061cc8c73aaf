"""What a page says about its thread: the title, the number of comments, the article, and whether more is hidden."""

import re
from collections import Counter

from gistmark.comments.thread import Comment, Thread
from gistmark.sources.counts import parse_count
from gistmark.sources.pages.markup.document import Document
from gistmark.sources.pages.markup.element import Element
from gistmark.sources.pages.markup.text import one_line, paragraphs
from gistmark.sources.pages.rules.fields import look_up
from gistmark.sources.pages.rules.soup import RuleSoup
from gistmark.sources.pages.words import any_of

COMMENTS = any_of("comments")
STATED_TOTAL = re.compile(rf"^(\d[\d.,]*[km]?) ?{COMMENTS}|^{COMMENTS}:? ?\(?(\d[\d.,]*[km]?)\)?$", re.IGNORECASE)
OPENER = re.compile(
    rf"^{any_of('show')} (?:\S+ ){{0,3}}{COMMENTS}|{COMMENTS} {any_of('show_after')}|^{any_of('join_thread')}",
    re.IGNORECASE,
)

# Chosen by reading saved blog and forum pages, and checked with tests/bench/page_quality.py.
SHORT_LINE = 200
LINE_ELEMENTS = 50
LONGEST_ARTICLE = 100_000
SHORTEST_PARAGRAPH = 60


def describe(
    document: Document, site: RuleSoup | None, first: Element | None, comments: list[Comment], url: str | None
) -> Thread:
    """`first` is the first comment's element."""
    total = _total(document, site, first)
    article = _article(document, site, first) if first else None
    return Thread(comments, _title(document, site), url, total if total and total >= len(comments) else None, article)


def _is_short_line(element: Element) -> bool:
    return 0 < element.letters < SHORT_LINE and element.last - element.order < LINE_ELEMENTS


def _title(document: Document, site: RuleSoup | None) -> str | None:
    if site and (title := look_up(site, site.rule.title)):
        return title
    declared = document.declared("property", "og:title") or next(
        filter(None, map(one_line, document.tagged("title"))), None
    )
    headings = [one_line(heading) for heading in document.tagged("h1", "h2") if _is_short_line(heading)]
    if not declared:
        return next(iter(headings), None)
    # A heading that is much of the declared title is that title without the site's name.
    site_name = document.declared("property", "og:site_name")
    parts = [each for each in headings if each in declared and each != site_name and 3 * len(each) > len(declared)]
    return max(parts, key=len, default=declared)


def _total(document: Document, site: RuleSoup | None, first: Element | None) -> int | None:
    if stated := (site and look_up(site, site.rule.total)) or document.declared("itemprop", "commentCount"):
        return parse_count(stated, document.language)
    # Only a line just above the thread is about it: others count the comments of other pages.
    above = document.elements[max(0, first.order - 40) : first.order] if first else []
    for element in reversed(above):
        if _is_short_line(element) and (found := STATED_TOTAL.search(one_line(element))):
            return parse_count(found[1] or found[2], document.language)
    return None


def _article(document: Document, site: RuleSoup | None, first: Element) -> str | None:
    """The marked article, or else the element above the thread with the most text in paragraphs."""
    if site and site.rule.article:
        bodies = site.select(site.rule.article)
    else:
        bodies = document.having("itemprop", "articleBody") or _fullest(document, first)
    if not bodies or bodies[0].order >= first.order:
        return None
    thread = {each for each in first.ancestry() if each.parent is bodies[0]}
    return "\n\n".join(each.text for each in paragraphs(bodies[0], thread))[:LONGEST_ARTICLE] or None


def _fullest(document: Document, first: Element) -> list[Element]:
    letters: Counter[Element] = Counter()
    for element in document.elements[: first.order]:
        if element.letters >= SHORTEST_PARAGRAPH:
            own = element.letters - sum(child.letters for child in element.children)
            if own >= SHORTEST_PARAGRAPH:
                letters[element if element.name == "div" else element.parent or element] += own
    return [element for element, count in letters.most_common(1) if count >= 3 * SHORTEST_PARAGRAPH]


def has_opener(document: Document) -> bool:
    """Whether a control on this page offers to show comments, or a frame holds them."""
    for frame in document.tagged("iframe"):
        names = " ".join(frame.attributes.get(key, "") for key in ("id", "class", "title", "name")).lower()
        if "comment" in names and "form" not in names and "like" not in names:
            return True
    for control in filter(_is_button, document.elements):
        if control.letters < SHORT_LINE:
            for label in (one_line(control), control.attributes.get("aria-label", "")[:SHORT_LINE]):
                if OPENER.search(label) or (STATED_TOTAL.search(label) and parse_count(label)):
                    return True
    return False


def _is_button(element: Element) -> bool:
    if element.name == "a" and element.attributes.get("href", "").startswith(("#", "javascript:")):
        return True
    return element.name in ("button", "summary") or element.attributes.get("role") == "button"
