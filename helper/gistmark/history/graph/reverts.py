"""Which edits were undone, and by which revision.

The tree shows the edits that a later revision passed over. It cannot show an edit that was taken out while later ones
stayed, so those are found by their inverse: the same lines or words, changed the other way.
"""

from bisect import bisect

from gistmark.history.graph.tree import HORIZON, Tree
from gistmark.history.text.deltas import Deltas, Fragment
from gistmark.history.text.texts import LineChange, Texts

# Chosen by reading edits that were undone by hand.
_MOST_STEPS = 50
_OTHER_STEPS = 3

_Step = tuple[str, str]
"""An old wording and the new one in its place. Either may be empty."""


def find_reverts(texts: Texts, tree: Tree, deltas: Deltas) -> dict[int, int]:
    """For each reverted edit, the revision that reverted it. An edit that was restored is not among them."""
    passed_over = _passed_over(tree)
    undone = _undone_by_words(texts, deltas) | _undone_by_lines(texts)
    reverted: dict[int, int] = {}
    for at in reversed(texts.positions):  # Whether an undoing stands is known before the edit that it undid.
        by = undone.get(at)
        if not tree.on_mainstream[at]:
            if not _carried_along(at, passed_over[at], texts, tree):
                reverted[at] = min(passed_over[at], by or passed_over[at])
        elif by is not None and tree.restored(at) is None:
            stays_undone = by not in reverted if tree.on_mainstream[by] else _came_back_changed(at, by, texts, tree)
            if stays_undone:
                reverted[at] = by
    return reverted


def _passed_over(tree: Tree) -> dict[int, int]:
    """For each revision, the first later one that does not descend from it."""
    found: dict[int, int] = {}
    line: list[int] = []
    for at, parent in enumerate(tree.parents):
        while line and parent is not None and line[-1] > parent:
            found[line.pop()] = at
        line.append(at)
    return found


def _carried_along(at: int, by: int, texts: Texts, tree: Tree) -> bool:
    """Whether the revision that passed over this edit kept its lines, as one may that takes out vandalism before it."""
    base = tree.parents[by]
    if base is None or not (texts.follows(at) and texts.known[by] and texts.known[base]):
        return False
    added = set(texts.without_blank_lines(texts.edit(at)).added)
    return bool(added) and added.issubset(texts.change(texts.versions[base], texts.versions[by]).added)


def _came_back_changed(at: int, by: int, texts: Texts, tree: Tree) -> bool:
    """Whether the revision that returned to this edit, after its undoing, put other lines in place of its own."""
    onward = tree.mainstream[bisect(tree.mainstream, by)]
    if tree.parents[onward] != at or not texts.known[onward]:
        return False
    added = set(texts.without_blank_lines(texts.edit(at)).added)
    return not added.issubset(texts.lines(texts.versions[onward]))


def _undone_by_lines(texts: Texts) -> dict[int, int]:
    """For each edit, the later one that is its exact inverse, as MediaWiki's undo makes."""
    undone: dict[int, int] = {}
    latest: dict[LineChange, int] = {}
    for at in filter(texts.follows, texts.positions[1:]):
        edit = texts.without_blank_lines(texts.edit(at))
        earlier = latest.pop(edit.reversed(), None)
        if earlier is not None and at - earlier <= HORIZON and any(edit):
            undone[earlier] = at
        latest[edit] = at
    return undone


def _undone_by_words(texts: Texts, deltas: Deltas) -> dict[int, int]:
    """For each edit, the first later one that takes back each of its steps and does little else."""
    undone: dict[int, int] = {}
    latest: dict[_Step, int] = {}
    steps_of: dict[int, set[_Step]] = {}
    for at in filter(texts.follows, texts.positions[1:]):
        steps_of[at] = _steps(texts.edit(at), deltas)
        inverse = {(new, old) for old, new in steps_of[at]}
        for earlier in {latest[step] for step in inverse if step in latest}:
            own = steps_of[earlier]
            if at - earlier <= HORIZON and own <= inverse and len(inverse) <= 2 * len(own) + _OTHER_STEPS:
                undone.setdefault(earlier, at)
        latest.update(dict.fromkeys(steps_of[at], at))
    return undone


def _steps(edit: LineChange, deltas: Deltas) -> set[_Step]:
    """Empty for an edit too large to be undone by hand."""
    delta = deltas.of(edit)
    if len(delta.added) + len(delta.removed) + len(delta.facts) > _MOST_STEPS:
        return set()

    def wording(fragment: Fragment | None) -> str:
        return " ".join(fragment.words(deltas.language)) if fragment else ""

    steps = {(wording(fragment.rival), wording(fragment)) for fragment in delta.added}
    steps |= {(wording(fragment), wording(fragment.rival)) for fragment in delta.removed}
    return steps | {(old.text if old else "", new.text if new else "") for _, old, new in delta.facts}
