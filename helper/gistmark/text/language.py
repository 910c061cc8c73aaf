"""Which languages some texts are written in."""

import math
from collections import Counter
from collections.abc import Sequence

from gistmark.text import stop, words
from gistmark.text.frequency import RAREST, frequencies

_SAMPLED_TEXTS = 200
_SAMPLED_CHARACTERS = 60_000
_CANDIDATES = 6
_STOP_WORD_FREQUENCY = 2e-3
_UNKNOWN_WORD_FREQUENCY = RAREST / 10


def detect(texts: Sequence[str]) -> str | None:
    """The ISO 639-1 code of the main language, or None where the words do not tell."""
    return next(iter(shares(texts)), None)


def shares(texts: Sequence[str]) -> dict[str, float]:
    """Each language's share of a sample of the texts, largest first."""
    sample = _sample(texts)
    candidates = _candidates(Counter(word for text in sample for word in text))
    votes: Counter[str] = Counter()
    for text in sample:
        likeliest = max(candidates, key=lambda language: _log_likelihood(text, language))
        if _log_likelihood(text, likeliest) > 0:
            votes[likeliest] += min(len(text), 20)  # A word or two is weak evidence.
    return {language: count / votes.total() for language, count in votes.most_common()}


def _sample(texts: Sequence[str]) -> list[list[str]]:
    chosen = texts[:: len(texts) // _SAMPLED_TEXTS + 1]
    length = _SAMPLED_CHARACTERS // max(len(chosen), 1)
    return [[word for word in words.split(words.fold(text[:length])) if not word[0].isdigit()] for text in chosen]


def _candidates(counts: Counter[str]) -> list[str]:
    """Languages whose stop words occur. Each takes the words that it explains, so a second language shows too."""
    found: list[str] = []
    unexplained = Counter(counts)
    for _ in range(_CANDIDATES):
        hits = {
            language: _hits(unexplained, language) + _hits(counts, language) / 10
            for language in stop.languages()
            if language not in found
        }
        best = max(hits, key=hits.__getitem__)
        if not hits[best]:
            break
        found.append(best)
        for word in stop.listed_words(best):
            unexplained.pop(word, None)
    return found or ["en"]  # A few words may hold no stop word.


def _hits(counts: Counter[str], language: str) -> int:
    return sum(counts[word] for word in stop.listed_words(language).intersection(counts))


def _log_likelihood(text: list[str], language: str) -> float:
    """Against a language that knows none of the words."""
    if known := frequencies(language):
        return sum(math.log(known[word] / _UNKNOWN_WORD_FREQUENCY) for word in text if word in known)
    listed = stop.listed_words(language)
    return sum(word in listed for word in text) * math.log(_STOP_WORD_FREQUENCY / _UNKNOWN_WORD_FREQUENCY)
