"""What an article's language says about a word: whether it is a stop word, and how much it tells."""

import math
from functools import cache

from gistmark.history.article import Article
from gistmark.text import language, words
from gistmark.text.frequency import RAREST, frequencies
from gistmark.text.stems import stemmer
from gistmark.text.stop import languages, stop_words

_COMMONEST = 3e-3
_CAPITAL_NOUNS = ("de", "lb")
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
        self.capitals_mark_names = self.language not in _CAPITAL_NOUNS
        self._title = {words.fold(word) for word in words.split(article.title)}
        self.stem = stemmer(self.language)
        self.stem_of = cache(lambda word: self.stem(words.fold(word)))
        self.weight = cache(self._weight)
        self.split = cache(words.split)

    def looks_like_verb(self, word: str) -> bool:
        """Or like an adverb. A phrase reads badly if it ends on one. Known for English only."""
        return word.endswith(("ed", "ly", "ing")) and self.language == "en" and len(word) > 5 and word.islower()

    def is_number_or_name(self, word: str) -> bool:
        """In a script without capitals, any word may be a name."""
        return not word[0].islower() and self.weight(word) > 0

    def _weight(self, word: str) -> float:
        """0 for a stop word, and up to about 1 for a word too rare to be listed."""
        folded = words.fold(word)
        if folded in self.stop_words and word not in _LOOK_LIKE_STOP_WORDS:
            return 0.0
        frequency = min(self.frequencies.get(folded, RAREST), _COMMONEST)
        weight = math.exp(math.log(_COMMONEST / frequency) / math.log(_COMMONEST / RAREST) - 1)
        factors = [
            (_TITLE, folded in self._title),
            (_NUMBER, word[0].isdigit()),
            (_SHORT, len(word) < (2 if words.is_unspaced(word) else 4)),
            (_SHORT, len(word) == 1),
            (_VERB, self.looks_like_verb(word)),
            (_NAME, word[0].isupper()),
        ]
        return weight * math.prod(factor for factor, applies in factors if applies)
