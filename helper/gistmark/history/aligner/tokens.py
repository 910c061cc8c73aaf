"""Words in a form that is the same whether MediaWiki rendered them or we derived them from wikitext."""

import unicodedata
from typing import NamedTuple

import regex

_UNSPACED = r"\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}"
# Digits and letters are split, since a template or a tag may stand between them on one side only. A hyphen is a minus
# sign where no word or number comes just before it. Scripts without spaces go by character.
_TOKEN = regex.compile(
    rf"(?:(?<![\w)%])(?<![\d)%] )[-−])?\p{{N}}+(?:[.,]\p{{N}}+)*|[{_UNSPACED}]\p{{M}}*"
    rf"|[[\p{{L}}\p{{M}}\u00ad]--[{_UNSPACED}]]+|[\p{{Sc}}+%#°±]",
    regex.V1,
)
_THOUSANDS = regex.compile(r",(?=\d{3}(?!\d))")


class Token(NamedTuple):
    start: int
    end: int
    key: str
    """Without case, thousands separators and the difference between 10⁶ and 106, which copying loses."""

    @property
    def is_symbol(self) -> bool:
        return len(self.key) == 1 and not self.key.isalnum()


def tokenize(text: str) -> list[Token]:
    """Words, numbers and the symbols that change their meaning, such as $ and %."""
    return [Token(*found.span(), _key(found[0])) for found in _TOKEN.finditer(text)]


def _key(word: str) -> str:
    if not word.isascii():
        word = unicodedata.normalize("NFKC", word).replace("−", "-").replace("\u00ad", "")
    return _THOUSANDS.sub("", word) if "," in word else word.casefold()
