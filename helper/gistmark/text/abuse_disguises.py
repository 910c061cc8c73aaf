"""The ways in which people spell a word to get it past a filter."""

import re
from collections import defaultdict

_LOOK_ALIKES = str.maketrans("013457@$!аеорсухі", "oieastasiaeopcyxi")
_LATIN = re.compile("[a-z]")
_MASK = re.compile("[*#]")
_RUN = re.compile(r"(.)\1+")
_STRETCH = re.compile(r"(.)\1\1|.{3}(.)\2$")
_SPELLED_OUT = re.compile(r"([ ._-])(?<=\b[^\W\d_].)[^\W\d_](?:\1[^\W\d_]){2,}\b")
_MODEL_NUMBER = re.compile(r"[a-z]?\d+[a-z]?")
_SHORTEST_MASKED = 4  # "a*b" is arithmetic.


def join_spelled_out(text: str) -> str:
    """Turn "w o r d" and "w.o.r.d" into "word"."""
    return _SPELLED_OUT.sub(lambda letters: letters[0].replace(letters[1], ""), text)


class Disguises:
    def __init__(self, words: list[str]) -> None:
        """A mask that fits several of `words` is read as the first."""
        self._by_initial: dict[str, list[str]] = defaultdict(list)
        self._by_outline: dict[str, list[str]] = defaultdict(list)
        for word in words:
            self._by_initial[word[0]].append(word)
            self._by_outline[_outline(word)].append(word)

    def see_through(self, word: str) -> str:
        """The word behind masks ("w**d"), look-alikes ("w0rd") or stretching ("wooord"), or else `word`."""
        if _LATIN.search(word) and not (word.isascii() and word.isalpha()):
            if _MODEL_NUMBER.fullmatch(word):
                return word
            word = word.translate(_LOOK_ALIKES)
        if _MASK.search(word):
            return self._unmasked(word)
        return self._unstretched(word) if _STRETCH.search(word) else word

    def _unmasked(self, word: str) -> str:
        bare = word.rstrip("*")
        is_emphasis = not _MASK.search(bare) and len(word) - len(bare) <= 2 and len(bare) > 2
        if is_emphasis or len(word) < _SHORTEST_MASKED:
            return bare
        return next((known for known in self._by_initial.get(word[0], ()) if _fits(word, known)), word)

    def _unstretched(self, word: str) -> str:
        # Stretching only adds letters, so a word with one "g" never becomes a word with two.
        candidates = self._by_outline.get(_outline(word), ())
        return next((known for known in candidates if re.fullmatch("+".join(known) + "+", word)), word)


def _outline(word: str) -> str:
    return _RUN.sub(r"\1", word)


def _fits(masked: str, known: str) -> bool:
    """Whether `known`, perhaps with an English ending, is what the mask hides."""
    return masked[len(known) :] in ("", "s", "ed", "in", "ing") and (
        len(masked) >= len(known)
        and all(shown in (letter, "*", "#") for shown, letter in zip(masked, known, strict=False))
    )
