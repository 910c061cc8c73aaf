"""What stands inside a body without being the author's words: bylines, buttons, signatures."""

import re
from collections import defaultdict

from gistmark.sources.pages.detector.kinds import Kind, kinds_of
from gistmark.sources.pages.detector.signs import BYLINE, Signs, is_named, is_signature
from gistmark.sources.pages.document import Element
from gistmark.sources.pages.post import Post
from gistmark.sources.pages.prose import BLOCKS

CONTROLS = frozenset({"button", "label", "nav", "noscript", "iframe"})
CONTROL_ROLES = frozenset({"button", "menu", "toolbar", "tooltip", "dialog"})
FURNITURE_WORD = re.compile(
    r"^(?:reply|meta|metadata|author|vcard|avatar|byline|date|timestamp|permalink|says|actions?|controls?|tools|toolbar"
    r"|buttons?|btn|footer|share|sharing|likes?|votes?|voting|rating|reactions?|report|flag|attachments?|sr|reader"
    r"|edit|edited|notice)$|^comment(?:meta|author)|lastedit|postedit"
)
MOST_POSTS = 0.6


def omit_furniture(posts: list[Post], signs: Signs) -> None:
    alike: dict[tuple[Kind, str], dict[Element, Post]] = defaultdict(dict)
    for post in posts:
        body_prose = signs.prose.under(post.body)
        for part in post.parts(post.body)[1:]:
            is_minor = (
                part.letters <= BYLINE
                and signs.prose.under(part) <= body_prose / 2
                and part.letters < post.body.letters
            )
            if _is_control(part) or is_signature(part) or (is_minor and is_named(part, FURNITURE_WORD)):
                post.omitted.add(part)
            elif part.letters and part.letters <= BYLINE and (sign := _sign(part, signs)):
                for kind in kinds_of(part):
                    alike[kind, sign][part] = post
    for parts in alike.values():
        if len(set(parts.values())) >= max(2, MOST_POSTS * len(posts)):
            for part, post in parts.items():
                if part.letters < post.body.letters:
                    post.omitted.add(part)


def _is_control(part: Element) -> bool:
    return part.name in CONTROLS or part.attributes.get("role") in CONTROL_ROLES


def _sign(part: Element, signs: Signs) -> str | None:
    """What would give the part away, if most posts had the same in the same kind of element."""
    prose = signs.prose.under(part)
    if signs.time.under(part) and prose < 20:
        return "a time"
    if signs.author.under(part) and prose < 20 and "mention" not in part.attributes.get("class", "").lower():
        return "an author"
    if part.name != "p" or not prose:
        return signs.texts.get(part) if part.name not in BLOCKS or prose < 20 else None
    return None
