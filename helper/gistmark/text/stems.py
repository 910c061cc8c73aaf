"""Snowball stems, so that "batteries" meets "battery"."""

import re
from collections.abc import Callable

import Stemmer

_JAPANESE_ENDING = re.compile(r"(?<=[一-鿿]{2})[ぁ-ゖ]+$")


def stemmer(language: str | None) -> Callable[[str], str]:
    """A function from a folded word to its stem. It changes nothing in a language that Snowball lacks."""
    if language == "ja":
        return lambda word: _JAPANESE_ENDING.sub("", word)
    try:
        # No cache: callers stem each distinct word once.
        stem: Callable[[str], str] = Stemmer.Stemmer(language or "", 0).stemWord
    except KeyError:
        return str
    return stem
