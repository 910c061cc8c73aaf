"""The default method: an edit in about eight of its own words."""

import re
from collections.abc import Sequence

import msgspec

from gistmark.history.deltas import Delta, Fragment, count_words, differences
from gistmark.history.facts import FactChange, Value, describe
from gistmark.history.lexicon import Lexicon
from gistmark.history.phrases import WHOLE, Cut, Cutter
from gistmark.history.summary import Change
from gistmark.history.texts import Texts

_BUDGET = 9
_MOST_PHRASES = 3
_FRAGMENTS_READ = 5
_FACTS_READ = 4
_LONGEST_SWAP = 6
_LONGEST_TEXT = 90
_LONGEST_CONTEXT = 300
_FADE = 0.15
_WORTHWHILE = 0.35  # Of the best phrase's score.
_REMOVAL_FACTOR = 0.6
_FACT_SCORE = 1.0
_LONE_VALUE_SCORE = 0.3
_HAS_DIGIT = re.compile(r"\d").search


class Phrase(msgspec.Struct, gc=False):
    """A label before its fate is known."""

    text: str
    change: Change
    score: float
    piece: int
    context: str | None = None
    length: int = 1
    """In words."""
    replaces: str | None = None
    focus: str | None = None
    fact: bool = False
    """Whether it puts one number, date or name for another."""
    in_field: bool = False

    @classmethod
    def of(cls, text: str, change: Change, score: float, fragment: Fragment, length: int) -> "Phrase":
        text = text[:_LONGEST_TEXT]
        return cls(text, change, score, fragment.piece, _around(text, fragment.sentence), length)


class Wording:
    def __init__(self, texts: Texts, lexicon: Lexicon) -> None:
        self._texts = texts
        self._lexicon = lexicon
        self._cutter = Cutter(texts, lexicon)

    def phrases(self, delta: Delta, old: int, new: int) -> list[Phrase]:
        """Best first, for the delta between two versions."""
        removed = [fragment for fragment in delta.removed if not _is_swap(fragment)]
        added_words, removed_words = count_words(delta.added), count_words(removed)
        candidates = self._from_prose(delta.added, "added", 1.0)
        # In a rewrite the new wording is the news. The old one is, where much more went than came.
        if removed_words > 2 * added_words:
            candidates += self._from_prose(removed, "removed", 1.0)
        elif added_words <= WHOLE:
            candidates += self._from_prose(removed, "removed", _REMOVAL_FACTOR)
        if delta.facts:
            facts = sorted(delta.facts, key=_fact_order)[:_FACTS_READ]
            candidates += [self._from_fact(fact, self._texts.pieces(new if fact.new else old)) for fact in facts]
        return _choose(candidates)

    def _from_prose(self, fragments: list[Fragment], change: Change, factor: float) -> list[Phrase]:
        phrases = []
        for rank, fragment in enumerate(self._worth_reading(fragments)):
            scale = factor / (1 + _FADE * rank)
            is_short = fragment.end - fragment.start <= (WHOLE if len(fragments) == 1 else _LONGEST_SWAP)
            if is_short or not (cuts := self._cutter.cuts(fragment)):
                phrases.append(self._whole(fragment, change, scale))
            else:
                phrases += [self._phrase(fragment, cut, change, scale) for cut in cuts]
        return phrases

    def _worth_reading(self, fragments: list[Fragment]) -> list[Fragment]:
        """Headings, the opening and changed facts: an edit may be as long as the article."""
        if len(fragments) <= _FRAGMENTS_READ:
            return fragments
        headings = [fragment for fragment in fragments if self._texts.passage(fragment.piece).heading][:2]
        facts = [fragment for fragment in fragments if fragment.rival and self._changes_fact(fragment)][:2]
        rest = [fragment for fragment in fragments[:40] if fragment not in headings and fragment not in facts]
        rest.sort(key=lambda fragment: fragment.end - fragment.start < 3)
        return headings + rest[: _FRAGMENTS_READ - len(headings)] + facts

    def _whole(self, fragment: Fragment, change: Change, scale: float) -> Phrase:
        if fragment.end - fragment.start > WHOLE:  # Nothing but stop words.
            fragment = Fragment(fragment.piece, fragment.sentence, fragment.start, fragment.start + WHOLE)
        cut = self._cutter.whole(fragment)
        phrase = self._phrase(fragment, cut, change, scale)
        start, end = max(cut.start, fragment.start), min(cut.end, fragment.end)
        if start < end and (start, end) != (cut.start, cut.end):
            phrase.focus = self._cutter.text(fragment.sentence, start, end)[:_LONGEST_TEXT]
        if fragment.rival and _is_swap(fragment):
            phrase.replaces = self._replaced(fragment, fragment.rival, cut, phrase.text)
            phrase.fact = self._changes_fact(fragment)
            phrase.score = max(phrase.score, _FACT_SCORE * scale * phrase.fact)
        return phrase

    def _replaced(self, fragment: Fragment, rival: Fragment, cut: Cut, text: str) -> str | None:
        """The old words within the same surroundings as the new."""
        start = max(rival.start - max(fragment.start - cut.start, 0), 0)
        end = min(rival.end + max(cut.end - fragment.end, 0), len(self._lexicon.split(rival.sentence)))
        replaced = self._cutter.text(rival.sentence, start, end)[:_LONGEST_TEXT]
        return None if replaced == text else replaced

    def _changes_fact(self, fragment: Fragment) -> bool:
        if fragment.rival is None or not _is_swap(fragment):
            return False
        new, old = (
            set(self._lexicon.split(side.sentence)[side.start : side.end]) for side in (fragment, fragment.rival)
        )
        return all(
            any(word[0].isdigit() or (word[0].isupper() and self._lexicon.weight(word)) for word in side)
            for side in (new - old, old - new)
        )

    def _phrase(self, fragment: Fragment, cut: Cut, change: Change, scale: float) -> Phrase:
        text = self._cutter.text(fragment.sentence, cut.start, cut.end)
        return Phrase.of(text, change, cut.score * scale, fragment, cut.end - cut.start)

    def _from_fact(self, fact: FactChange, pieces: Sequence[int]) -> Phrase:
        value = fact.new or fact.old
        assert value is not None
        text, replaces = self._values(value, fact.old if fact.new else None)
        return Phrase(
            text,
            "added" if fact.new else "removed",
            _FACT_SCORE if replaces else _LONE_VALUE_SCORE * (1 if fact.new else _REMOVAL_FACTOR),
            value.piece,
            describe(fact, value, pieces, self._texts),
            len(self._lexicon.split(text)),
            replaces,
            fact=replaces is not None,
            in_field=True,
        )

    def _values(self, value: Value, old: Value | None) -> tuple[str, str | None]:
        """Short values whole, and long ones from where they begin to differ."""
        if old is None:
            return self._shorten(value.text, 0), None
        changed = differences(self._lexicon.split(old.text), self._lexicon.split(value.text))
        old_start, _, start, _ = changed[0]
        return self._shorten(value.text, start), self._shorten(old.text, old_start)

    def _shorten(self, value: str, start: int) -> str:
        count = len(self._lexicon.split(value))
        if count <= _LONGEST_SWAP:
            return value
        start = min(max(start - 1, 0), count - _LONGEST_SWAP + 1)
        return self._cutter.text(value, *self._cutter.trim(value, start, start + _LONGEST_SWAP - 1))


