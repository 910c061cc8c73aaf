"""The revision tree: each revision hangs from the earlier one that is nearest in content."""

from datetime import timedelta
from functools import cache
from itertools import chain, compress

from rapidfuzz.distance import Indel

from gistmark.history.lineage.lineage import Lineage
from gistmark.history.text.texts import LineChange

WINDOW = 16
"""How far back a near revert is looked for. MediaWiki's own window is 15 undone edits."""

HORIZON = 30
"""An edit that outlasts this many others counts as accepted, so removing it is an ordinary edit."""

_BLANKED = 0.1  # MediaWiki's own share for "replaced content".

# These and the horizon were chosen by reading the trees of real histories.
_NEARER = 0.5  # An older revision must be this much nearer than the last, or two edits of one sentence would branch.
_SMALLEST_BLANKED_PAGE = 200  # Characters.
_SPREE = timedelta(days=2)  # Any number of edits can be rolled back within this time.
_LANGUAGE_LINKS_SETTLE = timedelta(days=7)  # Later changes count as maintenance, not reverts.
_LARGE_EDIT = 10_000  # Characters of changed lines, beyond which whole lines are compared.


class Tree:
    """Nodes are positions. Where a text is unknown, the revision before stands in as the parent."""

    def __init__(self, lineage: Lineage) -> None:
        self._lineage = lineage
        self._texts = texts = lineage.texts
        self._length = cache(lambda line: len(texts.source(line)) + 1)
        self._edits = [texts.edit(at) if texts.follows(at) else None for at in texts.positions]
        self.sizes: list[int | None] = []
        """Characters in each known text."""
        self.blanking: list[bool] = []
        self.parents: list[int | None] = []
        self._depths: list[int] = []
        self._latest: dict[int, int] = {}
        for at in texts.positions:
            self._add(at)

        self.on_mainstream = [False] * len(self.parents)
        ancestor: int | None = len(self.parents) - 1
        while ancestor is not None:
            self.on_mainstream[ancestor] = True
            ancestor = self.parents[ancestor]
        self.mainstream = list(compress(texts.positions, self.on_mainstream))
        """The path from the first revision to the current one."""
        self.branches = self._branches()

    def _branches(self) -> list[list[int]]:
        """Each subtree that hangs from the mainstream."""
        branches: list[list[int]] = []
        branch_of: dict[int | None, list[int]] = {}
        for at, parent in enumerate(self.parents):
            if not self.on_mainstream[at]:
                if parent not in branch_of:
                    branches.append([])
                branch_of[at] = branch_of.get(parent, branches[-1])
                branch_of[at].append(at)
        return branches

    def restored(self, at: int) -> int | None:
        """The older revision that this one goes back to, if it passes over others."""
        parent = self.parents[at]
        return None if parent == at - 1 else parent

    def _add(self, at: int) -> None:
        texts = self._texts
        version = texts.versions[at]
        equal = self._latest.get(version)
        self.sizes.append(self._size(at))
        # All blanked pages look alike, so matching an earlier one is not a revert.
        restores = equal is not None and not self.blanking[equal] and self._can_go_back(equal, at)
        parent = equal if restores else self._nearest(at)
        self.parents.append(parent)
        self._depths.append(0 if parent is None else self._depths[parent] + (not restores))
        is_old_text = equal is not None and not self.blanking[equal]
        self.blanking.append(not is_old_text and parent is not None and self._blanks(parent, at))
        self._latest[version] = at

    def can_undo(self, first: int, at: int, edits: int) -> bool:
        """Whether taking out so many edits, from `first` on, is a revert: they are few, or those of the last days."""
        age = timedelta(seconds=self._lineage.seconds[at] - self._lineage.seconds[first])
        if age > _LANGUAGE_LINKS_SETTLE and self._changes_language_links(at):
            return False
        return edits <= HORIZON or age <= _SPREE

    def _can_go_back(self, older: int, at: int) -> bool:
        return older == at - 1 or self.can_undo(older + 1, at, self._depths[at - 1] - self._depths[older])

    def _changes_language_links(self, at: int) -> bool:
        """Whether an edit does nothing else. Bots do so when a page is deleted or its links move to Wikidata."""
        texts = self._texts
        if not texts.follows(at):
            return False
        lines = list(chain(*texts.nonblank_edit(at)))
        return bool(lines) and all(texts.markup(line).languages and not texts.passage(line).text for line in lines)

    def _size(self, at: int) -> int | None:
        texts = self._texts
        if not texts.known[at]:
            return None
        if at == 0 or (before := self.sizes[at - 1]) is None:
            return sum(map(self._length, texts.lines(texts.versions[at])))
        removed, added = texts.edit(at)
        return before + sum(map(self._length, added)) - sum(map(self._length, removed))

    def _blanks(self, parent: int, at: int) -> bool:
        old, new = self.sizes[parent], self.sizes[at]
        if old is None or new is None:
            old, new = self._texts.revisions[parent].size, self._texts.revisions[at].size
        if old is None or new is None or self._texts.revisions[at].hidden:
            return False
        if self._texts.revisions[at].after_gap:
            return new <= 1
        return (new <= 1 < old) or (old >= _SMALLEST_BLANKED_PAGE and new < old * _BLANKED)

    def _nearest(self, at: int) -> int | None:
        if at == 0:
            return None
        texts, nearest, edit, size = self._texts, at - 1, self._edits[at], self.sizes[at] or 0
        if edit is None:
            return nearest
        line_distance = self._line_distance(edit)
        # A text must also share most of its parent's, or a blanking would become a child of the first stub.
        least = min(line_distance, size) * _NEARER
        # Two texts are at least as far apart as their sizes, and this rules out most before any is compared.
        candidates = [it for it in self._candidates(at, edit) if abs(size - (self.sizes[it] or 0)) < least]
        if not candidates:
            return nearest
        is_large = line_distance > _LARGE_EDIT
        least = min(least, self._distance(edit, is_large, _LARGE_EDIT) * _NEARER)
        for earlier in candidates:
            if abs(size - (self.sizes[earlier] or 0)) < least:
                distance = self._distance(texts.compare(texts.versions[earlier], texts.versions[at]), is_large, least)
                if distance < least and self._can_go_back(earlier, at):
                    nearest, least = earlier, distance
        return nearest

    def _candidates(self, at: int, own: LineChange) -> list[int]:
        """Recent revisions, latest first, whose next edit this one touches. No other can be nearer than the last."""
        removed, added = set(own.removed), set(own.added)
        found = []
        for later in range(at - 1, max(at - WINDOW, 0), -1):
            if (edit := self._edits[later]) is None:
                break
            if not (removed.isdisjoint(edit.added) and added.isdisjoint(edit.removed)):
                removed.update(edit.removed)  # What that edit rewrote, an earlier one may have written.
                if not self.blanking[later - 1]:
                    found.append(later - 1)
        return found

    def _line_distance(self, change: LineChange) -> int:
        return sum(map(self._length, change.removed + change.added))

    def _distance(self, change: LineChange, by_lines: bool, most: float) -> int:
        """Characters to delete and insert. Counting stops past `most`."""
        if by_lines or self._line_distance(change) > 2 * _LARGE_EDIT:
            return self._line_distance(change)
        old, new = ("\n".join(map(self._texts.source, lines)) for lines in change)
        return Indel.distance(old, new, score_cutoff=int(most))
