"""The sentences, words and word pairs that stayed in an article long enough to count as accepted."""

from collections import Counter, defaultdict
from collections.abc import Container, Sequence
from datetime import timedelta
from functools import cached_property

from gistmark.history.article import ACCEPTED_AFTER
from gistmark.history.lineage.lineage import Lineage
from gistmark.history.lineage.tracked import TrackedSentence

# Chosen by reading how long the vandalism of English articles stood.
_FAMILIAR_AFTER = timedelta(days=7).total_seconds()
_FAMILIAR_AFTER_REVISIONS = 10


class KeptText:
    """An accepted sentence has stood for a month, or from the first text that was read to the last."""

    def __init__(self, lineage: Lineage, reverted: Container[int]) -> None:
        self._reverted = reverted
        self._lineage = lineage
        self._last_seen = [
            lineage.seconds[at if lineage.texts.follows(at) else lineage.previous(at)] for at in lineage.texts.positions
        ]
        """For what went at a position, the last time at which it is known to have stood."""
        self.by_text: dict[str, list[TrackedSentence]] = defaultdict(list)
        self.accepted: list[TrackedSentence] = []
        self._familiar: list[TrackedSentence] = []
        for sentence in lineage.sentences:
            self._sort(sentence)
        self.accepted_words = frozenset().union(*[sentence.words for sentence in self.accepted])
        """By identity."""
        self.vocabulary = frozenset().union(*[sentence.keys for sentence in self._familiar])
        """The words, in lower case, of the sentences that are accepted or have stood for a week of ten edits."""

    def life(self, turns: Sequence[int]) -> float:
        """Seconds for which something is known to have stood."""
        seconds = self._lineage.seconds
        until_now = seconds[self._lineage.read[-1]] if len(turns) % 2 else 0
        return sum(map(self._last_seen.__getitem__, turns[1::2]), until_now) - sum(map(seconds.__getitem__, turns[::2]))

    def has_words(self, text: str) -> bool:
        """Whether the article has kept each word of a text, or has it now."""
        return all(key in self.vocabulary or key in self._standing for key in self._lineage.language.keys(text))

    @cached_property
    def _standing(self) -> set[str]:
        lines = self._lineage.lines(self._lineage.read[-1])
        return {key for line in lines for sentence in line.sentences for key in sentence.keys}

    def has_one_writer(self, key: str) -> bool:
        """Takes a word outside the vocabulary. One that two editors each thought of belongs to the subject."""
        return key not in self._shared_words

    @cached_property
    def _shared_words(self) -> set[str]:
        """The words outside the vocabulary that more than one editor wrote."""
        lineage = self._lineage
        writers = {
            (key, lineage.texts.revisions[lineage.origin(word)].user)
            for sentence in lineage.sentences
            if not self.vocabulary.issuperset(sentence.keys)
            for key, word in zip(sentence.keys, sentence.words, strict=True)
            if key not in self.vocabulary
        }
        return {key for key, count in Counter(key for key, _ in writers).items() if count > 1}

    def sentences_with(self, keys: frozenset[str]) -> list[Sequence[str]]:
        """The words of each sentence of the vocabulary that has any of some words."""
        return [sentence.keys for sentence in self._familiar if not keys.isdisjoint(sentence.keys)]

    def _sort(self, sentence: TrackedSentence) -> None:
        self.by_text[sentence.text].append(sentence)
        turns, read = sentence.turns, self._lineage.read
        stands = len(turns) % 2 == 1
        if turns[0] in self._reverted and not stands:  # In a quiet article, vandalism may stand for months.
            return
        life = self.life(turns)
        if life >= ACCEPTED_AFTER.total_seconds() or (stands and turns[0] == read[0]):
            self.accepted.append(sentence)
            self._familiar.append(sentence)
        elif life >= _FAMILIAR_AFTER and (read[-1] if stands else turns[-1]) - turns[0] >= _FAMILIAR_AFTER_REVISIONS:
            self._familiar.append(sentence)
