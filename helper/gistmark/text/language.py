"""Which languages some texts are written in."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import chain

from gistmark.text import stop_words, words
from gistmark.text.frequency import RAREST, frequencies

# These three bound the time: each candidate language costs the loading of its word frequencies.
_SAMPLED_TEXTS = 200
_SAMPLED_CHARACTERS = 30_000
_CANDIDATES = 6
_LEAST_NEW_SHARE = 0.012
_LARGE_SAMPLE = 500
"""Among this many words, a further language is tried only if its stop words explain that share of them. Chosen on real
threads, whose languages it does not change, and on mixtures of nine to one."""
_STOP_WORD_FREQUENCY = 2e-3
"""Assumed where a language has no frequencies. It is about that of the fiftieth commonest word in English."""
_UNKNOWN_WORD_FREQUENCY = RAREST / 10


def detect(texts: Sequence[str]) -> str | None:
    """The ISO 639-1 code of the main language, or None where the words do not tell."""
    return next(iter(shares(texts)), None)


def shares(texts: Sequence[str]) -> dict[str, float]:
    """Each language's share of a sample of the texts, largest first."""
    sample = _sample(texts)
    counts = Counter(chain.from_iterable(sample))
    candidates = _candidates(counts)
    evidence = {language: _evidence(counts, language) for language in candidates}
    votes: Counter[str] = Counter()
    for text in sample:
        fits = [sum(map(evidence[language].__getitem__, text)) for language in candidates]
        if max(fits) > 0:
            votes[candidates[fits.index(max(fits))]] += min(len(text), 20)  # A word or two is weak evidence.
    return {language: count / votes.total() for language, count in votes.most_common()}


def _sample(texts: Sequence[str]) -> list[list[str]]:
    chosen = texts[:: len(texts) // _SAMPLED_TEXTS + 1]
    length = _SAMPLED_CHARACTERS // max(len(chosen), 1)
    return [[word for word in words.split(words.fold(text[:length])) if not word[0].isdigit()] for text in chosen]


def _candidates(counts: Counter[str]) -> list[str]:
    """Languages whose stop words occur. Each takes the words that it explains, so that a second language shows too."""
    seen = set(counts)
    stops = {language: stop_words.listed_words(language) & seen for language in stop_words.languages()}
    worth: dict[str, float] = dict(counts)
    found: list[str] = []
    explained: set[str] = set()
    least = _LEAST_NEW_SHARE * counts.total() if counts.total() >= _LARGE_SAMPLE else 0
    for _ in range(_CANDIDATES):
        hits = {language: sum(map(worth.__getitem__, listed)) for language, listed in stops.items()}
        best = max(hits, key=hits.__getitem__)
        if not hits[best]:
            break
        listed = stops.pop(best)
        if not found or sum(map(counts.__getitem__, listed - explained)) >= least:
            found.append(best)
        explained |= listed
        worth |= {word: counts[word] / 10 for word in listed}
    return found or ["en"]  # A few words may hold no stop word.


def _evidence(vocabulary: Iterable[str], language: str) -> dict[str, float]:
    """Each word's log likelihood in the language, against one that does not know it."""
    known = frequencies(language) or dict.fromkeys(stop_words.listed_words(language), _STOP_WORD_FREQUENCY)
    return {word: math.log(known[word] / _UNKNOWN_WORD_FREQUENCY) if word in known else 0 for word in vocabulary}
