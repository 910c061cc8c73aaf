"""How a few words in place of others change a claim: a number, a date, a name, a negation or an opposite."""

import re
import tomllib
from collections.abc import Sequence
from decimal import Decimal
from functools import cached_property
from pathlib import Path
from typing import Literal

from gistmark.history.text.language import ArticleLanguage
from gistmark.text.words import fold

FactKind = Literal["number", "date", "name", "negation", "opposite"]

_LISTS: dict[str, dict[str, str]] = tomllib.loads(Path(__file__).with_name("meaning.toml").read_text("utf-8"))
_NUMBER = re.compile(r"([^\w-]*)(-?\d.*?)(\W*)")
_YEAR = re.compile(r"(?:1\d|20)\d\ds?")
_DECIMAL = re.compile(r"\d{1,15}(?:\.\d{1,9})?")
_POSSESSIVE = re.compile(r"['’]s$")
_A_NAME, _A_NUMBER = "<name>", "<number>"
_SHORTEST_ROOT = 4  # Letters. "Into" and "away" are no opposites of "to" and "way".


class Meanings:
    def __init__(self, language: ArticleLanguage) -> None:
        self.language = language
        self._lists = lists = _LISTS.get(language.code or "", {})
        self.negations = frozenset(lists.get("negations", "").split())
        self.fillers = language.fillers - self.negations
        self._prefixes = frozenset(lists.get("prefixes", "").split())
        self._months = frozenset(lists.get("months", "").split())
        numbers = enumerate(lists.get("numbers", "").split())
        values = (entry.split("=") for entry in lists.get("values", "").split())
        self._values = {word: Decimal(value) for value, forms in numbers for word in forms.split("/")}
        self._values |= {word: Decimal(value) for word, value in values}
        self._amounts = frozenset(lists.get("amounts", "").split())

    def fact_kinds(self, old: Sequence[str], new: Sequence[str], opens_sentence: bool = False) -> list[FactKind]:
        """A number, date or name counts where one takes the place of another, and a negation where it comes or goes."""
        if not old or not new:
            return ["negation"] if self._denies([*old, *new]) else []
        gone, come = self._only_in(old, new), self._only_in(new, old)
        if not gone and not come and (swapped := self._swapped(old, new)):
            return [swapped]
        kinds: list[FactKind] = []
        if self._changes_number(gone, come):
            is_dated = any(_YEAR.fullmatch(word) or fold(word) in self._months for word in [*old, *new])
            kinds.append("date" if is_dated else "number")
        elif all(any(fold(word) in self._months for word in side) for side in (gone, come)):
            kinds.append("date")
        elif self._changes_name(gone, come, [*old[:1], *new[:1]] if opens_sentence else []):
            kinds.append("name")
        opposed = any(self.are_opposites(one, other) for one in gone for other in come)
        # "Not safe" for "unsafe" does not change the meaning.
        if self._denies(old) != self._denies(new):
            return kinds if opposed else [*kinds, "negation"]
        return [*kinds, "opposite"] if opposed else kinds

    def are_opposites(self, one: str, other: str) -> bool:
        short, long = sorted((fold(one), fold(other)), key=len)
        if long.endswith(short) and long.removesuffix(short) in self._prefixes:
            return len(short) >= _SHORTEST_ROOT or not short.isascii()
        if short.endswith("ful") and long == short.removesuffix("ful") + "less":
            return True
        return (self.language.stem_of(one), self.language.stem_of(other)) in self._opposites

    @cached_property
    def _opposites(self) -> set[tuple[str, str]]:
        pairs = set()
        for line in self._lists.get("opposites", "").splitlines():
            ones, others = (list(map(self.language.stem_of, side.split())) for side in line.split(":"))
            pairs |= {pair for one in ones for other in others for pair in ((one, other), (other, one))}
        return pairs

    def _swapped(self, old: Sequence[str], new: Sequence[str]) -> FactKind | None:
        """Names or numbers that change places, as in "A defeated B" or "3–1". In a list their order says nothing."""
        frame = self._frame(old)
        if list(map(fold, old)) == list(map(fold, new)) or frame != self._frame(new):
            return None
        links = [part for part in frame if part not in (_A_NAME, _A_NUMBER)]
        if links and self.language.connectives.issuperset(links):
            return None
        if frame.count(_A_NUMBER) > 1:
            return "date" if any(map(_YEAR.fullmatch, old)) else "number"
        return "name" if frame.count(_A_NAME) > 1 else None

    def _frame(self, found: Sequence[str]) -> list[str]:
        """Some words, with a mark in place of each number and of each whole name."""
        frame: list[str] = []
        for word in found:
            if not word[0].isalpha():
                frame.append(_A_NUMBER)
            elif not (word[0].isupper() and self.language.capitals_mark_names):
                frame.append(word)
            elif frame[-1:] != [_A_NAME]:
                frame.append(_A_NAME)
        return frame

    def _only_in(self, found: Sequence[str], others: Sequence[str]) -> list[str]:
        forms = {form for word in others for form in self._forms(word)}
        return [word for word in found if forms.isdisjoint(self._forms(word))]

    def _forms(self, word: str) -> tuple[str, str]:
        """With and without the ending of a possessive."""
        return self.language.plain_form(word), self.language.plain_form(_POSSESSIVE.sub("", word))

    def _denies(self, found: Sequence[str]) -> bool:
        return not self.negations.isdisjoint(map(fold, found))

    def _changes_number(self, gone: list[str], come: list[str]) -> bool:
        """A sign that only one side has may be a word on the other, as in "5%" and "5 percent"."""
        (old, old_signs), (new, new_signs) = self._numbers_in(gone), self._numbers_in(come)
        return bool(old and new) and (old != new or bool(old_signs and new_signs and old_signs != new_signs))

    def _numbers_in(self, found: list[str]) -> tuple[set[Decimal | str], str]:
        """A number of several words, such as "seventy-seven" or "1.5 million", is one value."""
        values: list[Decimal | str] = []
        signs, follows_number = "", False
        for form in map(self.language.plain_form, found):
            if number := _NUMBER.fullmatch(form):
                values.append(Decimal(number[2]) if _DECIMAL.fullmatch(number[2]) else number[2])
                signs += number[1] + number[3]
            elif form in self._values:
                value = self._values[form]
                if follows_number and isinstance(last := values[-1], Decimal) and (whole := _joined(last, value)):
                    values[-1] = whole
                else:
                    values.append(value)
            elif form in self._amounts:
                values.append(form)
            follows_number = bool(number) or form in self._values or (follows_number and form == "and")
        return set(values), signs

    def _is_number(self, word: str) -> bool:
        return not word[0].isalpha() or fold(word) in self._values

    def _changes_name(self, gone: list[str], come: list[str], openers: list[str]) -> bool:
        """A common word at the start of a sentence is not a name, despite its capital."""
        language = self.language
        old, new = (
            [word for word in side if not (word in openers and language.is_common(word.lower()))]
            for side in (gone, come)
        )
        names = [language.has_number_or_name(word for word in side if not self._is_number(word)) for side in (old, new)]
        return any(names) and language.has_number_or_name(gone) and language.has_number_or_name(come)


def _joined(first: Decimal, second: Decimal) -> Decimal | None:
    """The value of two numbers that are read as one: "two hundred" multiplies, and "twenty-one" adds."""
    if second >= 100 and first < second:
        return first * second
    return first + second if first > second and first % 10 ** (second.adjusted() + 1) == 0 else None
