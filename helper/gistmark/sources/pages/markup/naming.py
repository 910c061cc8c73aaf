"""An element's tag, classes and id. The elements that one template made share one Naming."""

import re
from functools import cached_property

from gistmark.sources.pages.words import NAMES

Kind = tuple[str, str]
"""A tag, and something that elements with that tag share."""

NAMING_ATTRIBUTES = ("class", "id", "itemprop", "itemtype", "data-testid", "data-role", "role", "rel")
KIND_ATTRIBUTES = frozenset({"id", "itemprop", "data-testid", "role"})
WORD = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])")
DIGITS = re.compile(r"\d+")
SERIAL = re.compile(r"\d[\da-fA-F_-]*")
SCHEMA_TYPE = re.compile(r"schema\.org/(?:Comment|UserComments|Answer|Review|DiscussionForumPosting)\b")
SCHEMA_POST: Kind = ("*", "schema.org comment")


class Naming:
    def __init__(self, tag: str, values: dict[str, str]) -> None:
        self._tag = tag
        self._values = values
        self.matches = _Matches([tag, *values.values()] if "-" in tag else list(values.values()))
        """Whether a name has a word of each list in words.toml. A custom element's tag is a name too."""

    @cached_property
    def kinds(self) -> tuple[Kind, ...]:
        tag = self._tag
        kinds: list[Kind] = []
        for key, value in self._values.items():
            if key == "class":
                names = SERIAL.sub("0", value).split()
                kinds += [(tag, f".{name}") for name in dict.fromkeys((*names, ".".join(names))) if name]
            elif key in KIND_ATTRIBUTES:
                kinds.append((tag, f"{key}={SERIAL.sub('0', value)}"))
            elif key == "itemtype" and SCHEMA_TYPE.search(value):
                kinds.append(SCHEMA_POST)
        if "-" in tag:
            kinds.append((tag, "custom"))
        return tuple(kinds)

    @cached_property
    def main_kind(self) -> Kind:
        return self.kinds[0] if self.kinds else (self._tag, "")

    @cached_property
    def inside(self) -> str:
        """What a child with no name of its own goes by."""
        return "in " + "".join(self.main_kind)


class Namings:
    """The namings of one document. Ids that differ only in their numbers count as one."""

    def __init__(self) -> None:
        self._known: dict[tuple[str | None, ...], Naming] = {}

    def of(self, tag: str, attributes: dict[str, str]) -> Naming:
        if "id" in attributes:
            attributes = {**attributes, "id": DIGITS.sub("0", attributes["id"])}
        key = (tag, *map(attributes.get, NAMING_ATTRIBUTES)) if attributes else (tag,)
        if (naming := self._known.get(key)) is None:
            values = {name: value for name, value in zip(NAMING_ATTRIBUTES, key[1:], strict=False) if value}
            naming = self._known[key] = Naming(tag, values)
        return naming


class _Matches(dict[str, bool]):
    def __init__(self, names: list[str]) -> None:
        self._names = names
        self._words: str | None = None

    def __missing__(self, word_list: str) -> bool:
        if self._words is None:
            self._words = "\n".join(WORD.findall(" ".join(self._names))).lower()
        found = self[word_list] = bool(NAMES[word_list].search(self._words))
        return found
