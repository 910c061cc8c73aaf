"""Values that an edit changes in infoboxes and tables."""

import re
from collections import defaultdict
from collections.abc import Sequence
from itertools import takewhile

import msgspec
from rapidfuzz.distance import Levenshtein

from gistmark.history.text.language import ArticleLanguage
from gistmark.history.text.meaning import Meanings
from gistmark.history.text.minor import is_minor
from gistmark.history.text.templates import CAPTION, Field
from gistmark.history.text.texts import LineChange, Texts, cancel

_MOST_CELLS = 5_000  # A limit on the work for one edit.
_LINES_ABOVE = 20  # Few tables have more columns.
_CAPTION_REPLACEMENT = 3  # Words, as in a date.
_NUMBERED_VALUE = re.compile(r"(.*)(?:info|data)(\d+)")
_CELL_LINE = re.compile(r"\s*[|!](?![-}])")


class Value(msgspec.Struct, gc=False):
    line: int
    text: str


class FactChange(msgspec.Struct, gc=False):
    name: str
    """The field's name. A table's cell has none."""
    old: Value | None
    new: Value | None

    def reversed(self) -> "FactChange":
        return FactChange(self.name, self.new, self.old)


def changed_facts(change: LineChange, texts: Texts, meanings: Meanings) -> list[FactChange]:
    changes = paired_values(change, texts)
    if not changes:
        return []
    # A value that is still on these lines was only moved, or its field renamed.
    before, after = texts.shown(change.removed), texts.shown(change.added)
    return [fact for fact in changes[:_MOST_CELLS] if _is_news(fact, before, after, meanings)]


def paired_values(change: LineChange, texts: Texts) -> list[FactChange]:
    """Every value that came or went, beside the one that it replaced."""
    old, new = _fields(change.removed, texts), _fields(change.added, texts)
    return _by_name(old, new) + _by_place(old, new) if old or new else []


def describe(fact: FactChange, value: Value, lines: Sequence[int], texts: Texts) -> str | None:
    """What a value is: the name of its field, or the first words of its table row among these lines."""
    if CAPTION in fact.name:
        return CAPTION
    at = lines.index(value.line)
    above = lines[max(at - _LINES_ABOVE, 0) : at]
    if numbered := _NUMBERED_VALUE.fullmatch(fact.name):  # data3 has its title in label3.
        titles = {f"{numbered[1]}{word}{numbered[2]}" for word in ("title", "label")}
        return next((field.value for field, _ in _fields(above, texts) if field.name in titles), fact.name)
    if fact.name:
        return fact.name.replace("_", " ")
    cells = texts.passage(value.line).fields
    if len(cells) == 1:  # A cell to a line: the row began further up.
        row = takewhile(lambda line: _CELL_LINE.match(texts.source(line)), reversed(above))
        cells = tuple(field for field, _ in _fields(list(row)[::-1], texts))
    return next((cell.value for cell in cells if cell.value != value.text and cell.value[0].isalpha()), None)


def _fields(lines: Sequence[int], texts: Texts) -> list[tuple[Field, int]]:
    return [(field, line) for line in lines for field in texts.passage(line).fields]


def _by_name(old: list[tuple[Field, int]], new: list[tuple[Field, int]]) -> list[FactChange]:
    places = dict(old), dict(new)
    gone, come = cancel([field for field, _ in old if field.name], [field for field, _ in new if field.name])
    earlier: dict[str, list[Value]] = defaultdict(list)
    for field in reversed(gone):
        earlier[field.name].append(Value(places[0][field], field.value))
    changes = []
    for field in come:
        replaced = earlier[field.name].pop() if earlier[field.name] else None
        changes.append(FactChange(field.name, replaced, Value(places[1][field], field.value)))
    return changes + [FactChange(name, value, None) for name, values in earlier.items() for value in values]


def _by_place(old: list[tuple[Field, int]], new: list[tuple[Field, int]]) -> list[FactChange]:
    before, after = (
        [Value(line, field.value) for field, line in side if not field.name][:_MOST_CELLS] for side in (old, new)
    )
    if not before and not after:
        return []
    steps = Levenshtein.editops([cell.text for cell in before], [cell.text for cell in after])
    return [
        FactChange(
            "",
            None if step.tag == "insert" else before[step.src_pos],
            None if step.tag == "delete" else after[step.dest_pos],
        )
        for step in steps
    ]


def _is_news(fact: FactChange, before: str, after: str, meanings: Meanings) -> bool:
    language = meanings.language
    if fact.old and fact.new:
        old, new = language.signed(fact.old.text), language.signed(fact.new.text)
        if CAPTION in fact.name and not _changes_caption_fact(old, new, language):
            return False
        return not is_minor(old, new, meanings)
    value, other_side = (fact.new, before) if fact.new else (fact.old, after)
    if value is None or CAPTION in fact.name or value.text in other_side:
        return False
    return language.has_number_or_name(language.split(value.text))


def _changes_caption_fact(old: Sequence[str], new: Sequence[str], language: ArticleLanguage) -> bool:
    """A new or reworded caption counts with its file. Only a replaced number or name is a fact."""
    gone, come = set(old) - set(new), set(new) - set(old)
    return all(len(side) <= _CAPTION_REPLACEMENT and language.has_number_or_name(side) for side in (gone, come))
