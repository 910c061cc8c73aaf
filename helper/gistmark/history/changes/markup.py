"""The images, references, tags and the like that one end of a period has and the other lacks."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Sequence
from typing import NamedTuple, get_args

from rapidfuzz import fuzz, process, utils

from gistmark.history.changes.pairing import Pair, Statement
from gistmark.history.changes.summary import MarkupKind
from gistmark.history.lineage.tracked import TrackedLine
from gistmark.history.text.markup import Reference
from gistmark.history.text.texts import Texts

# Per cent of words in common, as when a reference is put in a template or gains an archive's address. Chosen by reading
# periods of real articles.
_SAME_REFERENCE = 75
_MOST_COMPARISONS = 250_000


class Item(NamedTuple):
    what: MarkupKind
    text: str


class PlacedItem(NamedTuple):
    item: Item
    line: TrackedLine
    reference: Reference | None = None
    caption: str = ""

    @property
    def text(self) -> str:
        return f"{self.item.text} ({self.caption})" if self.caption else self.item.text

    def words(self) -> set[int]:
        return {word for sentence in self.line.sentences for word in sentence.words}


_Sides = tuple[list[PlacedItem], list[PlacedItem]]


class ItemPair(NamedTuple):
    old: PlacedItem | None
    new: PlacedItem | None

    def as_statements(self) -> Pair:
        """For marking the words that changed. They have no lineage."""
        return Pair(*([Statement(side.line, -1, side.text, [], None)] if side else [] for side in self))

    @property
    def shown(self) -> PlacedItem:
        shown = self.new or self.old
        assert shown
        return shown


def _items_in(line: TrackedLine, texts: Texts) -> Iterator[PlacedItem]:
    markup = texts.markup(line.line)
    named: dict[MarkupKind, list[str]] = {
        "tag": markup.tags,
        "category": markup.categories,
        "comment": markup.comments,
        "redirect": [markup.redirect] if markup.redirect else [],
    }
    yield from (PlacedItem(Item(what, text), line) for what, found in named.items() for text in found if text)
    yield from (PlacedItem(Item("image", one.name), line, caption=one.caption) for one in markup.images)
    yield from (PlacedItem(Item("reference", reference_text(one)), line, one) for one in markup.references)


def reference_text(reference: Reference) -> str:
    """A reference that is used again has only its name."""
    return reference.text or f"[{reference.name or '…'}]"


def differing_items(gone: Sequence[TrackedLine], come: Sequence[TrackedLine], texts: Texts) -> _Sides:
    old, new = ([placed for line in side for placed in _items_in(line, texts)] for side in (gone, come))
    # A tag or reference may occur many times, so the removed one is identified by the words beside it.
    old, new = _without_shared(old, new, lambda one: (one.item, _word_beside(one)))
    # A tag applies to its own paragraph, so removing one here does not cancel adding one elsewhere.
    tagged = {word: one.line for one in old if one.item.what == "tag" for word in one.words()}

    def item_and_paragraph(one: PlacedItem) -> Hashable:
        if one.item.what != "tag" or not one.line.sentences:
            return one.item
        shared = tagged.keys() & one.words()
        return one.item, tagged[min(shared)] if shared else one.line

    return _without_shared(old, new, item_and_paragraph)


def changed_items(gone: Sequence[TrackedLine], come: Sequence[TrackedLine], texts: Texts) -> list[ItemPair]:
    """By what they are, and then added, removed and changed."""
    old, new = differing_items(gone, come, texts)
    changed = list(_edited_references(old, new))
    paired = {id(side) for pair in changed for side in pair}
    pairs = [ItemPair(None, one) for one in new if id(one) not in paired]
    pairs += [ItemPair(one, None) for one in old if id(one) not in paired]
    return sorted(pairs + changed, key=lambda pair: get_args(MarkupKind).index(pair.shown.item.what))


def _without_shared(old: list[PlacedItem], new: list[PlacedItem], key: Callable[[PlacedItem], Hashable]) -> _Sides:
    def lacking(side: list[PlacedItem], other: list[PlacedItem]) -> Iterator[PlacedItem]:
        spare = Counter(map(key, other))
        for one in side:
            spare[key(one)] -= 1
            if spare[key(one)] < 0:
                yield one

    return list(lacking(old, new)), list(lacking(new, old))


def _word_beside(placed: PlacedItem) -> int | None:
    at = placed.reference.after if placed.reference else 0
    words = placed.line.sentences[at].words if 0 <= at < len(placed.line.sentences) else []
    return words[-1] if words else None


def _edited_references(old: list[PlacedItem], new: list[PlacedItem]) -> Iterator[ItemPair]:
    earlier, later = (
        {place: one for place, one in enumerate(side) if one.reference and one.reference.text} for side in (old, new)
    )
    wordings = {place: utils.default_process(one.item.text) for place, one in earlier.items()}
    by_name = {one.reference.name: place for place, one in earlier.items() if one.reference and one.reference.name}
    compares = len(earlier) * len(later) <= _MOST_COMPARISONS
    for one in later.values():
        place = by_name.get(one.reference.name) if one.reference else None
        if place not in wordings and compares:
            wording = utils.default_process(one.item.text)
            match = process.extractOne(wording, wordings, scorer=fuzz.token_set_ratio, score_cutoff=_SAME_REFERENCE)
            place = match[2] if match else None
        if place in wordings:
            del wordings[place]
            yield ItemPair(earlier[place], one)
