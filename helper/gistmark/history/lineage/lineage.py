"""Every word that a reader sees, with its origin and the revisions where it went and came back.

Words keep their identity through moves, changes of case and markup, rewording around them, and removal followed by
return. Revisions are addressed by position, and any subset of the texts may be unread.
"""

from bisect import bisect_left
from collections.abc import Callable, Collection, Sequence
from datetime import datetime
from functools import cache, cached_property
from itertools import chain, compress, groupby
from operator import lt
from typing import NamedTuple

from gistmark.history.article import Article
from gistmark.history.lineage.tracked import TrackedLine, TrackedSentence, sentences_of, words_of
from gistmark.history.lineage.tracking import LineDifference, Tracker
from gistmark.history.text.language import ArticleLanguage
from gistmark.history.text.texts import EMPTY, Texts

_LATEST_TEXTS = 5
_KEPT_WORDS = 500  # Of an average edit. Keeping more would take more memory than is allowed for a revision.


class WordChange(NamedTuple):
    removed: frozenset[int]
    added: frozenset[int]


class Credit(NamedTuple):
    first: int
    """The position by which most of some words had been written."""
    reworded: list[int]
    """The later positions at which the rest were."""


def trace(article: Article) -> "Lineage":
    texts = Texts(article)
    return Lineage(texts, language_of(article, texts))


def language_of(article: Article, texts: Texts) -> ArticleLanguage:
    """Where the wiki names no language, it is told from the longest of the last texts, as one may be blanked."""
    latest = [texts.lines(version) for version in compress(texts.versions, texts.known)][-_LATEST_TEXTS:]
    longest = max(latest, key=len) if latest else ()
    return ArticleLanguage(article, texts.shown(longest).splitlines())


