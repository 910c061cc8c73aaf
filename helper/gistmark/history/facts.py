"""Values that an edit changes in infoboxes and tables."""

from collections.abc import Sequence
from typing import NamedTuple

from rapidfuzz.distance import Levenshtein

from gistmark.history.lexicon import Lexicon
from gistmark.history.minor import is_minor
from gistmark.history.texts import LineChange, Texts, cancel
from gistmark.history.wikitext.templates import Field

_MOST_CELLS = 5_000


class Value(NamedTuple):
    piece: int
    text: str


class FactChange(NamedTuple):
    name: str
    """The field's name. A table's cell has none."""
    old: Value | None
    new: Value | None

    def reversed(self) -> "FactChange":
        return FactChange(self.name, self.new, self.old)


def changed_facts(change: LineChange, texts: Texts, lexicon: Lexicon) -> list[FactChange]:
    old, new = _fields(change.removed, texts), _fields(change.added, texts)
    if not old and not new:
        return []
    changes = _by_name(old, new) + _by_place(old, new)
    # A value that is still on these lines was only moved, or its field renamed.
    before, after = texts.shown(change.removed), texts.shown(change.added)
    return [fact for fact in changes[:_MOST_CELLS] if _is_news(fact, before, after, lexicon)]


def describe(fact: FactChange, value: Value, pieces: Sequence[int], texts: Texts) -> str | None:
    """The name of a value's field, or the first cell of its row among these pieces."""
    if fact.name:
        return fact.name.replace("_", " ")
    cells = list(texts.passage(value.piece).fields)
    if len(cells) == 1:  # A cell to a line: the row began further up.
        at = pieces.index(value.piece)
        for piece in reversed(pieces[max(at - 20, 0) : at]):
            if not texts.source(piece).lstrip().startswith(("|", "!")) or texts.source(piece).startswith("|-"):
                break
            cells = texts.passage(piece).fields + cells
    return next((cell.value for cell in cells if cell.value != value.text and not cell.value.isdigit()), None)


def _fields(pieces: Sequence[int], texts: Texts) -> list[tuple[Field, int]]:
    return [(field, piece) for piece in pieces for field in texts.passage(piece).fields]


def _by_name(old: list[tuple[Field, int]], new: list[tuple[Field, int]]) -> list[FactChange]:
    places = dict(old), dict(new)
    gone, come = cancel([field for field, _ in old if field.name], [field for field, _ in new if field.name])
    earlier = {field.name: Value(places[0][field], field.value) for field in gone}
    changes = [
        FactChange(field.name, earlier.pop(field.name, None), Value(places[1][field], field.value)) for field in come
    ]
    return changes + [FactChange(name, value, None) for name, value in earlier.items()]


def _by_place(old: list[tuple[Field, int]], new: list[tuple[Field, int]]) -> list[FactChange]:
    before, after = (
        [Value(piece, field.value) for field, piece in side if not field.name][:_MOST_CELLS] for side in (old, new)
    )
    if not before and not after:
        return []
    steps = Levenshtein.editops([cell.text for cell in before], [cell.text for cell in after]).as_list()
    return [
        FactChange("", None if tag == "insert" else before[old_at], None if tag == "delete" else after[new_at])
        for tag, old_at, new_at in steps
    ]


def _is_news(fact: FactChange, before: str, after: str, lexicon: Lexicon) -> bool:
    if fact.old and fact.new:
        old, new = lexicon.split(fact.old.text), lexicon.split(fact.new.text)
        return not is_minor(old, new, lexicon)
    value, other_side = (fact.new, before) if fact.new else (fact.old, after)
    return value is not None and not value.text.islower() and value.text not in other_side
