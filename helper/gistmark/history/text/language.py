"""Facts about words in an article's language: stop words, word classes and how informative each is."""

import math
import re
import tomllib
import unicodedata
from collections import Counter
from collections.abc import Iterable
from functools import cache, cached_property
from itertools import takewhile
from operator import mul
from pathlib import Path
from sys import intern

from gistmark.history.article import Article
from gistmark.history.text.weights import WEIGHTS
from gistmark.text import words
from gistmark.text.frequency import RAREST, frequencies
from gistmark.text.language import detect
from gistmark.text.stems import stemmer
from gistmark.text.stop_words import has_stop_words, stop_words

Words = tuple[str, ...]
"""Tuples of strings, unlike lists, cost the garbage collector nothing to keep."""

_GRAMMAR: dict[str, dict[str, str]] = tomllib.loads(Path(__file__).with_name("grammar.toml").read_text("utf-8"))

# Shares of running text, chosen by reading the English list around each.
_FILLER = 0.015
_COMMONEST = 3e-3
_EVERYDAY = 4e-4
_COMMON = 1e-5
_TERM = 3e-6
# How common a verb's forms in -ed and -ing are, at least, beside its present tense. Chosen by reading the same list.
_PAST_OF_A_VERB = 0.33
_GERUND_OF_A_VERB = 0.06

_FAMILY = 3  # A name has two forms at most: Adam, Adams.
_SHORT_NAME = 4  # Letters, as in "Hans".
_MINUS = re.compile(r"(?<![\w)%])(?<![\d)%] )[-−](?=\d)")
_ACCENT = re.compile("[\u0300-\u036f]")
_SIGN = re.compile("[$€£¥₴₹<>≤≥±%‰]")
_SIGN_AFTER = re.compile("[€%‰]")
_APOSTROPHE = re.compile("['’]")
_GROUPING = re.compile(r"(?<=\d)[,.](?=\d{3}(?!\d))|(?<=\d)(?:st|nd|rd|th)$|'")


