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
STRUCK_TAGS = frozenset({"del", "s", "strike"})
RAISED_DIGITS = str.maketrans("0123456789+-−", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻")
LOWERED_DIGITS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")
WHOLE_NUMBER = re.compile(r"[-+−]?[0-9]+")
EXPONENT = re.compile(r"[^aeoºª\W]|[^\[(]*\d.*")
"""Unlike the ending of "1st" or "2e", or a footnote's mark."""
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
    if element.name == "blockquote":
        return True
    return (
        "class" in element.attributes
        and element.name in BLOCKS
        and bool(QUOTE_CLASS.search(element.attributes["class"]))
    )


def is_struck(element: Element) -> bool:
    if element.name in STRUCK_TAGS:
        return True
    is_called_struck = element.name == "span" and element.naming.matches["struck"]
    return is_called_struck or "line-through" in element.attributes.get("style", "")


def paragraphs(body: Element, omitted: Container[Element] = (), *, keep_struck: bool = False) -> list[Paragraph]:
    """Struck-out words are left out, as their writer took them back."""
    found: list[Paragraph] = []
    strings: list[str] = []
    blocks = [body]

    def end_paragraph() -> None:
        text = "".join(strings)
        strings.clear()
        if text and not text.isspace():
            parts = [text.strip("\n")] if blocks[-1].name == "pre" else _tidy(text)
            found.extend([Paragraph(part, blocks[-1]) for part in parts])

    pending: list[Element | str | None] = [*reversed(body.contents)]
    while pending:
        node = pending.pop()
        if isinstance(node, str):
            strings.append(node if blocks[-1].name == "pre" else node.replace("\n", " "))
        elif node is None:  # The end of a block.
            end_paragraph()
            blocks.pop()
        elif node in omitted or (node.attributes and is_hidden(node)) or (is_struck(node) and not keep_struck):
            strings.append("" if is_struck(node) else " ")
        elif node.name == "br":
            strings.append("\n")
        elif node.name in BLOCKS:
            if strings:
                end_paragraph()
            blocks.append(node)
            pending += [None, *reversed(node.contents)]
        else:
            pending += reversed(_inline(node, strings[-1][-1:] if strings else ""))
    end_paragraph()
    return found


def one_line(element: Element) -> str:
    """The text of something short, such as a name or a title. Forums strike out the names of banned members."""
    if not element.children:
        return element.own_text
    return " ".join(" ".join(paragraph.text for paragraph in paragraphs(element, keep_struck=True)).split())


def _tidy(text: str) -> list[str]:
    """White space collapses, and two line breaks part paragraphs."""
    if "\n" not in text:
        return [" ".join(text.split())]
    lines = [" ".join(line.split()) for line in text.split("\n")]
    return BLANK_LINES.split("\n".join(lines).strip())


def _inline(element: Element, before: str) -> "list[Element | str]":
    """What stands for an inline element in plain text. `before` is the character before it."""
    name = element.name
    if name == "img":
        alt = element.attributes.get("alt", "")
        return [alt if EMOJI_ALT.fullmatch(alt) else " "]
    if name == "q":
        return ["“", *element.contents, "”"]
    if name not in ("sub", "sup"):
        return element.contents
    inner = element.children[0] if len(element.children) == 1 and not element.own_text else element
    text = inner.own_text
    if name == "sub" and before.isdecimal():
        return [text.translate(LOWERED_DIGITS)] if text.isdecimal() else ["_", *element.contents]
    if name == "sup" and (before.isalnum() or before == ")"):
        if WHOLE_NUMBER.fullmatch(text) and not inner.children:
            return [text.translate(RAISED_DIGITS)]
        if EXPONENT.fullmatch(text):
            return ["^", *element.contents] if element.letters == 1 else ["^(", *element.contents, ")"]
    return element.contents