class Lineage:
    def __init__(self, texts: Texts, language: ArticleLanguage) -> None:
        self.texts = texts
        self.language = language
        self.read = [at for at in texts.positions if texts.known[at]]
        """The positions whose texts are known."""
        self._tracker = Tracker(texts, language)
        self.sentence_changes = {at: self._tracker.advance(at) for at in self.read}
        """The sentences that went and that came at each of them."""
        self.first_lines = self._tracker.first_lines
        """Each distinct line, in the order of their coming, with the position at which it came."""
        self.sentences = self._tracker.sentences
        """Every wording of every sentence, oldest first."""
        matcher = self._tracker.matcher
        matcher.finish()
        self._holders = matcher.holders
        self.origin: Callable[[int], int] = matcher.origins.__getitem__
        """The first known text that has a word."""
        self.key: Callable[[int], str] = matcher.keys.__getitem__
        """A word's letters, without their case."""
        last = sentences_of(self.lines(self.read[-1])) if self.read else ()
        self.last_words = words_of(last).union(filter(matcher.stands, matcher.merged))
        """Every word of the last text that was read."""
        self.stands: Callable[[int], bool] = self.last_words.__contains__
        self.turns = cache(self._turns)
        self._merged_turns: dict[int, Sequence[int]] = {}
        self._edits: dict[tuple[int, int], tuple[tuple[int, ...], tuple[int, ...]]] = {}
        self._room_for_edits = _KEPT_WORDS * len(self.read)

    @cached_property
    def seconds(self) -> list[int]:
        """The time of each revision, in seconds since 1970."""
        return [int(datetime.fromisoformat(revision.time).timestamp()) for revision in self.texts.revisions]

    @cached_property
    def first_unread(self) -> int:
        """The first position that is unread or follows unlisted revisions, or else the number of positions."""
        texts = self.texts
        unread = (at for at, it in enumerate(texts.revisions) if it.after_gap or not (texts.known[at] or it.hidden))
        return next(unread, len(texts.revisions))

    def lines(self, at: int) -> Sequence[TrackedLine]:
        """The lines of a text that has been read."""
        return self._tracker.lines[self.texts.versions[at]]

    def between(self, old: int, new: int) -> LineDifference:
        """The lines that went and came from one text to another. Position -1 is the page before it was created."""
        versions = self.texts.versions
        return self._tracker.difference(versions[old] if old >= 0 else EMPTY, versions[new])

    def previous(self, at: int) -> int:
        """The last position before this one whose text is known, or -1."""
        place = bisect_left(self.read, at)
        return self.read[place - 1] if place else -1

    def window(self, at: int) -> range:
        """The positions that may have made a change that is first seen at this one."""
        return range(self.previous(at) + 1, at + 1)

    def earliest_time(self, since: int) -> str | None:
        """The earliest time of a change made at a position, or in the unlisted revisions just before it."""
        revisions = self.texts.revisions
        if revisions[since].after_gap:
            return revisions[since - 1].time if since else None
        return revisions[since].time

    def edit(self, at: int) -> WordChange:
        """The words that a text lost and gained against the last known one. A copy of some may stand elsewhere."""
        removed, added = self.edited_words(at)
        return WordChange(frozenset(removed), frozenset(added))

    def edited_words(self, at: int) -> tuple[Collection[int], Collection[int]]:
        """The same, for a caller that needs no sets, which are slow to make."""
        versions, previous = self.texts.versions, self.previous(at)
        old, new = versions[previous] if previous >= 0 else EMPTY, versions[at]
        if kept := self._edits.get((old, new)):
            return kept
        edit = _word_change(*self.sentence_changes[at])
        if (size := len(edit.removed) + len(edit.added)) <= self._room_for_edits:
            self._room_for_edits -= size
            removed, added = self._edits[old, new] = tuple(edit.removed), tuple(edit.added)
            self._edits[new, old] = added, removed
        return edit

    def net(self, old: int, new: int) -> WordChange:
        """The same between any two known texts."""
        return _word_change(*map(sentences_of, self.between(old, new)))

    def sentence(self, text: str, line: int, old: int, new: int) -> TrackedSentence | None:
        """A sentence or value of a line that one of two known texts has."""
        if found := self._tracker.distinctive.get(text):
            return found
        lines = chain(*self.between(old, new), self.lines(new), self.lines(old) if old >= 0 else ())
        return next((own for it in lines if it.line == line for own in it.sentences if own.text == text), None)

    def holders(self, word: int) -> Sequence[TrackedSentence]:
        """Each wording of the sentence around a word, oldest first."""
        return self._holders[word]

    def companions(self) -> dict[int, list[int]]:
        """Words that have always been in the same sentences, and so come and go together, by the first of them."""
        groups: dict[int, list[int]] = {}
        for holders, words in groupby(range(len(self._holders)), list(map(id, self._holders)).__getitem__):
            groups.setdefault(holders, []).extend(words)
        return {words[0]: words for words in groups.values()}

    def _turns(self, word: int) -> Sequence[int]:
        """The positions at which a word came, went, came again, and so on."""
        holders = self._holders[word]
        if len(holders) == 1:
            return holders[0].turns
        # Keyed by id, as hashing the tuple is slow. The tuple lives as long as the lineage.
        if (turns := self._merged_turns.get(id(holders))) is None:
            turns = self._merged_turns[id(holders)] = _merge_turns(holders)
        return turns

    def credit(self, words: Collection[int]) -> Credit:
        """Who wrote some words."""
        first = self.origin(self.middle_word(words))
        return Credit(first, sorted({at for at in map(self.origin, words) if at > first}))

    def middle_word(self, words: Collection[int]) -> int:
        """The one with which most of some words had been written. Stop words count only where there are no others."""
        if self.origin(min(words)) == self.origin(max(words)):
            return max(words)
        telling = sorted(self.telling(words))
        return telling[len(telling) // 2]

    def spans(self, sentence: TrackedSentence) -> list[tuple[int, int]]:
        """Where each word of a sentence starts and ends in its text."""
        spans, end = [], 0
        for word in self.language.split(sentence.text):
            start = sentence.text.index(word, end)
            spans.append((start, end := start + len(word)))
        return spans

    def telling(self, words: Collection[int]) -> Collection[int]:
        """Those of some words that are no stop words, or all if all are."""
        stop_words = self.language.stop_words
        return [word for word in words if self.key(word) not in stop_words] or words


def _word_change(went: Sequence[TrackedSentence], came: Sequence[TrackedSentence]) -> WordChange:
    before, after = words_of(went), words_of(came)
    return WordChange(before - after, after - before) if before and after else WordChange(before, after)


def _merge_turns(sentences: Sequence[TrackedSentence]) -> Sequence[int]:
    """When any of some sentences came and the last of them went."""
    comings: list[int] = []
    goings: list[int] = []
    for sentence in sentences:
        comings += sentence.turns[::2]
        goings += sentence.turns[1::2]
    comings.sort()
    goings.sort()
    # All are gone after the nth going if no more than n have come by then.
    absences = compress(zip(goings, comings[1:], strict=False), map(lt, goings, comings[1:]))
    return (comings[0], *chain.from_iterable(absences), *goings[len(comings) - 1 :])
