"""Comments that are never picked, however well they score."""

from collections.abc import Iterator
from functools import cached_property

import numpy as np

from gistmark.comments.arrays import Floats
from gistmark.comments.copies import word_runs
from gistmark.comments.corpus import Corpus
from gistmark.comments.quotations import quoted_share
from gistmark.comments.timestamps import LIST_OF_TIMES, timestamps
from gistmark.comments.vocabulary import folded_words
from gistmark.text.abuse import has_contact, hateful

_RUN = 5
_MOST_BORROWED = 0.6
_WORDS_A_TIME = 12
_VERSE_LINES = 6
_VERSE_LINE_WORDS = 12
_MOST_REPEATED = 0.25
_PROSE_ENDING = tuple(".!?:;。！？…)")


class Screen:
    def __init__(self, corpus: Corpus, article: str | None) -> None:
        self._corpus = corpus
        self._article = set(_runs(folded_words(article or "")))

    def passes(self, row: int) -> bool:
        return self.fault(row) is None

    def fault(self, row: int) -> str | None:
        text = self._corpus.comments[row].text
        if hateful(text, self._corpus.language):
            return "hate"
        if has_contact(text):
            return "contact"
        if self._lists_times(row, text):
            return "timestamps"
        if self._quotes(text):
            return "quotation"
        if self._borrowed[row] > _MOST_BORROWED:
            return "borrowed"
        if self._repeats_itself(row):
            return "repeats"
        if _is_verse(text):
            return "verse"
        return None

    def _lists_times(self, row: int, text: str) -> bool:
        count = len(timestamps(text))
        if count < LIST_OF_TIMES:
            return count > 0 and not any(map(str.isalpha, text))
        return bool(self._corpus.lengths[row] < count * _WORDS_A_TIME)

    def _quotes(self, text: str) -> bool:
        if quoted_share(text) > _MOST_BORROWED:
            return True
        runs = list(_runs(folded_words(text))) if self._article else []
        return sum(run in self._article for run in runs) > _MOST_BORROWED * len(runs)

    def _repeats_itself(self, row: int) -> bool:
        """As a chorus does."""
        runs = list(_runs(self._corpus.tokens_of(row).tolist()))
        return len(runs) - len(set(runs)) > _MOST_REPEATED * len(runs)

    @cached_property
    def _borrowed(self) -> Floats:
        """The share of each comment's runs of words that two others also hold: lyrics, catchphrases, chain letters."""
        hashes, rows = word_runs(self._corpus, _RUN + 2)
        _, run, uses = np.unique(hashes, return_inverse=True, return_counts=True)
        count = len(self._corpus)
        return np.bincount(rows, uses[run] > 2, count) / np.maximum(np.bincount(rows, minlength=count), _RUN)


def _is_verse(text: str) -> bool:
    lines = [line.strip() for line in text.splitlines() if line.strip()]
    bare = [line for line in lines if not line.endswith(_PROSE_ENDING) and len(folded_words(line)) <= _VERSE_LINE_WORDS]
    return len(bare) >= max(_VERSE_LINES, 0.7 * len(lines))


def _runs(words: list[str]) -> Iterator[tuple[str, ...]]:
    return zip(*(words[offset:] for offset in range(_RUN)), strict=False)
