"""What an article's language says about a word: whether it is a stop word, and how much it tells."""

import math
import re
from collections import Counter
from collections.abc import Iterable
from functools import cache, cached_property
from itertools import takewhile

from gistmark.history.article import Article
from gistmark.text import language, words
from gistmark.text.frequency import RAREST, frequencies
from gistmark.text.stems import stemmer
from gistmark.text.stop import languages, stop_words

_FILLER = 0.015
_COMMONEST = 3e-3
_EVERYDAY = 4e-4
_COMMON = 1e-5
_TERM = 3e-6
_FAMILY = 3  # A name has two forms at most: Adam, Adams.
_NUMERALS = ("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_MINUS = re.compile(r"(?<![\w)%])(?<![\d)%] )[-−](?=\d)")
_CAPITAL_NOUNS = ("de", "lb")
_COMPLEMENTS = {
    "en": {
        "the",
        "a",
        "an",
        "its",
        "his",
        "her",
        "their",
        "this",
        "these",
        "them",
        "him",
        "itself",
        "out",
        "up",
        "off",
    },
    "fr": {"le", "la", "les", "un", "une", "ses", "son", "sa"},
    "es": {"el", "la", "los", "las", "un", "una", "su", "sus"},
}
_LOOK_LIKE_STOP_WORDS = ("US", "WHO", "May")

# Factors on a word's weight.
_TITLE = 0.8  # The article's own subject tells one edit from another less well.
_NUMBER = 0.45
_SHORT = 0.55
_VERB = 0.6
_NAME = 1.2


class Lexicon:
    """Weights come from the language at large, so a row's label does not depend on how much else has been read."""

    def __init__(self, article: Article, sample: list[str]) -> None:
        declared = (article.language or "").partition("-")[0]
        self.language = declared if declared in languages() else language.detect(sample)
        self.stop_words = stop_words(self.language)
        self.frequencies = frequencies(self.language)
        commonest = takewhile(lambda word: self.frequencies[word] > _FILLER, self.frequencies)
        self.fillers = {*commonest, "an"} if self.language == "en" else set(commonest)
        """Words whose coming or going changes no meaning. In English: the, to, and, of, a, an, in."""
        self.capitals_mark_names = self.language not in _CAPITAL_NOUNS
        self.title = {words.fold(word) for word in words.split(article.title)}
        self.stem = stemmer(self.language)
        self.stem_of = cache(lambda word: self.stem(words.fold(word)))
        self.weight = cache(self._weight)
        self.split = cache(_split)

    def looks_like_verb(self, word: str) -> bool:
        """Or like an adverb. A phrase reads badly if it ends on one. Known for English only."""
        return word.endswith(("ed", "ly", "ing")) and self.language == "en" and len(word) > 5 and word.islower()

    def takes_more(self, word: str, following: str) -> bool:
        """Whether a word is a verb or preposition that the next completes, as in "holds a" and "haul out"."""
        return following in _COMPLEMENTS.get(self.language or "", ()) or self.looks_like_verb(word)

    def has_number_or_name(self, found: Iterable[str]) -> bool:
        """In a script without capitals, any word may be a name."""
        return any(not word[0].islower() and self.weight(word) for word in found)

    def stands_alone(self, word: str, opens_sentence: bool) -> bool:
        """Whether a word says something without any other: a name or a rare term does."""
        if word[0].isdigit() or self.looks_like_verb(word):
            return False
        is_name = not word[0].islower() and not opens_sentence
        return is_name or self.frequencies.get(words.fold(word), RAREST) < _TERM

    def names_a_subject(self, term: str) -> bool:
        """Whether a word or name could be a topic, as "first", "used" and "de" could not."""
        if not term[0].islower() or term in self.title:
            return True
        return (
            len(term) > 2
            and term not in _NUMERALS
            and self.frequencies.get(term, RAREST) < _EVERYDAY
            and not self.looks_like_verb(term)
        )

    def is_ordinary(self, word: str) -> bool:
        """Whether a word in lower case is hardly a name: it is common, inflected, or one of a family of forms."""
        stem = self.stem_of(word)
        is_inflected = len(word) - len(stem) > 1 and stem in self._families
        return is_inflected or self._families[stem] >= _FAMILY or self.frequencies.get(word, 0) > _COMMON

    @cached_property
    def _families(self) -> Counter[str]:
        return Counter(map(self.stem, filter(str.isalpha, self.frequencies)))

    def _weight(self, word: str) -> float:
        """0 for a stop word, and up to about 1 for a word too rare to be listed."""
        folded = words.fold(word)
        if folded in self.stop_words and word not in _LOOK_LIKE_STOP_WORDS:
            return 0.0
        frequency = min(self.frequencies.get(folded, RAREST), _COMMONEST)
        weight = math.exp(math.log(_COMMONEST / frequency) / math.log(_COMMONEST / RAREST) - 1)
        factors = [
            (_TITLE, folded in self.title),
            (_NUMBER, word[0].isdigit()),
            (_SHORT, len(word) < (2 if words.is_unspaced(word) else 4)),
            (_SHORT, len(word) == 1),
            (_VERB, self.looks_like_verb(word)),
            (_NAME, word[0].isupper()),
        ]
        return weight * math.prod(factor for factor, applies in factors if applies)


def _split(text: str) -> list[str]:
    """A text's words, where a negative number keeps its sign."""
    if not ("−" in text or " -" in text or text.startswith("-")):
        return words.split(text)
    signs = {sign.end() for sign in _MINUS.finditer(text)}
    return [text[start - (start in signs) : end] for start, end in words.spans(text)]
