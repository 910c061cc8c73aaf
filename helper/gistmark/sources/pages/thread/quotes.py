"""A comment's text, without the comments that it quotes or its author's signature. Other quotations are marked."""

import re
from collections import Counter

from gistmark.sources.pages.markup.element import Element
from gistmark.sources.pages.markup.text import Paragraph, is_quotation, one_line, paragraphs
from gistmark.sources.pages.post import Post
from gistmark.sources.pages.words import any_of

SAID = re.compile(rf"\b{any_of('quote_verb')}\b.{{0,40}}:|{any_of('quote_source')}", re.IGNORECASE)
NAME_LINE = re.compile(r"(?!quote|zitat|code|note)\S{2,30}:|.{2,40}: ?↑", re.IGNORECASE)
CAPTION = re.compile(f"{any_of('quote_caption')} ?:|originally posted by .*", re.IGNORECASE)
MARKED_LINE = re.compile(r"^>.*", re.MULTILINE)
UNMARKED_LINE = re.compile(r"^(?!>)", re.MULTILINE)
SIGNATURE_RULE = re.compile(r"^(?:_{8,}|--)$", re.MULTILINE)

# Chosen by reading saved blog and forum pages, and checked with tests/bench/page_quality.py.
LONGEST_ATTRIBUTION = 120
LONGEST_SIGNATURE = 300
SHORTEST_QUOTE = 10
FINGERPRINT = 40
"""Characters from each end of a passage, by which it is looked for in earlier comments."""
LOOK_BACK = 50_000
"""Characters of earlier comments to search. The bound keeps time linear."""


def own_words(written: dict[Post, list[Paragraph]]) -> dict[Post, str]:
    """In a flat thread, a post that quotes another becomes its reply."""
    _enter_template_boxes(written)
    signatures = _signatures(written)
    is_flat = not any(post.parent for post in written)
    words: dict[Post, str] = {}
    unquoted: dict[Post, str] = {}  # Two who quote the same passage of an article do not quote each other.
    for post, own in written.items():
        kept, source = _without_quotes(post, own, unquoted)
        if is_flat:
            post.parent = source
        while len(kept) > 1 and (post.author, kept[-1]) in signatures:
            kept.pop()
        text = words[post] = _above_rule("\n\n".join(kept))
        unquoted[post] = MARKED_LINE.sub("", text) if ">" in text else text
    return words


def marked_text(body: Element) -> str:
    """All of an element's text, with its quotations marked."""
    return "\n\n".join(_marked(each.text) if _quote_box(each.block, body) else each.text for each in paragraphs(body))


def _marked(quotation: str) -> str:
    return UNMARKED_LINE.sub("> ", quotation)


def _enter_template_boxes(written: dict[Post, list[Paragraph]]) -> None:
    """Some forums put each post's own words in a <blockquote>, which then is the body and no quotation."""
    whole = {
        post: box
        for post, own in written.items()
        if own and (box := _quote_box(own[0].block, post.body)) and box.holds(own[-1].block)
    }
    if len(whole) > max(1, len(written) / 2):
        for post, box in whole.items():
            post.body = box


def _without_quotes(post: Post, own: list[Paragraph], earlier: dict[Post, str]) -> tuple[list[str], Post | None]:
    """The texts that remain, and the first post quoted. Other quotations stay, with "> " before each line."""
    kept: list[str] = []
    first_source = None
    passages = _passages(post, own)
    parent_text = earlier.get(post.parent, "")[:LOOK_BACK] if post.parent else ""
    for is_marked, texts in passages:
        passage = max(texts[-3:], key=len).strip('> "“”.…')
        if is_marked:
            source = post.parent if _is_from(passage, parent_text) else _source(passage, earlier)
        else:  # Some quote in italics or plain quotation marks.
            is_copy = len(passages) > 1 and len(passage) >= FINGERPRINT and passage in parent_text
            source = post.parent if is_copy else None
        first_source = first_source or source
        if not source and not (is_marked and _is_attributed(texts)):
            kept += map(_marked, texts) if is_marked else texts
        elif kept and _introduces(kept[-1], source):
            kept.pop()
    return kept, first_source


def _passages(post: Post, own: list[Paragraph]) -> list[tuple[bool, list[str]]]:
    """Each quotation with all its paragraphs, and each other paragraph by itself."""
    passages: list[tuple[bool, list[str]]] = []
    previous = None
    for paragraph in own:
        box = _quote_box(paragraph.block, post.body)
        if box and box is previous:
            passages[-1][1].append(paragraph.text)
        elif box or not paragraph.text.startswith(">") or paragraph.block.name == "pre":
            passages.append((box is not None, [paragraph.text]))
        else:
            passages += [(line.startswith(">"), [line]) for line in paragraph.text.split("\n")]
        previous = box
    return passages


def _quote_box(block: Element, body: Element) -> Element | None:
    box = None
    for element in block.ancestry():
        if element is body:
            break
        if is_quotation(element) or (element.letters < body.letters and _is_captioned(element)):
            box = element
    return box


def _is_captioned(element: Element) -> bool:
    """Older forums draw a quotation as a plain box of two blocks: "Quote:" and what is quoted."""
    if len(element.children) != 2 or element.own_text or element.children[0].letters > LONGEST_ATTRIBUTION:
        return False
    return bool(CAPTION.fullmatch(one_line(element.children[0])))


def _is_from(passage: str, text: str) -> bool:
    """Either end will do, as people cut what they quote."""
    return bool(passage) and (passage[:FINGERPRINT] in text or passage[-FINGERPRINT:] in text)


def _source(passage: str, earlier: dict[Post, str]) -> Post | None:
    room = LOOK_BACK if len(passage) >= SHORTEST_QUOTE else 0
    for post, text in reversed(earlier.items()):
        if room <= 0:
            break
        if _is_from(passage, text[:room]):
            return post
        room -= len(text) + FINGERPRINT
    return None


def _is_attributed(texts: list[str]) -> bool:
    """Whether a quotation starts by naming who wrote it, perhaps below a caption."""
    has_caption = len(texts) > 1 and CAPTION.fullmatch(texts[0]) and texts[0].endswith(":")
    first_line = texts[1 if has_caption else 0].partition("\n")[0]
    return len(first_line) <= LONGEST_ATTRIBUTION and bool(SAID.search(first_line) or NAME_LINE.fullmatch(first_line))


def _introduces(text: str, source: Post | None) -> bool:
    """Whether the line above a quotation only says whose it is."""
    name = text.removesuffix(":").strip()
    return (
        text.endswith(":")
        and len(text) <= LONGEST_ATTRIBUTION
        and (bool(SAID.search(text)) or name == (source and source.author))
    )


def _signatures(written: dict[Post, list[Paragraph]]) -> set[tuple[str | None, str]]:
    """The paragraphs with which an author ends several different posts."""
    distinct = {(post.author, *(each.text for each in own)) for post, own in written.items() if post.author}
    endings = Counter((author, text) for author, *texts in distinct for text in set(texts[1:][-3:]) if text)
    return {ending for ending, count in endings.items() if count > 1}


def _above_rule(text: str) -> str:
    rule = SIGNATURE_RULE.search(text, max(1, len(text) - LONGEST_SIGNATURE))
    return text[: rule.start()].rstrip() if rule else text
