"""Finds the words of new sentences in the text that the same edit removed, or else in text that went earlier."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from itertools import chain, pairwise, repeat
from operator import itemgetter

from rapidfuzz.distance import Indel

from gistmark.history.lineage.tracked import TrackedSentence
from gistmark.history.text.language import ArticleLanguage

_UNMATCHED = -1

# Chosen by reading the credits of real histories, and by their agreement with WikiWho's on the same histories.
_SOURCES = 4  # A sentence is compared with so many others at most.
_REWORDED = 0.5  # The share of the shorter sentence that a rewording keeps.
_RETURNED = 0.6  # The share of the longer sentence that is enough, where the other went in an earlier edit.
_NAME = 3  # So many words in a row, not counting stop words, have moved from one sentence to another.
_UNMISTAKABLE = 12  # A run of this many words does not recur by chance.
_FAR = 3  # A stop word with more changed words than this on both sides is the same by chance.

_Drafts = dict[TrackedSentence, list[int]]
"""An edit's new sentences, each with the identities found so far."""


class WordMatcher:
    def __init__(self, language: ArticleLanguage) -> None:
        self._stop_words = language.stop_words
        self._by_trigram: dict[int, TrackedSentence] = {}
        """By the hash of three words in a row, which takes half the room that they would."""
        self.holders: list[tuple[TrackedSentence, ...]] = []
        """For each word, the sentences that have it, oldest first. Words that kept together share one tuple."""
        self.keys: list[str] = []
        """For each word, its letters."""
        self.origins: list[int] = []
        """For each word, the position that first has it."""
        self.merged: list[int] = []
        """Words that live on in another with the same letters, and stand while that does."""

    def identify(
        self, at: int, new: Sequence[TrackedSentence], removed: Sequence[TrackedSentence], taken: set[int]
    ) -> None:
        """Give the words of an edit's new sentences their identities. `taken` are words that already have a place."""
        drafts = {sentence: [_UNMATCHED] * len(sentence.keys) for sentence in new}
        for sentence, source in _likely_pairs(new, removed):
            if _UNMATCHED in drafts[sentence]:
                self._inherit(sentence.keys, drafts[sentence], source, taken)
        for sentence, words in drafts.items():
            self._recall(sentence, words, removed, taken)
        if removed:
            self._regroup(drafts, removed, taken)
        for sentence, words in drafts.items():
            self._register(sentence, words)
        self.origins += repeat(at, len(self.keys) - len(self.origins))

    def finish(self) -> None:
        """Free what only further edits would need."""
        self._by_trigram.clear()

    def stands(self, word: int) -> bool:
        for sentence in reversed(self.holders[word]):  # noqa: SIM110 (a generator takes three times as long)
            if sentence.copies:
                return True
        return False

    def _inherit(self, keys: Sequence[str], words: list[int], source: TrackedSentence, taken: set[int]) -> None:
        """Take the words that a sentence shares with one that the edit removed."""
        blocks = _common_blocks(source.keys, keys)
        is_rewording = sum(map(itemgetter(2), blocks)) >= _REWORDED * min(len(keys), len(source.keys))
        for number, (old, start, size) in enumerate(blocks):
            if size < _UNMISTAKABLE:
                telling = size - sum(map(self._stop_words.__contains__, keys[start : start + size]))
                if telling < _NAME and not (is_rewording and (telling or _is_near_others(blocks, number, len(keys)))):
                    continue
            found = source.words[old : old + size]
            if taken.isdisjoint(found) and words[start : start + size].count(_UNMATCHED) == size:
                words[start : start + size] = found
                taken.update(found)
                continue
            for at, word in enumerate(found, start):
                if words[at] == _UNMATCHED and word not in taken:
                    words[at] = word
                    taken.add(word)

    def _recall(
        self, sentence: TrackedSentence, words: list[int], removed: Sequence[TrackedSentence], taken: set[int]
    ) -> None:
        """Reuse words that were removed earlier, where they return with the same neighbours."""
        keys = sentence.keys
        trigrams = list(map(hash, zip(keys, keys[1:], keys[2:], strict=False)))
        for source in self._earlier_sources(words, trigrams, removed) if _UNMATCHED in words else ():
            blocks = _common_blocks(source.keys, keys)
            has_returned = sum(map(itemgetter(2), blocks)) >= _RETURNED * max(len(keys), len(source.keys))
            for old, start, size in blocks:
                own, found = words[start : start + size], source.words[old : old + size]
                if _UNMATCHED not in own:
                    continue
                is_anchored = size > 2 and not set(own).isdisjoint(found)
                if (has_returned and size > 1) or is_anchored or size >= _UNMISTAKABLE:
                    for at, word in enumerate(found, start):
                        if words[at] == _UNMATCHED and word not in taken and not self.stands(word):
                            words[at] = word
                            taken.add(word)
        self._by_trigram.update(zip(trigrams, repeat(sentence)))

    def _earlier_sources(
        self, words: list[int], trigrams: list[int], removed: Sequence[TrackedSentence]
    ) -> list[TrackedSentence]:
        """Sentences that are gone, and have three words in a row of which this one has yet to match some."""
        first = max(words.index(_UNMATCHED) - 2, 0)
        last = len(words) - words[::-1].index(_UNMATCHED)
        votes: dict[TrackedSentence, int] = {}
        for at, source in enumerate(map(self._by_trigram.get, trigrams[first:last]), first):
            if source is not None and not source.copies and _UNMATCHED in words[at : at + 3]:
                votes[source] = votes.get(source, 0) + 1
        if len(removed) == 1:  # It has been compared already.
            votes.pop(removed[0], None)
        return sorted(votes, key=votes.__getitem__, reverse=True)[:_SOURCES]

    def _regroup(self, drafts: _Drafts, removed: Sequence[TrackedSentence], taken: set[int]) -> None:
        """Take single words where a sentence has no others, as when prose is turned into a list or a table."""
        lacking = {
            sentence: {key for key, word in zip(sentence.keys, words, strict=True) if word == _UNMATCHED}
            - self._stop_words
            for sentence, words in drafts.items()
            if _UNMATCHED in words
        }
        lost = set().union(*[source.keys for source in removed]) if any(lacking.values()) else set()
        lacking = {sentence: keys for sentence, keys in lacking.items() if keys and keys <= lost}
        spare = _spare_words(set().union(*lacking.values()), removed, taken)
        for sentence, keys in lacking.items():
            words = drafts[sentence]
            for at, key in enumerate(sentence.keys) if all(map(spare.get, keys)) else ():
                if words[at] == _UNMATCHED and spare.get(key):
                    words[at] = spare[key].pop(0)
                    taken.add(words[at])
        if headings := {sentence.keys[0]: sentence for sentence in lacking if len(sentence.keys) == 1}:
            self._merge_into(headings, removed, taken)

    def _merge_into(
        self, headings: dict[str, TrackedSentence], removed: Sequence[TrackedSentence], taken: set[int]
    ) -> None:
        """A word removed from several items continues in one new word, as when a list is regrouped by year."""
        for source in removed:
            lost = [word for word in source.words if word not in taken and self.keys[word] not in self._stop_words]
            if len(lost) == 1 < len(source.words) and (heading := headings.get(self.keys[lost[0]])):
                self.holders[lost[0]] += (heading,)
                self.merged.append(lost[0])

    def _register(self, sentence: TrackedSentence, words: list[int]) -> None:
        holders, alone = self.holders, (sentence,)
        before: tuple[TrackedSentence, ...] = ()
        after = before
        for at, word in enumerate(words):
            if word == _UNMATCHED:
                words[at] = len(holders)
                holders.append(alone)
                self.keys.append(sentence.keys[at])
            else:
                if holders[word] is not before:
                    before = holders[word]
                    after = before + alone
                holders[word] = after
        sentence.words = tuple(words)


