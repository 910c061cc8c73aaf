"""Finds the words of new sentences in the text that the same edit removed, or else in text that went earlier."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise, repeat

from rapidfuzz.distance import Indel

from gistmark.history.lineage.tracked import TrackedSentence
from gistmark.history.text.language import ArticleLanguage

UNMATCHED = -1

# Chosen by reading the credits of real histories, and by their agreement with WikiWho's.
_SOURCES = 4  # A sentence is compared with so many others at most.
_REWORDED = 0.5  # The share of the shorter sentence that a rewording keeps.
_RETURNED = 0.6  # The share of the longer sentence that is enough, where the other went in an earlier edit.
_NAME = 3  # So many words in a row, not counting stop words, have moved from one sentence to another.
_UNMISTAKABLE = 9  # So many words in a row are not written twice by chance.
_FAR = 3  # A stop word with more changed words than this on both sides is the same by chance.


class WordMatcher:
    def __init__(self, language: ArticleLanguage) -> None:
        self._stop_words = language.stop_words
        self._by_trigram: dict[tuple[str, str, str], TrackedSentence] = {}
        self.holders: list[list[TrackedSentence]] = []
        """For each word, the sentences that have it, oldest first."""
        self.keys: list[str] = []
        """For each word, its letters."""
        self.merged: list[int] = []
        """Words that live on in another with the same letters, and stand while that does."""

    def identify(self, new: Sequence[TrackedSentence], removed: Sequence[TrackedSentence], kept: set[int]) -> None:
        """Give the words of an edit's new sentences their identities. `kept` are words that already have a place."""
        free = {word for sentence in removed for word in sentence.words} - kept
        for sentence, source in _likely_pairs(new, removed):
            if UNMATCHED in sentence.words:
                self._inherit(sentence, source, free)
        taken = kept.union(*[sentence.words for sentence in new])
        for sentence in new:
            self._recall(sentence, removed, taken)
        if free := free - taken:
            self._regroup(new, removed, free)
        for sentence in new:
            self._register(sentence)

    def _inherit(self, sentence: TrackedSentence, source: TrackedSentence, free: set[int]) -> None:
        """Take the words that a sentence shares with one that the edit removed."""
        keys, words = sentence.keys, sentence.words
        blocks = _common_blocks(source, sentence)
        is_rewording = sum([size for _, _, size in blocks]) >= _REWORDED * min(len(keys), len(source.keys))
        for number, (old, start, size) in enumerate(blocks):
            if size < _UNMISTAKABLE:
                telling = sum([key not in self._stop_words for key in keys[start : start + size]])
                if telling < _NAME and not (is_rewording and (telling or _is_near_others(blocks, number, len(keys)))):
                    continue
            found = source.words[old : old + size]
            if free.issuperset(found) and words[start : start + size].count(UNMATCHED) == size:
                words[start : start + size] = found
                free.difference_update(found)
                continue
            for at, word in enumerate(found, start):
                if words[at] == UNMATCHED and word in free:
                    words[at] = word
                    free.remove(word)

    def _recall(self, sentence: TrackedSentence, removed: Sequence[TrackedSentence], taken: set[int]) -> None:
        """Take words that went earlier, where they come back in the company that they had."""
        keys, words = sentence.keys, sentence.words
        trigrams = list(zip(keys, keys[1:], keys[2:], strict=False))
        for source in self._earlier_sources(words, trigrams, removed) if UNMATCHED in words else ():
            blocks = _common_blocks(source, sentence)
            has_returned = sum([size for _, _, size in blocks]) >= _RETURNED * max(len(keys), len(source.keys))
            for old, start, size in blocks:
                own, found = words[start : start + size], source.words[old : old + size]
                if UNMATCHED not in own:
                    continue
                is_anchored = size > 2 and not set(own).isdisjoint(found)
                if (has_returned and size > 1) or is_anchored or size >= _UNMISTAKABLE:
                    for at, word in enumerate(found, start):
                        if words[at] == UNMATCHED and word not in taken and not self.stands(word):
                            words[at] = word
                            taken.add(word)
        self._by_trigram.update(zip(trigrams, repeat(sentence)))

    def _earlier_sources(
        self, words: list[int], trigrams: list[tuple[str, str, str]], removed: Sequence[TrackedSentence]
    ) -> list[TrackedSentence]:
        """Sentences that are gone, and have three words in a row of which this one has yet to match some."""
        votes: dict[TrackedSentence, int] = {}
        for at, source in enumerate(map(self._by_trigram.get, trigrams)):
            if source is not None and not source.copies and UNMATCHED in words[at : at + 3]:
                votes[source] = votes.get(source, 0) + 1
        if len(removed) == 1:  # It has been compared already.
            votes.pop(removed[0], None)
        return sorted(votes, key=votes.__getitem__, reverse=True)[:_SOURCES]

    def stands(self, word: int) -> bool:
        for sentence in reversed(self.holders[word]):  # noqa: SIM110 (a generator takes three times as long)
            if sentence.copies:
                return True
        return False

    def _regroup(self, new: Sequence[TrackedSentence], removed: Sequence[TrackedSentence], free: set[int]) -> None:
        """Take single words where a sentence has no others, as when prose is turned into a list or a table."""
        spare: dict[str, list[int]] = {}
        for source in removed:
            for key, word in zip(source.keys, source.words, strict=True):
                if word in free and key not in self._stop_words:
                    free.remove(word)
                    spare.setdefault(key, []).append(word)
        for sentence in new:
            wanted = [key for key, word in zip(sentence.keys, sentence.words, strict=True) if word == UNMATCHED]
            if all(spare.get(key) or key in self._stop_words for key in wanted):
                for at, key in enumerate(sentence.keys):
                    if sentence.words[at] == UNMATCHED and spare.get(key):
                        sentence.words[at] = spare[key].pop(0)
        if headings := {sentence.keys[0]: sentence for sentence in new if len(sentence.keys) == 1}:
            self._merge_into(headings, removed, {word for words in spare.values() for word in words})

    def _merge_into(
        self, headings: dict[str, TrackedSentence], removed: Sequence[TrackedSentence], lost: set[int]
    ) -> None:
        """A word that several items lost lives on in a new one that stands for it, as in a list grouped by year."""
        for source in removed:
            own = [(key, word) for key, word in zip(source.keys, source.words, strict=True) if word in lost]
            if len(own) == 1 < len(source.words) and (heading := headings.get(own[0][0])):
                self.holders[own[0][1]].append(heading)
                self.merged.append(own[0][1])

    def _register(self, sentence: TrackedSentence) -> None:
        holders, words = self.holders, sentence.words
        for at, word in enumerate(words):
            if word == UNMATCHED:
                words[at] = len(holders)
                holders.append([sentence])
                self.keys.append(sentence.keys[at])
            else:
                holders[word].append(sentence)


