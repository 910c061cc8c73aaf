"""A comment's own words, without the parents that it quotes or its author's signature."""

import re
from collections import Counter

from gistmark.sources.pages.document import Element
from gistmark.sources.pages.post import Post
from gistmark.sources.pages.prose import Paragraph

QUOTE_CLASS = re.compile(r"quote|zitat|citation", re.IGNORECASE)
ATTRIBUTION = re.compile(
    r"\b(?:said|says|wrote|writes|schrieb|écrit|scritto|escribió|escreveu|schreef|napisał|писал\S*)\b.{0,40}:"
    r"|originally posted|posted by|zitat von|envoyé par|^quote(?: from|:)",
    re.IGNORECASE,
)
SIGNATURE_RULE = re.compile(r"^(?:_{8,}|--)$", re.MULTILINE)
LONGEST_ATTRIBUTION = 120
LONGEST_SIGNATURE = 300
FINGERPRINT = 40
"""Characters from each end of a passage, by which it is looked for in earlier comments."""
LOOK_BACK = 50_000
"""Characters of earlier comments to search. The bound keeps time linear."""


def own_words(written: dict[Post, list[Paragraph]]) -> dict[Post, str]:
    """In a flat thread, a post that quotes another becomes its reply."""
    signatures = _signatures(written)
    is_flat = not any(post.parent for post in written)
    words: dict[Post, str] = {}
    earlier: list[tuple[Post, str]] = []
    for post, paragraphs in written.items():
        kept = []
        passages = _passages(post, paragraphs)
        for is_quote, texts in passages:
            source = _source(texts, post, words, earlier) if is_quote else None
            if source and is_flat:
                post.parent = post.parent or source
            if not source and not (is_quote and _is_attributed(texts)):
                kept += texts
            elif kept and _introduces(kept[-1], source):
                kept.pop()
        while len(kept) > 1 and (post.author, kept[-1]) in signatures:
            kept.pop()
        words[post] = _above_rule("\n\n".join(kept))
        earlier.append((post, words[post]))
    return words


def _passages(post: Post, paragraphs: list[Paragraph]) -> list[tuple[bool, list[str]]]:
    """Each quotation with all its paragraphs, and each other paragraph by itself."""
    passages: list[tuple[bool, list[str]]] = []
    previous = None
    for paragraph in paragraphs:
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
    for element in block.lineage():
        if element is body:
            break
        if element.name == "blockquote" or QUOTE_CLASS.search(element.attributes.get("class", "")):
            box = element
    return box


def _source(texts: list[str], post: Post, words: dict[Post, str], earlier: list[tuple[Post, str]]) -> Post | None:
    passage = max(texts[-3:], key=len).strip('> "“”.…')
    ends = (passage[:FINGERPRINT], passage[-FINGERPRINT:])
    if post.parent and any(end in words.get(post.parent, "") for end in ends):
        return post.parent
    searched = 0
    for other, text in reversed(earlier):
        if searched > LOOK_BACK or len(passage) < 10:
            break
        if ends[0] in text or ends[1] in text:
            return other
        searched += len(text) + FINGERPRINT
    return None


def _is_attributed(texts: list[str]) -> bool:
    first_line = texts[0].partition("\n")[0]
    return len(first_line) <= LONGEST_ATTRIBUTION and bool(ATTRIBUTION.search(first_line))


def _introduces(text: str, source: Post | None) -> bool:
    """Whether the line above a quotation only says whose it is."""
    name = text.removesuffix(":").strip()
    return text.endswith(":") and (_is_attributed([text]) or (source is not None and name == source.author))


def _signatures(written: dict[Post, list[Paragraph]]) -> set[tuple[str | None, str]]:
    """The paragraphs with which an author ends several different posts."""
    distinct = {
        (post.author, *(each.text for each in paragraphs)) for post, paragraphs in written.items() if post.author
    }
    endings = Counter((author, text) for author, *texts in distinct for text in set(texts[1:][-3:]) if text)
    return {ending for ending, count in endings.items() if count > 1}


def _above_rule(text: str) -> str:
    rule = SIGNATURE_RULE.search(text, max(1, len(text) - LONGEST_SIGNATURE))
    return text[: rule.start()].rstrip() if rule else text
