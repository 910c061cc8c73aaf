"""The word lists of abuse_words.toml, and reading a text as a string of the roles that its words play."""

import re
import tomllib
import unicodedata
from collections import defaultdict
from functools import cache, lru_cache
from importlib.resources import files
from itertools import chain, pairwise

from gistmark.text.abuse_disguises import Disguises, join_spelled_out

# One letter a role, so that the rules in abuse.py are regular expressions. Capitals can offend.
ROLES = {
    "links": "l",
    "reporting": "r",
    "speakers": "w",
    "persons": "p",
    "groups": "g",
    "violence": "V",
    "contempt": "C",
    "sweeping": "G",
    "obscene": "O",
    "insults": "I",
    "slurs": "S",
}
OTHER, CLAUSE_END, QUOTE = "-", ".", '"'

_UNSPACED = "\u0e00-\u0e7f\u1100-\u11ff\u3040-\u30ff\u3130-\u318f\u3400-\u9fff\uac00-\ud7af"
_KATAKANA = "[ァ-ヺー]"
_HAS_UNSPACED = re.compile(f"[{_UNSPACED}]")
_LETTER = rf"(?:[^\W_{_UNSPACED}]|[\u0900-\u0963])"  # Python does not count Devanagari's vowel signs as letters.
_WORD = rf"[$@]?{_LETTER}+(?:[*@$#!]+{_LETTER}+)*[*$]*"
_MARKS = dict.fromkeys(".,;:!?()。、…", CLAUSE_END) | dict.fromkeys('"“”„«»「」', QUOTE)
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u2060\ufeff]")
_LONGEST_WORD = 40
"""Well past the longest entry. Longer runs are neither unmasked nor cached, which bounds time and memory."""


class AbuseWords:
    """The lists as they apply to a text in one language."""

    def __init__(self, language: str) -> None:
        self._roles = _entries(language)
        self._stems = tuple(entry[:-1] for entry in self._roles if entry.endswith("*"))
        self._phrases: dict[str, list[list[str]]] = defaultdict(list)
        for entry in sorted(self._roles, key=len, reverse=True):
            if " " in entry:
                self._phrases[entry.split()[0]].append(entry.split())
        # A word of a phrase has to keep its spelling, so it takes its stem's role under its own name.
        in_phrases = {word for phrases in self._phrases.values() for phrase in phrases for word in phrase}
        self._roles |= {word: self._roles[stem] for word in in_phrases if (stem := self._entry(word)) != word}
        alarming = [entry for entry, role in self._roles.items() if role.isupper()]
        # Swearing is what people mask most, so "f***" is read as that before it is read as "fool".
        alarming.sort(key=lambda entry: self._roles[entry] != "O")
        self._disguises = Disguises([entry.rstrip("*") for entry in alarming if " " not in entry])
        # A text that has none of these, which is nearly every text, needs no closer look.
        self._alarms = {entry for entry in alarming if " " not in entry}
        self._alarm_pairs = {tuple(entry.split()[-2:]) for entry in alarming if " " in entry}
        unspaced = sorted(filter(_HAS_UNSPACED.search, self._roles), key=len, reverse=True)
        self._unspaced = re.compile("|".join(map(_outside_katakana, unspaced)))
        self._token = re.compile(rf"{_WORD}|[{''.join(_MARKS)}]|[{_UNSPACED}]+")
        self._known_words = lru_cache(maxsize=16_384)(self._words)  # About 4 MB, and nearly all words in use.

    def roles(self, text: str) -> str:
        """One letter for each word or listed phrase; empty where nothing in the text could offend."""
        chunks = join_spelled_out(text).split()
        read = self._known_words if max(map(len, chunks), default=0) <= _LONGEST_WORD else self._words
        words = list(chain.from_iterable(map(read, chunks)))
        if self._alarms.isdisjoint(words) and self._alarm_pairs.isdisjoint(pairwise(words)):
            return ""
        roles, at = [], 0
        while at < len(words):
            phrases = self._phrases.get(words[at], ())
            found = next((phrase for phrase in phrases if words[at : at + len(phrase)] == phrase), [words[at]])
            entry = " ".join(found)
            role = self._roles.get(entry) or _MARKS.get(entry, OTHER)
            # A phrase that is abuse only when said of somebody may still swear.
            if role == "C" and any(self._roles.get(word) == "O" for word in found):
                role = "O" + role
            roles.append(role)
            at += len(found)
        return "".join(roles)

    def _words(self, chunk: str) -> tuple[str, ...]:
        """The words and punctuation between two spaces, each spelled as the lists spell it."""
        if "://" in chunk:
            return (OTHER,)
        words: list[str] = []
        for token in self._token.findall(_normal(chunk)):
            if _HAS_UNSPACED.match(token):
                words += self._unspaced.findall(token) or [OTHER]
            else:
                words.append(self._listed(token))
        return tuple(words)

    def _listed(self, word: str) -> str:
        if word in self._roles or len(word) > _LONGEST_WORD:
            return word
        return self._entry(self._disguises.see_through(word))

    def _entry(self, word: str) -> str:
        if word not in self._roles and word.startswith(self._stems):
            return max(filter(word.startswith, self._stems), key=len) + "*"
        return word


def abuse_words(language: str | None) -> AbuseWords:
    code = (language or "").partition("-")[0]
    return _for_language(code if code in _tables() else "en")


_for_language = cache(AbuseWords)


@cache
def _tables() -> dict[str, dict[str, str]]:
    return tomllib.loads((files("gistmark.text") / "abuse_words.toml").read_text("utf-8"))


def _entries(language: str) -> dict[str, str]:
    """The role of every entry, mildest first."""
    tables = _tables()
    roles = {
        entry: role for name, role in ROLES.items() for table in tables.values() for entry in _split(table.get(name))
    }
    for code, table in tables.items():
        for entry in _split(table.get("harmless")):
            # A harmless phrase is exempt in every language, and a harmless single word only in its own.
            if code == language or entry not in roles:
                roles[entry] = OTHER
        if code != language:
            roles |= dict.fromkeys(_split(table.get("local")), OTHER)
    return roles


def _outside_katakana(entry: str) -> str:
    """Loanwords are spelled in katakana, and many hold a short insult by chance."""
    before = f"(?<!{_KATAKANA}{entry})" if re.match(_KATAKANA, entry) else ""
    after = f"(?!{_KATAKANA})" if re.match(_KATAKANA, entry[-1]) else ""
    return entry + before + after


def _split(entries: str | None) -> list[str]:
    return [" ".join(entry.split()) for entry in _normal(entries).split(",")] if entries else []


def _normal(text: str) -> str:
    return text.lower() if text.isascii() else _INVISIBLE.sub("", unicodedata.normalize("NFKC", text)).lower()
