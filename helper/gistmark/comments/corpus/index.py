"""Comments as rows of numbers, oldest first. Every method starts from this."""

from array import array
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import cached_property
from itertools import count

import numpy as np
from scipy import sparse

from gistmark import limits
from gistmark.comments.arrays import Flags, Floats, Integers, Matrix, scale_columns, unit_rows, with_values
from gistmark.comments.corpus.vocabulary import NO_TERM, ThreadVocabulary, folded_words
from gistmark.comments.thread import Comment
from gistmark.text import language

# Chosen by reading: a smaller share is usually short comments whose language was guessed wrongly.
_LEAST_LANGUAGE_SHARE = 0.05


@dataclass(frozen=True)
class Corpus:
    comments: list[Comment]
    languages: dict[str, float]
    """Each language's share, largest first."""
    vocabulary: ThreadVocabulary
    tokens: Integers
    """The words of all comments in a row, by their numbers in the vocabulary."""
    starts: Integers
    """Where each comment starts among the tokens, and where the last one ends."""
    twins: dict[int, list[Comment]] = field(default_factory=dict)
    """By row, its twins: merged comments by other people who wrote the same few words."""

    def __len__(self) -> int:
        return len(self.comments)

    @property
    def language(self) -> str | None:
        return next(iter(self.languages), None)

    @cached_property
    def lengths(self) -> Integers:
        """In words."""
        return np.diff(self.starts)

    @cached_property
    def token_rows(self) -> Integers:
        return np.repeat(np.arange(len(self), dtype=np.int32), self.lengths)

    @cached_property
    def word_counts(self) -> Matrix:
        return self._count(self.token_rows, self.tokens, len(self.vocabulary.words))

    @cached_property
    def term_counts(self) -> Matrix:
        return self.count_terms(np.ones(len(self.tokens), dtype=bool))

    @cached_property
    def has_term(self) -> Matrix:
        return with_values(self.term_counts, np.ones_like(self.term_counts.data))

    @cached_property
    def users_of_term(self) -> Integers:
        """How many comments hold each term."""
        return np.bincount(self.term_counts.indices, minlength=self.term_counts.shape[1])

    @cached_property
    def term_weights(self) -> Floats:
        """High for a term that is rare both in the thread and in the language."""
        in_thread = np.log(1 + len(self) / np.maximum(self.users_of_term, 1))
        in_language = np.clip(-np.log10(self.vocabulary.term_frequency) - 2, 0.3, 2.5)
        weights: Floats = in_thread * in_language
        return weights

    @cached_property
    def vectors(self) -> Matrix:
        """TF-IDF rows of unit length."""
        damped = with_values(self.term_counts, 1 + np.log(self.term_counts.data))
        return unit_rows(scale_columns(damped, self.term_weights))

    @cached_property
    def shared_vectors(self) -> Matrix:
        """The same with less weight on terms that no one else uses, which are wording more than meaning."""
        return unit_rows(scale_columns(self.vectors, np.where(self.users_of_term > 1, 1, 0.5)))

    @cached_property
    def voice_counts(self) -> Integers:
        """For each row, 1 and the number of its twins."""
        counts = np.ones(len(self), dtype=int)
        counts[list(self.twins)] += np.array([len(twins) for twins in self.twins.values()], dtype=int)
        return counts

    @cached_property
    def likes(self) -> Floats:
        """0 where they are unknown, or where a site's score is negative."""
        return np.array([max(comment.likes or 0, 0) for comment in self.comments], dtype=float)

    @cached_property
    def liking(self) -> Floats:
        """From 0 to 1 for the most liked, on a scale between linear and logarithmic."""
        logarithms = np.log1p(self.likes)
        scaled: Floats = np.square(logarithms / max(logarithms.max(), np.log(10)))
        return scaled

    def count_terms(self, counted: Flags) -> Matrix:
        """How often each row holds each term, among the tokens that are flagged."""
        terms = self.vocabulary.term[self.tokens]
        counted = counted & (terms != NO_TERM)
        return self._count(self.token_rows[counted], terms[counted], len(self.vocabulary.stems))

    def follows(self, words: frozenset[str], reach: int) -> Flags:
        """Whether each token comes within `reach` words after one of `words`, in the same comment."""
        places = np.flatnonzero(self.vocabulary.marks(words).astype(bool)[self.tokens])
        ends = self.starts[self.token_rows[places] + 1]
        following = np.zeros(len(self.tokens), dtype=bool)
        for distance in range(1, reach + 1):
            following[places[places + distance < ends] + distance] = True
        return following

    def tokens_of(self, row: int) -> Integers:
        return self.tokens[self.starts[row] : self.starts[row + 1]]

    def voices(self, rows: Iterable[int]) -> list[Comment]:
        """The comments of these rows, each followed by its twins."""
        return [comment for row in rows for comment in (self.comments[row], *self.twins.get(row, ()))]

    def _count(self, rows: Integers, columns: Integers, width: int) -> Matrix:
        return sparse.csr_array((np.ones(len(rows), dtype=np.float32), (rows, columns)), shape=(len(self), width))


def read_corpus(comments: Sequence[Comment]) -> Corpus:
    ordered = _oldest_first(comments)
    shares = language.shares(list(dict.fromkeys(comment.text for comment in ordered)))
    return index_corpus(ordered, {name: share for name, share in shares.items() if share >= _LEAST_LANGUAGE_SHARE})


def index_corpus(comments: list[Comment], languages: dict[str, float]) -> Corpus:
    """A corpus of comments whose order and languages are known."""
    numbers: defaultdict[str, int] = defaultdict(count().__next__)
    tokens, starts = array("i"), [0]
    for comment in comments:
        tokens.extend(map(numbers.__getitem__, folded_words(comment.text)))
        starts.append(len(tokens))
        limits.THREAD_WORDS.check(len(tokens), "The thread")
        limits.VOCABULARY.check(len(numbers), "The thread")  # Each has at least one character.
    limits.VOCABULARY.check(sum(map(len, numbers)), "The thread")
    vocabulary = ThreadVocabulary(dict(numbers), list(languages))
    return Corpus(comments, languages, vocabulary, np.asarray(tokens, dtype=np.int32), np.array(starts))


def _oldest_first(comments: Sequence[Comment]) -> list[Comment]:
    """A comment with no time stays behind the one listed before it."""
    times = []
    time = datetime.min.replace(tzinfo=UTC)
    for comment in comments:
        time = _parse_time(comment.time) or time
        times.append(time)
    return [comments[at] for at in sorted(range(len(comments)), key=times.__getitem__)]


def _parse_time(text: str | None) -> datetime | None:
    if not text:
        return None
    try:
        time = datetime.fromisoformat(text)
    except ValueError:
        return None
    return time if time.tzinfo else time.replace(tzinfo=UTC)
