"""Pairs the sentences at the start of a period with their rewordings at its end, by the words that they share."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from typing import NamedTuple

import msgspec
from rapidfuzz import fuzz, process

from gistmark.history.lineage.lineage import Lineage
from gistmark.history.lineage.tracked import TrackedLine
from gistmark.history.text.facts import FactChange, paired_values
from gistmark.history.text.texts import LineChange

# The share of the shorter sentence's weight that a rewording keeps. Chosen by reading periods of real articles.
_KEPT_IN_A_REWORDING = 0.5
_SHORT, _SHORT_ALIKE = 4, 70  # Words, and per cent of characters in common. Chosen likewise.
_MOST_SHORT = 500  # A limit on the work.
_MOST_JOINED = 3  # A sentence that is split or joined seldom has more parts, and more would be hard to read.
_SPACE_BY_A_SIGN = re.compile(r" (?=\W)|(?<=\W) ")  # A tag or a reference that comes or goes often leaves one.


class Statement(msgspec.Struct, eq=False, gc=False):
    """A sentence, a heading or a value, at one end of the period."""

    line: TrackedLine
    index: int
    """Among the line's sentences, which its values follow."""
    text: str
    words: Sequence[int]
    field: str | None
    """None for prose, and empty for a table's cell."""


class Pair(NamedTuple):
    """Old statements and the new ones in their place. Either side may be empty."""

    old: list[Statement]
    new: list[Statement]

    def follows(self, other: "Pair") -> bool:
        """Whether it comes next after the other on one line."""
        first, last = (self.new or self.old)[0], (other.new or other.old)[-1]
        return first.line is last.line and first.index == last.index + 1


class Pairing(NamedTuple):
    gone: Sequence[TrackedLine]
    come: Sequence[TrackedLine]
    changed: list[Pair]
    unchanged: list[Pair]
    """On the lines that changed."""

    def by_old_place(self) -> dict[tuple[TrackedLine, int], Pair]:
        """Where a line stood twice, a removal takes precedence."""
        return {(one.line, one.index): pair for pair in self.unchanged + self.changed for one in pair.old}


def pair_statements(lineage: Lineage, base: int, end: int) -> Pairing:
    gone, come = lineage.between(base, end)
    old, new = (list(statements_of(lines, lineage)) for lines in (gone, come))
    unchanged = _equal(old, new, lambda statement: (statement.field, statement.text))
    old, new = _unpaired(old, new, unchanged)
    values = paired_values(LineChange(*(tuple(one.line for one in side) for side in (gone, come))), lineage.texts)
    changed = list(_values(old, new, [value for value in values if value.name]))
    old, new = _unpaired(old, new, changed)
    unchanged += (respaced := _equal(old, new, lambda statement: _SPACE_BY_A_SIGN.sub("", statement.text)))
    old, new = _unpaired(old, new, respaced)
    changed += (cells := list(_values(old, new, [value for value in values if not value.name])))
    old, new = _unpaired(old, new, cells)
    changed += (reworded := _reworded(old, new, lineage))
    old, new = _unpaired(old, new, reworded)
    changed += (short := list(_short_alike(old, new)))
    old, new = _unpaired(old, new, short)
    return Pairing(
        gone, come, [*changed, *(Pair([one], []) for one in old), *(Pair([], [one]) for one in new)], unchanged
    )


def statements_of(lines: Sequence[TrackedLine], lineage: Lineage) -> Iterator[Statement]:
    for line in lines:
        passage = lineage.texts.passage(line.line)
        fields = [*(None for _ in passage.sentences), *(field.name for field in passage.fields)]
        for index, (sentence, field) in enumerate(zip(line.sentences, fields, strict=False)):
            yield Statement(line, index, sentence.text, sentence.words, field)


def _unpaired(old: list[Statement], new: list[Statement], pairs: Iterable[Pair]) -> Pair:
    paired = {statement for pair in pairs for side in pair for statement in side}
    return Pair(*([statement for statement in side if statement not in paired] for side in (old, new)))


