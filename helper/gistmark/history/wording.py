"""The default method: an edit in about eight of its own words."""

from collections.abc import Sequence
from itertools import chain

import msgspec

from gistmark.history.deltas import Delta, Deltas, Fragment, count_words, differences
from gistmark.history.facts import FactChange, Value, describe
from gistmark.history.keywords import rank_keywords
from gistmark.history.lexicon import Lexicon
from gistmark.history.phrases import Cutter
from gistmark.history.summary import Change, Label
from gistmark.history.texts import Texts

_BUDGET = 8
_MOST_PHRASES = 4
_MOST_FACTS = 3
_LONGEST_SWAP = 6
_TINY = 3
_ONE_STATEMENT = 20  # An addition of up to so many words reads best as one clause, a longer one as key phrases.
_LONGEST_KEY_PHRASE = 4
_THRIFT = 0.7
_WORTHWHILE = 0.12  # Of the best word's worth.
_LONGEST_TEXT = 90
_LONGEST_CONTEXT = 300
_OTHER_SIDE_LINES = 8
_PLAIN_SCORE = 0.2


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
    def __init__(self, texts: Texts, lexicon: Lexicon, deltas: Deltas) -> None:
        self._texts = texts
        self._lexicon = lexicon
        self._deltas = deltas
        self._cutter = Cutter(lexicon)

    def phrases(self, old: int, new: int) -> list[Phrase]:
        """What changed between two versions, best first. A changed fact is always among the phrases."""
        lines = self._texts.change(old, new)
        delta = self._deltas.of(lines)
        removed = [fragment for fragment in delta.removed if not _is_swap(fragment)]
        added_words, removed_words = count_words(delta.added), count_words(removed)
        is_large = max(added_words, removed_words) > _ONE_STATEMENT
        facts = self._changed_facts(delta, new, 1 if is_large else _MOST_FACTS)
        chosen = [] if is_large else facts

        sides: list[tuple[list[Fragment], Change, Sequence[int]]] = [
            (delta.added, "added", lines.removed),
            (removed, "removed", lines.added),
        ]
        # In a rewrite the new wording is the news. The old one is, where far more went than came.
        if removed_words > 3 * added_words and added_words <= _ONE_STATEMENT:
            sides.reverse()
        for fragments, change, other_side in sides:
            if fragments and _room(chosen) >= (2 if change == "added" else 3):
                self._add_prose(chosen, fragments, change, other_side)
        if not chosen or count_words(delta.added + removed) <= _TINY:
            self._add_values(chosen, delta, old, new)
        return chosen + [fact for fact in facts if is_large and not repeats(fact.text, chosen)]

    def _changed_facts(self, delta: Delta, new: int, most: int) -> list[Phrase]:
        """Numbers, dates and names that took the place of others, numbers first."""
        swaps = [fragment for fragment in delta.added if fragment.rival and self._changes_fact(fragment)]
        values = [fact for fact in delta.facts if fact.old and fact.new]
        if not swaps and not values:
            return []
        phrases = [self._short(fragment, "added", 1.0) for fragment in swaps[: 2 * _MOST_FACTS]]
        phrases += [self._from_value(fact, self._texts.pieces(new)) for fact in values[: 2 * _MOST_FACTS]]
        chosen: list[Phrase] = []
        for phrase in sorted(phrases, key=lambda found: not any(map(str.isdigit, found.focus or found.text))):
            if not chosen or (
                len(chosen) < most and phrase.length <= _room(chosen) and not repeats(phrase.text, chosen)
            ):
                chosen.append(phrase)
        return chosen

    def _add_prose(self, chosen: list[Phrase], fragments: list[Fragment], change: Change, other: Sequence[int]) -> None:
        size = count_words(fragments)
        if len(fragments) == 1 and size <= _BUDGET:
            _offer(chosen, self._short(fragments[0], change, _PLAIN_SCORE * size))
            return
        other_side = self._texts.shown(other[:_OTHER_SIDE_LINES])
        keywords, worth = rank_keywords(fragments, other_side, self._texts, self._lexicon)
        covered: set[str] = set()
        for keyword in keywords:
            room = _room(chosen)
            if room < 2 or keyword.worth < keywords[0].worth * _WORTHWHILE:
                break
            if keyword.stem in covered:
                continue
            fragment = keyword.fragment
            length = fragment.end - fragment.start
            if length <= _TINY or _is_swap(fragment) or (length <= room and size <= _ONE_STATEMENT):
                start, end = fragment.start, fragment.end
                phrase = self._short(fragment, change, keyword.worth)
            else:
                longest, thrift = (room, 0.0) if size <= _ONE_STATEMENT else (min(room, _LONGEST_KEY_PHRASE), _THRIFT)
                start, end = self._cutter.around(fragment, keyword.at, worth, longest, thrift)
                phrase = Phrase.of(
                    self._cutter.text(fragment.sentence, start, end), change, keyword.worth, fragment, end - start
                )
                if end - start == 1 and chosen and size <= _ONE_STATEMENT:
                    continue
            if _offer(chosen, phrase):
                covered.update(map(self._lexicon.stem_of, self._lexicon.split(fragment.sentence)[start:end]))
        if size <= _ONE_STATEMENT or not chosen:  # Stop words matter too: "not", "was".
            for fragment in fragments[:_MOST_PHRASES]:
                if not chosen or (fragment.end - fragment.start <= _TINY and _room(chosen) > 1):
                    _offer(chosen, self._short(fragment, change, _PLAIN_SCORE))

    def _add_values(self, chosen: list[Phrase], delta: Delta, old: int, new: int) -> None:
        """Values that are new to an infobox or table, then those that it lost."""
        values = chain((fact for fact in delta.facts if not fact.old), (fact for fact in delta.facts if not fact.new))
        for _, fact in zip(range(_MOST_FACTS), values, strict=False):
            _offer(chosen, self._from_value(fact, self._texts.pieces(new if fact.new else old)))

    def _short(self, fragment: Fragment, change: Change, score: float) -> Phrase:
        """A fragment whole, with its surroundings if it is tiny."""
        if fragment.end - fragment.start > _BUDGET:
            fragment = Fragment(fragment.piece, fragment.sentence, fragment.start, fragment.start + _BUDGET)
        start, end = self._cutter.widen(fragment)
        phrase = Phrase.of(self._cutter.text(fragment.sentence, start, end), change, score, fragment, end - start)
        if start < fragment.start < end or start < fragment.end < end:
            focus = self._cutter.text(fragment.sentence, max(start, fragment.start), min(end, fragment.end))
            phrase.focus = focus if focus in phrase.text else None
        if fragment.rival and _is_swap(fragment):
            phrase.replaces = self._replaced(fragment.rival, fragment.start - start, end - fragment.end)
            phrase.fact = self._changes_fact(fragment)
            if phrase.replaces == phrase.text:
                phrase.replaces = None
        return phrase

    def _replaced(self, rival: Fragment, before: int, after: int) -> str:
        """The old words, within as many words of their surroundings as the new ones have."""
        start = max(rival.start - max(before, 0), 0)
        end = min(rival.end + max(after, 0), len(self._lexicon.split(rival.sentence)))
        if before < 0 or after < 0:
            start, end = self._cutter.trim(rival.sentence, start, end)
        return self._cutter.text(rival.sentence, start, end)[:_LONGEST_TEXT]

    def _changes_fact(self, fragment: Fragment) -> bool:
        if fragment.rival is None or not _is_swap(fragment):
            return False
        new, old = set(self._deltas.words(fragment)), set(self._deltas.words(fragment.rival))
        return all(any(map(self._lexicon.is_number_or_name, side)) for side in (new - old, old - new))

    def _from_value(self, fact: FactChange, pieces: Sequence[int]) -> Phrase:
        value = fact.new or fact.old
        assert value is not None
        text, replaces = self._values(value, fact.old if fact.new else None)
        context = describe(fact, value, pieces, self._texts)
        length = len(self._lexicon.split(text))
        change: Change = "added" if fact.new else "removed"
        return Phrase(
            text, change, _PLAIN_SCORE, value.piece, context, length, replaces, fact=bool(replaces), in_field=True
        )

    def _values(self, value: Value, old: Value | None) -> tuple[str, str | None]:
        """Short values whole, and long ones from where they begin to differ."""
        if old is None:
            return self._shorten(value.text, 0), None
        changed = differences(self._lexicon.split(old.text), self._lexicon.split(value.text))
        old_start, _, start, _ = changed[0] if changed else (0, 0, 0, 0)
        return self._shorten(value.text, start), self._shorten(old.text, old_start)

    def _shorten(self, value: str, start: int) -> str:
        count = len(self._lexicon.split(value))
        if count <= _LONGEST_SWAP:
            return value
        start = min(max(start - 1, 0), count - _LONGEST_SWAP)
        return self._cutter.text(value, *self._cutter.trim(value, start, start + _LONGEST_SWAP))


