"""Lines whose wikitext changed in ways that neither their words nor their images, references and tags show.

A link's target and a template's options are among these, and can hide damage as well as any sentence.
"""

from collections.abc import Iterator
from itertools import islice

from rapidfuzz import fuzz, process

from gistmark.history.changes.links import LinkChanges
from gistmark.history.changes.markup import Item, ItemPair, PlacedItem
from gistmark.history.changes.net_change import NetChange
from gistmark.history.changes.summary import MarkedText
from gistmark.history.lineage.tracked import TrackedLine
from gistmark.history.text.enclosures import as_written

_SAME_LINE = 50  # Per cent of characters in common, for lines without a sentence to go by. Chosen by reading.
_COMPARED = 50  # Lines keep their order, so only the next few are tried.
_CONTEXT = 40  # Characters on each side of a change.


def changed_wikitext(net: NetChange) -> Iterator[tuple[ItemPair, set[int]]]:
    """Each with its edits. Of a line whose words or references changed as well, only the links are compared."""
    pairing = net.pairing
    told = {statement.line for pair in pairing.changed for side in pair for statement in side}
    told |= {side.line for pair in net.items for side in pair if side}
    kept = [(old[0].line, new[0].line) for old, new in pairing.unchanged]
    told |= {line for lines in kept if not told.isdisjoint(lines) for line in lines}
    yield from ((pair, net.credit.of_wikitext(pair)) for pair in _changed_lines(net, told, kept))
    yield from LinkChanges(net).on(told)


def _changed_lines(
    net: NetChange, told: set[TrackedLine], kept: list[tuple[TrackedLine, TrackedLine]]
) -> Iterator[ItemPair]:
    pairing, texts = net.pairing, net.lineage.texts
    old, new = (
        {
            line: PlacedItem(Item("wikitext", source), line)
            for line in side
            if line not in told and (source := " ".join(as_written(texts.source(line.line)).split()))
        }
        for side in (pairing.gone, pairing.come)
    )
    # Links to two other languages look alike, but one is no edit of the other.
    wikis = {line: [link.partition(":")[0] for link in texts.markup(line.line).languages] for line in old | new}
    earlier_of = {later: earlier for earlier, later in kept}
    claimed = set(earlier_of.values())
    unclaimed = {line: placed.text for line, placed in old.items() if line not in claimed}
    for line, placed in new.items():
        earlier = earlier_of.get(line)
        if earlier is None:
            near = {it: text for it, text in islice(unclaimed.items(), _COMPARED) if wikis[it] == wikis[line]}
            if match := process.extractOne(placed.text, near, scorer=fuzz.ratio, score_cutoff=_SAME_LINE):
                earlier = match[2]
                del unclaimed[earlier]
        before = old.pop(earlier, None) if earlier else None
        if not before or before.text.replace(" ", "") != placed.text.replace(" ", ""):
            yield ItemPair(before, placed)
    yield from (ItemPair(placed, None) for placed in old.values())


def near_changes(parts: list[MarkedText]) -> list[MarkedText]:
    """Without the long stretches that stayed as they were."""
    shortened = []
    for place, part in enumerate(parts):
        if not part.change and len(part.text) > 3 * _CONTEXT:
            head = part.text[:_CONTEXT] if place else ""
            tail = part.text[-_CONTEXT:] if place < len(parts) - 1 else ""
            part = MarkedText(f"{head}…{tail}")
        shortened.append(part)
    return shortened
