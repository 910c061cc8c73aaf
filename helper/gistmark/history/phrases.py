"""Cuts a long addition or removal into short phrases as they were written, and widens a tiny one."""

from typing import NamedTuple

from gistmark.history.deltas import Fragment
from gistmark.history.lexicon import Lexicon
from gistmark.history.texts import Texts

LONGEST = 5
"""Words in a phrase that is cut from a longer text."""

WHOLE = 8
"""A fragment of up to so many words stays whole."""

_WORDS_READ = 45
_REACH = 3
_JOINERS = frozenset(["", " ", "-", "–", "·", "・", "'", "’", ". ", ".", "/", " & "])
_TIES = frozenset(["-", "–", "/"])

_LINK_BONUS = 0.6
_NAME_BONUS = 0.15
_HEADING_FACTOR = 2.0
_LENGTH_PENALTY = 0.45
_FADE = 0.012
_LONE_WORD_FACTOR = 0.55
_CLAUSE_END_FACTOR = 1.1
_DANGLING_FACTOR = 0.7


class Cut(NamedTuple):
    """Words `start` to `end` of a sentence."""

    score: float
    start: int
    end: int


class _Run(NamedTuple):
    """Words that belong together: no stop word or punctuation parts them, or they form one name."""

    start: int
    end: int
    weight: float
    clause: int


class Cutter:
    def __init__(self, texts: Texts, lexicon: Lexicon) -> None:
        self._texts = texts
        self._lexicon = lexicon
        self._gaps: dict[str, list[str]] = {}
        self._cuts: dict[tuple[str, int, int], list[Cut]] = {}

    def text(self, sentence: str, start: int, end: int) -> str:
        """Some words of a sentence as they were written."""
        found, gaps = self._lexicon.split(sentence), self._gaps_of(sentence)
        return "".join([found[at] + gaps[at + 1] for at in range(start, end - 1)]) + found[end - 1]

    def cuts(self, fragment: Fragment) -> list[Cut]:
        """A fragment's best phrases, best first. None overlaps another."""
        key = (fragment.sentence, fragment.start, fragment.end)
        cuts = self._cuts.get(key)
        if cuts is None:
            cuts = self._cuts[key] = _best(self._candidates(fragment))
        return cuts

    def whole(self, fragment: Fragment) -> Cut:
        """A short fragment with enough of its surroundings to be read, and no stop word at either end."""
        weights = list(map(self._lexicon.weight, self._lexicon.split(fragment.sentence)))
        gaps = self._gaps_of(fragment.sentence)
        start, end = fragment.start, fragment.end
        if end - start <= _REACH:
            start, end = _widen(start, end, weights, gaps)
        start, end = self.trim(fragment.sentence, start, end)
        score = (0.1 + sum(weights[fragment.start : fragment.end])) / (end - start) ** _LENGTH_PENALTY
        return Cut(score * (_HEADING_FACTOR if self._texts.passage(fragment.piece).heading else 1), start, end)

    def trim(self, sentence: str, start: int, end: int) -> tuple[int, int]:
        """A range of words less the stop words at its ends, unless it has no others."""
        found, weigh = self._lexicon.split(sentence), self._lexicon.weight
        telling = [at for at in range(start, end) if weigh(found[at])]
        return (telling[0], telling[-1] + 1) if telling else (start, end)

    def _gaps_of(self, sentence: str) -> list[str]:
        """What stands before each word, and after the last."""
        gaps = self._gaps.get(sentence)
        if gaps is None:
            gaps, rest = [], sentence
            for word in self._lexicon.split(sentence):
                gap, _, rest = rest.partition(word)
                gaps.append(gap)
            gaps.append(rest or "\n")
            self._gaps[sentence] = gaps
        return gaps

    def _candidates(self, fragment: Fragment) -> list[Cut]:
        runs = self._runs(fragment)
        found, gaps = self._lexicon.split(fragment.sentence), self._gaps_of(fragment.sentence)
        dangling = ("ed", "ly", "ing") if self._lexicon.language == "en" else ()
        candidates = []
        for at, (start, _, _, clause) in enumerate(runs):
            total = 0.0
            fade = 1 / (1 + _FADE * (start - fragment.start))
            for _, end, weight, last_clause in runs[at : at + 3]:
                if last_clause != clause or (total and end - start > LONGEST):
                    break
                total += weight
                score = total * fade / (end - start) ** _LENGTH_PENALTY
                if end - start == 1:
                    score *= _LONE_WORD_FACTOR
                if gaps[end] != " ":
                    score *= _CLAUSE_END_FACTOR
                elif found[end - 1].endswith(dangling):
                    score *= _DANGLING_FACTOR
                candidates.append(Cut(score, start, end))
        return candidates

    def _runs(self, fragment: Fragment) -> list[_Run]:
        found, gaps = self._lexicon.split(fragment.sentence), self._gaps_of(fragment.sentence)
        links = self._texts.passage(fragment.piece).links
        linked = {word for link in links if link in fragment.sentence for word in self._lexicon.split(link)}
        weigh = self._lexicon.weight
        runs = []
        start, total, clause = -1, 0.0, 0
        end = min(fragment.end, fragment.start + _WORDS_READ)
        for at in range(fragment.start, end):
            word = found[at]
            weight = weigh(word)
            breaks = gaps[at] not in _JOINERS
            if start >= 0 and (breaks or at - start > LONGEST or not (weight or self._ties(found, gaps, at, end))):
                runs.append(_Run(start, at - (not weigh(found[at - 1])), total, clause))
                start = -1
            clause += breaks
            if weight:
                if start < 0:
                    start, total = at, 0.0
                total += weight + (_LINK_BONUS if word in linked else _NAME_BONUS if word[0].isupper() else 0)
        if start >= 0:
            runs.append(_Run(start, end, total, clause))
        return runs

    def _ties(self, found: list[str], gaps: list[str], at: int, end: int) -> bool:
        """Whether a stop word is inside a compound or a name: "self-on-self", "Battle of Kosovo"."""
        if at + 1 >= end or gaps[at + 1] not in _JOINERS or not self._lexicon.weight(found[at + 1]):
            return False
        is_name = found[at - 1][0].isupper() and found[at + 1][0].isupper() and found[at] in ("of", "de", "von", "du")
        return is_name or gaps[at] in _TIES