def _is_swap(fragment: Fragment) -> bool:
    """Whether a few words took the place of a few others."""
    rival = fragment.rival
    return rival is not None and 0 < rival.end - rival.start <= _LONGEST_SWAP >= fragment.end - fragment.start


def _around(text: str, sentence: str) -> str:
    if len(sentence) <= _LONGEST_CONTEXT:
        return sentence
    start = max(sentence.find(text) - (_LONGEST_CONTEXT - len(text)) // 2, 0)
    end = start + _LONGEST_CONTEXT
    return "…" * (start > 0) + sentence[start:end] + "…" * (end < len(sentence))


def _room(chosen: list[Phrase]) -> int:
    return _BUDGET - sum([phrase.length for phrase in chosen]) if len(chosen) < _MOST_PHRASES else 0


def _offer(chosen: list[Phrase], phrase: Phrase) -> bool:
    """Take a phrase if it is the first, or if it nearly fits and says something new."""
    is_taken = not chosen or (phrase.length <= _room(chosen) + 1 and not repeats(phrase.text, chosen))
    if is_taken:
        chosen.append(phrase)
    return is_taken


def repeats(text: str, others: Sequence[Phrase | Label]) -> bool:
    """Whether most of a text's words, or of another's, are in both."""
    own = set(text.lower().split())
    for other in others:
        theirs = set(other.text.lower().split())
        if 2 * len(own & theirs) > min(len(own), len(theirs)):
            return True
    return False
