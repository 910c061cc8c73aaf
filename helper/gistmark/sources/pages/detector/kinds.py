"""Which elements one template made."""

import re
from functools import lru_cache

from gistmark.sources.pages.document import Element

Kind = tuple[str, str]
"""A tag, and something that elements with that tag share."""

AUTHORS_TAGS = frozenset(
    {"a", "b", "blockquote", "br", "code", "em", "i", "img", "li", "ol", "p", "pre", "strong", "u", "ul"}
)
"""What people write in comments, and so no sign of a template."""
NAMING_KEYS = frozenset({"id", "itemprop", "data-testid", "role"})
SERIAL = re.compile(r"\d[\da-fA-F_-]*")
SCHEMA_TYPE = re.compile(r"schema\.org/(?:Comment|UserComments|Answer|Review|DiscussionForumPosting)\b")
SCHEMA_POST: Kind = ("*", "schema.org comment")


@lru_cache(maxsize=4096)
def _class_kinds(tag: str, classes: str) -> tuple[Kind, ...]:
    names = SERIAL.sub("0", classes).split()
    return tuple(dict.fromkeys((tag, f".{name}") for name in (*names, ".".join(names)) if name))


def named_kinds(element: Element) -> list[Kind]:
    kinds = list(_class_kinds(element.name, element.attributes.get("class", "")))
    for key, value in element.attributes.items():
        if key in NAMING_KEYS:
            kinds.append((element.name, f"{key}={SERIAL.sub('0', value)}"))
        elif key == "itemtype" and SCHEMA_TYPE.search(value):
            kinds.append(SCHEMA_POST)
    if "-" in element.name:
        kinds.append((element.name, "custom"))
    return kinds


def kind_by_parent(element: Element) -> Kind:
    parent = element.parent or element
    tag, name = next(iter(named_kinds(parent)), (parent.name, ""))
    return element.name, f"in {tag}{name}"


def kinds_of(element: Element) -> list[Kind]:
    """An element with no name of its own goes by its parent's."""
    return named_kinds(element) or [kind_by_parent(element)]
