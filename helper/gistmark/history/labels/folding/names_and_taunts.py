"""Which words of a text may be a name, a taunt or a message.

No list knows every name or insult. So a word is suspect unless the article has kept it, or it is hardly a name.
"""

import re
import tomllib
from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from itertools import pairwise, takewhile
from pathlib import Path

from rapidfuzz import process
from rapidfuzz.distance import OSA

from gistmark.history.labels.folding.trust import is_prose, is_well_formed
from gistmark.history.text.language import ArticleLanguage
from gistmark.history.text.matching import Matcher, key
from gistmark.history.text.texts import Texts

_LISTS = tomllib.loads(Path(__file__).with_name("words.toml").read_text("utf-8"))
_NAMES, _TAUNTS = frozenset(_LISTS["names"].split()), frozenset(_LISTS["taunts"].split())

# Chosen by reading the reverted edits of English articles.
_SAMPLED_TEXTS = 40
_LEAST_STRIDE = 10
_LONGEST_GROUP = 3
_LONGEST_ACRONYM = 3
_LONG_WORD = 7
_TYPO = 6  # In a word of so many letters, one wrong letter is a slip and not another word.
_MENTIONS_OF_A_SUBJECT = 5
_CHATTER = re.compile(
    r"""
      \b(?: i(?!\ [A-Z][a-z]) | im | u | ur | ya | [Mm]y | [Yy]our? | lol | hi | hey | haha\w*
          | I(?:'m|\ am|\ love|\ like|\ feel|\ think|\ hate|\ want) | [Ll]oves | (?:black|white)\ people | gang\ bang
          | Mrs?\.?\ [A-Z]\w+                                                          # a teacher
          | (?:[A-Z]\.?){1,2}\ ?(?:&|\+|\ and\ )\ ?(?:[A-Z]\.?){1,2}(?:$|\ [Ff]orever) # a couple's initials
          | [A-Z]{3,}\ [A-Z]{3,}                                                       # shouting
          | \d{7,}                                                                     # a phone number
      )(?!\w)
    | !! | ([a-z])\1\1\1
    """,
    re.VERBOSE,
)