def _likely_pairs(
    new: Sequence[TrackedSentence], removed: Sequence[TrackedSentence]
) -> Iterable[tuple[TrackedSentence, TrackedSentence]]:
    """New sentences with the removed ones that they may come from, those that share most pairs of words first."""
    if not removed or len(new) == len(removed) == 1:
        return zip(new, removed, strict=False)
    by_bigram: dict[tuple[str, str], TrackedSentence] = {}
    for sentence in new:
        by_bigram.update(zip(pairwise(sentence.keys), repeat(sentence)))
    keys = set(map(itemgetter(0), by_bigram))
    # Where a page is replaced by a few words, most sentences share none, which is quicker to see than a pair.
    sources = (source for source in removed if not keys.isdisjoint(source.keys))
    sharing = (zip(filter(None, map(by_bigram.get, pairwise(it.keys))), repeat(it)) for it in sources)
    votes = Counter(chain.from_iterable(sharing))
    pairs, compared = [], dict.fromkeys(new, 0)
    for pair, _ in votes.most_common():
        if compared[pair[0]] < _SOURCES:
            compared[pair[0]] += 1
            pairs.append(pair)
    return pairs


def _spare_words(keys: Collection[str], removed: Sequence[TrackedSentence], taken: set[int]) -> dict[str, list[int]]:
    """The removed words that have one of some keys and no new place."""
    spare: dict[str, dict[int, None]] = {key: {} for key in keys}
    for source in removed if keys else ():
        if not spare.keys().isdisjoint(source.keys):
            for key, word in zip(source.keys, source.words, strict=True):
                if key in spare and word not in taken:
                    spare[key][word] = None
    return {key: list(words) for key, words in spare.items()}


def _common_blocks(old: Sequence[str], new: Sequence[str]) -> list[tuple[int, int, int]]:
    """The runs of words that both have: where each starts in the old and in the new, and its length."""
    steps = Indel.opcodes(old, new).as_list()
    return [(old_start, start, end - start) for tag, old_start, _, start, end in steps if tag == "equal"]


def _is_near_others(blocks: list[tuple[int, int, int]], number: int, length: int) -> bool:
    _, start, size = blocks[number]
    previous_end = sum(blocks[number - 1][1:]) if number else 0
    next_start = blocks[number + 1][1] if number + 1 < len(blocks) else length
    return min(start - previous_end, next_start - start - size) <= _FAR