def _best(candidates: list[Cut]) -> list[Cut]:
    chosen: list[Cut] = []
    for cut in sorted(candidates, reverse=True):
        if all(cut.end <= other.start or other.end <= cut.start for other in chosen):
            chosen.append(cut)
            if len(chosen) == 3:
                break
    return chosen


def _widen(start: int, end: int, weights: list[float], gaps: list[str]) -> tuple[int, int]:
    """Reach out to the nearest telling words: on a side that ends on a stop word, and until there are two."""
    left = _reach(range(start - 1, max(start - 1 - _REACH, -1), -1), weights, gaps, 1)
    right = _reach(range(end, min(end + _REACH, len(weights))), weights, gaps, 0)
    wants_left, wants_right = not weights[start], not weights[end - 1]
    if sum(map(bool, weights[start:end])) + wants_left + wants_right < 2:
        # A word belongs to the noun right after it, or else to what leads up to it.
        wants_right = wants_right or right == end or left is None
        wants_left = wants_left or right != end
    return (left if wants_left and left is not None else start), (right + 1 if wants_right and right else end)


def _reach(steps: range, weights: list[float], gaps: list[str], gap_offset: int) -> int | None:
    for at in steps:
        gap = gaps[at + gap_offset]
        if gap not in _JOINERS and gap.strip(" %$€£°") not in ("", ","):
            return None
        if weights[at]:
            return at
    return None
