"""Words, in any script."""

import re

import regex

Span = tuple[int, int]

# Apostrophes, joiners and the separators of a number stay inside a word: don't, 122,227.
_WORD = regex.compile(r"[\p{L}\p{N}][\p{L}\p{M}\p{N}]*(?:(?:['’\u200c]|(?<=\d)[.,](?=\d))[\p{L}\p{M}\p{N}]+)*")
# The same for ASCII, on which the standard engine is twice as fast.
_ASCII_WORD = re.compile(r"[a-zA-Z0-9]+(?:(?:'|(?<=[0-9])[.,](?=[0-9]))[a-zA-Z0-9]+)*")
# Thai, Lao, Burmese, Khmer, kana and Han put no spaces between words, so ICU's dictionaries find them.
_UNSPACED = re.compile(
    "[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u30ff\u3400-\u9fff\uf900-\ufaff\uff66-\uff9f\U00020000-\U0003ffff]"
)


def fold(text: str) -> str:
    """The form in which words are compared, and in which stop words and frequencies are listed."""
    return text.casefold().replace("’", "'")


def is_unspaced(text: str) -> bool:
    """Whether the text holds a script that is written without spaces."""
    return _UNSPACED.search(text) is not None


def split(text: str) -> list[str]:
    """The words and numbers of a text, as written. Punctuation and emoji are left out."""
    if text.isascii():
        return _ASCII_WORD.findall(text)
    runs: list[str] = _WORD.findall(text)
    if not is_unspaced(text):
        return runs
    return [word for run in runs for word in _break_run(run)]


def spans(text: str) -> list[Span]:
    """Where each word of `split` starts and ends."""
    found = []
    end = 0
    for word in split(text):
        start = text.index(word, end)
        end = start + len(word)
        found.append((start, end))
    return found


def _break_run(run: str) -> list[str]:
    if not is_unspaced(run):
        return [run]
    from icu4py.breakers import WordBreaker  # Late, as most texts need none of ICU.

    return [piece for piece in WordBreaker(run, "und") if piece[0].isalnum()]
