"""Words that stayed while their link came, went or got another target, on lines that changed in other ways too."""

from collections.abc import Iterator
from functools import cache
from itertools import pairwise

from gistmark.history.changes.markup import Item, ItemPair, PlacedItem
from gistmark.history.changes.net_change import NetChange
from gistmark.history.lineage.tracked import TrackedLine
from gistmark.history.text.links import link_sources, same_target


class LinkChanges:
    def __init__(self, net: NetChange) -> None:
        self._net = net
        self._texts = net.lineage.texts
        self._links = cache(lambda line: link_sources(self._texts.source(line.line)))

    def on(self, lines: set[TrackedLine]) -> Iterator[tuple[ItemPair, set[int]]]:
        """Each with the edit that made it. A link that came or went with its words is no news of its own."""
        pairing = self._net.pairing
        told: set[tuple[TrackedLine, str]] = set()
        for olds, news in (pair for pair in pairing.unchanged + pairing.changed if all(pair)):
            old, new = olds[0].line, news[0].line
            if new not in lines:
                continue
            wordings = [" ".join(statement.text for statement in side) for side in (olds, news)]
            before, after = self._links(old), self._links(new)
            for text in before | after:
                is_kept = all(text in wording for wording in wordings) and (new, text) not in told
                if is_kept and not same_target(before.get(text), after.get(text)):
                    told.add((new, text))
                    sides = (PlacedItem(Item("wikitext", self._links(it).get(text, text)), it) for it in (old, new))
                    pair = ItemPair(*sides)
                    yield pair, self._edit(pair.shown, text)

    def _edit(self, placed: PlacedItem, text: str) -> set[int]:
        """The first edit that gave these words the link that they have in the end, or left them without one."""
        words, link = placed.words(), self._links(placed.line).get(text)
        for before, at in pairwise(self._net.credit.read):
            old, new = (
                [self._links(line).get(text) for line in side if self._has(line, text, words)]
                for side in self._net.lineage.between(before, at)
            )
            if link in new and link not in old:
                return {at}
        return set()

    def _has(self, line: TrackedLine, text: str, words: set[int]) -> bool:
        return any(text in sentence.text and not words.isdisjoint(sentence.words) for sentence in line.sentences)
