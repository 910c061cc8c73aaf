"""Snowball stems, so that "batteries" meets "battery"."""

from collections.abc import Callable

import Stemmer


def stemmer(language: str | None) -> Callable[[str], str]:
    """A function from a folded word to its stem. It changes nothing in a language that Snowball lacks."""
    try:
        # No cache: callers stem each distinct word once.
        stem: Callable[[str], str] = Stemmer.Stemmer(language or "", 0).stemWord
    except KeyError:
        return str
    return stem
