"""Goes through the texts in order, and follows their lines and sentences from each to the next.

A line or a sentence that has been seen before takes the words that it had then, so only new wordings are compared
word by word, and the cost follows the size of the edits.
"""

from collections.abc import Sequence

from gistmark.history.lineage.memory import MemoryEstimate
from gistmark.history.lineage.tracked import TrackedLine, TrackedSentence, sentences_of
from gistmark.history.lineage.word_matching import WordMatcher
from gistmark.history.text.language import ArticleLanguage
from gistmark.history.text.texts import EMPTY, Texts, align, cancel, unaligned

# Chosen by reading real histories.
_DISTINCTIVE = 4  # Fewer words, such as a table's cell, are often written twice by chance.
_RECENT = 30  # Such words are the same ones again only within so many revisions, or beside a line that went with them.

LineDifference = tuple[Sequence[TrackedLine], Sequence[TrackedLine]]
"""The lines that went and the lines that came, in their order on the page. Moved lines are in neither."""


class Tracker:
    def __init__(self, texts: Texts, language: ArticleLanguage) -> None:
        self._texts = texts
        self._memory = MemoryEstimate(texts)
        self._keys = language.keys
        self.matcher = WordMatcher(language)
        self.lines: dict[int, tuple[TrackedLine, ...]] = {EMPTY: ()}
        """By version."""
        self._differences: dict[tuple[int, int], LineDifference] = {}
        self._version = EMPTY
        self._distinctive_lines: dict[int, TrackedLine] = {}
        self._short_lines: dict[int, TrackedLine] = {}
        self.distinctive: dict[str, TrackedSentence] = {}
        """Sentences that are long enough to be known by their text alone."""
        self.first_lines: dict[int, tuple[int, TrackedLine]] = {}
        self.sentences: list[TrackedSentence] = []
        """All of them, oldest first."""
        self._short: dict[tuple[str, str], list[TrackedSentence]] = {}
        """By the name of their field, if any, and their text."""

    def advance(self, at: int) -> tuple[Sequence[TrackedSentence], Sequence[TrackedSentence]]:
        """Go on to a later text. Returns the sentences that went and those that came."""
        old, new = self._version, self._texts.versions[at]
        self._version = new
        if new in self.lines:
            gone, come = self.difference(old, new)
            before, after = sentences_of(gone), sentences_of(come)
            _count(before, -1)
            _count(after, 1)
        else:
            before, after = self._track(old, new, at)
        self._memory.add_changes(len(before) + len(after) + sum(map(len, self.difference(old, new))))
        went, came = [], []
        for sentence in before:
            if not sentence.copies and len(sentence.turns) % 2:
                sentence.turns.append(at)
                went.append(sentence)
        for sentence in after:
            if not len(sentence.turns) % 2:
                sentence.turns.append(at)
                came.append(sentence)
        return tuple(went), tuple(came)

    def difference(self, old: int, new: int) -> LineDifference:
        """How two versions differ, both of which have been reached."""
        if (new, old) in self._differences:
            come, gone = self._differences[new, old]
            return gone, come
        if (old, new) not in self._differences:
            before, after = self.lines[old], self.lines[new]
            self._differences[old, new] = cancel(*unaligned(before, after, align(before, after)))
        return self._differences[old, new]

    def _track(self, old: int, new: int, at: int) -> tuple[list[TrackedSentence], list[TrackedSentence]]:
        """Make the lines of a new version. Returns the sentences of the lines that went and of those that came."""
        numbers, old_lines = self._texts.lines(new), self.lines[old]
        changes = self._texts.alignment(old, new)
        gone = [line for start, end, _, _ in changes for line in old_lines[start:end]]
        before = sentences_of(gone)
        _count(before, -1)
        come = self._lines_for([line for _, _, start, end in changes for line in numbers[start:end]], gone, before, at)

        lines = list(old_lines)
        rest = len(come)
        for old_start, old_end, start, end in reversed(changes):
            lines[old_start:old_end] = come[rest - (end - start) : rest]
            rest -= end - start
        self.lines[new] = tuple(lines)
        self._differences[old, new] = cancel(gone, come)
        return before, sentences_of(come)

    def _lines_for(
        self, numbers: list[int], gone: list[TrackedLine], before: list[TrackedSentence], at: int
    ) -> list[TrackedLine]:
        movable: dict[int, list[TrackedLine]] = {}
        for line in reversed(gone):
            movable.setdefault(line.line, []).append(line)
        known = [self._known_line(number, movable) for number in numbers]
        if None not in known:
            return list(filter(None, known))

        edit = _Edit(at, before, sentences_of(list(filter(None, known))))
        lines = [line or self._new_line(number, edit) for number, line in zip(numbers, known, strict=True)]
        if edit.new:
            self._memory.add_sentences(edit.new)
            self.sentences += edit.new
            reused = set(edit.reused)
            removed = [sentence for sentence in dict.fromkeys(before) if sentence not in reused]
            returned = [sentence.words for sentence in edit.reused if not len(sentence.turns) % 2]
            self.matcher.identify(at, edit.new, removed, set().union(*returned))
        return lines

    def _known_line(self, number: int, movable: dict[int, list[TrackedLine]]) -> TrackedLine | None:
        """The line as it was before it moved or went."""
        line = movable[number].pop() if movable.get(number) else self._distinctive_lines.get(number)
        if line is None:
            line = self._short_lines.get(number)
            if line is None or any(sentence.copies for sentence in line.sentences):
                return None
        _count(line.sentences, 1)
        return line

    def _new_line(self, number: int, edit: "_Edit") -> TrackedLine:
        self._memory.add_line(self._texts.source(number))
        passage = self._texts.passage(number)
        sentences = [self._sentence("", text, edit) for text in passage.sentences]
        sentences += [self._sentence(name, value, edit) for name, value in passage.fields]
        line = TrackedLine(number, tuple(sentences))
        self.first_lines.setdefault(number, (edit.at, line))
        if not sentences or sum([len(sentence.keys) for sentence in sentences]) >= _DISTINCTIVE:
            self._distinctive_lines[number] = line
        elif passage.sentences or passage.fields[0].name:  # A single cell is too little to tell where it came from.
            self._short_lines[number] = line
        return line

    def _sentence(self, name: str, text: str, edit: "_Edit") -> TrackedSentence:
        sentence = self.distinctive.get(text) or edit.take_removed(text) or self._returning(name, text, edit)
        if sentence is None:
            keys = self._keys(text)
            sentence = TrackedSentence(text, keys, (), [])
            edit.new.append(sentence)
            if len(keys) >= _DISTINCTIVE:
                self.distinctive[text] = sentence
            else:
                self._short.setdefault((name, text), []).append(sentence)
        elif sentence.turns:
            edit.reused.append(sentence)
        sentence.copies += 1
        return sentence

    def _returning(self, name: str, text: str, edit: "_Edit") -> TrackedSentence | None:
        """A short sentence or value that went lately, or in the same edit as other text that now returns."""
        alike = self._short.get((name, text))
        if not alike:
            return None
        if (name, text) not in edit.returning:
            gone = [sentence for sentence in alike[::-1] if not sentence.copies and edit.may_bring_back(sentence)]
            edit.returning[name, text] = sorted(gone, key=lambda sentence: sentence.turns[-1])
        return _pop_absent(edit.returning[name, text])


class _Edit:
    """The sentences of one edit, while its new lines are made."""

    def __init__(self, at: int, removed: list[TrackedSentence], reused: list[TrackedSentence]) -> None:
        self.at = at
        self._removed: dict[str, list[TrackedSentence]] = {}
        for sentence in reversed(removed):
            self._removed.setdefault(sentence.text, []).append(sentence)
        self._undone = {sentence.turns[-1] for sentence in reused if not len(sentence.turns) % 2}
        self.reused = reused
        self.new: list[TrackedSentence] = []
        self.returning: dict[tuple[str, str], list[TrackedSentence]] = {}

    def take_removed(self, text: str) -> TrackedSentence | None:
        return _pop_absent(self._removed.get(text, []))

    def may_bring_back(self, sentence: TrackedSentence) -> bool:
        return self.at - sentence.turns[-1] <= _RECENT or sentence.turns[-1] in self._undone


def _pop_absent(sentences: list[TrackedSentence]) -> TrackedSentence | None:
    while sentences:
        if not (sentence := sentences.pop()).copies:
            return sentence
    return None


def _count(sentences: Sequence[TrackedSentence], step: int) -> None:
    for sentence in sentences:
        sentence.copies += step
