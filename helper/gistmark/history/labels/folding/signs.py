"""Signs in the words themselves that a text holds abuse, a taunt, a message or somebody's name.

No list knows every name, so a word that the article has never kept and that is no ordinary word may be one.
"""

import re
import tomllib
from collections import defaultdict
from collections.abc import Sequence
from functools import cache, cached_property
from itertools import compress, count, pairwise, takewhile
from pathlib import Path

from rapidfuzz import process
from rapidfuzz.distance import OSA

from gistmark.history.labels.folding.kept import KeptText
from gistmark.history.text.language import ArticleLanguage
from gistmark.text.abuse import abusive, has_contact

_LISTS = {
    name: frozenset(words.split())
    for name, words in tomllib.loads(Path(__file__).with_name("words.toml").read_text("utf-8")).items()
}
_CHATTER = re.compile(
    r"""
      \b(?: I(?:'m|'ll|'ve|\ am|\ love|\ like|\ feel|\ think|\ hate|\ want|\ just) | [Mm]y
          | i(?!\ [A-Z][a-z]|\.e) | (?i:i\ love)
          | (?:black|white)\ people | gang\ bang
          | (?i:mrs?\.?\ [a-z]\w+)                                                    # a teacher
          | (?:[A-Z]\.?){1,2}\ ?(?:&|\+|\ and\ )\ ?(?:[A-Z]\.?){1,2}(?:$|\ [Ff]orever) # a couple's initials
          | (?i:ha){3}\w*
          | \d\d:\d\d,[\w ]+\(UTC                                                   # a signature
      )(?!\w)
    | [A-Za-z]:?\ \d{5}\ ?\d{5,6}\b                                                    # a phone number
    | !! | [a-z]\*+[a-z] | ([A-Za-z])\1\1\1
    """,
    re.VERBOSE,
)
_SHOUTING = re.compile(r"(?<![A-Z])[A-Z]{3,}+(?:,? [A-Z']{1,2}+\b){0,3}+,? [A-Z]{3}")
# Chosen by reading the reverted edits of English articles.
_WORDS_OF_PROSE = 7
_SHORTEST_NAME = 3
_FEW_WORDS = 3  # One fewer in a well-formed sentence.
_WORDS_OF_A_REMARK = 15
_LONGEST_WORD = 20  # Letters.
_SLIPS_IN_A_NAME = 2
_NEAR = 3  # Words.
_SHORTEST_SLIP = 6  # From this length, one wrong letter is a typo.
_BETWEEN_NAMES = (" ", " & ", " + ")


