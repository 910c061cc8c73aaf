"""The texts of an article's revisions: which are equal, how two differ, and what each line shows."""

from array import array
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import cache
from typing import NamedTuple, TypeVar

from rapidfuzz.distance import Indel

from gistmark.history.article import Article
from gistmark.history.wikitext.enclosures import Enclosures
from gistmark.history.wikitext.links import Links, linked_texts
from gistmark.history.wikitext.passages import LONGEST_LINE, Passage, read_passage

EMPTY = 0
"""The version of a page before it was created."""

_LARGEST_ALIGNMENT = 10**8  # Lines by lines. An alignment takes a bit of memory for each pair.

T = TypeVar("T", bound=Hashable)


class LineChange(NamedTuple):
    """The pieces that one text has and another lacks, in their order on the page. Moved lines are in neither."""

    removed: tuple[int, ...]
    added: tuple[int, ...]

    def reversed(self) -> "LineChange":
        return LineChange(self.added, self.removed)


class Texts:
    """A version is a distinct text, and a piece is a distinct line within its enclosure; both are numbers.

    Revisions are addressed by position, oldest first.
    """

    def __init__(self, article: Article) -> None:
        self.revisions = article.revisions
        self.positions = range(len(article.revisions))
        self.links = Links(article.namespaces)
        self._enclosures = Enclosures(article.lines)
        self.source = cache(self._enclosures.source)
        self.passage: Callable[[int], Passage] = cache(lambda piece: read_passage(self.source(piece), self.links))
        self.follows = cache(self._follows)
        self.edit = cache(self._edit)
        self.linked = cache(lambda piece: linked_texts(self.source(piece)[:LONGEST_LINE]))
        self._pieces: list[array[int] | None] = [array("q")]
        self._changes: dict[tuple[int, int], LineChange] = {}
        self.versions = self._number_versions()
        """By position. Revisions share a version if their texts or checksums are equal."""
        self.known = [self._pieces[version] is not None for version in self.versions]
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
                read[at] = by_text.setdefault(revision.lines.tobytes(), len(self._pieces))
                if read[at] == len(self._pieces):
                    self._pieces.append(self._enclosures.pieces(revision.lines))
                if revision.checksum:
                    by_checksum[revision.checksum] = read[at]
        versions = []
        for at, revision in enumerate(self.revisions):
            version = read.get(at, len(self._pieces))
            if at not in read and revision.checksum and not revision.hidden:
                version = by_checksum.setdefault(revision.checksum, version)
            if version == len(self._pieces):
                self._pieces.append(None)
            versions.append(version)
        return versions

    def _follows(self, at: int) -> bool:
        """Whether this revision's text and the text just before it are both known."""
        return self.known[at] and not self.revisions[at].after_gap and (at == 0 or self.known[at - 1])

    def before(self, at: int) -> int:
        return self.versions[at - 1] if at else EMPTY

    def pieces(self, version: int) -> Sequence[int]:
        return self._pieces[version] or ()

    def all_pieces(self) -> set[int]:
        return set().union(*filter(None, self._pieces))

    def shown(self, pieces: Iterable[int]) -> str:
        return "\n".join([self.passage(piece).text for piece in pieces])

    def change(self, old: int, new: int) -> LineChange:
        """How the lines of two versions differ."""
        change = self._changes.get((old, new))
        if change is None:
            removed, added = _unaligned(self.pieces(old), self.pieces(new))
            change = self._changes[old, new] = LineChange(*map(tuple, cancel(removed, added)))
            self._changes[new, old] = change.reversed()
        return change

    def _edit(self, at: int) -> LineChange:
        """How a revision differs from the one before."""
        return self.change(self.before(at), self.versions[at])

    def without_blank_lines(self, change: LineChange) -> LineChange:
        return LineChange(*(tuple(filter(self.source, pieces)) for pieces in change))


def cancel(removed: Sequence[T], added: Sequence[T]) -> tuple[Sequence[T], Sequence[T]]:
    """Both sequences without what they share, which has only moved."""
    if not removed or not added or set(removed).isdisjoint(added):
        return removed, added
    return _without(removed, added), _without(added, removed)


def _without(items: Sequence[T], others: Sequence[T]) -> list[T]:
    spare = Counter(others)
    kept = []
    for item in items:
        if spare.get(item):
            spare[item] -= 1
        else:
            kept.append(item)
    return kept


def _unaligned(old: Sequence[int], new: Sequence[int]) -> tuple[Sequence[int], Sequence[int]]:
    if len(old) * len(new) > _LARGEST_ALIGNMENT:
        return old, new
    steps = [step for step in Indel.opcodes(old, new).as_list() if step[0] != "equal"]
    removed = [piece for _, start, end, _, _ in steps for piece in old[start:end]]
    return removed, [piece for _, _, _, start, end in steps for piece in new[start:end]]
