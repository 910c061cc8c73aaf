"""The site rules of sites.json, which the content script reads too. docs/sites.md explains each key."""

from functools import cache
from importlib.resources import files
from typing import Literal

import msgspec


class Lookup(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """Where a value stands: in an attribute or the text, of a selected element or the comment itself."""

    select: str | None = None
    attribute: str | None = None
    pattern: str | None = None
    """A regular expression, for Python and JavaScript alike, whose first group is the value."""


Field = tuple[str | Lookup, ...]
"""Places to try in turn. A string is a selector."""


class SiteRule(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    label: str
    checked: Literal["capture", "notes"]
    markers: tuple[str, ...]
    container: str
    comment: str
    id: Field
    hosts: tuple[str, ...] = ()
    themed: bool = False
    unloads: bool = False
    removed: str | None = None
    highlight: str | None = None
    branch: str | None = None
    indent: Field = ()
    text: tuple[str, ...] = ()
    omit: str | None = None
    embedded: str | None = None
    author: Field = ()
    time: Field = ()
    likes: Field = ()
    permalink: Field = ()
    same_page: str | None = None
    page_address: str | None = None
    pinned: str | None = None
    creator: str | None = None
    title: Field = ()
    total: Field = ()
    article: str | None = None
    mount: str | None = None
    button: str | None = None

    def selectors(self) -> list[str]:
        single = (self.container, self.comment, self.removed, self.highlight, self.branch, self.omit, self.pinned)
        places = (
            *single,
            self.embedded,
            self.creator,
            self.article,
            self.mount,
            self.button,
            *self.id,
            *self.text,
            *self.indent,
        )
        places += (*self.author, *self.time, *self.likes, *self.permalink, *self.title, *self.total)
        return [css for place in places if (css := place.select if isinstance(place, Lookup) else place)]


class Capture(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    attributes: frozenset[str]
    prune: frozenset[str]


class PagerLabels(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """Patterns for the links of a pager. The content script fetches no other link."""

    attributes: tuple[str, ...]
    """Searched for `earlier` and `later`, after the link's text."""
    number: str
    earlier: str
    later: str


class Rules(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    capture: Capture
    paging: PagerLabels
    sites: tuple[SiteRule, ...]


@cache
def load_rules() -> Rules:
    return msgspec.json.decode(files("gistmark.sources.pages").joinpath("sites.json").read_bytes(), type=Rules)