def _likely_pairs(
    new: Sequence[TrackedSentence], removed: Sequence[TrackedSentence]
) -> Iterator[tuple[TrackedSentence, TrackedSentence]]:
    """New sentences with the removed ones that they may come from, those that share most pairs of words first."""
    if not removed or len(new) == len(removed) == 1:
        return zip(new, removed, strict=False)
    by_bigram: dict[tuple[str, str], TrackedSentence] = {}
    for source in removed:
        by_bigram.update(zip(pairwise(source.keys), repeat(source)))
    pairs = []
    for sentence in new:
        votes = Counter(filter(None, map(by_bigram.get, pairwise(sentence.keys))))
        pairs += [(count, sentence, source) for source, count in votes.most_common(_SOURCES)]
    return (pair[1:] for pair in sorted(pairs, key=lambda pair: -pair[0]))


def _common_blocks(old: TrackedSentence, new: TrackedSentence) -> list[tuple[int, int, int]]:
    """The runs of words that both have: where each starts in the old and in the new, and its length."""
    steps = Indel.opcodes(old.keys, new.keys).as_list()
    return [(old_start, start, end - start) for tag, old_start, _, start, end in steps if tag == "equal"]


def _is_near_others(blocks: list[tuple[int, int, int]], number: int, length: int) -> bool:
    _, start, size = blocks[number]
    previous_end = sum(blocks[number - 1][1:]) if number else 0
    next_start = blocks[number + 1][1] if number + 1 < len(blocks) else length
    return min(start - previous_end, next_start - start - size) <= _FAR
