"""Folds each label by what its words are, who wrote them and how long the editors let them stand."""

from collections.abc import Iterable
from datetime import timedelta
from functools import cache

from gistmark.history.labels.folding.names_and_taunts import NamesAndTaunts
from gistmark.history.labels.folding.trust import ACCEPTED_AFTER, EditTrust, Trust, is_prose
from gistmark.history.summary import Label, Row
from gistmark.history.text.language import ArticleLanguage
from gistmark.history.text.matching import Matcher
from gistmark.history.text.texts import Texts
from gistmark.text.abuse import abusive, has_contact

_SHORT_LIFE = timedelta(days=3)


class FoldingRules:
    """Takes rows oldest first, as a name that one label hides must stay hidden in those that follow."""

    def __init__(self, rows: list[Row], texts: Texts, language: ArticleLanguage, matcher: Matcher) -> None:
        self._language = language
        self._edit_trust = edit_trust = EditTrust(rows, texts, language)
        self._undone = {row.reverted_by: row for row in rows if row.reverted}
        sound = [at for at, row in enumerate(rows) if texts.known[at] and not row.reverted and row.kind != "blanking"]
        accepted = [
            label.text
            for row in rows
            for label in row.labels
            if edit_trust.is_accepted(label, row) and edit_trust.trust(row, _sentence(label)) == Trust.FULL
        ]
        self._names = NamesAndTaunts([texts.versions[at] for at in sound], accepted, texts, language, matcher)
        self._hidden: set[str] = set()
        # A vandal's quotation marks report nobody's words.
        self._offends = cache(lambda text: abusive(text.replace('"', ""), language.code) or has_contact(text))

    def fold(self, labels: Iterable[Label], row: Row) -> None:
        """Fold those of a row's labels that need it."""
        for label in labels:
            label.folded = self._folds_text(label, row) or self._folds_replaced(label.replaces, row)

    def doubts(self, text: str) -> bool:
        """Whether a few words, seen without their sentence, may be what a folded label hides."""
        return self._offends(text) or self._names.taunts(text) or bool(self._names.possible(text))

    def _folds_text(self, label: Label, row: Row) -> bool:
        sentence, stands = _sentence(label), label.fate == "surviving"
        author = self._edit_trust.row(label.added_by)
        trust = self._edit_trust.trust(author, sentence) if author else Trust.NONE
        if author is row and trust == Trust.FULL:
            self._hidden -= {word for word in self._hidden_in(sentence) if self._edit_trust.wrote(row, word)}
        if stands and self._edit_trust.is_accepted(label, row):
            # An article may be about a slur, but the sentence around its words may have been mended since.
            return (self._offends(sentence) and not self._offends(label.text)) or self._shows_hidden(label, sentence)
        life = timedelta.max if stands or label.lived is None else timedelta(seconds=label.lived)
        if self._is_rejected(label, row, trust):
            life, trust = timedelta(0), min(trust, Trust.SOME)
        if life < _SHORT_LIFE and self._hides(label, sentence, trust):
            return True
        if self._offends(sentence) or self._offends(label.text):  # A sentence may excuse a slur that it reports.
            return True
        if trust == Trust.NONE and not stands and self._names.chatters(label.text):
            return True
        if trust == Trust.NONE and life < ACCEPTED_AFTER and self._names.listed_names(sentence):
            return True
        return self._shows_hidden(label, sentence)

    def _is_rejected(self, label: Label, row: Row, trust: Trust) -> bool:
        """Whether the editors threw the words out, or may have."""
        if label.change == "added":
            return row.reverted or (row.reverted is None and label.fate != "surviving")
        author = self._edit_trust.row(label.added_by)
        had_lasted = trust > Trust.NONE and (label.lived or 0) >= ACCEPTED_AFTER.total_seconds()
        return bool(author and author.reverted) or (row.id in self._undone and not had_lasted)

    def _hides(self, label: Label, sentence: str, trust: Trust) -> bool:
        """Judge a label that the editors threw out by the words that its edit wrote, and remember the suspects."""
        written = label.text if label.focus or label.replaces else sentence
        if trust == Trust.FULL:
            return self._names.taunts(written)
        suspects = self._names.likely(written) if trust else self._names.possible(written)
        has_stood = (label.lived or 0) >= _SHORT_LIFE.total_seconds() and is_prose(written)
        if has_stood and len(suspects) == 1 and suspects[0] in self._language.frequencies:  # Readers saw no name in it.
            suspects = []
        if not trust:
            self._hidden.update(word for word in suspects if len(word) > 1 and self._names.is_unfamiliar(word))
        return bool(suspects or self._names.listed_names(sentence)) or self._names.taunts(written)

    def _folds_replaced(self, replaced: str | None, row: Row) -> bool:
        if replaced is None:
            return False
        if undone := self._undone.get(row.id):
            suspects = self._names.likely if self._edit_trust.trust(undone, replaced) else self._names.possible
            if suspects(replaced) or self._names.taunts(replaced):
                return True
        return self._offends(replaced) or bool(self._hidden_in(replaced))

    def _shows_hidden(self, label: Label, sentence: str) -> bool:
        if label.fate == "surviving" and self._hidden_in(label.text):  # The editors have since taken the word in.
            return False
        return bool(self._hidden_in(sentence))

    def _hidden_in(self, text: str) -> set[str]:
        return self._hidden.intersection(self._language.split(text))


def _sentence(label: Label) -> str:
    """A field's context is its name, not a sentence."""
    return label.context if label.context and label.text in label.context else label.text
