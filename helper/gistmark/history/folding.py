"""Which labels stay folded until clicked, so that no label republishes vandalism.

No list knows every name or insult. So text that the editors threw out is shown only if each of its words is one that
the article has kept, or an ordinary word of the language.
"""

import re
import tomllib
from collections.abc import Iterable
from datetime import datetime, timedelta
from functools import cache
from importlib.resources import files
from itertools import pairwise

from gistmark.history.lexicon import Lexicon
from gistmark.history.matching import Matcher, key
from gistmark.history.summary import Label, Row
from gistmark.history.texts import Texts
from gistmark.text.abuse import abusive, has_contact

_SHORT_LIFE = timedelta(days=3).total_seconds()
_ACCEPTED_AFTER = timedelta(days=30)
_SAMPLED_TEXTS = 40
_LEAST_STRIDE = 10
_CHATTER = re.compile(
    r"\b(?:i|im|my|u|ur|you|your|lol|hi|hey|haha\w*|[Yy]ou|My|I(?:'m| am| love| like))\b|!!|([a-z])\1\1\1"
)


class Folder:
    def __init__(self, rows: list[Row], texts: Texts, lexicon: Lexicon, matcher: Matcher) -> None:
        self._lexicon = lexicon
        self._reverted = {row.id for row in rows if row.reverted}
        self._reverting = {row.reverted_by for row in rows}
        self._recent = (datetime.fromisoformat(rows[-1].time) - _ACCEPTED_AFTER).isoformat()
        sound = [at for at, row in enumerate(rows) if texts.known[at] and not row.reverted and row.kind != "blanking"]
        self._lasting = _lasting_words([texts.versions[at] for at in sound], texts, matcher)
        self._lasting |= set(map(lexicon.stem, self._lasting))
        self._taunt_words = _listed("taunts") - lexicon.title
        self._is_unfamiliar = cache(self._unfamiliar)
        self._is_strange = cache(self._strange)
        self._offends = cache(lambda text: abusive(text, lexicon.language) or has_contact(text))

    def fold(self, labels: Iterable[Label], row: Row) -> None:
        """Fold those of a row's labels that need it."""
        for label in labels:
            label.folded = self._folds_text(label, row) or self._folds_replaced(label, row)

    def _folds_text(self, label: Label, row: Row) -> bool:
        stands = label.fate == "surviving"
        if label.change == "added":
            rejected = row.reverted or (row.reverted is None and not stands)
        else:
            rejected = row.id in self._reverting or label.added_by in self._reverted
        if stands and not rejected and row.time < self._recent and label.change == "added":
            # An article may be about a slur. The sentence around the words, though, may since have been mended.
            return self._offends(label.context or "") and not self._offends(label.text)
        sentence = label.context if label.context and label.text in label.context else label.text
        if self._offends(sentence):
            return True
        if rejected or (label.lived is not None and label.lived < _SHORT_LIFE and not stands):
            return self._is_strange(sentence) or self._taunts(label.text)
        return not stands and _CHATTER.search(label.text) is not None

    def _folds_replaced(self, label: Label, row: Row) -> bool:
        if label.replaces is None:
            return False
        if self._offends(label.replaces):
            return True
        return row.id in self._reverting and (self._is_strange(label.replaces) or self._taunts(label.replaces))

    def _taunts(self, text: str) -> bool:
        """An article on love has a place for "sex", and so have its vandals."""
        return not self._taunt_words.isdisjoint(self._lexicon.split(text.lower()))

    def _strange(self, text: str) -> bool:
        """Whether a text may hold a name, a taunt or a message, to judge by the words that the article never kept."""
        if _CHATTER.search(text):
            return True
        found = self._lexicon.split(text)
        is_sentence = text[0].isupper() and text.endswith(".")
        return any(
            self._is_suspect(word, opens=word == found[0], in_sentence=is_sentence)
            for word in filter(self._is_unfamiliar, found)
        )

    def _is_suspect(self, word: str, opens: bool, in_sentence: bool) -> bool:
        """`opens`: the word opens its text, so a capital says nothing. `in_sentence`: the text is well formed."""
        lexicon = self._lexicon
        lower = word.lower()
        if lower.removesuffix("'s") in _listed("names") or lower in _listed("taunts"):
            return True
        if not word.islower() and not (word.istitle() and (opens or not lexicon.capitals_mark_names)):
            return True
        if lexicon.is_ordinary(lower):
            return False
        return not (in_sentence and (lexicon.is_listed(word) if word.islower() else lexicon.stem_of(word) != lower))

    def _unfamiliar(self, word: str) -> bool:
        if not self._lexicon.weight(word) or word[0].isdigit() or self._lexicon.stem_of(word) in self._lasting:
            return False
        return not self._lasting.issuperset(key(word).split())


@cache
def _listed(name: str) -> frozenset[str]:
    lists = tomllib.loads(files("gistmark.history").joinpath("folding_words.toml").read_text("utf-8"))
    return frozenset(lists[name].split())


def _lasting_words(versions: list[int], texts: Texts, matcher: Matcher) -> set[str]:
    """The words that stayed from one sampled text to the next."""

    def words(pieces: Iterable[int]) -> set[str]:
        return set("".join(map(matcher.piece_key, pieces)).split())

    stride = max(len(versions) // _SAMPLED_TEXTS, _LEAST_STRIDE)
    sample = [set(texts.pieces(version)) for version in versions[:1] + versions[::-stride][::-1]]
    lasting: set[str] = set()
    kept: set[int] = set()
    for old, new in pairwise(sample[1:] if len(versions) > stride else sample):
        kept |= old & new
        lasting |= words(old - new - kept) & words(new - old)
    return lasting | words(kept)
