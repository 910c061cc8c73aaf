"""Which labels stay folded until clicked, so that no label republishes vandalism.

No list knows every name or insult. So text that the editors threw out is shown only if each of its words is one that
the article has kept, or one that is hardly a name.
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

_SHORT_LIFE = timedelta(days=3)
_ACCEPTED_AFTER = timedelta(days=30)
_SAMPLED_TEXTS = 40
_LEAST_STRIDE = 10
_CHATTER = re.compile(
    r"\b(?:i|im|u|ur|[Mm]y|[Yy]our?|lol|hi|hey|haha\w*|I(?:'m| am| love| like| feel| think| hate| want))\b"
    r"|!!|([a-z])\1\1\1"
)


class Folder:
    """Takes rows oldest first, as a name that one label hides must stay hidden in those that follow."""

    def __init__(self, rows: list[Row], texts: Texts, lexicon: Lexicon, matcher: Matcher) -> None:
        self._lexicon = lexicon
        self._reverted = {row.id for row in rows if row.reverted}
        self._reverting = {row.reverted_by for row in rows}
        self._recent = (datetime.fromisoformat(rows[-1].time) - _ACCEPTED_AFTER).isoformat()
        sound = [at for at, row in enumerate(rows) if texts.known[at] and not row.reverted and row.kind != "blanking"]
        self._lasting = _lasting_words([texts.versions[at] for at in sound], texts, matcher)
        self._lasting |= set(map(lexicon.stem, self._lasting))
        self._taunts = _listed("taunts") - lexicon.title
        self._hidden: set[str] = set()
        self._is_unfamiliar = cache(self._unfamiliar)
        self._suspects = cache(self._suspects_in)
        self._offends = cache(lambda text: abusive(text.replace('"', ""), lexicon.language) or has_contact(text))

    def fold(self, labels: Iterable[Label], row: Row) -> None:
        """Fold those of a row's labels that need it."""
        for label in labels:
            label.folded = self._folds_text(label, row) or self._folds_replaced(label.replaces, row)

    def doubts(self, text: str) -> bool:
        """Whether a few words, seen without their sentence, may be what a folded label hides."""
        return self._offends(text) or self._is_doubtful(text, careful=False)

    def _folds_text(self, label: Label, row: Row) -> bool:
        stands = label.fate == "surviving"
        sentence = label.context if label.context and label.text in label.context else label.text
        if label.change == "added":
            rejected = row.reverted or (row.reverted is None and not stands)
        else:
            rejected = row.id in self._reverting or label.added_by in self._reverted
        if stands and not rejected and row.time < self._recent:
            # An article may be about a slur, but the sentence around its words may have been mended since.
            if self._offends(sentence) and not self._offends(label.text):
                return True
        elif self._offends(sentence) or self._offends(label.text):  # A sentence may excuse a slur that it reports.
            return True
        life = timedelta.max if stands or label.lived is None else timedelta(seconds=label.lived)
        if (rejected or life < _SHORT_LIFE) and self._hides(label, sentence):
            return True
        if (rejected or life < _ACCEPTED_AFTER) and any(map(_is_name, self._suspects(sentence, False))):
            return True
        if stands and self._repeats_hidden(label.text):  # The editors have since taken the word in.
            return False
        return self._repeats_hidden(sentence) or (not stands and _CHATTER.search(label.text) is not None)

    def _hides(self, label: Label, sentence: str) -> bool:
        """Judge a label that the editors threw out by the words that its edit wrote, and remember the suspects."""
        is_slipped_in = bool(label.focus or label.replaces)
        written = label.text if is_slipped_in else sentence
        # A writer who takes care over a whole sentence gives a name its capital.
        careful = not is_slipped_in and sentence[0].isupper() and sentence.endswith(".")
        self._hidden.update(self._suspects(written, careful))
        return self._is_doubtful(written, careful)

    def _folds_replaced(self, replaced: str | None, row: Row) -> bool:
        if replaced is None:
            return False
        if row.id in self._reverting:
            return self.doubts(replaced) or self._repeats_hidden(replaced)
        return self._offends(replaced) or self._repeats_hidden(replaced)

    def _is_doubtful(self, text: str, careful: bool) -> bool:
        """Whether a text may hold a name, a taunt or a message."""
        # An article on love has a place for "sex", and so have its vandals. No article has a name in lower case.
        found = self._lexicon.split(text)
        taunts = not self._taunts.isdisjoint(map(str.lower, found))
        return (
            taunts
            or not _listed("names").isdisjoint(found)
            or bool(self._suspects(text, careful))
            or _CHATTER.search(text) is not None
        )

    def _repeats_hidden(self, text: str) -> bool:
        return not self._hidden.isdisjoint(self._lexicon.split(text))

    def _suspects_in(self, text: str, careful: bool) -> list[str]:
        found = self._lexicon.split(text)
        unfamiliar = filter(self._is_unfamiliar, found)
        return [word for word in unfamiliar if self._is_suspect(word, word == found[0], careful)]

    def _is_suspect(self, word: str, opens: bool, careful: bool) -> bool:
        """`opens`: the word opens its text, so a capital says nothing."""
        lexicon = self._lexicon
        lower = word.lower()
        if _is_name(word) or lower in self._taunts:
            return True
        if not word.islower() and not (word.istitle() and (opens or not lexicon.capitals_mark_names)):
            return True
        is_plural = lexicon.stem_of(word) != lower
        return not (lexicon.is_ordinary(lower) or (careful and (word.islower() or is_plural)))

    def _unfamiliar(self, word: str) -> bool:
        """Whether the article has never kept a word."""
        if not self._lexicon.weight(word) or word[0].isdigit() or self._lexicon.stem_of(word) in self._lasting:
            return False
        return not self._lasting.issuperset(key(word).split())


def _is_name(word: str) -> bool:
    lower = word.lower()
    return not _listed("names").isdisjoint(
        (lower, lower.removesuffix("'s"), lower.removesuffix("s") if word.istitle() else lower)
    )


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