class TextSigns:
    def __init__(self, language: ArticleLanguage, kept: KeptText) -> None:
        self._language = language
        self._kept = kept
        self._keys = language.keys
        self._taunts = _LISTS["taunts"] - language.title
        # The lists are English, and another language may have their words as its own: "im" in German.
        self._foreign = frozenset() if language.code == "en" else language.stop_words
        self._chatter, self._personal = _LISTS["chatter"] - self._foreign, _LISTS["personal"] - self._foreign
        self.has_lists = language.code == "en"
        self._stems = frozenset(map(language.stem_of, kept.vocabulary))
        self.offends = cache(self._offends)
        self._is_listed_name = cache(_is_listed_name)
        self.is_strange = cache(self._is_strange)

    def _offends(self, text: str) -> bool:
        """Quotation marks are ignored here, so that a vandal cannot hide abuse in them."""
        return abusive(text.replace('"', ""), self._language.code) or has_contact(text)

    def taunts(self, text: str) -> bool:
        """A word such as "sex" may be content or vandalism, so it is judged by its neighbours."""
        keys = self._keys(text)
        if self._taunts.isdisjoint(keys):
            return False
        return any(key in self._taunts and not self._is_kept_pair(keys, at) for at, key in enumerate(keys))

    def chatters(self, text: str) -> bool:
        if not self._chatter.isdisjoint(self._keys(text)):
            return True
        return any(found[0] not in self._foreign for found in _CHATTER.finditer(text))

    def is_personal(self, text: str) -> bool:
        return not self._personal.isdisjoint(self._keys(text))

    def has_stray_word(self, text: str) -> bool:
        """The more words a text has, the more its stray one must look like a name."""
        stray, length = self._stray_words(text), len(self._language.split(text))
        if length <= _FEW_WORDS:
            return bool(stray)
        return length <= _WORDS_OF_A_REMARK and any(map(self._is_name_like, stray))

    def is_stray_name(self, text: str) -> bool:
        return len(self._language.split(text)) <= _FEW_WORDS and any(map(self._is_name_like, self._stray_words(text)))

    def _stray_words(self, text: str) -> list[str]:
        """Strange words that only one editor ever wrote, and that are not two of the article's words run together."""
        kept = self._kept
        return [
            word
            for word, key in ((word, self._language.key(word)) for word in self.strange_words(text))
            if kept.has_one_writer(key)
            and not any({key[:at], key[at:]} <= kept.vocabulary for at in range(2, min(len(key) - 1, _LONGEST_WORD)))
        ]

    def _is_name_like(self, word: str) -> bool:
        return word[0].isupper() or self._is_unknown(word)

    def has_name_pair(self, text: str) -> bool:
        """As in "Ada Zorblat", "zorblat quinby" and "Rich and Hope", of words that the article has never kept."""
        language = self._language
        found, gaps = language.split(text), language.gaps(text)
        for at, (one, other) in enumerate(pairwise(found)):
            if other in language.connectives and at + 2 < len(found):
                is_pair = self._is_new_name(one) and self._is_new_name(found[at + 2])
            else:  # Of a full name, the surname is the rare word.
                is_pair = gaps[at + 1] in _BETWEEN_NAMES and self.is_strange(other)
                is_pair = is_pair and all(self._is_new_name(word) or self._is_unknown(word) for word in (one, other))
            if is_pair:
                return True
        return False

    def has_personal_stranger(self, sentence: str) -> bool:
        """As in "what I feel for Zorblat"."""
        found = self._language.split(sentence)
        around = (found[max(at - _NEAR, 0) : at + _NEAR + 1] for at, word in enumerate(found) if self.is_strange(word))
        return any(self.is_personal(" ".join(words)) for words in around)

    def is_mostly_strange(self, sentence: str) -> bool:
        telling = [word for word in self._language.split(sentence) if self._can_be_name(word)]
        if len(telling) <= _FEW_WORDS - _is_well_formed(sentence):
            return any(map(self.is_strange, telling))
        names = [word for word in telling if self._is_unknown(word) or (word.istitle() and self.is_strange(word))]
        return 2 * len(names) >= len(telling)

    def has_strange_capitals(self, text: str) -> bool:
        return any(map(str.isupper, self.strange_words(text)))

    def is_lone_name(self, text: str) -> bool:
        found = self._language.split(text)
        return len(found) == 1 and self._is_new_name(found[0]) and self._is_unknown(found[0])

    def is_strange_tail(self, text: str, sentence: str) -> bool:
        """Whether a lone strange word was put at the end of a sentence, as a signature is."""
        found = self._language.split(text)
        return len(found) == 1 and self.is_strange(found[0]) and self._language.split(sentence)[-1] == found[0]

    def has_strange_subject(self, sentence: str) -> bool:
        found = self._language.split(sentence)
        is_subject = len(found) > 1 and (found[1] in _LISTS["after_a_subject"] or found[0].endswith("'s"))
        return is_subject and self.is_strange(found[0].removesuffix("'s"))

    def shouts(self, text: str) -> bool:
        return _SHOUTING.search(text) is not None

    def listed_names(self, text: str) -> list[str]:
        """Common names, except those that the accepted text has beside the same words."""
        found, keys = self._language.split(text), self._keys(text)
        listed = compress(count(), map(self._is_listed_name, found))
        return [found[at] for at in listed if not self._is_kept_pair(keys, at)]

    def strange_words(self, text: str) -> list[str]:
        return list(filter(self.is_strange, self._language.split(text)))

    def _can_be_name(self, word: str) -> bool:
        """Three capitals are an acronym."""
        is_long_enough = len(word) >= _SHORTEST_NAME + word.isupper() or not word.isascii()
        return is_long_enough and word[0].isalpha() and self._language.weight(word) > 0

    def _is_strange(self, word: str) -> bool:
        """Whether a word is absent from the accepted text, and is neither an ordinary word nor a typo of one."""
        language, lower = self._language, word.lower()
        if not self._can_be_name(word) or language.stem_of(word) in self._stems or language.is_ordinary(lower):
            return False
        if len(word) < _SHORTEST_SLIP or lower in language.frequencies:
            return True
        return not process.extractOne(lower, self._by_initials[lower[:2]], scorer=OSA.distance, score_cutoff=1)

    @cached_property
    def _by_initials(self) -> dict[str, list[str]]:
        """The article's words and the language's common ones, less names, by their first two letters."""
        words = defaultdict(list)
        for word in self._kept.vocabulary.union(takewhile(self._language.is_common, self._language.frequencies)):
            if word not in _LISTS["names"]:
                words[word[:2]].append(word)
        return words

    def _is_new_name(self, word: str) -> bool:
        language = self._language
        has_capital = language.capitals_mark_names and word[0].isupper()
        return has_capital and language.weight(word) > 0 and language.stem_of(word) not in self._stems

    def _is_unknown(self, word: str) -> bool:
        """Whether a word is strange, and too rare for the language's list of words."""
        return self.is_strange(word) and word.lower() not in self._language.frequencies

    def _is_kept_pair(self, keys: Sequence[str], at: int) -> bool:
        """Whether the article has kept a listed word beside the same word, or one nearly so spelt."""
        kept = self._kept_neighbours.get(keys[at], ())
        return any(
            OSA.distance(own, other) <= (_SLIPS_IN_A_NAME if len(own) >= _SHORTEST_SLIP - 1 else 0)
            for own in self._neighbours(keys, at)
            for other in kept
        )

    @cached_property
    def _kept_neighbours(self) -> dict[str, set[str]]:
        listed = self._taunts | _LISTS["names"]
        neighbours = defaultdict(set)
        for keys in self._kept.sentences_with(listed):
            for at, key in enumerate(keys):
                if key in listed:
                    neighbours[key].update(self._neighbours(keys, at))
        return neighbours

    def _neighbours(self, keys: Sequence[str], at: int) -> list[str]:
        """The telling words on either side of one, also past the "of" of a name."""
        after = [key for key in keys[at + 1 : at + 3] if key not in self._language.name_joiners]
        return list(filter(self._language.weight, [*keys[max(at - 1, 0) : at], *after[:1]]))


def is_prose(sentence: str) -> bool:
    return _is_well_formed(sentence) and sentence.count(" ") + 1 >= _WORDS_OF_PROSE


def _is_well_formed(sentence: str) -> bool:
    return not sentence[0].islower() and not sentence.isupper() and sentence.rstrip('"”)').endswith((".", "。"))


def _is_listed_name(word: str) -> bool:
    lower = word.lower()
    forms = (lower, lower.removesuffix("'s"), lower.removesuffix("s") if word.istitle() else lower)
    return not _LISTS["names"].isdisjoint(forms)
