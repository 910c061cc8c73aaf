"""An article's revisions as a source hands them over, with each distinct line stored once."""

import re
from array import array
from datetime import timedelta

import msgspec

# https://www.mediawiki.org/wiki/Help:Edit_summary
SECTION_MARK = re.compile(r"/\*.*?\*/")
ACCEPTED_AFTER = timedelta(days=30)
"""Text that stood so long counts as part of the article. Chosen by reading how long English vandalism stood."""


class Revision(msgspec.Struct, kw_only=True, gc=False):
    id: int
    time: str
    """ISO 8601, in UTC."""
    user: str | None = None
    bot: bool = False
    summary: str | None = None
    """The edit summary as it was typed; None if it is empty or hidden."""
    size: int | None = None
    checksum: str | None = None
    lines: "array[int] | None" = None
    """The text, as indices into `Article.lines`; None while it is unread or hidden."""
    hidden: bool = False
    after_gap: bool = False
    """Whether revisions that the article does not list come just before this one."""


class Article(msgspec.Struct, kw_only=True):
    title: str
    revisions: list[Revision]
    """Oldest first. The last is the current one."""
    lines: list[str]
    index_url: str | None = None
    """The wiki's index.php, for links to diffs."""
    language: str | None = None
    namespaces: dict[str, int] = {}
    """The wiki's own namespace names and aliases, where the source knows them."""