class NamesAndTaunts:
    def __init__(
        self, versions: list[int], accepted: Iterable[str], texts: Texts, language: ArticleLanguage, matcher: Matcher
    ):
        """`versions` are the sound texts, oldest first, and `accepted` are phrases that have stood for long."""
        self._language = language
        kept, passing = _lasting(versions, texts, matcher)
        self._kept_text = "".join([*kept, *map(matcher.phrase_key, accepted)])
        self._latest = "".join(map(matcher.line_key, texts.lines(versions[-1]))) if versions else ""
        self._lasting = passing.union(self._kept_text.split())
        self._by_initials: dict[str, list[str]] = defaultdict(list)
        for word in self._lasting:
            self._by_initials[word[:2]].append(word)
        self._lasting |= set(map(language.stem, self._lasting))
        self._taunts = _TAUNTS - language.title
        self.is_unfamiliar = cache(self._unfamiliar)
        self._is_kept = cache(lambda text: key(text) in self._kept_text)
        self._is_subject = cache(lambda name: self._latest.count(key(name)) >= _MENTIONS_OF_A_SUBJECT)
        self.taunts = cache(self._has_taunt)
        self.chatters = cache(self._chatters)
        self.listed_names = cache(self._listed_names)
        self.likely = cache(self._likely)
        self.possible = cache(self._possible)

    def _has_taunt(self, text: str) -> bool:
        """An article on love has a place for "sex", and so have its vandals. No article has a name in lower case."""
        found = self._language.split(text)
        is_listed = not self._taunts.isdisjoint(map(str.lower, found)) or not _NAMES.isdisjoint(found)
        return is_listed or self.chatters(text)

    def _chatters(self, text: str) -> bool:
        """The patterns are English, and another language may have them as words: "im" in German."""
        own = frozenset() if self._language.code == "en" else self._language.stop_words
        return any(found[0] not in own for found in _CHATTER.finditer(text))

    def _listed_names(self, text: str) -> list[str]:
        """Common names, but not of those whom the article knows by the same words."""
        found = self._language.split(text)
        return [word for at, word in enumerate(found) if _is_listed_name(word) and not self._is_known(found, at)]

    def _likely(self, text: str) -> list[str]:
        """Common names, and suspects that are one of two words with capitals."""
        names = list(self.listed_names(text))
        if self._language.capitals_mark_names and (possible := self.possible(text)):
            pairs = (pair for pair in pairwise(self._language.split(text)) if all(map(str.istitle, pair)))
            whole = (pair for pair in pairs if all(map(self._language.weight, pair)) and " ".join(pair) in text)
            names += [word for pair in whole for word in pair if word in possible]
        return names

    def _possible(self, text: str) -> list[str]:
        found = self._language.split(text)
        unfamiliar = [at for at, word in enumerate(found) if self.is_unfamiliar(word)]
        return [found[at] for at in unfamiliar if self._is_suspect(found, at, text)] + self.listed_names(text)

    def _is_known(self, found: list[str], at: int) -> bool:
        if self.is_unfamiliar(found[at]):
            return False
        pairs = (found[max(at - 1, 0) : at + 1], found[at : at + 2])
        whole_names = (" ".join(pair) for pair in pairs if len(pair) > 1 and all(map(self._language.weight, pair)))
        return self._is_subject(found[at]) or any(map(self._is_kept, whole_names))

    def _is_suspect(self, found: list[str], at: int, text: str) -> bool:
        language, word = self._language, found[at]
        lower = word.lower()
        if lower in self._taunts:
            return True
        if word.islower() or (word.istitle() and (at == 0 or not language.capitals_mark_names)):
            return not (language.is_ordinary(lower) or (is_well_formed(text) and self._is_noun(found, at)))
        # In real prose, an acronym or a well-known name that stands by itself is that of a body or a place.
        neighbours = found[max(at - 2, 0) : at] + found[at + 1 : at + 3]  # Also the other of "A and B".
        is_alone = not any(other.istitle() and self.is_unfamiliar(other) for other in neighbours)
        is_public = len(word) <= _LONGEST_ACRONYM if word.isupper() else language.is_common(lower) and is_alone
        return not (is_public and is_prose(text))

    def _is_noun(self, found: list[str], at: int) -> bool:
        """A name is short and bare: it is no plural, qualifies none and follows no determiner, as in "a foghorn"."""
        language = self._language
        is_long, is_listed = len(found[at]) >= _LONG_WORD, found[at] in language.frequencies
        if language.is_plural(found[at]) or (is_long and is_listed):
            return True
        before = found[max(at - _LONGEST_GROUP, 0) : at]
        opener = next((word for word in reversed(before) if not language.weight(word)), "")
        after = list(takewhile(language.weight, found[at + 1 : at + _LONGEST_GROUP]))
        if opener.lower() in language.determiners:
            return is_long or is_listed
        return bool(before and language.weight(before[-1])) and len(after) == 1 and language.is_plural(after[0])

    def _unfamiliar(self, word: str) -> bool:
        """Whether the article has never kept a word, nor one that it misspells."""
        if not self._language.weight(word) or word[0].isdigit() or self._language.stem_of(word) in self._lasting:
            return False
        if self._lasting.issuperset(key(word).split()):
            return False
        lower = word.lower()
        is_listed = lower in self._language.frequencies or lower in self._taunts or _is_listed_name(word)
        if is_listed or len(word) < _TYPO or word.isupper():
            return True
        return not process.extractOne(lower, self._by_initials[lower[:2]], scorer=OSA.distance, score_cutoff=1)


def _is_listed_name(word: str) -> bool:
    lower = word.lower()
    forms = (lower, lower.removesuffix("'s"), lower.removesuffix("s") if word.istitle() else lower)
    return not _NAMES.isdisjoint(forms)


def _lasting(versions: list[int], texts: Texts, matcher: Matcher) -> tuple[list[str], set[str]]:
    """The lines that stayed from one sampled text to the next, and the words that stayed while their lines changed."""

    def words(lines: Iterable[int]) -> set[str]:
        return set("".join(map(matcher.line_key, lines)).split())

    stride = max(len(versions) // _SAMPLED_TEXTS, _LEAST_STRIDE)
    sample = [set(texts.lines(version)) for version in versions[:1] + versions[::-stride][::-1]]
    lasting: set[str] = set()
    kept: set[int] = set()
    for old, new in pairwise(sample[1:] if len(versions) > stride else sample):
        kept |= old & new
        lasting |= words(old - new - kept) & words(new - old)
    return list(map(matcher.line_key, kept)), lasting