def _is_swap(fragment: Fragment) -> bool:
    """Whether a few words took the place of a few others."""
    rival = fragment.rival
    return rival is not None and 0 < rival.end - rival.start <= _LONGEST_SWAP >= fragment.end - fragment.start


def _fact_order(fact: FactChange) -> tuple[bool, bool, bool]:
    """Changed values before new ones before lost ones, and numbers first."""
    is_swap = fact.old is not None and fact.new is not None
    return not is_swap, fact.new is None, not (is_swap and fact.new and _HAS_DIGIT(fact.new.text))


def _around(text: str, sentence: str) -> str:
    if len(sentence) <= _LONGEST_CONTEXT:
        return sentence
    start = max(sentence.find(text) - (_LONGEST_CONTEXT - len(text)) // 2, 0)
    end = start + _LONGEST_CONTEXT
    return "…" * (start > 0) + sentence[start:end] + "…" * (end < len(sentence))


def _choose(candidates: list[Phrase]) -> list[Phrase]:
    """The best phrases that fit the budget and do not repeat each other. A changed fact is always among them."""
    if len(candidates) < 2:
        return candidates
    candidates.sort(key=lambda phrase: -phrase.score)
    chosen = [phrase for phrase in candidates if phrase.fact][:1]
    for phrase in candidates:
        if len(chosen) == _MOST_PHRASES or phrase.score < candidates[0].score * _WORTHWHILE:
            break
        fits = sum(other.length for other in chosen) + phrase.length <= _BUDGET or phrase is candidates[0]
        if fits and not repeats(phrase.text, [other.text for other in chosen]):
            chosen.append(phrase)
    return sorted(chosen, key=lambda phrase: -phrase.score)


def repeats(text: str, others: list[str]) -> bool:
    """Whether most of a text's words, or of another's, are in both."""
    own = set(text.lower().split())
    for other in others:
        theirs = set(other.lower().split())
        if 2 * len(own & theirs) > min(len(own), len(theirs)):
            return True
    return False
