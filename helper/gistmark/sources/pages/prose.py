"""An element's text as a reader sees it."""

import re
from collections.abc import Container
from typing import NamedTuple

from gistmark.sources.pages.document import Element

BLOCKS = frozenset(
    "address article aside blockquote center dd details div dl dt fieldset figcaption figure footer form "
    "h1 h2 h3 h4 h5 h6 header hr li main nav ol p pre section summary table td th tr ul".split()
)
UNSEEN_STYLE = re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden")
EMOJI_ALT = re.compile(r"[^\w\s]{1,12}|:[\w-]+:|[#*\d]\ufe0f?\u20e3")
SPACES = re.compile(r"[ \t\r\n\f\xa0]+")
LINE_ENDS = re.compile(r" *\n *")
BLANK_LINES = re.compile(r"\n{2,}")


class Paragraph(NamedTuple):
    text: str
    block: Element
    """The innermost block around the text."""


def is_hidden(element: Element) -> bool:
    attributes = element.attributes
    return "hidden" in attributes or ("style" in attributes and bool(UNSEEN_STYLE.search(attributes["style"])))


def paragraphs(body: Element, omitted: Container[Element] = ()) -> list[Paragraph]:
    found: list[Paragraph] = []
    pieces: list[str] = []
    blocks = [body]

    def end_paragraph() -> None:
        text = "".join(pieces)
        pieces.clear()
        if text and not text.isspace():
            parts = [text.strip("\n")] if blocks[-1].name == "pre" else _tidy(text)
            found.extend(Paragraph(part, blocks[-1]) for part in parts)

    pending: list[object] = list(reversed(body.contents))
    while pending:
        node = pending.pop()
        if isinstance(node, str):
            pieces.append(node if blocks[-1].name == "pre" else SPACES.sub(" ", node))
        elif not isinstance(node, Element):  # The mark that closes a block.
            end_paragraph()
            blocks.pop()
        elif node in omitted or is_hidden(node):
            pieces.append(" ")
        elif node.name in BLOCKS:
            end_paragraph()
            blocks.append(node)
            pending += [None, *reversed(node.contents)]
        else:
            pieces.append(_stands_for(node))
            pending += reversed(node.contents)
    end_paragraph()
    return found


def one_line(element: Element) -> str:
    """The text of something short, such as a name or a title."""
    if len(element.contents) == 1 and isinstance(only := element.contents[0], str):
        return " ".join(only.split())
    return " ".join(word for paragraph in paragraphs(element) for word in paragraph.text.split())


def _tidy(text: str) -> list[str]:
    while "  " in text:
        text = text.replace("  ", " ")
    return BLANK_LINES.split(LINE_ENDS.sub("\n", text).strip())


def _stands_for(inline: Element) -> str:
    if inline.name == "br":
        return "\n"
    if inline.name == "img":
        alt = inline.attributes.get("alt", "")
        return alt if EMOJI_ALT.fullmatch(alt) else " "
    return ""
