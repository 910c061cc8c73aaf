"""Where a phrase starts and ends within its sentence."""

from collections.abc import Mapping, Sequence

from gistmark.history.labels.trimming import Span, is_compound, tidy, trim, written
from gistmark.history.text.deltas import Fragment
from gistmark.history.text.language import ArticleLanguage

# In words. These and the factors below were chosen by reading the labels of English articles.
_REACH = 3
_SHORT = 5
_SELF_CONTAINED = 3  # A fragment with this many content words needs no context.
_JOINERS = frozenset(["", " ", "-", "–", "·", "・", "'", "’", ". ", ".", "/", " & ", "% ", " $", " €", " £"])

# Factors on a phrase's worth.
_SPLITS_NAME = 0.2
_SPLITS_GROUP = 0.4
_ENDS_IN_GROUP = 0.25  # A noun phrase must keep its head: "rotating Fresnel lens", not "rotating Fresnel".
_ENDS_ON_VERB = 0.15
_LOOSE_JOIN = 0.8
_LONE_WORD = 0.4
_CROSSES_CLAUSES = 0.25  # "Experts agree that the number" is the start of two clauses.
_WORTH_OF_A_WORD = 0.05

_Edge = tuple[int, float, float]
"""One end of a phrase, with the worth of the words up to it and how well it reads."""


