"""Where each change stands on the page: its section, its order, and what a value is the value of."""

import math
from collections import Counter
from functools import cached_property

from rapidfuzz.distance import LCSseq

from gistmark.history.changes.markup import Item, PlacedItem
from gistmark.history.changes.net_change import NetChange
from gistmark.history.changes.pairing import Pair, Statement
from gistmark.history.lineage.tracked import TrackedLine
from gistmark.history.text.facts import FactChange, Value, describe
from gistmark.history.text.texts import EMPTY

_Position = tuple[int, float, int]


class _End:
    """The page at one end of the period."""

    def __init__(self, net: NetChange, at: int) -> None:
        self._texts = texts = net.lineage.texts
        version = texts.versions[at] if at >= 0 else EMPTY
        self.lines = net.lineage.lines(at) if at >= 0 else []
        self.numbers = texts.lines(version)
        self.sections = texts.sections(version)
        self.places = {line: place for place, line in enumerate(self.lines)}

    @cached_property
    def references(self) -> dict[str, str]:
        """Their texts by their names."""
        found = (reference for line in self.numbers for reference in self._texts.markup(line).references)
        return {reference.name: reference.text for reference in found if reference.name and reference.text}

    def sentences(self) -> list[str]:
        return [sentence.text for line in self.lines for sentence in line.sentences]


class PageLayout:
    def __init__(self, net: NetChange) -> None:
        self._net = net
        self._texts = net.lineage.texts
        self._old, self._new = _End(net, net.base), _End(net, net.end)

    def position(self, pair: Pair) -> _Position:
        """In the new text. What was removed follows whatever stood before it and is still there."""
        if pair.new:
            return self._new.places[pair.new[0].line], pair.new[0].index, 0
        return self._removed_at[pair.old[0].line, pair.old[0].index]

    def section(self, pair: Pair) -> str:
        if not pair.new:
            return self.section_of_old(pair.old[0].line)
        return self._new.sections[self._new.places[pair.new[0].line]]

    def section_of_old(self, line: TrackedLine) -> str:
        """By its new name, if it was renamed."""
        heading = self._old.sections[self._old.places[line]]
        return self._renamed.get(heading, heading)

    def field(self, pair: Pair) -> str | None:
        statement, end = (pair.new[0], self._new) if pair.new else (pair.old[0], self._old)
        if statement.field is None:
            return "heading" if self._is_heading(statement) else None
        value = Value(statement.line.line, statement.text)
        return describe(FactChange(statement.field, None, value), value, end.numbers, self._texts) or "table"

    def moved(self) -> int:
        old, new = self._old.sentences(), self._new.sentences()
        return (Counter(old) & Counter(new)).total() - LCSseq.similarity(old, new)

    def named_reference(self, placed: PlacedItem, is_new: bool) -> PlacedItem:
        """A reference that only repeats a named one, with the text of that one where the page has it."""
        if not placed.reference or placed.reference.text:
            return placed
        text = (self._new if is_new else self._old).references.get(placed.reference.name)
        return placed._replace(item=Item("reference", text)) if text else placed

    @cached_property
    def _renamed(self) -> dict[str, str]:
        reworded = ((old[0], new[0]) for old, new in self._net.pairing.changed if old and new)
        return {old.text: new.text for old, new in reworded if self._is_heading(old) and self._is_heading(new)}

    def _is_heading(self, statement: Statement) -> bool:
        return self._texts.passage(statement.line.line).heading > 0

    @cached_property
    def _removed_at(self) -> dict[tuple[TrackedLine, int], _Position]:
        new_places = {line.line: place for place, line in enumerate(self._new.lines) if line.sentences}
        pairs = self._net.pairing.by_old_place()
        found: dict[tuple[TrackedLine, int], _Position] = {}
        place, index = -1, math.inf
        for line in self._old.lines:
            for at in range(len(line.sentences)):
                pair = pairs.get((line, at))
                if pair is None:
                    place, index = new_places.get(line.line, place), math.inf
                elif pair.new:
                    place, index, _ = self.position(pair)
                else:
                    found[line, at] = place, index, len(found) + 1
        return found
