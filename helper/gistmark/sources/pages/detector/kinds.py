"""Which elements one template made."""

import re
from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache

from gistmark.sources.pages.document import Element

Kind = tuple[str, str]
"""A tag, and something that elements with that tag share."""

SERIAL = re.compile(r"\d[\da-fA-F_-]*")
SCHEMA_TYPE = re.compile(r"schema\.org/(?:Comment|UserComments|Answer|Review|DiscussionForumPosting)\b")
SCHEMA_POST: Kind = ("*", "schema.org comment")


@lru_cache(maxsize=4096)
def _class_kinds(tag: str, classes: str) -> tuple[Kind, ...]:
    names = SERIAL.sub("0", classes).split()
    return tuple(dict.fromkeys((tag, f".{name}") for name in (*names, ".".join(names)) if name))


def named_kinds(element: Element) -> list[Kind]:
    attributes = element.attributes
    kinds = list(_class_kinds(element.name, attributes["class"])) if "class" in attributes else []
    for key in ("id", "itemprop", "data-testid", "role"):
        if key in attributes:
            kinds.append((element.name, f"{key}={SERIAL.sub('0', attributes[key])}"))
    if SCHEMA_TYPE.search(attributes.get("itemtype", "")):
        kinds.append(SCHEMA_POST)
    if element.name == "article" or "-" in element.name:
        kinds.append((element.name, ""))
    return kinds


def kinds_of(element: Element) -> list[Kind]:
    """An element with no name of its own goes by its parent's."""
    if named := named_kinds(element):
        return named
    parent = element.parent or element
    tag, name = next(iter(named_kinds(parent)), (parent.name, ""))
    return [(element.name, f"in {tag}{name}")]


def group_by_kind(elements: Iterable[Element]) -> dict[Kind, list[Element]]:
    groups: dict[Kind, list[Element]] = defaultdict(list)
    for element in elements:
        for kind in kinds_of(element):
            groups[kind].append(element)
    return groups
