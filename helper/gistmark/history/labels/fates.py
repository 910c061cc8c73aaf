"""What became of each label's own words: whether they stand, who first wrote them, who removed them, and when."""

from bisect import bisect_right
from collections.abc import Mapping, Sequence
from itertools import pairwise

from gistmark.history.labels.phrase import Phrase
from gistmark.history.lineage.lineage import Lineage
from gistmark.history.lineage.tracked import TrackedSentence, comparable, sentences_of
from gistmark.history.summary import Label


class CurrentText:
    """The current text, made ready for thousands of words and phrases to be looked up in it."""

    def __init__(self, lineage: Lineage) -> None:
        self._split = lineage.language.split
        sentences = sentences_of(lineage.lines(lineage.read[-1]))
        self.words = lineage.last_words()
        self.keys = {key for sentence in sentences for key in sentence.keys}
        self._pairs = {pair for sentence in sentences for pair in pairwise(sentence.keys)}
        self._text = "\n".join([f" {' '.join(sentence.keys)} " for sentence in sentences])

    def holds(self, phrase: str) -> bool:
        """Whether it has a phrase anywhere. A lone word may be there by chance, and does not count."""
        keys = comparable(self._split(phrase))
        return len(keys) > 1 and self._pairs.issuperset(pairwise(keys)) and f" {' '.join(keys)} " in self._text


class Fates:
    def __init__(self, lineage: Lineage, reverted: Mapping[int, int]) -> None:
        self._lineage = lineage
        self._reverted = reverted
        self._texts = lineage.texts
        self.current = CurrentText(lineage) if lineage.texts.known[-1] else None

    def words(self, phrase: Phrase, old: int, new: int) -> tuple[Sequence[int], Sequence[int]]:
        """The words that a phrase says were added or removed between two positions, and all those that it shows."""
        sentence = self._lineage.sentence(phrase.source, phrase.line, old, new)
        if sentence is None:
            return (), ()
        own = self._without_fillers(sentence, *phrase.span)
        if phrase.length <= phrase.span[1] - phrase.span[0]:
            return own, own
        keys = comparable(self._lineage.language.split(phrase.text))
        for start in range(max(phrase.span[1] - len(keys), 0), phrase.span[0] + 1):
            if sentence.keys[start : start + len(keys)] == keys:
                return own, list({*own, *self._without_fillers(sentence, start, start + len(keys))})
        return own, own

    def _without_fillers(self, sentence: TrackedSentence, start: int, end: int) -> Sequence[int]:
        words, keys, fillers = sentence.words[start:end], sentence.keys[start:end], self._lineage.language.fillers
        if fillers.isdisjoint(keys):
            return words
        return [word for word, key in zip(words, keys, strict=True) if key not in fillers] or words

    def label(self, phrase: Phrase, old: int, at: int) -> Label:
        """The label of a phrase that was added or removed between an older position and this one."""
        revision = self._texts.revisions[at].id
        label = Label(phrase.text, phrase.change, None, revision, phrase.replaces, phrase.focus, phrase.context)
        own, words = self.words(phrase, old, at)
        stand = bool(words) and self.current is not None and self.current.words.issuperset(words)
        if self.current is not None:
            label.elsewhere = not stand and self.current.holds(phrase.text)
            label.fate = "surviving" if stand or label.elsewhere else "extinct"
        if not words:
            return label

        first_word = self._lineage.middle_word(own)
        first = self._lineage.origin(first_word)
        label.added_by = self._if_certain(first)
        if phrase.change == "removed":
            label.removed_by, removal = revision, at
        else:
            label.restored = first <= old and at in self._lineage.turns(first_word)
            if stand or (ending := self._ending(words, at)) is None:
                return label
            removal, kept_most = ending
            label.reworded = kept_most or (words is not own and all(map(self._lineage.stands, own)))
            label.removed_by = self._if_certain(removal)
        if label.added_by is not None and label.removed_by is not None:
            label.lived = self._seconds_stood(first_word, removal)
        return label

    def _if_certain(self, at: int) -> int | None:
        """The revision's id, unless one that is unread or hidden may have made the change."""
        return self._texts.revisions[at].id if self._texts.follows(at) else None

    def _ending(self, words: Sequence[int], at: int) -> tuple[int, bool] | None:
        """The position at which added words stopped standing together, and whether most of them stayed there."""
        # Neighbouring words mostly have the very same turns. A word that went and came back for good ended nothing.
        turns = list(map(self._lineage.turns, words))
        distinct = {id(own): own for own in turns}
        goings = {key: self._going(own, at) for key, own in distinct.items()}
        gone = [going for key, going in goings.items() if going and not len(distinct[key]) % 2]
        if not gone:
            return None
        first = min(gone)
        return first, len(goings) > 1 and 2 * sum(goings[id(own)] == first for own in turns) < len(turns)

    def _going(self, turns: list[int], at: int) -> int | None:
        """The first later removal of a word, passing over each that a revert made good, such as a blanking."""
        for number in range(bisect_right(turns, at) | 1, len(turns), 2):
            if number + 1 == len(turns) or turns[number + 1] > self._reverted.get(turns[number], 0):
                return turns[number]
        return None

    def _seconds_stood(self, word: int, until: int) -> int:
        turns, seconds = self._lineage.turns(word), self._lineage.seconds
        times = list(map(seconds.__getitem__, turns[: bisect_right(turns, until)]))
        still_there = seconds[until] if len(times) % 2 else 0
        return max(sum(times[1::2]) + still_there - sum(times[::2]), 0)
