"""Refuses a history whose analysis would need more memory than the limit, before it takes that memory.

No one count bounds it: revisions, lines and words each cost, and a history can have much of all. So their costs are
added up while the lineage is traced.
"""

from collections.abc import Sequence

from gistmark import limits
from gistmark.history.lineage.tracked import TrackedSentence
from gistmark.history.text.texts import Texts

# Bytes, for all stages up to a saved report. Set from the peak memory of a real history of 9,498 revisions, and of
# made-up ones that each have a great deal of one thing.
_REVISION = 8_000
_LINE_OF_A_REVISION = 30
_DISTINCT_LINE = 1_800
_CHARACTER = 6
_SENTENCE = 1_500
_WORD = 330
_SPELLING = 600
_CHANGE = 40


class MemoryEstimate:
    def __init__(self, texts: Texts) -> None:
        self._spellings: set[str] = set()
        self._bytes = 0
        lines = sum(len(revision.lines or ()) for revision in texts.revisions)
        self._add(_REVISION * len(texts.revisions) + _LINE_OF_A_REVISION * lines)
        # Lines are counted as they are reached. Where they alone are too many, there is no need to start.
        ahead = _DISTINCT_LINE * len(texts.wikitext) + _CHARACTER * sum(map(len, texts.wikitext))
        limits.HISTORY_MEMORY.check(self._bytes + ahead, "The history")

    def add_line(self, source: str) -> None:
        self._add(_DISTINCT_LINE + _CHARACTER * len(source))

    def add_sentences(self, sentences: Sequence[TrackedSentence]) -> None:
        known = len(self._spellings)
        self._spellings.update(*[sentence.keys for sentence in sentences])
        words = sum([len(sentence.keys) for sentence in sentences])
        self._add(_SENTENCE * len(sentences) + _WORD * words + _SPELLING * (len(self._spellings) - known))

    def add_changes(self, count: int) -> None:
        """Of lines and sentences that came or went."""
        self._add(_CHANGE * count)

    def _add(self, cost: int) -> None:
        self._bytes += cost
        limits.HISTORY_MEMORY.check(self._bytes, "The history")
