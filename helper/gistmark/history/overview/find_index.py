"""What Find needs of a history, packed small enough for a saved report, whose script searches it."""

import gzip
from base64 import b64encode
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from functools import cache

import msgspec

from gistmark.history.aligner.tokens import tokenize
from gistmark.history.labels.folding.folding import Folding
from gistmark.history.lineage.authors import attribution
from gistmark.history.lineage.lineage import Lineage
from gistmark.history.lineage.tracked import TrackedLine, TrackedSentence

_WITHHELD = "…"


class _Indexer:
    def __init__(self, lineage: Lineage, folding: Folding) -> None:
        self._lineage = lineage
        self._folding = folding
        self._edit_numbers = {at: number for number, at in enumerate(lineage.read, 1)}
        self._sentence = cache(self._add_sentence)
        self._references: dict[str, int] = {}
        self._line_numbers: dict[TrackedLine, int] = {}
        self.keys = [_WITHHELD]
        """For each sentence, value and reference, the aligner's keys with spaces between them."""
        self.origins = [[0]]
        """For each key, its word's edit counted from 1. It is negative for a stop word, and 0 within a word."""
        self.lines: list[dict[str, list[int]]] = []

    def numbers(self, lines: Sequence[TrackedLine], at: int) -> list[int]:
        for line in lines:
            if line not in self._line_numbers:
                self._line_numbers[line] = len(self.lines)
                references = [
                    self._reference(text, at) for text in self._lineage.texts.markup(line.line).reference_texts
                ]
                prose = [self._sentence(sentence) for sentence in line.sentences if sentence.words]
                self.lines.append({"prose": prose, "reference": references})
        return [self._line_numbers[line] for line in lines if any(self.lines[self._line_numbers[line]].values())]

    def _add_sentence(self, sentence: TrackedSentence) -> int:
        lineage = self._lineage
        tokens = tokenize(sentence.text)
        if not tokens:
            return 0
        ends, keys, origins = [token.end for token in tokens], [token.key for token in tokens], [0] * len(tokens)
        spans = lineage.spans(sentence)
        firsts = [min(bisect_right(ends, start), len(tokens) - 1) for start, _ in spans]
        for word, key, first in zip(sentence.words, sentence.keys, firsts, strict=True):
            origins[first] = self._edit_numbers[lineage.origin(word)] * (
                -1 if key in lineage.language.stop_words else 1
            )
        for place in self._folding.hidden_places(sentence):
            for hidden in range(firsts[place], min(bisect_left(ends, spans[place][1]) + 1, len(keys))):
                keys[hidden] = _WITHHELD
        return self._add(keys, origins)

    def _reference(self, text: str, at: int) -> int:
        if text not in self._references:
            keys = [token.key for token in tokenize(text)]
            self._references[text] = self._add(keys, []) if keys and not self._folding.folds_aside(text, at) else 0
        return self._references[text]

    def _add(self, keys: list[str], origins: list[int]) -> int:
        self.keys.append(" ".join(keys))
        self.origins.append(origins)
        return len(self.keys) - 1


def pack_find_index(lineage: Lineage, folding: Folding) -> str:
    """As JSON, gzipped, in Base64. A report is made to be sent to others, so folded words are left out."""
    indexer = _Indexer(lineage, folding)
    edits = []
    for at in lineage.read:
        gone, come = (indexer.numbers(lines, at) for lines in lineage.between(lineage.previous(at), at))
        edits.append({**msgspec.structs.asdict(attribution(lineage, at)), "gone": gone, "come": come})
    index = {"keys": indexer.keys, "origins": indexer.origins, "lines": indexer.lines, "edits": edits}
    return b64encode(gzip.compress(msgspec.json.encode(index), 6, mtime=0)).decode()
