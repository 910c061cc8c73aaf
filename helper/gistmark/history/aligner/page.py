"""Matches the words of a whole rendered page to the lines of its revision.

A page shows its lines in nearly their order, among text that templates supply. So this is greedy string tiling (Wise,
1993): the longest runs of equal words are matched first, each word once. What lies between two runs is then compared
word by word, and last come lines too short to hold a run, such as headings and table cells.
"""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from rapidfuzz.distance import Indel

from gistmark.history.aligner.tokens import tokenize

# Fewer words in a row are often equal by chance.
_SHORTEST_RUN = 3
# These two keep the work linear on repetitive pages, such as tables of results.
_MOST_CANDIDATES = 16
_LONGEST_GAP = 200

_UNMATCHED = -1


class AlignedWord(NamedTuple):
    start: int
    end: int
    """Its place in the rendered block."""
    source: tuple[int, int] | None
    """The index of its line, and its offset there. None where the wikitext does not have it."""


def align_page(blocks: Sequence[str], lines: Sequence[str]) -> list[list[AlignedWord]]:
    """The words of each rendered block (a paragraph, list item, heading or cell).

    Within a line, a line break parts one sentence or cell from the next.
    """
    shown, derived = _WordRow(blocks, "block"), _WordRow(lines, "line")
    tiling = _Tiling(shown, derived)
    tiling.match_runs()
    tiling.match_gaps()
    tiling.match_short_parts()

    def source(at: int) -> tuple[int, int] | None:
        partner = shown.partners[at]
        return None if partner == _UNMATCHED else (derived.owners[partner], derived.spans[partner][0])

    return [[AlignedWord(*shown.spans[at], source(at)) for at in words] for words in shown.ranges]


class _WordRow:
    """The words of many texts in one sequence, separated by keys that match nothing on the other side."""

    def __init__(self, texts: Sequence[str], side: str) -> None:
        self.separator = f"<{side}>"
        self.keys = [self.separator]
        self.spans = [(0, 0)]
        self.owners = [0]
        self.ranges: list[range] = []
        self.short_parts: list[range] = []
        for owner, text in enumerate(texts):
            first, offset = len(self.keys), 0
            for part in text.split("\n"):
                tokens = [token for token in tokenize(part) if not token.is_symbol]
                if 0 < len(tokens) < _SHORTEST_RUN:
                    self.short_parts.append(range(len(self.keys), len(self.keys) + len(tokens)))
                self.keys += [token.key for token in tokens]
                self.spans += [(offset + token.start, offset + token.end) for token in tokens]
                offset += len(part) + 1
            self.ranges.append(range(first, len(self.keys)))
            self.keys.append(self.separator)
            self.spans.append((0, 0))
            self.owners += [owner] * (len(self.keys) - first)
        self.partners = [_UNMATCHED] * len(self.keys)

    def seeds(self) -> Iterator[tuple[int, tuple[str, ...]]]:
        return enumerate(zip(*(self.keys[skip:] for skip in range(_SHORTEST_RUN)), strict=False))

    def is_free(self, at: int) -> bool:
        return self.partners[at] == _UNMATCHED and self.keys[at] != self.separator

    def free_beside(self, at: int, step: int) -> list[int]:
        """The unmatched words that adjoin a word on one side, nearest first."""
        found: list[int] = []
        while len(found) < _LONGEST_GAP and self.is_free(at := at + step):
            found.append(at)
        return found

    def free_short_parts(self) -> Iterator[tuple[tuple[str, ...], range]]:
        for part in self.short_parts:
            if all(map(self.is_free, part)):
                yield tuple(self.keys[part.start : part.stop]), part


class _Tiling:
    def __init__(self, shown: _WordRow, derived: _WordRow) -> None:
        self._shown, self._derived = shown, derived

    def match_runs(self) -> None:
        shown, derived = self._shown, self._derived
        for length, start, source in sorted(self._runs(), key=lambda run: -run[0]):
            pairs = enumerate(range(source, source + length), start)
            free = [(at, other) for at, other in pairs if shown.is_free(at) and derived.is_free(other)]
            if len(free) >= _SHORTEST_RUN:
                self._match(free)

    def match_gaps(self) -> None:
        shown, derived = self._shown, self._derived
        for step in (1, -1):
            for at in [at for at, partner in enumerate(shown.partners) if partner != _UNMATCHED]:
                if (gap := shown.free_beside(at, step)) and (other := derived.free_beside(shown.partners[at], step)):
                    equal = Indel.opcodes([shown.keys[at] for at in gap], [derived.keys[at] for at in other])
                    for block in equal.as_matching_blocks():
                        self._match(zip(gap[block.a : block.a + block.size], other[block.b :], strict=False))

    def match_short_parts(self) -> None:
        """Each takes the equal rendered text that is nearest to where the words before it are shown."""
        candidates: defaultdict[tuple[str, ...], list[int]] = defaultdict(list)
        for keys, part in self._shown.free_short_parts():
            candidates[keys].append(part.start)
        partners = self._derived.partners
        expected = looked = 0
        for keys, part in self._derived.free_short_parts():
            expected = next((at for at in reversed(partners[looked : part.start]) if at != _UNMATCHED), expected)
            looked = part.start
            if starts := candidates.get(keys):
                start = starts.pop(min(bisect_left(starts, expected), len(starts) - 1))
                self._match(enumerate(part, start))

    def _runs(self) -> Iterator[tuple[int, int, int]]:
        """The length of each longest run of equal words, and where it starts on either side."""
        shown, derived = self._shown.keys, self._derived.keys
        places: defaultdict[tuple[str, ...], list[int]] = defaultdict(list)
        for at, seed in self._derived.seeds():
            places[seed].append(at)
        met: Counter[tuple[str, ...]] = Counter()
        for start, seed in self._shown.seeds():
            if sources := places.get(seed):
                # The nth occurrence on the page is near the nth in the wikitext.
                first = max(0, min(met[seed] - _MOST_CANDIDATES // 2, len(sources) - _MOST_CANDIDATES))
                met[seed] += 1
                for source in sources[first : first + _MOST_CANDIDATES]:
                    if shown[start - 1] != derived[source - 1]:
                        length = _SHORTEST_RUN
                        while shown[start + length] == derived[source + length]:
                            length += 1
                        yield length, start, source

    def _match(self, pairs: Iterable[tuple[int, int]]) -> None:
        for at, source in pairs:
            self._shown.partners[at], self._derived.partners[source] = source, at
