"""The words and punctuation in which two wordings differ."""

from collections.abc import Iterator
from itertools import groupby, pairwise, takewhile
from typing import NamedTuple

from gistmark.history.changes.pairing import Pair, Statement
from gistmark.history.changes.summary import MarkedText
from gistmark.history.text.deltas import differences
from gistmark.history.text.language import ArticleLanguage
from gistmark.history.text.meaning import FactKind, Meanings
from gistmark.history.text.minor import is_minor

_UNSPACED_ENDINGS = ("。", "！", "？")
_BRIDGED = 2  # Up to this many stop words between two replacements match by chance, as with "of the".


class Wording:
    """One side of a pair, as one text."""

    def __init__(self, statements: list[Statement], language: ArticleLanguage) -> None:
        self.text = join_sentences([statement.text for statement in statements])
        self.words = [word for statement in statements for word in language.signed(statement.text)]
        self.keys = list(map(language.key, self.words))
        self.identities = [word for statement in statements for word in statement.words]
        self._spans = [(0, 0)]
        for word in (word for statement in statements for word in language.split(statement.text)):
            start = self.text.index(word, self._spans[-1][1])
            self._spans.append((start, start + len(word)))
        self._spans.append((len(self.text), len(self.text)))

    def quote(self, words: slice) -> str:
        return self.text[self._spans[words.start + 1][0] : self._spans[words.stop][1]]

    def between(self, word: int, later_word: int) -> str:
        """All that stands between two words, by their places. The places may lie one beyond either end."""
        return self.text[self._spans[word + 1][1] : self._spans[later_word + 1][0]]


class Replacement(NamedTuple):
    """Some old words, and the new words in their place. Either side may be empty."""

    old: slice
    new: slice


class Comparison:
    def __init__(self, pair: Pair, meanings: Meanings) -> None:
        self.pair = pair
        self.old, self.new = (Wording(side, meanings.language) for side in pair)
        self._meanings = meanings
        self.replacements = [
            Replacement(slice(old_start, old_end), slice(start, end))
            for old_start, old_end, start, end in differences(self.old.keys, self.new.keys)
        ]

    def words(self, replacement: Replacement) -> tuple[list[str], list[str]]:
        return self.old.words[replacement.old], self.new.words[replacement.new]

    def is_minor(self, replacement: Replacement) -> bool:
        return is_minor(*self.words(replacement), self._meanings, replacement.new.start == 0)

    def fact_kinds(self, replacement: Replacement) -> list[FactKind]:
        return self._meanings.fact_kinds(*self.words(replacement), replacement.new.start == 0)

    def marked(self, only: list[Replacement] | None = None) -> list[MarkedText]:
        """Both wordings in one. With `only`, the new wording, in which just those replacements are marked."""
        chosen = {(one.old.start, one.new.start) for one in only or ()}
        parts = []
        for (old_from, new_from), (old_to, new_to) in pairwise(self._shared_words(whole=only is None)):
            old, new = self.old.between(old_from, old_to), self.new.between(new_from, new_to)
            parts += _marked(old, new) if only is None or (old_from + 1, new_from + 1) in chosen else [MarkedText(new)]
            parts += [MarkedText(self.new.quote(slice(new_to, new_to + 1)))] if new_to < len(self.new.words) else []
        runs = groupby((part for part in parts if part.text), lambda part: part.change)
        return [MarkedText("".join(part.text for part in run), change) for change, run in runs]

    def _shared_words(self, whole: bool) -> Iterator[tuple[int, int]]:
        """The old and the new place of each word that stays, between a pair before the start and one after the end.

        For the `whole` old wording, a word that changed its case does not stay, nor does one that is shared by chance.
        """
        ends = len(self.old.words), len(self.new.words)
        start, end = Replacement(slice(0, 0), slice(0, 0)), Replacement(*(slice(length, length) for length in ends))
        yield -1, -1
        for before, after in pairwise([start, *self.replacements, end]):
            if not (whole and before is not start and after is not end and self._is_chance(before, after)):
                olds, news = range(before.old.stop, after.old.start), range(before.new.stop, after.new.start)
                for old, new in zip(olds, news, strict=True):
                    if not whole or self.old.words[old] == self.new.words[new]:
                        yield old, new
        yield ends

    def _is_chance(self, before: Replacement, after: Replacement) -> bool:
        shared = self.new.words[before.new.stop : after.new.start]
        replaces = all(one or other for one, other in zip(self.words(before), self.words(after), strict=True))
        return replaces and len(shared) <= _BRIDGED and not any(map(self._meanings.language.weight, shared))


def join_sentences(sentences: list[str]) -> str:
    return "".join(text if text.endswith(_UNSPACED_ENDINGS) else f"{text} " for text in sentences).removesuffix(" ")


def _marked(old: str, new: str) -> list[MarkedText]:
    """Spaces and punctuation that both have at either end stay unmarked."""
    head = _shared_signs(old, new)
    old, new = old.removeprefix(head), new.removeprefix(head)
    tail = _shared_signs(old[::-1], new[::-1])[::-1]
    old, new = old.removesuffix(tail), new.removesuffix(tail)
    return [MarkedText(head), MarkedText(old, "removed"), MarkedText(new, "added"), MarkedText(tail)]


def _shared_signs(one: str, other: str) -> str:
    shared = takewhile(lambda signs: signs[0] == signs[1] and not signs[0].isalnum(), zip(one, other, strict=False))
    return "".join(sign for sign, _ in shared)
