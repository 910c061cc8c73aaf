"""How far an edit's words can be trusted, by who wrote them, how, and what the other editors did about it."""

import re
from collections import Counter
from datetime import datetime, timedelta
from enum import IntEnum
from functools import cache
from itertools import compress

from gistmark.history.summary import Label, Row
from gistmark.history.text.language import ArticleLanguage
from gistmark.history.text.texts import LineChange, Texts

ACCEPTED_AFTER = timedelta(days=30)

_LASTING_EDITS = 2
_ANONYMOUS = re.compile(r"[\d.x]+|[\dA-Fa-f]*:[\dA-Fa-f:]+|~.*")  # An address, or a temporary account.
_WORDS_OF_PROSE = 6


class Trust(IntEnum):
    NONE = 0
    SOME = 1
    """In good faith by the look of it, but reverted."""
    FULL = 2


class EditTrust:
    def __init__(self, rows: list[Row], texts: Texts, language: ArticleLanguage) -> None:
        self._language = language
        self._texts = texts
        self._rows = rows
        self._positions = {row.id: at for at, row in enumerate(rows)}
        self._recent = (datetime.fromisoformat(rows[-1].time) - ACCEPTED_AFTER).isoformat()
        self._cited_texts = cache(self._cited_texts_of)
        self._new_links = cache(self._new_links_of)
        own = (row for row in rows if row.user and row.restores is None and not is_anonymous(row.user))
        lasting = Counter(row.user for row in own if any(self.is_accepted(label, row) for label in row.labels))
        self._regulars = {user for user, edits in lasting.items() if edits >= _LASTING_EDITS}

    def row(self, revision: int | None) -> Row | None:
        return None if revision is None else self._rows[self._positions[revision]]

    def is_accepted(self, label: Label, row: Row) -> bool:
        """Whether a row added a label's words, and the editors have let them stand for a month."""
        if label.change != "added" or row.reverted is not False:
            return False
        if label.fate == "surviving":
            return row.time < self._recent
        return (label.lived or 0) >= ACCEPTED_AFTER.total_seconds()

    def trust(self, author: Row, sentence: str) -> Trust:
        """Vandals seldom have lasting edits to their name, cite a source, or link within a well-formed sentence."""
        if author.restores is not None:  # The words are somebody else's.
            return Trust.NONE
        reverter = self.row(author.reverted_by)
        is_regular = author.user in self._regulars and not (reverter and reverter.user == author.user)
        if is_regular or self._cites(author, sentence):
            return Trust.FULL if author.reverted is False else Trust.SOME
        if author.reverted is False and any(link in sentence for link in self._new_links(author.id)):
            return Trust.FULL if is_prose(sentence) else Trust.SOME
        return Trust.NONE

    def wrote(self, author: Row, word: str) -> bool:
        """Whether an edit brought a word itself, and did not find it in the lines that it changed."""
        return word not in self._texts.shown(self._edit(author.id).removed)

    def _edit(self, revision: int) -> LineChange:
        at = self._positions[revision]
        return self._texts.edit(at) if self._texts.follows(at) else LineChange((), ())

    def _cites(self, author: Row, sentence: str) -> bool:
        """Whether an edit added a reference, and the sentence stands on a line with one."""
        return any(sentence.strip("…") in text for text in self._cited_texts(author.id))

    def _cited_texts_of(self, revision: int) -> list[str]:
        texts = self._texts
        removed, added = self._edit(revision)
        before, after = ([texts.source(line).count("</ref>") for line in side] for side in (removed, added))
        return [texts.passage(line).text for line in compress(added, after)] if sum(after) > sum(before) else []

    def _new_links_of(self, revision: int) -> list[str]:
        edit = self._edit(revision)
        before, after = ({link for line in side for link in self._texts.linked(line)} for side in edit)
        return [link for link in after - before if not self._language.is_title(link)]


def is_anonymous(user: str) -> bool:
    return _ANONYMOUS.fullmatch(user) is not None


def is_prose(sentence: str) -> bool:
    return is_well_formed(sentence) and sentence.count(" ") >= _WORDS_OF_PROSE


def is_well_formed(sentence: str) -> bool:
    """A long sentence has been cut, and then has an ellipsis."""
    return not sentence[0].islower() and not sentence.isupper() and sentence.rstrip('"”)').endswith((".", "。", "…"))
