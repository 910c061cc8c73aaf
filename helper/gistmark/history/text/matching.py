"""Whether a text holds a phrase, whatever its case and punctuation."""

import re
from functools import cache, lru_cache
from itertools import pairwise

import regex

from gistmark.history.text.texts import Texts

_ASCII_GAPS = bytes(code if chr(code).isalnum() else ord(" ") for code in range(128)) + bytes(range(128, 256))
_WIDE = re.compile(r"[^\x00-\x7f]+")
_GAP = regex.compile(r"[^\p{L}\p{M}\p{N}]+")
# Where words have no spaces between them, a phrase may start or end at any character.
_UNSPACED = regex.compile(r"([\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}])")
_FEW = 4
_UNMISTAKABLE = 12  # A phrase of so many characters is not found by chance inside longer words.


def key(text: str) -> str:
    """A text's words, each between spaces, so that `key(phrase) in key(text)` matches whole words only."""
    folded = text.casefold()
    if not folded.isascii():
        folded = _WIDE.sub(lambda wide: " ".join(_UNSPACED.split(_GAP.sub(" ", wide[0]))), folded)
    return f" {b' '.join(folded.encode().translate(_ASCII_GAPS).split()).decode()} "


class Matcher:
    def __init__(self, texts: Texts) -> None:
        self._texts = texts
        self.line_key = cache(lambda line: key(texts.passage(line).text))
        self.phrase_key = cache(key)
        # Many phrases in a row are looked for in the same lines.
        self._joined_keys = lru_cache(maxsize=1)(lambda lines: "\n".join(map(self.line_key, lines)))
        # Bytes are joined and searched several times faster than text. A null ends each line.
        encoded = cache(lambda line: texts.passage(line).text.encode() + b"\0")
        self._whole_text = lru_cache(maxsize=1)(lambda version: b"".join(map(encoded, texts.lines(version))))

    def holder(self, phrase: str, lines: tuple[int, ...]) -> int | None:
        """The one of a few lines that holds a phrase."""
        if len(phrase) >= _UNMISTAKABLE:
            for line in lines[:_FEW]:
                if phrase in self._texts.passage(line).text:
                    return line
        keys = self._joined_keys(lines)
        at = keys.find(self.phrase_key(phrase))
        return None if at < 0 else lines[keys.count("\n", 0, at)]

    def holder_anywhere(self, phrase: str, version: int) -> int | None:
        """The line of a whole text that holds a phrase just as it was written."""
        text, wanted = self._whole_text(version), phrase.encode()
        at = text.find(wanted)
        while at >= 0:
            line = self._texts.lines(version)[text.count(0, 0, at)]
            if self.phrase_key(phrase) in self.line_key(line):
                return line
            at = text.find(wanted, text.index(0, at))
        return None


class PhraseIndex:
    """One text, made ready for thousands of phrases to be looked up in it."""

    def __init__(self, texts: Texts, matcher: Matcher, version: int) -> None:
        self._phrase_key = matcher.phrase_key
        lines = texts.lines(version)
        self._text = "\n".join(map(matcher.line_key, lines))
        found = self._text.split()
        self.words = set(found)
        self._pairs = set(pairwise(found))
        self._field_words = {
            word for line in lines for field in texts.passage(line).fields for word in key(field.value).split()
        }

    def holds(self, phrase: str, in_field: bool) -> bool:
        """A field's lone word, such as a number, is looked for in fields only: prose may have it by chance."""
        wanted = self._phrase_key(phrase)
        found = wanted.split()
        if len(found) == 1:
            return found[0] in (self._field_words if in_field else self.words)
        return self._pairs.issuperset(pairwise(found)) and wanted in self._text
