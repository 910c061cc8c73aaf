"""Which elements one template made."""

import re
from functools import lru_cache

from gistmark.sources.pages.detector.names import REMEMBERED
from gistmark.sources.pages.element import NAMING_ATTRIBUTES, Element, Naming, split_naming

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


def named_kinds(element: Element) -> tuple[Kind, ...]:
    return _named_kinds(element.naming)


def kind_by_parent(element: Element) -> Kind:
    parent = element.parent
    return element.name, _inside((element if parent is None else parent).naming)


def kinds_of(element: Element) -> tuple[Kind, ...]:
    """An element with no name of its own goes by its parent's."""
    return _named_kinds(element.naming) or (kind_by_parent(element),)


@lru_cache(maxsize=REMEMBERED)
def template_kind(naming: Naming) -> Kind:
    """The one kind that stands for such an element."""
    return next(iter(_named_kinds(naming)), (split_naming(naming)[0], ""))


@lru_cache(maxsize=REMEMBERED)
def _inside(naming: Naming) -> str:
    return "in " + "".join(template_kind(naming))


@lru_cache(maxsize=REMEMBERED)
def _named_kinds(naming: Naming) -> tuple[Kind, ...]:
    tag, values = split_naming(naming)
    kinds: list[Kind] = []
    for key, value in zip(NAMING_ATTRIBUTES, values, strict=False):
        if not value:
            continue
        if key == "class":
            names = SERIAL.sub("0", value).split()
            kinds += [(tag, f".{name}") for name in dict.fromkeys((*names, ".".join(names))) if name]
        elif key in NAMING_KEYS:
            kinds.append((tag, f"{key}={SERIAL.sub('0', value)}"))
        elif key == "itemtype" and SCHEMA_TYPE.search(value):
            kinds.append(SCHEMA_POST)
    if "-" in tag:
        kinds.append((tag, "custom"))
    return tuple(kinds)
