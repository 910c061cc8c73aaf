"""Which edits were undone, and by which revision.

The tree shows the edits that a later revision passed over. It cannot show an edit that was taken out while later ones
stayed, so those are found by their inverse: the same lines or words, changed the other way.
"""

from bisect import bisect
from collections.abc import Hashable

from gistmark.history.deltas import Deltas
from gistmark.history.texts import LineChange, Texts
from gistmark.history.tree import HORIZON, Tree

_MOST_FRAGMENTS = 50


def find_reverts(texts: Texts, tree: Tree, deltas: Deltas) -> dict[int, int]:
    """For each reverted edit, the revision that reverted it. An edit that was restored is not among them."""
    passed_over = _passed_over(tree)
    undone = _undone(texts, deltas)
    reverted: dict[int, int] = {}
    for at in reversed(range(len(tree.parents))):
        by = undone.get(at)
        if not tree.on_mainstream[at]:
            if not _kept(at, passed_over[at], texts, tree):
                reverted[at] = min(passed_over[at], by or passed_over[at])
        elif by is not None and tree.restored(at) is None:
            # Undone on a branch, the edit came back, unless the mainstream goes on from it in other words.
            if by not in reverted if tree.on_mainstream[by] else _reworded(at, by, texts, tree):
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


def _kept(at: int, by: int, texts: Texts, tree: Tree) -> bool:
    """Whether the revision that passed over this edit carried its change along."""
    if not texts.follows(at) or not texts.known[by] or (base := tree.parents[by]) is None or not texts.known[base]:
        return False
    added = _with_text(texts.edit(at).added, texts)
    return bool(added) and set(added) <= set(texts.change(texts.versions[base], texts.versions[by]).added)


def _reworded(at: int, by: int, texts: Texts, tree: Tree) -> bool:
    """Whether the revision that brought back this edit after its undoing changed its lines."""
    onward = tree.mainstream[bisect(tree.mainstream, by)]
    if tree.parents[onward] != at or not texts.known[onward]:
        return False
    added = _with_text(texts.edit(at).added, texts)
    return bool(added) and not set(added) <= set(texts.pieces(texts.versions[onward]))


def _undone(texts: Texts, deltas: Deltas) -> dict[int, int]:
    """For each edit, the first later one that holds its whole inverse."""
    undone: dict[int, int] = {}
    by_lines: dict[LineChange, int] = {}
    by_step: dict[Hashable, int] = {}
    steps_of: dict[int, frozenset[tuple[bool, str]]] = {}
    for at in range(1, len(texts.versions)):
        if not texts.follows(at):
            continue
        edit = LineChange(*(_with_text(pieces, texts) for pieces in texts.edit(at)))
        earlier = by_lines.pop(LineChange(edit.added, edit.removed), None)
        if earlier is not None and at - earlier <= HORIZON and any(edit):
            undone.setdefault(earlier, at)
        by_lines[edit] = at

        steps = steps_of[at] = _steps(texts.edit(at), deltas)
        inverse = {(not added, text) for added, text in steps}
        for earlier in {by_step[step] for step in inverse if step in by_step}:
            if at - earlier <= HORIZON and steps_of[earlier] <= inverse:
                undone.setdefault(earlier, at)
        by_step.update(dict.fromkeys(steps, at))
    return undone


def _with_text(pieces: tuple[int, ...], texts: Texts) -> tuple[int, ...]:
    return tuple(piece for piece in pieces if texts.source(piece))


def _steps(edit: LineChange, deltas: Deltas) -> frozenset[tuple[bool, str]]:
    """An edit's wordings, each with whether it was added. Empty for an edit too large to be undone by hand."""
    delta = deltas.of(edit)
    if len(delta.added) + len(delta.removed) + len(delta.facts) > _MOST_FRAGMENTS:
        return frozenset()
    steps = [(True, " ".join(deltas.words(fragment))) for fragment in delta.added]
    steps += [(False, " ".join(deltas.words(fragment))) for fragment in delta.removed]
    steps += [(True, f"{fact.name} {fact.new.text}") for fact in delta.facts if fact.new]
    steps += [(False, f"{fact.name} {fact.old.text}") for fact in delta.facts if fact.old]
    return frozenset(steps)
