"""Searching the comments that were read: by their words in any script, and in English by meaning."""

import re
import unicodedata
from collections.abc import Callable, Collection, Sequence
from functools import cached_property
from typing import Literal

import msgspec
import numpy as np

from gistmark.comments.arrays import Floats, Integers, Matrix, best_first
from gistmark.comments.corpus import Corpus, index_corpus
from gistmark.comments.corpus.quotations import own_sentences
from gistmark.comments.corpus.timestamps import timestamps
from gistmark.comments.encoder import LANGUAGE, Encoder
from gistmark.comments.thread import Comment
from gistmark.text import language, words
from gistmark.text.look_alikes import as_it_looks
from gistmark.text.sentences import ends_in_question_mark
from gistmark.text.stems import stemmer

Filter = Literal["creator", "questions", "timestamps"]

_PART = re.compile(r'["“]([^"“”]+)["”]|([^\s"“”]+)')
# Accents, and the vowel points of Hebrew and Arabic, which people often do not type.
_OPTIONAL_MARK = re.compile("[\u0300-\u036f\u0591-\u05c7\u064b-\u065f]")
# In Latin, Greek and Cyrillic a match has to start a word. Other scripts join words or put prefixes on them.
_STARTS_WORDS = re.compile(r"(?=\w)[\0-\u052f]")
_LEAST_ROOT = 3

_MOST_TERMS = 2_000
"""The commonest terms of a thread get a vector, which bounds the time to prepare."""
_MOST_COMPARED = 24
"""So many comments are encoded for one query, which keeps it within a tenth of a second."""
_LEAST_COSINE = 0.37
"""Chosen by reading the results of queries on real threads."""


class Matches(msgspec.Struct):
    by_words: list[Comment]
    """Those that hold the whole query as it was typed come first, and then the most liked."""
    by_meaning: list[Comment]
    """Others that are about the same thing, nearest first."""


class SearchIndex:
    def __init__(self, comments: Sequence[Comment], encoder: Encoder | None) -> None:
        self._comments = sorted(comments, key=lambda comment: -(comment.likes or 0))
        self._texts = [_searchable(comment.text) for comment in self._comments]
        self._language = language.detect([comment.text for comment in comments])
        self._stem = stemmer(self._language)
        self._encoder = encoder if self._language == LANGUAGE else None
        self._passing: dict[Filter, set[int]] = {}

    def search(self, query: str, filters: Collection[Filter] = (), by_meaning: bool = True) -> Matches:
        """A comment matches by words if it holds each word or "quoted phrase". An empty query matches all."""
        allowed = sorted(set(range(len(self._comments))).intersection(*map(self._rows_passing, filters)))
        rows = self._by_words(_searchable(query), allowed)
        related = self._by_meaning(query, sorted(set(allowed).difference(rows))) if by_meaning else []
        return Matches([self._comments[row] for row in rows], [self._comments[row] for row in related])

    def _rows_passing(self, name: Filter) -> set[int]:
        if name not in self._passing:
            self._passing[name] = {row for row, comment in enumerate(self._comments) if passes(comment, name)}
        return self._passing[name]

    def _by_words(self, query: str, rows: list[int]) -> list[int]:
        for phrase, word in dict.fromkeys(_PART.findall(query)):
            for part in words.split(word) if words.is_unspaced(word) else [phrase or word]:
                holds = self._test_for(part, any_form=not phrase)
                rows = [row for row in rows if holds(self._texts[row])]
        return sorted(rows, key=lambda row: query not in self._texts[row])

    def _test_for(self, part: str, any_form: bool) -> Callable[[str], bool]:
        """Whether a text holds the part, as the start of a word or in another form: "batteries" finds "battery"."""
        if not _STARTS_WORDS.match(part):
            return lambda text: part in text
        stem = self._stem(part)
        # A stem can differ from a word in its last letter, as "batteri" does from "battery".
        root = part[: max(len(stem) - 1, _LEAST_ROOT)] if any_form else part
        start = re.compile(rf"(?<![a-z0-9\u00c0-\u052f]){re.escape(root)}[a-z0-9\u00c0-\u052f]*")
        return lambda text: (
            root in text
            and any(
                text.startswith(part, found.start()) or (any_form and self._stem(found[0]) == stem)
                for found in start.finditer(text)
            )
        )

    def _by_meaning(self, query: str, rows: list[int]) -> list[int]:
        """Encoding every comment would take too long, so the vectors of their terms choose the few to encode."""
        if self._encoder is None:
            return []
        term_weights, term_vectors = self._terms
        if not rows or not len(term_vectors) or not any(map(str.isalpha, query)):
            return []
        wanted = self._encoder([query])[0]
        of_terms = term_vectors @ wanted
        nearness = (term_weights @ np.maximum(of_terms - np.median(of_terms), 0) ** 2)[rows]
        likely = [rows[place] for place in best_first(nearness)[:_MOST_COMPARED]]
        cosines = self._encoder([self._comments[row].text for row in likely]) @ wanted
        return [likely[place] for place in best_first(cosines) if cosines[place] >= _LEAST_COSINE]

    @cached_property
    def _terms(self) -> tuple[Matrix, Floats]:
        """Each comment's weight on the commonest terms, and those terms' vectors."""
        assert self._encoder
        corpus = index_corpus(self._comments, {LANGUAGE: 1})
        common = best_first(corpus.users_of_term)[:_MOST_TERMS]
        return corpus.vectors[:, common], self._encoder(_spellings(corpus, common))


def passes(comment: Comment, name: Filter) -> bool:
    if name == "creator":
        return comment.by_creator
    if name == "timestamps":
        return bool(timestamps(comment.text))
    has_mark = any(mark in comment.text for mark in "?？؟")
    return has_mark and any(map(ends_in_question_mark, own_sentences(comment.text)))


def _searchable(text: str) -> str:
    if not text.isascii():
        bare = _OPTIONAL_MARK.sub("", unicodedata.normalize("NFKD", as_it_looks(text)))
        text = unicodedata.normalize("NFC", bare)
    return " ".join(words.fold(text).split())


def _spellings(corpus: Corpus, terms: Integers) -> list[str]:
    """The commonest word of each term."""
    vocabulary = corpus.vocabulary
    rarest_first = np.argsort(np.bincount(corpus.tokens, minlength=len(vocabulary.words)), kind="stable")
    spelling = {int(vocabulary.term[number]): vocabulary.words[number] for number in rarest_first}
    return [spelling[term] for term in terms.tolist()]
