"""What became of each label's own words: whether they stand, who first wrote them, who removed them, and when."""

from array import array
from bisect import bisect_right
from collections.abc import Mapping, Sequence
from itertools import accumulate, pairwise, zip_longest
from operator import sub

from gistmark.history.labels.phrase import Phrase
from gistmark.history.lineage.lineage import Lineage
from gistmark.history.lineage.tracked import TrackedSentence, sentences_of
from gistmark.history.summary import Label


class CurrentText:
    """The current text, made ready for thousands of words and phrases to be looked up in it."""

    def __init__(self, lineage: Lineage) -> None:
        self._keys = lineage.language.keys
        sentences = sentences_of(lineage.lines(lineage.read[-1]))
        self.words = lineage.last_words
        self.keys = {key for sentence in sentences for key in sentence.keys}
        self._pairs = {pair for sentence in sentences for pair in pairwise(sentence.keys)}
        self._text = "\n".join([f" {' '.join(sentence.keys)} " for sentence in sentences])

    def holds(self, phrase: str) -> bool:
        """Whether it has a phrase anywhere."""
        keys = self._keys(phrase)
        if len(keys) < 2:
            return not self.keys.isdisjoint(keys)
        return self._pairs.issuperset(pairwise(keys)) and f" {' '.join(keys)} " in self._text


class Fates:
    def __init__(self, lineage: Lineage, reverted: Mapping[int, int], *, lone_numbers_count: bool) -> None:
        """The same number elsewhere mostly counts something else. For the paper, it survives wherever it is."""
        self._lone_numbers_count = lone_numbers_count
        self._lineage = lineage
        self._reverted = reverted
        self._texts = lineage.texts
        # By the identity of a word's turns, which the lineage keeps. An old word has thousands, and many labels.
        self._lasting_goings: dict[int, Sequence[int]] = {}
        self._totals: dict[int, array[int]] = {}
        self.current = CurrentText(lineage) if lineage.texts.known[-1] else None

    def words(self, phrase: Phrase, old: int, new: int) -> tuple[Sequence[int], Sequence[int]]:
        """The words that a phrase says were added or removed between two positions, and all those that it shows."""
        sentence = self._lineage.sentence(phrase.source, phrase.line, old, new)
        if sentence is None:
            return (), ()
        own = self._without_fillers(sentence, *phrase.span)
        if phrase.length <= phrase.span[1] - phrase.span[0]:
            return own, own
        keys = self._lineage.language.keys(phrase.text)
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
            counts = phrase.length > 1 or phrase.text[:1].isalpha() or self._lone_numbers_count
            label.elsewhere = not stand and counts and self.current.holds(phrase.text)
            label.fate = "surviving" if stand or label.elsewhere else "extinct"
        if not words:
            return label

        first_word = self._lineage.middle_word(own)
        first = self._lineage.origin(first_word)
        label.added_by = self._if_certain(first)
        if phrase.change == "removed":
            label.removed_by, removal = revision, at
        else:
            label.restored = first <= old and _has(self._lineage.turns(first_word), at)
            if stand or (ending := self._ending(words, at)) is None:
                return label
            removal, kept_most = ending
            label.reworded = kept_most or (words is not own and all(map(self._lineage.stands, own)))
            label.removed_by = self._if_certain(removal)
        if label.added_by is not None and label.removed_by is not None:
            label.lived = self._seconds_stood(self._lineage.turns(first_word), removal)
        return label

    def _if_certain(self, at: int) -> int | None:
        """The revision's id, unless one that is unread or hidden may have made the change."""
        return self._texts.revisions[at].id if self._texts.follows(at) else None

    def _ending(self, words: Sequence[int], at: int) -> tuple[int, bool] | None:
        """The position at which added words stopped standing together, and whether most of them stayed there."""
        # Neighbouring words mostly share their turns. A removal that was permanently undone is ignored.
        turns = list(map(self._lineage.turns, words))
        distinct = {id(own): own for own in turns}
        goings = {key: self._going(own, at) for key, own in distinct.items()}
        gone = [going for key, going in goings.items() if going and not len(distinct[key]) % 2]
        if not gone:
            return None
        first = min(gone)
        return first, len(goings) > 1 and 2 * sum(goings[id(own)] == first for own in turns) < len(turns)

    def _going(self, turns: Sequence[int], at: int) -> int | None:
        """The first later removal of a word, skipping those that were reverted, such as a blanking."""
        if len(turns) == 2:
            return turns[1] if turns[1] > at else None
        if (goings := self._lasting_goings.get(id(turns))) is None:
            returns = zip_longest(turns[1::2], turns[2::2])
            goings = [went for went, back in returns if back is None or back > self._reverted.get(went, 0)]
            self._lasting_goings[id(turns)] = tuple(goings)
        later = bisect_right(goings, at)
        return goings[later] if later < len(goings) else None

    def _seconds_stood(self, turns: Sequence[int], until: int) -> int:
        seconds, count = self._lineage.seconds, bisect_right(turns, until)
        if count <= 2:
            return max(seconds[turns[1] if count == 2 else until] - seconds[turns[0]], 0)
        if (totals := self._totals.get(id(turns))) is None:
            stays = map(sub, map(seconds.__getitem__, turns[1::2]), map(seconds.__getitem__, turns[::2]))
            totals = self._totals[id(turns)] = array("q", accumulate(stays, initial=0))
        return max(totals[count // 2] + (seconds[until] - seconds[turns[count - 1]] if count % 2 else 0), 0)


def _has(turns: Sequence[int], at: int) -> bool:
    return turns[bisect_right(turns, at) - 1] == at