class ArticleLanguage:
    """Weights come from the language at large, so a row's label does not depend on how much else has been read."""

    def __init__(self, article: Article, sample: list[str]) -> None:
        declared = (article.language or "").partition("-")[0]
        self.code = declared if has_stop_words(declared) else detect(sample)
        self.stop_words = stop_words(self.code) | grammar(self.code, "function")
        self.determiners = grammar(self.code, "determiners")
        self._complements = self.determiners | grammar(self.code, "particles")
        self._verbs = grammar(self.code, "verbs")
        self._relatives = grammar(self.code, "relatives")
        self._after_a_noun = grammar(self.code, "after_a_noun")
        self._numerals = grammar(self.code, "numerals")
        self._look_like_stop_words = grammar("all", "look_like_stop_words")
        self.subordinators = grammar(self.code, "subordinators")
        self.name_joiners = grammar("all", "name_joiners")
        self.connectives = self.name_joiners | grammar("all", "conjunctions")
        self.appendices = frozenset(_GRAMMAR["all"]["appendices"].strip().splitlines())
        """Headings that every article has, in lower case."""
        self.frequencies = frequencies(self.code)
        commonest = takewhile(lambda word: self.frequencies[word] > _FILLER, self.frequencies)
        self.fillers = {*commonest, "an"} if self.code == "en" else set(commonest)
        """Words whose coming or going changes no meaning. In English: the, to, and, of, a, an, in."""
        self.capitals_mark_names = self.code not in grammar("all", "capital_nouns")
        self.title = {words.fold(word) for word in words.split(article.title)}
        self.stem = stemmer(self.code)
        self.stem_of = cache(lambda word: self.stem(words.fold(word)))
        self._title_stems = {None, *map(self.stem, self.title)}  # None is any stop word's telling stem.
        self.weight = cache(self._weight)
        self.telling_stem = cache(lambda word: self.stem_of(word) if self.weight(word) else None)
        """None for a stop word."""
        self.split = cache(self._split_elisions if self.code in grammar("all", "eliding") else _split)
        self.key = cache(_key)
        self.keys = cache(self._keys)
        self.is_title = cache(self._is_title)
        self.is_plural = cache(self._is_plural)
        self.plain_form = cache(_plain_form)
        self.signed = cache(self._signed)
        self.gaps = cache(self._gaps)
        self.looks_like_verb = cache(self._looks_like_verb)

    def is_verb(self, word: str, following: str) -> bool:
        """Whether a word acts as a verb or adverb, going by the next of its clause, which is empty at the end."""
        if not self.looks_like_verb(word):
            return False
        if word.endswith(("ed", "ly")) or word in self._verbs:
            return True
        return bool(following) and following not in self._after_a_noun

    def takes_more(self, previous: str, word: str, following: str) -> bool:
        """Whether a word needs the next, as in "holds a", "haul out" and "keepers wind clocks"."""
        if following in self._complements or self.is_verb(word, following):
            return True
        if previous in self._relatives and word.endswith("s"):
            return True
        follows_subject = self.code == "en" and self.is_plural(previous) and not word.endswith("s")
        return follows_subject and bool(following) and word.islower()

    def _is_plural(self, word: str) -> bool:
        """Known where plurals end in s. A short word may be a name."""
        is_marked = len(word) > _SHORT_NAME and word.endswith("s") and not word.endswith(("ss", "us", "is", "'s", "’s"))
        return is_marked and self.weight(word) > 0 and self.stem_of(word) != word.lower()

    def _is_title(self, text: str) -> bool:
        """Whether a text says no more than the article's title."""
        return self._title_stems.issuperset(map(self.telling_stem, self.split(text)))

    def has_number_or_name(self, found: Iterable[str]) -> bool:
        """In a script without capitals, any word may be a name."""
        return any(not word[0].islower() and self.weight(word) for word in found)

    def stands_alone(self, word: str, opens_sentence: bool, is_repeated: bool = False) -> bool:
        """Whether a word is meaningful by itself, as a name, a rare term or a repeated subject is."""
        if word[0].isdigit() or self.looks_like_verb(word):
            return False
        is_name = not word[0].islower() and not opens_sentence
        is_subject = is_repeated and self.names_a_subject(word.lower())
        return is_name or is_subject or self.frequencies.get(words.fold(word), RAREST) < _TERM

    def names_a_subject(self, term: str) -> bool:
        """Whether a word or name could be a topic, as "first", "used" and "de" could not."""
        if not term[0].islower():
            return True
        return (
            len(term) > 2
            and term.partition(" ")[0] not in self._numerals
            and self.frequencies.get(term, RAREST) < _EVERYDAY
            and not self.looks_like_verb(term)
        )

    def is_ordinary(self, word: str) -> bool:
        """Whether a word in lower case is hardly a name: it is common, inflected, or one of a family of forms."""
        stem = self.stem_of(word)
        if word in self._verbs or self.is_common(word):
            return True
        if word.endswith("y") and word not in self.frequencies:  # A nickname can look like an adverb.
            return False
        is_inflected = len(word) - len(stem) > 1 and stem in self._families
        return is_inflected or self._families[stem] >= _FAMILY

    def is_common(self, word: str) -> bool:
        return self.frequencies.get(word, 0) > _COMMON

    @cached_property
    def _families(self) -> Counter[str]:
        return Counter(map(self.stem, filter(str.isalpha, self.frequencies)))

    def _looks_like_verb(self, word: str) -> bool:
        """Or like an adverb. A phrase reads badly if it ends on one. Known for English only."""
        if self.code != "en" or not word.islower():
            return False
        if word in self._verbs or (word.endswith(("ed", "ly", "ing", "ifies", "izes")) and len(word) > 5):
            return not word.endswith("eed")
        plain = word if word.endswith("ss") else word.removesuffix("s")
        frequency, shortened, doubled = self.frequencies.get, plain.removesuffix("e"), plain + plain[-1:]
        present = frequency(plain, RAREST) + frequency(plain + "s", 0)
        return (
            max(frequency(shortened + "ed", 0), frequency(doubled + "ed", 0)) > _PAST_OF_A_VERB * present
            and max(frequency(shortened + "ing", 0), frequency(doubled + "ing", 0)) > _GERUND_OF_A_VERB * present
        )

    def _split_elisions(self, text: str) -> Words:
        """An elided stop word is a word of its own: l'eau."""
        found: list[str] = []
        for word in _split(text):
            parts = _APOSTROPHE.split(word, maxsplit=1)
            found += parts if words.fold(parts[0]) in self.stop_words else [word]
        return tuple(found)

    def _keys(self, text: str) -> Words:
        """The words of `split`, in the form in which they are compared."""
        return tuple(map(self.key, self.split(text)))

    def signed_keys(self, sentence: str) -> Words:
        """The words of `signed`, in the form in which they are compared."""
        found = self.signed(sentence)
        return self.keys(sentence) if found is self.split(sentence) else tuple(map(self.key, found))

    def _signed(self, sentence: str) -> Words:
        """The words of `split`, where a number has its signs: $5, 5%, <5."""
        found = self.split(sentence)
        if not _SIGN.search(sentence):
            return found
        gaps = self.gaps(sentence)
        return tuple(
            "".join([*_SIGN.findall(before[-2:]), word, *_SIGN_AFTER.findall(after[:2])])
            if word[-1].isdigit()
            else word
            for word, before, after in zip(found, gaps, gaps[1:], strict=False)
        )

    def _gaps(self, sentence: str) -> Words:
        """What stands before each word, and after the last."""
        gaps, rest = [], sentence
        for word in self.split(sentence):
            gap, _, rest = rest.partition(word)
            gaps.append(gap)
        return (*gaps, rest)

    def traits(self, word: str) -> dict[str, float]:
        """What the keyword factors weigh of a word itself. Its rarity is from -1 to 0, and the rest are 0 or 1."""
        folded = words.fold(word)
        frequency = min(self.frequencies.get(folded, RAREST), _COMMONEST)
        return {
            "rarity": math.log(_COMMONEST / frequency) / math.log(_COMMONEST / RAREST) - 1,
            "number": word[0].isdigit(),
            "short": len(word) < (2 if words.is_unspaced(word) else 4),
            "single_letter": len(word) == 1,
            "verb": self.looks_like_verb(word),
            "capital": word[0].isupper(),
        }

    def _weight(self, word: str) -> float:
        """0 for a stop word, and about 1 for a word too rare to be listed."""
        if words.fold(word) in self.stop_words and word not in self._look_like_stop_words:
            return 0.0
        traits = self.traits(word)
        return math.exp(sum(map(mul, map(WEIGHTS.__getitem__, traits), traits.values())))


def grammar(code: str | None, name: str) -> frozenset[str]:
    """A list of grammar.toml."""
    return frozenset(_GRAMMAR.get(code or "", {}).get(name, "").split())


def _key(word: str) -> str:
    """A word without its case, and with one kind of apostrophe and of minus sign."""
    return intern(words.fold(word).replace("−", "-"))


def _plain_form(word: str) -> str:
    """A word without its case, accents, apostrophes and thousands separators."""
    folded = words.fold(word)
    if folded.isascii():
        return folded if folded.isalpha() else _GROUPING.sub("", folded)
    decomposed = unicodedata.normalize("NFD" if word[0].isdigit() else "NFKD", folded)  # km² is km2, but 10² not 102.
    return _GROUPING.sub("", _ACCENT.sub("", decomposed)).replace("−", "-")


def _split(text: str) -> Words:
    """A text's words, where a negative number keeps its sign."""
    if not ("−" in text or " -" in text or text.startswith("-")):
        return tuple(map(intern, words.split(text)))  # Each spelling is then stored once.
    signs = {sign.end() for sign in _MINUS.finditer(text)}
    return tuple([text[start - (start in signs) : end] for start, end in words.spans(text)])
