"""What an article's language says about a word: whether it is a stop word, and how much it tells."""

import math
from functools import cache

from gistmark.history.article import Article
from gistmark.text import language, words
from gistmark.text.frequency import RAREST, frequencies
from gistmark.text.stems import stemmer
from gistmark.text.stop import languages, stop_words

_TITLE_WEIGHT = 0.4  # The article's own subject tells no edit from another.
_NUMBER_WEIGHT = 0.35
_COMMONEST = 3e-3


class Lexicon:
    """Weights come from the language at large, so a row's label does not depend on how much else has been read."""

    def __init__(self, article: Article, sample: list[str]) -> None:
        declared = (article.language or "").partition("-")[0]
        self.language = declared if declared in languages() else language.detect(sample)
        self.stop_words = stop_words(self.language)
        self.frequencies = frequencies(self.language)
        self.stem = cache(stemmer(self.language))
        self._title = {words.fold(word) for word in words.split(article.title)}
        self.weight = cache(self._weight)
        self.split = cache(words.split)

    def _weight(self, word: str) -> float:
        """From 0 for a stop word to 1 for a word too rare to be listed."""
        folded = words.fold(word)
        is_acronym = len(word) > 1 and word.isupper() and len(word) < 4
        if folded in self.stop_words and not is_acronym:
            return 0.0
        if word[0].isdigit():
            return _NUMBER_WEIGHT
        frequency = min(self.frequencies.get(folded, RAREST), _COMMONEST)
        rarity = max(math.log(_COMMONEST / frequency) / math.log(_COMMONEST / RAREST), 0.1)
        if len(word) == 1 and not words.is_unspaced(word):
            return 0.1
        return rarity * _TITLE_WEIGHT if folded in self._title else rarity
