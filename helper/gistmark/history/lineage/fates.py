"""What became of each labelled phrase: whether it stands, who added it, who removed it and how long it lived.

A phrase is followed from line to line along the mainstream, so a blanking that was reverted does not end its life.
"""

from collections import defaultdict
from collections.abc import Iterator
from datetime import datetime
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from gistmark.history.graph.tree import Tree
from gistmark.history.labels.phrase import Phrase
from gistmark.history.summary import Fate, Label
from gistmark.history.text.matching import Matcher, PhraseIndex
from gistmark.history.text.texts import EMPTY, Texts

_LONGEST_BRANCH = 50


class _Trail(NamedTuple):
    """A label whose other end is being looked for."""

    label: Label
    start: int
    line: int


class Fates:
    """Makes labels. `settle` then completes them all, in one pass in each direction."""

    def __init__(self, texts: Texts, tree: Tree) -> None:
        self._texts = texts
        self._tree = tree
        self.matcher = Matcher(texts)
        self.current = PhraseIndex(texts, self.matcher, texts.versions[-1]) if texts.known[-1] else None
        self._time = cache(lambda at: int(datetime.fromisoformat(texts.revisions[at].time).timestamp()))
        self._forward: list[_Trail] = []
        self._backward: list[_Trail] = []

    def label(self, phrase: Phrase, at: int, since: int | None = None) -> Label:
        """The label of a phrase that the revision at this position added or removed, or a run of them did."""
        revision = self._texts.revisions[at].id
        fate: Fate | None = None
        if self.current is not None:
            fate = "surviving" if self.current.holds(phrase.text, phrase.in_field) else "extinct"
        label = Label(phrase.text, phrase.change, fate, revision, phrase.replaces, phrase.focus, phrase.context)
        if phrase.change == "added":
            label.added_by = revision
            if fate != "surviving":
                self._forward.append(_Trail(label, at, phrase.line))
        else:
            label.removed_by = revision
            if (before := (at if since is None else since) - 1) >= 0:
                self._backward.append(_Trail(label, before, phrase.line))
        return label

    def settle(self) -> None:
        revisions = self._texts.revisions
        for trail, last, gone in self._follow(self._forward, 1):
            if self._is_certain(last, gone):
                trail.label.removed_by = revisions[gone].id
                trail.label.lived = max(self._time(gone) - self._time(trail.start), 0)
        for trail, first, before in self._follow(self._backward, -1):
            if self._is_certain(before, first):
                trail.label.added_by = revisions[first].id
                trail.label.lived = max(self._time(trail.start + 1) - self._time(first), 0)

    def _is_certain(self, earlier: int, later: int) -> bool:
        """Whether no unknown revision between these two can have made the change."""
        return self._texts.follows(later) or (earlier >= 0 and self._tree.parents[later] == earlier != later - 1)

    def _follow(self, trails: list[_Trail], step: int) -> Iterator[tuple[_Trail, int, int]]:
        """Each trail that ends, with the last position that holds its phrase and the next, which does not."""
        texts = self._texts
        joining: dict[int, list[tuple[int, _Trail]]] = defaultdict(list)
        for trail in trails:
            at, line = self._leave_branch(trail, step)
            if line is None:
                yield trail, at - step, at
            else:
                joining[at].append((line, trail))

        watched: dict[int, list[_Trail]] = defaultdict(list)
        path = [at for at in [-1, *self._tree.mainstream] if at < 0 or texts.known[at]][::step]
        for at, onward in pairwise(path):
            for line, trail in joining.get(at, ()):
                watched[line].append(trail)
            version = self._version(onward)
            removed, added = texts.change(self._version(at), version)
            for trail in [trail for line in removed for trail in watched.pop(line, ())]:
                holder = self.matcher.holder(trail.label.text, added)
                if holder is None and step > 0:
                    holder = self.matcher.holder_anywhere(trail.label.text, version)
                if holder is None:
                    yield trail, at, onward
                else:
                    watched[holder].append(trail)

    def _leave_branch(self, trail: _Trail, step: int) -> tuple[int, int | None]:
        """Where a trail meets the mainstream, and in which line; or where it ends, and None."""
        texts = self._texts
        at, line = trail.start, trail.line
        while not self._tree.on_mainstream[at] and abs(at - trail.start) < _LONGEST_BRANCH and texts.known[at + step]:
            removed, added = texts.change(texts.versions[at], texts.versions[at + step])
            at += step
            if line in removed:
                holder = self.matcher.holder(trail.label.text, added)
                if holder is None:
                    return at, None
                line = holder
        return at, line

    def _version(self, at: int) -> int:
        return self._texts.versions[at] if at >= 0 else EMPTY
