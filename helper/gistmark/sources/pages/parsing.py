"""HTML and captured trees become the same pruned document, through one builder."""

from collections.abc import Mapping

import msgspec
from bs4.dammit import UnicodeDammit
from bs4.element import NavigableString, PageElement
from lxml import etree

from gistmark import limits
from gistmark.errors import GistmarkError
from gistmark.sources.pages.document import Document, Element
from gistmark.sources.pages.prose import BLOCKS
from gistmark.sources.pages.rules import load_rules

SUBJECT = "The page"
CapturedNode = tuple[int, str, dict[str, str], list[object]]


class Builder:
    """A target for lxml's parser. It prunes as it goes, which takes a third of the time of a whole soup."""

    def __init__(self) -> None:
        capture = load_rules().capture
        self._kept_attributes = capture.attributes
        self._pruned_tags = capture.prune
        self._elements: list[Element] = []
        self._previous: PageElement | None = None
        self._open: list[Element] = []
        """One entry for each open tag. A shadow root repeats its host, which takes its children."""
        self._pruned_depth = 0
        self._text: list[str] = []
        self._linked_data: list[list[str]] = []
        self._in_linked_data = False
        self._open.append(self._add("[document]", {}, None))

    def start(self, tag: str, attributes: Mapping[str, str], *, number: int | None = None) -> None:
        limits.MARKUP_DEPTH.check(len(self._open) + self._pruned_depth, SUBJECT)
        if self._text:
            self._add_text()
        if not self._pruned_depth and tag == "template" and "shadowrootmode" in attributes:
            self._open.append(self._open[-1])
        elif self._pruned_depth or tag in self._pruned_tags:
            self._pruned_depth += 1
            self._in_linked_data = tag == "script" and attributes.get("type") == "application/ld+json"
            if self._in_linked_data:
                self._linked_data.append([])
        else:
            kept = {name: value for name, value in attributes.items() if name in self._kept_attributes}
            self._open.append(self._add(tag, kept, number))

    def end(self, _tag: str) -> None:
        if self._pruned_depth:
            self._pruned_depth -= 1
            self._in_linked_data = False
            return
        if self._text:
            self._add_text()
        self._open.pop()

    def data(self, text: str) -> None:
        if not self._pruned_depth:
            self._text.append(text)
        elif self._in_linked_data:
            self._linked_data[-1].append(text)

    def close(self) -> Document:
        for element in reversed(self._elements):
            if (parent := element.parent) is not None:
                parent.letters += element.letters
                parent.last = max(parent.last, element.last)
        return Document(self._elements, ["".join(script) for script in self._linked_data])

    def _add(self, tag: str, attributes: dict[str, str], number: int | None) -> Element:
        limits.MARKUP_ELEMENTS.check(len(self._elements), SUBJECT)
        parent = self._open[-1] if self._open else None
        element = Element(name=tag, parent=parent, previous=self._previous, is_xml=False)
        element.attrs = element.attributes = attributes  # type: ignore[assignment]
        element.branches = []
        element.order = element.last = len(self._elements)
        element.number = element.order if number is None else number
        element.depth = len(self._open)
        element.letters = 0
        if parent is not None:
            parent.contents.append(element)
            parent.branches.append(element)
        self._elements.append(element)
        self._previous = element
        return element

    def _add_text(self) -> None:
        parent = self._open[-1]
        text = "".join(self._text)
        self._text.clear()
        before = parent.contents[-1] if parent.contents else parent
        if text.isspace() and parent.name != "pre" and isinstance(before, Element) and before.name in BLOCKS:
            return  # Indentation of the markup, which is half of all strings.
        string = NavigableString(text)
        string.setup(parent, self._previous)
        parent.contents.append(string)
        parent.letters += len(text.strip())
        self._previous = string


def parse_html(html: str | bytes) -> Document:
    if not isinstance(html, str | bytes):
        raise GistmarkError("bad-input", f"A page must be HTML as text or bytes, not {type(html).__name__}.")
    limits.MARKUP_SIZE.check(len(html), SUBJECT)
    if isinstance(html, bytes):
        html = UnicodeDammit(html, is_html=True, user_encodings=["utf-8"]).unicode_markup or ""
    parser = etree.HTMLParser(target=Builder(), encoding="utf-8", huge_tree=True)  # type: ignore[call-overload]
    parser.feed(html.encode(errors="replace") or b" ")
    document: Document = parser.close()
    return document


def parse_tree(tree: object) -> Document:
    builder = Builder()
    size = 0
    closing = object()
    pending = [closing, *_open_node(tree, builder)]
    while pending:
        child = pending.pop()
        if child is closing:
            builder.end("")
        elif isinstance(child, str):
            size += len(child)
            limits.MARKUP_SIZE.check(size, SUBJECT)
            builder.data(child)
        else:
            pending.append(closing)
            pending += _open_node(child, builder)
    return builder.close()


def _open_node(node: object, builder: Builder) -> list[object]:
    """Start the node's element, and return its children, last first."""
    try:
        number, tag, attributes, children = msgspec.convert(node, CapturedNode)
    except msgspec.ValidationError as error:
        message = f"A node of the captured page is not [number, tag, attributes, children]: {error}."
        raise GistmarkError("bad-input", message) from error
    builder.start(tag.lower(), attributes, number=number)
    return list(reversed(children))
