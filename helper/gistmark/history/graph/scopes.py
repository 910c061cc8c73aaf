"""Scopes: each branch is one, and the mainstream starts a new one at each large edit."""

from collections.abc import Collection
from typing import Literal, NamedTuple

from gistmark.history.graph.tree import Tree
from gistmark.history.text.deltas import Delta, Deltas
from gistmark.history.text.texts import Texts

THRESHOLD = 50
"""A delta of more words than this starts a scope, as in the paper."""


class ScopePositions(NamedTuple):
    """A scope, by the positions of its revisions."""

    kind: Literal["mainstream", "branch"]
    positions: list[int]


def divide(texts: Texts, tree: Tree, deltas: Deltas, passing: Collection[int]) -> list[ScopePositions]:
    """Oldest first. `passing` edits, such as one undone later and its undoing, start no scope."""
    scopes: list[ScopePositions] = []
    for at in tree.mainstream:
        delta = None if at in passing else edge_delta(at, texts, tree, deltas)
        if not scopes or (delta is not None and delta.size > THRESHOLD):
            scopes.append(ScopePositions("mainstream", []))
        scopes[-1].positions.append(at)
    scopes += [ScopePositions("branch", branch) for branch in tree.branches]
    return sorted(scopes, key=lambda scope: scope.positions[0])


def edge_delta(at: int, texts: Texts, tree: Tree, deltas: Deltas) -> Delta | None:
    """What a revision changes in its parent, if both are known."""
    parent = tree.restored(at)
    if parent is None:
        return deltas.of(texts.edit(at)) if texts.follows(at) else None
    if not texts.known[at] or not texts.known[parent]:
        return None
    return deltas.of(texts.change(texts.versions[parent], texts.versions[at]))
