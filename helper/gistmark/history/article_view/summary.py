"""What the article view draws. Places in a block count UTF-16 code units, as JavaScript does."""

from typing import Literal

import msgspec

from gistmark.history.summary import EditWar

Certainty = Literal["sure", "unread", "hidden"]


class Stretch(msgspec.Struct):
    """Part of a block: a paragraph, list item, heading or cell of the rendered page."""

    block: int
    start: int
    end: int


class WrittenSpan(Stretch):
    """Consecutive words that one revision wrote."""

    revision: int | None
    """None where the words are not in the article's wikitext, as when a template supplies them."""
    words: int
    turns: int
    """The number of edits in the longest dispute over them, or 0."""


class TextOrigin(msgspec.Struct, kw_only=True):
    """The revision in which some words are first seen. It has a user and a summary only if it is certain."""

    revision: int
    time: str
    certainty: Certainty
    """Whether unread or hidden revisions come just before, so that one of those may have written the words."""
    earliest: str | None = None
    """The time of the first of those."""
    user: str | None = None
    summary: str | None = None


class CreditedWords(msgspec.Struct):
    origin: TextOrigin
    text: str
    """The selected words that it wrote."""


class HistoryRead(msgspec.Struct, kw_only=True):
    complete: bool
    read: int
    total: int
    """Revisions, like `read`."""


class PageAuthors(HistoryRead, kw_only=True):
    spans: list[WrittenSpan]
    origins: list[TextOrigin]


class SelectionAuthors(HistoryRead, kw_only=True):
    first: TextOrigin | None
    """The edit by which most of the words had been written. None if none of them is in the wikitext."""
    older: list[CreditedWords] = []
    reworded: list[CreditedWords] = []
    wars: list[EditWar] = []
    template_words: int


class ReportBlock(msgspec.Struct):
    text: str
    heading: int
    """The level of a heading, and otherwise 0."""
    field: str | None
    """For values, the name of their field, which is empty in a table. None for prose."""


class AuthorsReport(msgspec.Struct):
    title: str
    index_url: str | None
    blocks: list[ReportBlock]
    authors: PageAuthors
