"""HTML and captured trees become the same pruned document, through one builder."""

import re
from collections.abc import Mapping
from itertools import islice

import msgspec
from lxml import etree

from gistmark import limits
from gistmark.errors import GistmarkError
from gistmark.sources.decoding import decode_text
from gistmark.sources.pages.markup.document import Document
from gistmark.sources.pages.markup.element import Element
from gistmark.sources.pages.markup.naming import Naming, Namings
from gistmark.sources.pages.markup.text import BLOCKS
from gistmark.sources.pages.rules.schema import load_rules

SUBJECT = "The page"
START_TAG = re.compile(rb"<[a-zA-Z]")
CAPTURED_NODE = re.compile(rb'\[\s*-?\d+\s*,\s*"')


class CapturedNode(msgspec.Struct, array_like=True, forbid_unknown_fields=True):
    number: int
    tag: str
    attributes: dict[str, str]
    children: "list[CapturedNode | str]"


class Builder:
    """A target for lxml's parser. It leaves out scripts, styles and unread attributes as it goes."""

    def __init__(self) -> None:
        capture = load_rules().capture
        self._kept_attributes = capture.attributes
        self._pruned_tags = capture.prune
        self._naming_of = Namings().of
        root = Element("", {}, self._naming_of("", {}), None, number=0, depth=0, order=0, last=0, place=0, contents=[])
        self._elements = [root]
        self._open = [root]
        """One entry for each open tag. A shadow root repeats its host, which takes its children."""
        self._start_tags: dict[tuple[object, ...], tuple[dict[str, str], Naming]] = {}
        """A page repeats most of its start tags many times, and their elements share what is read from them."""
        self._pruned_depth = 0
        self._text: list[str] = []
        self.data = self._text.append
        self._linked_data: list[str] = []
        self._in_linked_data = False

    def start(self, tag: str, attributes: Mapping[str, str], *, number: int | None = None) -> None:
        depth = len(self._open) + self._pruned_depth
        if depth > limits.MARKUP_DEPTH.most:
            limits.MARKUP_DEPTH.check(depth, SUBJECT)
        if self._pruned_depth:
            self._pruned_depth += 1
            return
        parent = self._open[-1]
        if self._text:
            self._add_text(parent)
        if tag == "template" and "shadowrootmode" in attributes:
            self._open.append(parent)
        elif tag in self._pruned_tags:
            self._pruned_depth = 1
            self._in_linked_data = tag == "script" and attributes.get("type") == "application/ld+json"
        else:
            # The empty mapping that lxml gives for a bare tag is slow to go through.
            written = (tag, *attributes.items()) if attributes else (tag,)
            kept, naming = self._start_tags.get(written) or self._read_start_tag(written, attributes)
            order = len(self._elements)
            number = order if number is None else number
            element = Element(tag, kept, naming, parent, number, depth, order, order, len(parent.contents), [])
            parent.contents.append(element)
            self._elements.append(element)
            self._open.append(element)

    def end(self, _tag: str) -> None:
        if self._pruned_depth:
            self._pruned_depth -= 1
            if self._in_linked_data:
                self._linked_data.append("".join(self._text))
            self._text.clear()
            return
        if self._text:
            self._add_text(self._open[-1])
        self._open.pop()

    def close(self) -> Document:
        for element in reversed(self._elements):
            contents = element.contents
            if len(contents) == 1 and isinstance(only := contents[0], str):
                element.own_text = " ".join(only.split())
                continue
            if element.letters:
                element.own_text = " ".join(" ".join([each for each in contents if isinstance(each, str)]).split())
            if contents and (children := [each for each in contents if not isinstance(each, str)]):
                element.children = children
                element.last = children[-1].last
                for child in children:
                    element.letters += child.letters
        words = {element.name for element in self._elements}
        for kept, _ in self._start_tags.values():
            words.update(kept, kept.values())
        return Document(self._elements, "\n".join(words), self._linked_data)

    def _read_start_tag(
        self, written: tuple[object, ...], attributes: Mapping[str, str]
    ) -> tuple[dict[str, str], Naming]:
        kept = {name: value for name, value in attributes.items() if name in self._kept_attributes}
        read = self._start_tags[written] = kept, self._naming_of(str(written[0]), kept)
        return read

    def _add_text(self, parent: Element) -> None:
        text = "".join(self._text)
        self._text.clear()
        if letters := len(text.strip()):
            parent.letters += letters
        elif parent.name != "pre":
            before = contents[-1] if (contents := parent.contents) else parent
            if isinstance(before, Element) and before.name in BLOCKS:
                return  # Indentation of the markup, which is half of all strings.
        parent.contents.append(text)


def parse_html(html: str | bytes) -> Document:
    if not isinstance(html, str | bytes):
        raise GistmarkError("bad-input", f"A page must be HTML as text or bytes, not {type(html).__name__}.")
    limits.MARKUP_SIZE.check(len(html), SUBJECT)
    if isinstance(html, bytes):
        html = decode_text(html)
    markup = html.encode(errors="replace")
    _check_count(START_TAG, b"<", markup)
    parser = etree.HTMLParser(target=Builder(), encoding="utf-8", huge_tree=True)  # type: ignore[call-overload]
    parser.feed(markup or b" ")
    document: Document = parser.close()
    return document


def _check_count(element: re.Pattern[bytes], first: bytes, markup: bytes) -> None:
    """Counting is far quicker than building, so a page past the limit is refused at once."""
    most = limits.MARKUP_ELEMENTS.most
    if len(markup) > most and markup.count(first) > most:
        limits.MARKUP_ELEMENTS.check(sum(1 for _ in islice(element.finditer(markup), most + 1)), SUBJECT)


def parse_tree(tree: bytes) -> Document:
    _check_count(CAPTURED_NODE, b"[", tree)
    try:
        top = msgspec.json.decode(tree, type=CapturedNode)
    except RecursionError as error:
        raise GistmarkError("too-large", "The page's elements are nested too deeply to read.") from error
    except msgspec.DecodeError as error:
        message = f"A node of the captured page is not [number, tag, attributes, children]: {error}."
        raise GistmarkError("bad-input", message) from error
    builder = Builder()
    size = 0
    pending: list[CapturedNode | str | None] = [top]
    while pending:
        node = pending.pop()
        if node is None:
            builder.end("")
        elif isinstance(node, str):
            size += len(node)
            builder.data(node)
        else:
            builder.start(node.tag.lower(), node.attributes, number=node.number)
            pending.append(None)
            pending += reversed(node.children)
    limits.MARKUP_SIZE.check(size, SUBJECT)
    return builder.close()