class PhraseBounds:
    """Phrases are ranges of a sentence's words."""

    def __init__(self, language: ArticleLanguage) -> None:
        self._language = language
        self._gaps = language.gaps

    def text(self, sentence: str, start: int, end: int) -> str:
        return written(sentence, (start, end), self._language)

    def around(self, fragment: Fragment, key: int, worth: Mapping[str, float], longest: int, thrift: float) -> Span:
        """The best phrase of a fragment that holds its word `key`. `thrift`, from 0 to 1, favours short ones."""
        own = worth[self._language.stem_of(self._language.split(fragment.sentence)[key])]
        lefts = self._edges(fragment, range(key, max(key - longest, fragment.start - 1), -1), worth, thrift)
        rights = self._edges(fragment, range(key, min(key + longest, fragment.end)), worth, thrift)
        best, most = (key, key + 1), 0.0
        for start, left_worth, left_factor in lefts:
            for last, right_worth, right_factor in rights:
                length = last - start + 1
                if length > longest:
                    break
                value = (own + left_worth + right_worth) * left_factor * right_factor / length**thrift
                if length == 1:
                    value *= _LONE_WORD
                if value > most:
                    best, most = (start, last + 1), value
        return tidy(fragment.sentence, self._whole_names(fragment.sentence, *best), (key, key + 1), self._language)

    def widen(self, fragment: Fragment) -> Span:
        """A short fragment with enough of its surroundings to be read: "born in 1974" for "1974"."""
        sentence, start, end = fragment.sentence, fragment.start, fragment.end
        found, weigh = self._language.split(sentence), self._language.weight
        if sentence.casefold() in self._language.appendices:  # "See also" would lose its stop word.
            return 0, len(found)
        telling = sum([weigh(word) > 0 for word in found[start:end]])
        replaced = fragment.rival.words(self._language) if fragment.rival else []
        if end - start == len(found) or (telling >= _SELF_CONTAINED and not replaced and self._is_set_off(fragment)):
            return tidy(sentence, (start, end), (start, end), self._language)
        left = self._reach(sentence, range(start - 1, max(start - 1 - _REACH, -1), -1))
        right = self._reach(sentence, range(end, min(end + _REACH, len(found))))
        wants_left, wants_right = not weigh(found[start]), not weigh(found[end - 1])
        if replaced:  # It gets the same surroundings.
            wants_left, wants_right = wants_left or not weigh(replaced[0]), wants_right or not weigh(replaced[-1])
        gained = (wants_left and left is not None) + (wants_right and right is not None)
        if gained + telling < 2:
            # A word is shown with the noun right after it, or else with the words before it.
            wants_right = wants_right or right == end or left is None
            wants_left = wants_left or right != end
        if wants_left and left is not None:
            start = left
        if wants_right and right is not None:
            end = right + 1
        start, end = self._whole_names(sentence, *trim(sentence, (start, end), self._language))
        if end - start < _SHORT and self._ends_group(sentence, end):
            end += 1
        return tidy(sentence, (start, end), (fragment.start, fragment.end), self._language)

    def _is_set_off(self, fragment: Fragment) -> bool:
        """Whether a fragment starts a clause or follows a stop word, so that the word before adds nothing to it."""
        if fragment.start == 0 or self._gaps(fragment.sentence)[fragment.start] != " ":
            return True
        return not self._language.weight(self._language.split(fragment.sentence)[fragment.start - 1])

    def dangles(self, sentence: str, at: int) -> bool:
        """Whether a phrase that ends on this word would be incomplete."""
        found, gaps = self._language.split(sentence), self._gaps(sentence)
        if at + 1 == len(found) or gaps[at + 1] not in _JOINERS:
            return False
        return self._language.takes_more(found[at - 1] if at and gaps[at] == " " else "", found[at], found[at + 1])

    def _edges(self, fragment: Fragment, steps: range, worth: Mapping[str, float], thrift: float) -> list[_Edge]:
        """Where a phrase can end, walking out from its key word and staying in the clause."""
        found, gaps = self._language.split(fragment.sentence), self._gaps(fragment.sentence)
        weigh = self._language.weight
        rightwards = steps.step > 0
        edges = []
        total, factor = 0.0, 1.0
        for at in steps:
            word, beyond, gap = found[at], at + steps.step, gaps[at + rightwards]
            clause_ends = not 0 <= beyond < len(found) or not (gap in _JOINERS or is_compound(word, gap, found[beyond]))
            if weigh(word):
                if at != steps.start:
                    total += worth.get(self._language.stem_of(word), _WORTH_OF_A_WORD)
                fit = 1.0 if clause_ends else self._fit(found, gaps, at, beyond)
                dangles = rightwards and self.dangles(fragment.sentence, at)
                edges.append((at, total, factor * fit * (_ENDS_ON_VERB if dangles else 1)))
            elif thrift and word in self._language.determiners and at and weigh(found[at - 1]):
                break  # A key phrase is a noun phrase, and takes in no verb with its object.
            elif word not in self._language.connectives:
                factor *= _CROSSES_CLAUSES if word in self._language.subordinators else _LOOSE_JOIN
            if clause_ends:
                break
        return edges

    def _fit(self, found: Sequence[str], gaps: Sequence[str], at: int, beyond: int) -> float:
        """How well a phrase ends between a word and its neighbour."""
        if self._is_one_name(found[at], gaps[max(at, beyond)], found[beyond]):
            return _SPLITS_NAME
        further = 2 * beyond - at
        if found[beyond] in self._language.name_joiners and 0 <= further < len(found):  # "Joseph of Arimathea"
            return _SPLITS_GROUP if found[at].istitle() and found[further].istitle() else 1.0
        following = found[beyond + 1] if beyond + 1 < len(found) and gaps[beyond + 1] == " " else ""
        if not self._language.weight(found[beyond]) or self._language.is_verb(found[beyond], following):
            return 1.0
        return _ENDS_IN_GROUP if beyond > at else _SPLITS_GROUP

    def _is_one_name(self, word: str, gap: str, other: str) -> bool:
        if is_compound(word, gap, other):
            return True
        return (
            self._language.capitals_mark_names
            and gap in _JOINERS
            and word[0].isupper()
            and other[0].isupper()
            and self._language.weight(other) > 0
        )

    def _whole_names(self, sentence: str, start: int, end: int) -> Span:
        """A range grown so that it does not end within a name or a compound."""
        found, gaps, weigh = self._language.split(sentence), self._gaps(sentence), self._language.weight
        for _ in range(2):
            if start > 0 and weigh(found[start - 1]) and self._is_one_name(found[start], gaps[start], found[start - 1]):
                start -= 1
            if end < len(found) and weigh(found[end]) and self._is_one_name(found[end - 1], gaps[end], found[end]):
                end += 1
        return start, end

    def _ends_group(self, sentence: str, at: int) -> bool:
        """Whether a word is the last of a group, as "novel" is after "bestselling"."""
        found, gaps, weigh = self._language.split(sentence), self._gaps(sentence), self._language.weight
        if at >= len(found) or gaps[at] != " " or not weigh(found[at]) or not found[at].islower():
            return False
        if at + 1 == len(found) or gaps[at + 1] != " ":
            return True
        return not weigh(found[at + 1]) and not self.dangles(sentence, at)

    def _reach(self, sentence: str, steps: range) -> int | None:
        """The nearest word that is no stop word, unless punctuation other than a comma comes first."""
        found, gaps = self._language.split(sentence), self._gaps(sentence)
        for at in steps:
            gap = gaps[at + (steps.step < 0)]
            if gap not in _JOINERS and gap not in (", ", ": "):
                return None
            if self._language.weight(found[at]):
                return at
        return None
