"""A thread's words, and the terms that they stand for. A term is the stem of a content word."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import cached_property

import numpy as np

from gistmark.comments.arrays import Floats
from gistmark.comments.corpus.cues import FILLER
from gistmark.text import words
from gistmark.text.frequency import RAREST, frequencies
from gistmark.text.look_alikes import as_it_looks
from gistmark.text.stems import stemmer
from gistmark.text.stop_words import stop_words

NO_TERM = -1

# Letters that two forms of one word share. Chosen by reading the labels of real threads.
_ROOT = 5
# Quoted lines, links, @names, and the codes in which sites keep their own emoji: [doge], :face-blue-smiling:.
_NOT_PROSE = re.compile(r"(?m)^>.*|(?:https?://|www\.)[!-~]+|(?<!\w)@[\w.-]{1,30}|\[\w{1,20}\]|:[a-z][a-z_-]{2,40}:")
# ICU cuts Japanese inflections into scraps of hiragana, too many for any list of stop words.
_SCRAP = re.compile(r"[\u3040-\u309fー]{1,3}|[a-z]|[\d.,]+")


def plain_text(text: str) -> str:
    """The writer's own prose. Fancy and look-alike letters, which bots use, become plain ones."""
    if ">" in text or "@" in text or ":" in text or "[" in text or "www." in text:
        text = _NOT_PROSE.sub(" ", text)
    return unicodedata.normalize("NFKC", as_it_looks(text))


def written_words(text: str) -> list[str]:
    return words.split(plain_text(text))


def folded_words(text: str) -> list[str]:
    return words.split(words.fold(plain_text(text)))


class ThreadVocabulary:
    def __init__(self, numbers: dict[str, int], languages: Sequence[str]) -> None:
        self.numbers = numbers
        self.words = list(numbers)
        self.frequency = self._general_frequency(languages)
        """Of each word, in the language at large."""

        # English occurs in every thread.
        stops = frozenset().union(*map(stop_words, [*languages, "en"]))
        stem = stemmer(languages[0] if languages else None)
        stems: dict[str, int] = {}
        terms = [
            NO_TERM if word in stops or _SCRAP.fullmatch(word) else stems.setdefault(stem(word), len(stems))
            for word in self.words
        ]
        self.term = np.array(terms, dtype=np.int32)
        """Of each word."""
        self.stems = list(stems)
        """Of each term."""
        self.term_frequency = np.full(len(stems), RAREST)
        np.maximum.at(self.term_frequency, self.term[self.term != NO_TERM], self.frequency[self.term != NO_TERM])

    @cached_property
    def is_filler(self) -> Floats:
        """1 for each term that makes no subject."""
        return self._marks_of_terms(FILLER)

    def term_of(self, word: str) -> int:
        number = self.numbers.get(words.fold(word))
        return NO_TERM if number is None else int(self.term[number])

    def related(self, term: int, other: int) -> bool:
        """Whether two terms are forms of one word that the stemmer keeps apart, as "Israel" and "Israeli" are."""
        shorter, longer = sorted((self.stems[term], self.stems[other]), key=len)
        if words.is_unspaced(shorter):
            return term == other or (len(shorter) > 1 and shorter in longer)
        return term == other or (len(shorter) >= _ROOT and longer.startswith(shorter[:_ROOT]))

    def terms_in(self, text: str) -> Floats:
        """1 for each term that the text holds, and 0 for the rest."""
        return self._marks_of_terms(folded_words(text))

    def marks(self, wanted: frozenset[str]) -> Floats:
        """1 for each word that is among `wanted`, and 0 for the rest."""
        marked = np.zeros(len(self.words))
        marked[[self.numbers[word] for word in wanted if word in self.numbers]] = 1
        return marked

    def _marks_of_terms(self, wanted: Iterable[str]) -> Floats:
        marked = np.zeros(len(self.stems))
        marked[[term for term in map(self.term_of, wanted) if term != NO_TERM]] = 1
        return marked

    def _general_frequency(self, languages: Sequence[str]) -> Floats:
        frequency = np.full(len(self.words), RAREST)
        for known in map(frequencies, languages):
            frequency = np.maximum(frequency, [known.get(word, RAREST) for word in self.words])
        return frequency
