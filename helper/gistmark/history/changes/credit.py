"""Which edits of a period made a change. Each is given as the position of the read text that first shows it."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import pairwise

from gistmark.history.changes.marking import Comparison, Replacement
from gistmark.history.changes.markup import Item, ItemPair, PlacedItem, differing_items
from gistmark.history.changes.pairing import Pair, statements_of
from gistmark.history.changes.summary import UnreadSpan
from gistmark.history.lineage.lineage import Lineage
from gistmark.history.text.texts import EMPTY, cancel

_EVENTS_COMPARED = 200  # Keeps the time linear where one template stands thousands of times.

_WordingEvents = dict[tuple[str | None, str], list[int]]
"""Positions, by a statement's field and text."""


class PeriodCredit:
    """What was added is credited to the edit that first brought it, and what was removed to the last that took it out.

    So neither a vandal who blanks the page nor the editor who restores it gets any credit.
    """

    def __init__(self, lineage: Lineage, base: int, end: int) -> None:
        self._lineage = lineage
        self._texts = texts = lineage.texts
        self._period = range(base + 1, end + 1)
        self.read = [base, *(at for at in self._period if texts.known[at])]
        """The base, and the positions in the period whose texts are known."""

    def came(self, word: int) -> int | None:
        """None for a word that the period began with, even if it went and came back."""
        turns = self._lineage.turns(word)
        earlier = bisect_left(turns, self._period.start)
        return turns[earlier] if earlier % 2 == 0 and earlier < len(turns) and turns[earlier] in self._period else None

    def went(self, word: int) -> int | None:
        """None for a word that the period ended with."""
        turns = self._lineage.turns(word)
        return None if bisect_left(turns, self._period.stop) % 2 else self._last(turns[1::2])

    def of_replacement(self, comparison: Comparison, replacement: Replacement) -> set[int]:
        """Empty if the words only moved."""
        came = set(map(self.came, comparison.new.identities[replacement.new]))
        went = set(map(self.went, comparison.old.identities[replacement.old]))
        return {at for at in came | went if at is not None}

    def of_comparison(self, comparison: Comparison) -> set[int]:
        found = set().union(*(self.of_replacement(comparison, one) for one in comparison.replacements))
        return found or self._of_wording(comparison.pair)

    def of_items(self, pairs: list[ItemPair]) -> list[set[int]]:
        """If one tag or reference was added or removed several times, each change is credited to a different edit."""
        arrivals: dict[Item, list[tuple[int, PlacedItem]]] = defaultdict(list)
        departures: dict[Item, list[tuple[int, PlacedItem]]] = defaultdict(list)
        for before, at in pairwise(self.read if pairs else ()):
            sides = differing_items(*self._lineage.between(before, at), self._texts)
            for events, side in zip((departures, arrivals), sides, strict=True):
                for placed in side:
                    events[placed.item].append((at, placed))
        return [self._take(pair.shown, (arrivals if pair.new else departures)[pair.shown.item]) for pair in pairs]

    def of_wikitext(self, pair: ItemPair) -> set[int]:
        """The edits that ended the old line and that made the new one. Others may have changed it in between."""
        departures, arrivals = self._line_events
        old, new = (side.line.line if side else None for side in pair)
        return {at for at in (self._last(departures[old]), self._last(arrivals[new])) if at is not None}

    def is_exact(self, at: int) -> bool:
        return self._texts.follows(at)

    def revisions(self, positions: Iterable[int]) -> list[int]:
        return [self._texts.revisions[at].id for at in sorted(positions) if self.is_exact(at)]

    def unread(self, positions: Iterable[int]) -> UnreadSpan | None:
        inexact = [at for at in positions if not self.is_exact(at)]
        if not inexact:
            return None
        after = max(self._lineage.window(min(inexact)).start - 1, self._period.start - 1, 0)
        return UnreadSpan(self._texts.revisions[after].id, self._texts.revisions[max(inexact)].id)

    def _last(self, departures: Sequence[int]) -> int | None:
        inside = [at for at in departures if at in self._period]
        if len(inside) < 2:
            return inside[0] if inside else None
        return ([at for at in inside if at not in self._restoring] or inside)[-1]

    def _take(self, placed: PlacedItem, events: list[tuple[int, PlacedItem]]) -> set[int]:
        words = placed.words()
        latest = events[-_EVENTS_COMPARED:]
        beside = [event for event in latest if not words.isdisjoint(event[1].words())] or latest
        at = self._last([at for at, _ in beside])
        if at is None:
            return set()
        del events[next(place for place in reversed(range(len(events))) if events[place][0] == at)]
        return {at}

    def _of_wording(self, pair: Pair) -> set[int]:
        """Punctuation, case and the order of words have no lineage, so the edit is found by the exact wording."""
        departures, arrivals = self._wording_events
        found = {
            self._last((arrivals if pair.new else departures)[one.field, one.text]) for one in pair.new or pair.old
        }
        return {at for at in found if at is not None}

    @cached_property
    def _restoring(self) -> set[int]:
        """The revisions that go back to an earlier text of the period."""
        first = {self._version(at): at for at in reversed(self.read)}
        return set(self.read).difference(first.values())

    @cached_property
    def _wording_events(self) -> tuple[_WordingEvents, _WordingEvents]:
        events: tuple[_WordingEvents, _WordingEvents] = defaultdict(list), defaultdict(list)
        for before, at in pairwise(self.read):
            changed = (statements_of(lines, self._lineage) for lines in self._lineage.between(before, at))
            sides = cancel(*([(one.field, one.text) for one in side] for side in changed))
            for by_wording, side in zip(events, sides, strict=True):
                for wording in side:
                    by_wording[wording].append(at)
        return events

    @cached_property
    def _line_events(self) -> tuple[dict[int | None, list[int]], dict[int | None, list[int]]]:
        events: tuple[dict[int | None, list[int]], ...] = defaultdict(list), defaultdict(list)
        for before, at in pairwise(self.read):
            for by_line, side in zip(events, self._lineage.between(before, at), strict=True):
                for line in side:
                    by_line[line.line].append(at)
        return events[0], events[1]

    def _version(self, at: int) -> int:
        return self._texts.versions[at] if at >= 0 else EMPTY
