"""The net change between two read revisions, with the edits behind each part of it."""

from functools import cached_property
from itertools import chain

from gistmark.history.changes.credit import PeriodCredit
from gistmark.history.changes.marking import Comparison
from gistmark.history.changes.markup import ItemPair, changed_items
from gistmark.history.changes.pairing import Pair, pair_statements
from gistmark.history.lineage.lineage import Lineage
from gistmark.history.text.meaning import Meanings
from gistmark.history.text.templates import CAPTION


class NetChange:
    """`base` and `end` are positions. A base of -1 is the empty page before the first revision."""

    def __init__(self, lineage: Lineage, meanings: Meanings, base: int, end: int) -> None:
        self.lineage, self.meanings, self.base, self.end = lineage, meanings, base, end
        self.credit = PeriodCredit(lineage, base, end)
        self.pairing = pair_statements(lineage, base, end)
        told = (pair for pair in self.pairing.changed if not self._is_told_with_image(pair))
        self.comparisons = [Comparison(pair, meanings) for pair in told]

    @cached_property
    def items(self) -> list[ItemPair]:
        return changed_items(self.pairing.gone, self.pairing.come, self.lineage.texts)

    @cached_property
    def item_edits(self) -> list[set[int]]:
        return self.credit.of_items(self.items)

    @cached_property
    def new_references(self) -> set[str]:
        return {pair.new.item.text for pair in self.items if pair.new and pair.new.reference}

    @cached_property
    def _lines_of_images(self) -> set[object]:
        return {pair.shown.line for pair in self.items if pair.shown.caption}

    def _is_told_with_image(self, pair: Pair) -> bool:
        """Whether it is the caption of an image that came or went."""
        captions = [one for one in chain(*pair) if CAPTION in (one.field or "") and not all(pair)]
        return any(one.line in self._lines_of_images for one in captions)