def _grouped(statements: list[Statement], key: Callable[[Statement], Hashable]) -> dict[Hashable, list[Statement]]:
    """Each group is in reverse order, so that `pop` takes the first."""
    groups = defaultdict(list)
    for statement in reversed(statements):
        groups[key(statement)].append(statement)
    return groups


def _equal(old: list[Statement], new: list[Statement], key: Callable[[Statement], Hashable]) -> list[Pair]:
    earlier = _grouped(old, key)
    return [Pair([same.pop()], [statement]) for statement in new if (same := earlier.get(key(statement)))]


def _values(old: list[Statement], new: list[Statement], values: list[FactChange]) -> Iterator[Pair]:
    """A value may share no word with the one that it replaces, so it is matched by its field or table position."""
    earlier, later = (_grouped(side, lambda one: (one.field, one.line.line, one.text)) for side in (old, new))
    for fact in values:
        gone = fact.old and earlier.get((fact.name, fact.old.line, fact.old.text))
        come = fact.new and later.get((fact.name, fact.new.line, fact.new.text))
        if gone and come:
            yield Pair([gone.pop()], [come.pop()])


def _reworded(old: list[Statement], new: list[Statement], lineage: Lineage) -> list[Pair]:
    """The closest matches are taken first. One sentence may become several, or several one."""
    pair_of: dict[Statement, Pair] = {}
    for earlier, later in _matches(old, new, lineage):
        of_earlier, of_later = pair_of.get(earlier), pair_of.get(later)
        if not of_earlier and not of_later:
            pair_of[earlier] = pair_of[later] = Pair([earlier], [later])
        elif of_earlier and not of_later and len(of_earlier.old) == 1:
            _join(later, of_earlier.new, of_earlier, pair_of)
        elif of_later and not of_earlier and len(of_later.new) == 1:
            _join(earlier, of_later.old, of_later, pair_of)
    return [pair for statement in new if (pair := pair_of.get(statement)) and pair.new[0] is statement]


def _short_alike(old: list[Statement], new: list[Statement]) -> Iterator[Pair]:
    """A heading or a list item may keep too few words to go by, as when "Definition" becomes "Definitions"."""
    earlier, later = ([one for one in side if one.field is None and len(one.words) <= _SHORT] for side in (old, new))
    unpaired = {one: one.text for one in earlier[:_MOST_SHORT]}
    for statement in later[:_MOST_SHORT]:
        if match := process.extractOne(statement.text, unpaired, scorer=fuzz.ratio, score_cutoff=_SHORT_ALIKE):
            del unpaired[match[2]]
            yield Pair([match[2]], [statement])


def _join(statement: Statement, side: list[Statement], pair: Pair, pair_of: dict[Statement, Pair]) -> None:
    """Only neighbours are joined, so that each side can be quoted as it stands in the article."""
    is_neighbour = statement.line is side[0].line and statement.index in (side[0].index - 1, side[-1].index + 1)
    if is_neighbour and len(side) < _MOST_JOINED and statement.field is None:
        side.insert(0 if statement.index < side[0].index else len(side), statement)
        pair_of[statement] = pair


def _matches(old: list[Statement], new: list[Statement], lineage: Lineage) -> Iterator[tuple[Statement, Statement]]:
    language = lineage.language
    weights = {one: list(map(language.weight, language.split(one.text))) for one in (*old, *new)}
    holder = {word: place for place, statement in enumerate(old) for word in statement.words}
    found = []
    for later, statement in enumerate(new):
        shared: Counter[int] = Counter()
        for word, weight in zip(statement.words, weights[statement], strict=True):
            if word in holder:
                shared[holder[word]] += 1 + (weight > 0)
        for earlier, kept in shared.items():
            sizes = [sum(1 + (weight > 0) for weight in weights[one]) for one in (old[earlier], statement)]
            if kept >= _KEPT_IN_A_REWORDING * min(sizes):
                found.append((-kept / sum(sizes), earlier, later))
    return ((old[earlier], new[later]) for _, earlier, later in sorted(found))
