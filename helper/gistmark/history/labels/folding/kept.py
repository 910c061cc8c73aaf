"""The sentences, words and word pairs that stayed in an article long enough to count as accepted."""

from collections import defaultdict
from collections.abc import Container, Sequence
from datetime import datetime, timedelta
from functools import cached_property
from itertools import chain

from gistmark.history.lineage.lineage import Lineage
from gistmark.history.lineage.tracked import TrackedSentence, comparable

# Chosen by reading how long the vandalism of English articles stood.
ACCEPTED_AFTER = timedelta(days=30).total_seconds()
_FAMILIAR_AFTER = timedelta(days=7).total_seconds()
_FAMILIAR_AFTER_REVISIONS = 10


class KeptText:
    """An accepted sentence has stood for a month, or from the first text that was read to the last."""

    def __init__(self, lineage: Lineage, reverted: Container[int]) -> None:
        self._reverted = reverted
        self._lineage = lineage
        self._times = [datetime.fromisoformat(revision.time).timestamp() for revision in lineage.texts.revisions]
        self.by_text: dict[str, list[TrackedSentence]] = defaultdict(list)
        self.accepted: list[TrackedSentence] = []
        self._familiar: list[TrackedSentence] = []
        for at in lineage.read:
            for sentence in dict.fromkeys(lineage.sentence_changes[at][1]):
                if sentence.turns[0] == at:
                    self._sort(sentence)
        self.accepted_words = frozenset().union(*[sentence.words for sentence in self.accepted])
        """By identity."""
        self.vocabulary = frozenset().union(*[sentence.keys for sentence in self._familiar])
        """The words, in lower case, of the sentences that are accepted or have stood for a week of ten edits."""

    def life(self, turns: list[int]) -> float:
        """Seconds for which something is known to have stood."""
        lineage, times = self._lineage, self._times
        ends = [at if lineage.texts.follows(at) else lineage.previous(at) for at in turns[1::2]]
        return sum([times[end] - times[came] for came, end in zip(turns[::2], [*ends, lineage.read[-1]], strict=False)])

    def has_words(self, found: Sequence[str]) -> bool:
        """Whether the article has kept each of some words, or has it now."""
        return all(key in self.vocabulary or key in self._standing for key in comparable(found))

    @cached_property
    def _standing(self) -> set[str]:
        lines = self._lineage.lines(self._lineage.read[-1])
        return {key for line in lines for sentence in line.sentences for key in sentence.keys}

    def has_one_writer(self, key: str) -> bool:
        """Takes a word outside the vocabulary. One that two editors each thought of belongs to the subject."""
        revisions, origin = self._lineage.texts.revisions, self._lineage.origin
        return len({revisions[origin(word)].user for word in self._passing_words.get(key, ())}) <= 1

    @cached_property
    def _passing_words(self) -> dict[str, set[int]]:
        """The identities of each word outside the vocabulary."""
        identities = defaultdict(set)
        for sentence in chain.from_iterable(self.by_text.values()):
            if not self.vocabulary.issuperset(sentence.keys):
                for key, word in zip(sentence.keys, sentence.words, strict=False):
                    if key not in self.vocabulary:
                        identities[key].add(word)
        return identities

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
        if life >= ACCEPTED_AFTER or (stands and turns[0] == read[0]):
            self.accepted.append(sentence)
            self._familiar.append(sentence)
        elif life >= _FAMILIAR_AFTER and (read[-1] if stands else turns[-1]) - turns[0] >= _FAMILIAR_AFTER_REVISIONS:
            self._familiar.append(sentence)
