"""An element's text as a reader sees it."""

import re
from collections.abc import Container
from typing import NamedTuple

from gistmark.sources.pages.markup.element import Element
from gistmark.sources.pages.words import any_of

HEADINGS = frozenset({"h1", "h2", "h3", "h4", "h5", "h6"})
BLOCKS = frozenset(
    {"address", "article", "aside", "center", "div", "footer", "header", "hr", "main", "nav", "section"}
    | {"blockquote", "details", "fieldset", "figcaption", "figure", "form", "p", "pre", "summary"}
    | {"dd", "dl", "dt", "li", "ol", "table", "td", "th", "tr", "ul"}
    | HEADINGS
)
QUOTE_CLASS = re.compile(any_of("quote_class"), re.IGNORECASE)
UNSEEN_STYLE = re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden")
EMOJI_ALT = re.compile(r"[^\w\s]{1,12}|:[\w-]+:|[#*\d]\ufe0f?\u20e3")
BLANK_LINES = re.compile(r"\n{2,}")


class Paragraph(NamedTuple):
    text: str
    block: Element
    """The innermost block around the text."""


def is_hidden(element: Element) -> bool:
    attributes = element.attributes
    return "hidden" in attributes or ("style" in attributes and bool(UNSEEN_STYLE.search(attributes["style"])))


def is_quotation(element: Element) -> bool:
    """A "Quote" button has such a class too, but it is no block."""
    has_class = element.name in BLOCKS and QUOTE_CLASS.search(element.attributes.get("class", ""))
    return element.name == "blockquote" or bool(has_class)


def paragraphs(body: Element, omitted: Container[Element] = ()) -> list[Paragraph]:
    found: list[Paragraph] = []
    strings: list[str] = []
    blocks = [body]

    def end_paragraph() -> None:
        text = "".join(strings)
        strings.clear()
        if text and not text.isspace():
            parts = [text.strip("\n")] if blocks[-1].name == "pre" else _tidy(text)
            found.extend(Paragraph(part, blocks[-1]) for part in parts)

    pending: list[object] = list(reversed(body.contents))
    while pending:
        node = pending.pop()
        if isinstance(node, str):
            strings.append(node if blocks[-1].name == "pre" else node.replace("\n", " "))
        elif not isinstance(node, Element):  # The mark that closes a block.
            end_paragraph()
            blocks.pop()
        elif node in omitted or is_hidden(node):
            strings.append(" ")
        elif node.name in BLOCKS:
            end_paragraph()
            blocks.append(node)
            pending += [None, *reversed(node.contents)]
        else:
            strings.append(_stands_for(node))
            pending += reversed(node.contents)
    end_paragraph()
    return found


def one_line(element: Element) -> str:
    """The text of something short, such as a name or a title."""
    if len(element.contents) == 1 and isinstance(only := element.contents[0], str):
        return " ".join(only.split())
    return " ".join(word for paragraph in paragraphs(element) for word in paragraph.text.split())


def _tidy(text: str) -> list[str]:
    """White space collapses, and two line breaks part paragraphs."""
    lines = [" ".join(line.split()) for line in text.split("\n")]
    return BLANK_LINES.split("\n".join(lines).strip())


def _stands_for(inline: Element) -> str:
    if inline.name == "br":
        return "\n"
    if inline.name == "img":
        alt = inline.attributes.get("alt", "")
        return alt if EMOJI_ALT.fullmatch(alt) else " "
    return ""
