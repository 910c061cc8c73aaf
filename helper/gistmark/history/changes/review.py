"""The changes that could be quiet damage, each with its reasons.

Wording is judged edit by edit and not on balance, since a sentence that came within the period can be damaged too.
"""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import chain, pairwise, repeat
from typing import get_args

import msgspec

from gistmark.history.changes.marking import Comparison, Replacement
from gistmark.history.changes.markup import PlacedItem, differing_items, reference_text
from gistmark.history.changes.net_change import NetChange
from gistmark.history.changes.pairing import Pair, Statement, statements_of
from gistmark.history.changes.summary import Reason
from gistmark.history.lineage.lineage import Lineage
from gistmark.history.lineage.tracked import TrackedLine

_Place = tuple[str | None, int, int]
"""The field that a word stands in, the word before it on its line or -1, and the word."""


class ChangeToCheck(msgspec.Struct, eq=False):
    """What one edit did to one sentence."""

    at: int
    reasons: list[Reason]
    comparison: Comparison
    replacements: list[Replacement]
    """Those that the reasons are about."""
    net: NetChange
    """The change that the comparison is part of."""
    reference: PlacedItem | None = None
    """The reference that was removed."""


def edit_candidates(step: NetChange) -> list[ChangeToCheck]:
    """All those of one edit, whatever became of them."""
    found = (_candidate(step, comparison, comparison.replacements) for comparison in step.comparisons)
    return [*filter(None, found), *_removed_references(step)]


def standing_candidates(net: NetChange) -> Iterator[ChangeToCheck]:
    """Those of a period that have not been undone, within it or since."""
    lineage = net.lineage
    standing = _Standing(net)
    for before, at in pairwise(net.credit.read):
        if standing.may_have_lasted(at):
            step = net if len(net.credit.read) == 2 else NetChange(lineage, net.meanings, before, at)
            for comparison in step.comparisons:
                lasting = [one for one in comparison.replacements if standing.has_lasted(comparison, one, at)]
                if candidate := _candidate(step, comparison, lasting):
                    yield candidate
    _, since = differing_items(*lineage.between(net.end, lineage.read[-1]), lineage.texts)
    cited_again = {placed.item for placed in since}
    yield from (one for one in _removed_references(net) if one.reference and one.reference.item not in cited_again)


class _Standing:
    def __init__(self, net: NetChange) -> None:
        self._net = net
        self._lineage = net.lineage

    def may_have_lasted(self, at: int) -> bool:
        if at in self._moved:
            return True
        removed, added = self._lineage.edit(at)
        return any(self._is_new(word, at) for word in added) or any(self._is_gone(word, at) for word in removed)

    def has_lasted(self, comparison: Comparison, replacement: Replacement, at: int) -> bool:
        lineage = self._lineage
        added, removed = comparison.new.identities[replacement.new], comparison.old.identities[replacement.old]
        if added:
            swapped = self._moved.get(at, ()) if removed else ()
            return any(self._is_new(word, at) or word in swapped for word in lineage.telling(added))
        rest = comparison.new.identities
        if not rest or not any(map(lineage.stands, lineage.telling(rest))):
            return False
        # Removing words that the same period added to an older sentence counts as undoing them.
        written = max(lineage.credit(rest).first, self._net.base)
        return any(self._is_gone(word, at) and lineage.origin(word) <= written for word in lineage.telling(removed))

    @cached_property
    def _moved(self) -> dict[int, set[int]]:
        """By edit, the older words that it put where they now stand, as when two names change places."""
        lineage, read = self._lineage, self._net.credit.read
        unclaimed = set(self._places(lineage.between(read[0], lineage.read[-1])[1]))
        moved: dict[int, set[int]] = {}
        seen: set[TrackedLine] = set()
        for before, at in pairwise(read):
            gone, come = ([line for line in side if line not in seen] for side in lineage.between(before, at))
            seen.update(gone, come)
            unclaimed.difference_update(self._places(gone))
            claimed = unclaimed.intersection(self._places(come))
            unclaimed -= claimed
            if words := {word for _, _, word in claimed} - (lineage.edit(at).added if claimed else set()):
                moved[at] = words
        return moved

    def _places(self, lines: Sequence[TrackedLine]) -> Iterator[_Place]:
        for line in lines:
            before = -1
            for statement in statements_of([line], self._lineage):
                yield from zip(repeat(statement.field), [before, *statement.words], statement.words, strict=False)
                before = statement.words[-1] if statement.words else before

    def _is_new(self, word: int, at: int) -> bool:
        return self._net.credit.came(word) == at and self._lineage.stands(word)

    def _is_gone(self, word: int, at: int) -> bool:
        return not self._lineage.stands(word) and self._net.credit.went(word) == at


def _candidate(step: NetChange, comparison: Comparison, replacements: list[Replacement]) -> ChangeToCheck | None:
    pair = comparison.pair
    major = [one for one in replacements if pair.new and not comparison.is_minor(one)]
    found: set[Reason] = {kind for one in major if pair.old for kind in comparison.fact_kinds(one)}
    changes_claim = found or any(
        step.lineage.language.weight(word) for one in major for word in chain(*comparison.words(one))
    )
    if changes_claim and _keeps_reference(pair, step):
        found.add("reference-unchanged")
    reasons = [reason for reason in get_args(Reason) if reason in found]
    return ChangeToCheck(step.end, reasons, comparison, major, step) if reasons else None


def _removed_references(net: NetChange) -> Iterator[ChangeToCheck]:
    """A reference that gave way to a new one, or to a copy of itself, is not listed."""
    pairs = net.pairing.by_old_place()
    for (old, new), edits in zip(net.items, net.item_edits, strict=True):
        if old and old.reference and edits and not new:
            pair = pairs.get((old.line, old.reference.after), Pair([], []))
            cited = _references(pair.new[-1], net.lineage) if pair.new else []
            if old.item.text not in cited and net.new_references.isdisjoint(cited):
                yield ChangeToCheck(max(edits), ["reference-removed"], Comparison(pair, net.meanings), [], net, old)


def _keeps_reference(pair: Pair, step: NetChange) -> bool:
    """Also true of a new sentence that was put in front of an old reference."""
    cited = _references(pair.new[-1], step.lineage)
    if not cited or not step.new_references.isdisjoint(cited):
        return False
    return not pair.old or bool(_references(pair.old[-1], step.lineage))


def _references(statement: Statement, lineage: Lineage) -> list[str]:
    """Those that follow the statement, or else the next sentence of its paragraph that has any."""
    on_line = lineage.texts.markup(statement.line.line).references
    following = [one for one in on_line if statement.field is not None or one.after >= statement.index]
    return [reference_text(one) for one in following if one.after == following[0].after]
