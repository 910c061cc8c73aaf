"""The texts of an article's revisions: which are equal, how two differ, and what each line shows."""

from array import array
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from functools import cache
from typing import TypeVar

import msgspec
from rapidfuzz.distance import Indel

from gistmark.history.article import Article
from gistmark.history.text.enclosures import Enclosures
from gistmark.history.text.links import linked_texts
from gistmark.history.text.markup import Markup, MarkupReader
from gistmark.history.text.passages import LONGEST_LINE, Cleaner, Passage

EMPTY = 0
"""The version of a page before it was created."""

_LARGEST_ALIGNMENT = 10**8  # Lines by lines. An alignment takes a bit of memory for each pair.

T = TypeVar("T", bound=Hashable)

Alignment = tuple[tuple[int, int, int, int], ...]
"""Each range of the old items that changed, and the range of new items in its place."""


class LineChange(msgspec.Struct, frozen=True, cache_hash=True, gc=False):
    """The lines that one text has and another lacks, in their order on the page. Moved lines are in neither."""

    removed: tuple[int, ...]
    added: tuple[int, ...]

    def __iter__(self) -> Iterator[tuple[int, ...]]:
        return iter((self.removed, self.added))

    def reversed(self) -> "LineChange":
        return LineChange(self.added, self.removed)


class Texts:
    """A version is a distinct text, and a line is a distinct line of wikitext within its enclosure; both are numbers.

    Revisions are addressed by position, oldest first.
    """

    def __init__(self, article: Article) -> None:
        self.revisions = article.revisions
        self.wikitext = article.lines
        """Each distinct line as the source gave it."""
        self.positions = range(len(article.revisions))
        self._enclosures = Enclosures(article.lines)
        self.source = cache(self._enclosures.source)
        self._cleaner = cleaner = Cleaner(article.namespaces)
        self.passage: Callable[[int], Passage] = cache(lambda line: cleaner.passage(self.source(line)))
        reader = MarkupReader(cleaner)
        self.markup: Callable[[int], Markup] = cache(lambda line: reader.read(self.source(line)))
        self.heading = cache(self._heading)
        self.follows = cache(self._follows)
        self.edit = cache(self._edit)
        self.nonblank_edit = cache(self._nonblank_edit)
        self.linked = cache(lambda line: linked_texts(self.source(line)[:LONGEST_LINE]))
        self._lines: list[array[int] | None] = [array("I")]
        self._changes: dict[tuple[int, int], LineChange] = {}
        self._alignments: dict[tuple[int, int], Alignment] = {}
        self.versions = self._number_versions()
        """By position. Revisions share a version if their texts or checksums are equal."""
        self.known = [self._lines[version] is not None for version in self.versions]
        self.complete = all(
            (known or revision.hidden) and not revision.after_gap
            for known, revision in zip(self.known, self.revisions, strict=True)
        )

    def _number_versions(self) -> list[int]:
        by_text: dict[bytes, int] = {}
        by_checksum: dict[str, int] = {}
        read: dict[int, int] = {}
        for at, revision in enumerate(self.revisions):
            if revision.lines is not None and not revision.hidden:
                read[at] = by_text.setdefault(revision.lines.tobytes(), len(self._lines))
                if read[at] == len(self._lines):
                    self._lines.append(self._enclosures.number_lines(revision.lines))
                if revision.checksum:
                    by_checksum[revision.checksum] = read[at]
        versions = []
        for at, revision in enumerate(self.revisions):
            version = read.get(at, len(self._lines))
            if at not in read and revision.checksum and not revision.hidden:
                version = by_checksum.setdefault(revision.checksum, version)
            if version == len(self._lines):
                self._lines.append(None)
            versions.append(version)
        return versions

    def _follows(self, at: int) -> bool:
        """Whether this revision's text and the text just before it are both known."""
        return self.known[at] and not self.revisions[at].after_gap and (at == 0 or self.known[at - 1])

    def before(self, at: int) -> int:
        return self.versions[at - 1] if at else EMPTY

    def lines(self, version: int) -> Sequence[int]:
        return self._lines[version] or ()

    def shown(self, lines: Iterable[int]) -> str:
        return "\n".join([self.passage(line).text for line in lines])

    def templated(self, line: int) -> list[tuple[int, int]]:
        """The ranges of a passage's text that come from templates."""
        return self._cleaner.templated(self.source(line), self.passage(line)) if "{{" in self.source(line) else []

    def sections(self, version: int) -> list[str]:
        """The heading that each line of a version stands under, or is. That of the lead is empty."""
        sections = [""]
        for heading in map(self.heading, self.lines(version)):
            sections.append(heading or sections[-1])
        return sections[1:]

    def section_of(self, line: int, version: int) -> str:
        lines = self.lines(version)
        return next(filter(None, map(self.heading, lines[lines.index(line) :: -1])), "")

    def _heading(self, line: int) -> str:
        is_heading = self.source(line).startswith("=") and self.passage(line).heading
        return " ".join(self.passage(line).sentences) if is_heading else ""

    def change(self, old: int, new: int) -> LineChange:
        """How the lines of two versions differ."""
        change = self._changes.get((old, new))
        if change is None:
            change = self._changes[old, new] = self.compare(old, new)
            self._changes[new, old] = change.reversed()
        return change

    def compare(self, old: int, new: int) -> LineChange:
        """The same, for a pair that will hardly be asked for again and is not worth keeping."""
        before, after = self.lines(old), self.lines(new)
        alignment = self._alignments.pop((old, new), None) or align(before, after)
        return LineChange(*cancel(*unaligned(before, after, alignment)))

    def alignment(self, old: int, new: int) -> Alignment:
        """Where the lines of two versions differ. It is kept until their change is asked for."""
        alignment = self._alignments[old, new] = align(self.lines(old), self.lines(new))
        return alignment

    def _edit(self, at: int) -> LineChange:
        """How a revision differs from the one before."""
        return self.change(self.before(at), self.versions[at])

    def _nonblank_edit(self, at: int) -> LineChange:
        """The same without blank lines."""
        edit = self.edit(at)
        return LineChange(tuple(filter(self.source, edit.removed)), tuple(filter(self.source, edit.added)))


def align(old: Sequence[Hashable], new: Sequence[Hashable]) -> Alignment:
    if len(old) * len(new) > _LARGEST_ALIGNMENT:
        return ((0, len(old), 0, len(new)),)
    return tuple([step[1:] for step in Indel.opcodes(old, new).as_list() if step[0] != "equal"])


def unaligned(old: Sequence[T], new: Sequence[T], alignment: Alignment) -> tuple[list[T], list[T]]:
    """The items in the changed ranges of each side."""
    removed: list[T] = []
    added: list[T] = []
    for old_start, old_end, start, end in alignment:
        removed += old[old_start:old_end]
        added += new[start:end]
    return removed, added


def cancel(removed: Sequence[T], added: Sequence[T]) -> tuple[tuple[T, ...], tuple[T, ...]]:
    """Both sequences without what they share, which has only moved."""
    if removed and added and (shared := set(removed).intersection(added)):
        removed, added = _without(removed, added, shared), _without(added, removed, shared)
    return tuple(removed), tuple(added)


def _without(items: Sequence[T], others: Sequence[T], shared: set[T]) -> list[T]:
    spare = dict.fromkeys(shared, 0)
    for item in filter(shared.__contains__, others):
        spare[item] += 1
    kept = []
    for item in items:
        if spare.get(item):
            spare[item] -= 1
        else:
            kept.append(item)
    return kept
