"""Which edits were undone, by which revision, and which of them were put back.

The tree shows the edits that a later revision passed over. It cannot show an edit that was taken out while later ones
stayed, so those are found by their inverse: the same lines or words, changed the other way.
"""

import re
from bisect import bisect
from functools import cache, lru_cache
from itertools import chain

from gistmark.history.article import ACCEPTED_AFTER
from gistmark.history.graph.tree import HORIZON, Tree
from gistmark.history.lineage.lineage import Lineage, WordChange
from gistmark.history.text.texts import LineChange

# A revert may make small other changes. Chosen by reading edits that were undone manually.
_OTHER_WORDS = 3  # It may remove or restore as many other words as it undoes, and so many more.
_NEW_WORDS = 0.25  # It may write one new word for every four that it undoes. With more, it is a rewording.

_CALLS_IT_A_REVERT = re.compile(
    r"\b(?:rv[vt]?\b|revert|und(?:o|id)|roll(?:ed |ing )?back|restor|vandal)", re.IGNORECASE
)


class Reverts:
    """Edits and revisions are positions."""

    def __init__(self, lineage: Lineage, tree: Tree) -> None:
        self._lineage = lineage
        self._texts = lineage.texts
        self._tree = tree
        self._edit = lru_cache(2 * HORIZON)(lineage.edit)
        self._newest_word = cache(self._find_newest_word)
        self.undone_by: dict[int, int] = {}
        """For each edit that was undone, the revision that did so."""
        self.restored_by: dict[int, int] = {}
        """For those of them that are in force again, the revision that put them back."""
        self.reverted: dict[int, int] = {}
        """The rest, which stayed undone, with the same revision."""
        self._settle()
        self._edit.cache_clear()

    def is_plain_removal(self, at: int) -> bool:
        """Whether an undone edit had become part of the article, and went in an edit that claims no revert.

        The undo tools of any language name the revision or its editor.
        """
        by, seconds, revisions = self.undone_by[at], self._lineage.seconds, self._texts.revisions
        if seconds[by] - seconds[at] <= ACCEPTED_AFTER.total_seconds() or self._tree.blanking[at]:
            return False
        summary, undone = revisions[by].summary or "", revisions[at]
        names = "|".join(re.escape(name) for name in (str(undone.id), undone.user) if name)
        return not (_CALLS_IT_A_REVERT.search(summary) or re.search(rf"(?<!\w)(?:{names})(?!\w)", summary))

    def _settle(self) -> None:
        texts, tree = self._texts, self._tree
        passed_over = _passed_over(tree)
        inverse = self._inverse_in_words(passed_over) | self._inverse_in_lines()
        # For one word of each undone edit, the next lasting edit that adds it, and that removes it.
        watched = {self._newest_word(at) for at in chain(passed_over, inverse) if self._can_be_redone(at)}
        adds: dict[int, int] = {}
        removes: dict[int, int] = {}
        for at in reversed(texts.positions):  # Newest first: an edit depends on whether its revert stands.
            if at and texts.versions[at] == texts.before(at) and not texts.revisions[at].after_gap:
                continue  # A move or a protection changes no text, so there is nothing to undo.
            if (by := self._undoing(at, passed_over.get(at), inverse.get(at))) is not None:
                back = self._return_in_tree(at, by, at in passed_over) or self._redoing(at, by, adds, removes)
                if back is None:
                    self._revert(at, self._lasting_undoing(at, by, passed_over))
                elif inverse.get(at, 0) > back and inverse[at] not in self.reverted:
                    self._revert(at, inverse[at])
                elif self._touches(at, by):
                    self.undone_by[at], self.restored_by[at] = by, back
            if at not in self.reverted and self._is_own_edit(at):
                removed, added = self._lineage.edited_words(at)
                removes.update(dict.fromkeys(watched.intersection(removed), at))
                adds.update(dict.fromkeys(watched.intersection(added), at))

    def _revert(self, at: int, by: int) -> None:
        self.undone_by[at] = self.reverted[at] = by

    def _lasting_undoing(self, at: int, by: int, passed_over: dict[int, int]) -> int:
        """Skips any revert that was itself reverted, such as a blanking."""
        while (back := self.reverted.get(by, -1)) in passed_over and at <= (self._tree.parents[back] or 0) < by:
            by = passed_over[back]
        return by

    def _touches(self, at: int, by: int) -> bool:
        """Whether a revision that went back past an edit undid most of it.

        If that edit is a revert, it usually did not.
        """
        if self._tree.restored(at) is None or not (self._texts.follows(at) and self._texts.follows(by)):
            return True
        own, other = self._edit(at), self._edit(by)
        taken_back = len(own.added & other.removed) + len(own.removed & other.added)
        return 2 * taken_back >= len(own.added) + len(own.removed)

    def _is_own_edit(self, at: int) -> bool:
        """Whether an edit is known, and neither blanks the page nor goes back to an equal text."""
        texts, older = self._texts, self._tree.restored(at)
        is_exact_revert = older is not None and texts.versions[older] == texts.versions[at]
        return texts.follows(at) and not (is_exact_revert or self._tree.blanking[at])

    def _undoing(self, at: int, passed_over_by: int | None, inverse: int | None) -> int | None:
        if passed_over_by is None:
            return inverse if self._tree.restored(at) is None else None
        if self._was_carried_along(at, passed_over_by):
            return None
        return min(passed_over_by, inverse or passed_over_by)

    def _was_carried_along(self, at: int, by: int) -> bool:
        """Whether the revision that skips an edit kept its lines, as a revert of earlier vandalism may."""
        texts, base = self._texts, self._tree.parents[by]
        if base is None or texts.versions[base] == texts.versions[by]:
            return False
        if not (texts.follows(at) and texts.known[by] and texts.known[base]):
            return False
        added = set(texts.nonblank_edit(at).added)
        return bool(added) and added.issubset(texts.change(texts.versions[base], texts.versions[by]).added)

    def _return_in_tree(self, at: int, by: int, was_passed_over: bool) -> int | None:
        """The revision that restored an edit of the mainstream, by undoing its revert."""
        texts, tree = self._texts, self._tree
        if not tree.on_mainstream[at]:
            return None
        if tree.on_mainstream[by] and not was_passed_over:
            return self.reverted.get(by)
        onward = tree.mainstream[bisect(tree.mainstream, by - 1)]
        if tree.parents[onward] == at and texts.follows(at) and texts.known[onward]:  # It may have changed the edit.
            added = set(texts.nonblank_edit(at).added)
            if not added.issubset(texts.lines(texts.versions[onward])) and not self._has_words_of(at, onward):
                return None
        return onward

    def _has_words_of(self, at: int, later: int) -> bool:
        added = self._edit(at).added
        return bool(added) and added.isdisjoint(self._lineage.net(at, later).removed)

    def _can_be_redone(self, at: int) -> bool:
        return self._texts.follows(at) and not self._tree.blanking[at] and self._tree.restored(at) is None

    def _find_newest_word(self, at: int) -> int:
        removed, added = self._lineage.edited_words(at)
        return max(added or removed, default=-1)

    def _redoing(self, at: int, by: int, adds: dict[int, int], removes: dict[int, int]) -> int | None:
        """The lasting edit that changed the same words again. The same removal much later is a separate edit."""
        if not self._can_be_redone(at) or ((word := self._newest_word(at)) not in adds and word not in removes):
            return None
        removed, added = self._edit(at)
        again = (adds if added else removes).get(word)
        if again is None or again <= by or (not added and again - by > HORIZON):
            return None
        return again if added <= self._edit(again).added and removed <= self._edit(again).removed else None

    def _inverse_in_lines(self) -> dict[int, int]:
        """For each edit, the later one that is its exact inverse, as MediaWiki's undo makes."""
        texts = self._texts
        undone: dict[int, int] = {}
        latest: dict[LineChange, int] = {}
        for at in filter(texts.follows, texts.positions[1:]):
            edit = texts.nonblank_edit(at)
            earlier = latest.pop(edit.reversed(), None)
            if earlier is not None and any(edit) and self._tree.can_undo(earlier, at, at - earlier):
                undone[earlier] = at
            latest[edit] = at
        return undone

    def _inverse_in_words(self, passed_over: dict[int, int]) -> dict[int, int]:
        """For each edit, the first later one that takes back all of its words and does little else."""
        undone: dict[int, int] = {}
        by_word: dict[int, int] = {}
        for at in filter(self._is_own_edit, self._texts.positions[1:]):
            removed, added = edit = self._edit(at)
            by_editor: dict[str | None, list[int]] = {}
            for earlier in [by_word.pop(word) for word in by_word.keys() & (removed | added)]:
                own = self._edit(earlier)
                if at - earlier <= HORIZON and own.added <= removed and own.removed <= added:
                    by_editor.setdefault(self._texts.revisions[earlier].user, []).append(earlier)
            for taken_back in by_editor.values():
                if self._does_little_else(at, edit, taken_back):
                    undone.update(dict.fromkeys(taken_back, at))
            if any(edit) and passed_over.get(at) != at + 1:
                by_word[max(chain(removed, added))] = at
        return undone

    def _does_little_else(self, at: int, edit: WordChange, taken_back: list[int]) -> bool:
        undone = sum(len(side) for earlier in taken_back for side in self._edit(earlier))
        new = sum(self._lineage.origin(word) == at for word in edit.added)
        return new <= _NEW_WORDS * undone and len(edit.removed) + len(edit.added) <= 2 * undone + _OTHER_WORDS


def _passed_over(tree: Tree) -> dict[int, int]:
    """For each revision, the first later one that does not descend from it."""
    found: dict[int, int] = {}
    path: list[int] = []
    for at, parent in enumerate(tree.parents):
        while path and parent is not None and path[-1] > parent:
            found[path.pop()] = at
        path.append(at)
    return found
