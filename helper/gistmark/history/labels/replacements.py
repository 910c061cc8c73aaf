"""Phrases for small changes: a few words within their surroundings, or a value with its name, each as old → new."""

from collections.abc import Sequence

from gistmark.history.labels.phrase import Phrase, clip
from gistmark.history.labels.phrase_bounds import PhraseBounds
from gistmark.history.labels.trimming import Span, tidy
from gistmark.history.summary import Change
from gistmark.history.text.deltas import LONGEST_REPLACEMENT, Deltas, Fragment, differences
from gistmark.history.text.facts import FactChange, describe
from gistmark.history.text.texts import Texts

_LONGEST = 8  # Words, as many as a row's labels have together.
_VALUE_SCORE = 0.2  # About that of one word of prose.


def is_replacement(fragment: Fragment) -> bool:
    """Whether a few words took the place of a few others."""
    rival = fragment.rival
    return rival is not None and 0 < rival.end - rival.start <= LONGEST_REPLACEMENT >= fragment.end - fragment.start


def _with_own_words(span: Span, fragment: Fragment, reverses: bool) -> Span:
    """A trimmed span with the changed stop words put back, where they reverse a claim or little else is left."""
    start, end = span
    if reverses or end - start == 1 or end <= fragment.start or start >= fragment.end:
        return min(start, fragment.start), max(end, fragment.end)
    return span


class Replacements:
    def __init__(self, texts: Texts, deltas: Deltas, bounds: PhraseBounds) -> None:
        self._texts = texts
        self._deltas = deltas
        self._language = deltas.language
        self._bounds = bounds

    def in_prose(self, fragment: Fragment, change: Change, score: float) -> Phrase:
        """A short fragment whole, with its surroundings if it is tiny."""
        sentence = fragment.sentence
        if fragment.end - fragment.start > _LONGEST:
            fragment = Fragment(fragment.line, sentence, fragment.start, fragment.start + _LONGEST)
        kinds = self._deltas.fact_kinds(fragment)
        start, end = self._bounds.widen(fragment)
        reverses = "negation" in kinds or "opposite" in kinds
        start, end = _with_own_words((start, end), fragment, reverses)
        phrase = Phrase.of(self._bounds.text(sentence, start, end), change, score, fragment, (start, end))
        phrase.fact = bool(kinds)
        if start < fragment.start < end or start < fragment.end < end:
            focus = self._bounds.text(sentence, max(start, fragment.start), min(end, fragment.end))
            phrase.focus = focus if focus in phrase.text else None
        if fragment.rival and is_replacement(fragment):
            replaced = self._replaced(fragment.rival, fragment.start - start, end - fragment.end, reverses)
            phrase.replaced_source = fragment.rival.sentence
            phrase.replaces = (
                None if replaced == phrase.text or replaced.lower() in self._language.fillers else replaced
            )
        return phrase

    def in_field(self, fact: FactChange, lines: Sequence[int]) -> Phrase:
        """`lines` is the text that holds the new value, or the old one if there is no new."""
        value = fact.new or fact.old
        assert value is not None
        start, end, replaces = 0, len(self._language.split(value.text)), None
        if fact.old and fact.new:
            steps = differences(*(self._language.signed_keys(side.text) for side in (fact.old, fact.new)))
            old_start, _, start, changed_end = steps[0]
            end = changed_end if changed_end > start else end
            replaces = self._shorten(fact.old.text, old_start)
        text = self._shorten(value.text, start)
        return Phrase(
            text,
            "added" if fact.new else "removed",
            _VALUE_SCORE,
            value.line,
            value.text,
            (start, end) if start < end else (0, end),
            describe(fact, value, lines, self._texts),
            len(self._language.split(text)),
            replaces,
            fact.old.text if fact.old and fact.new else None,
            fact=replaces is not None,
            in_field=True,
        )

    def _replaced(self, rival: Fragment, before: int, after: int, reverses: bool) -> str:
        """The old words, within as many words of their surroundings as the new ones have."""
        start = max(rival.start - max(before, 0), 0)
        end = min(rival.end + max(after, 0), len(self._language.split(rival.sentence)))
        span = tidy(rival.sentence, (start, end), (rival.start, rival.end), self._language)
        return clip(self._bounds.text(rival.sentence, *_with_own_words(span, rival, reverses)))

    def _shorten(self, value: str, changed_from: int) -> str:
        """A short value whole, and a long one from just before its change."""
        count = len(self._language.split(value))
        if count > LONGEST_REPLACEMENT:
            start = min(max(changed_from - 1, 0), count - LONGEST_REPLACEMENT)
            span = tidy(value, (start, start + LONGEST_REPLACEMENT), (changed_from, changed_from + 1), self._language)
            value = self._bounds.text(value, *span)
        return clip(value)
