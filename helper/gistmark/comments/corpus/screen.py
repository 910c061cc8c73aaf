"""Comments that are never picked or quoted, however well they score."""

from collections.abc import Iterator

import numpy as np
from msgspec.structs import replace

from gistmark.comments.arrays import Flags, Floats, Integers, run_hashes
from gistmark.comments.corpus import Corpus
from gistmark.comments.corpus.hate import is_hate
from gistmark.comments.corpus.quotations import quoted_share
from gistmark.comments.corpus.timestamps import LIST_OF_TIMES, timestamps
from gistmark.comments.corpus.vocabulary import folded_words
from gistmark.comments.encoder import Encoder
from gistmark.comments.summary import CommentSummary
from gistmark.comments.thread import Comment
from gistmark.text.abuse import has_contact, hateful
from gistmark.text.look_alikes import as_it_looks

# The lengths and shares below were set by judgement, not fitted.
_RUN = 5
_BORROWED_RUN = 7
_FEW_RUNS = 10
"""A short comment counts as having this many, so that one stock phrase does not get it screened."""
_MOST_QUOTED = 0.6
_MOST_BORROWED = 0.45
_MOST_BORROWERS = 0.3
_FEW_BORROWERS = 3
_MOST_REPEATED = 0.25
_WORDS_A_TIME = 12
_VERSE_LINES = 6
_VERSE_LINE_WORDS = 14
_PROSE_ENDINGS = tuple(".!?:;。！？…)")
_LIST_MARKS = tuple("-*•・123456789")


def is_withheld(text: str, language: str | None) -> bool:
    """Whether words alone show an attack or contact details."""
    seen = as_it_looks(text)
    return hateful(seen, language) or has_contact(seen)


def without_withheld(summary: CommentSummary, comments: list[Comment]) -> tuple[CommentSummary, list[Comment]]:
    """Withheld comments keep their place and their counts, but lose their text and author.

    The paper's methods screen nothing, so their picks can be among these, and are then left out.
    """
    withheld = {
        each.id for each in comments if is_withheld(each.text, summary.language) or has_contact(each.author or "")
    }
    emptied = [replace(each, text="", author=None) if each.id in withheld else each for each in comments]
    picks = [
        replace(pick, parent=None) if pick.parent and pick.parent.id in withheld else pick
        for pick in summary.picks
        if pick.id not in withheld
    ]
    liked = summary.most_liked if summary.most_liked and summary.most_liked.id not in withheld else None
    return replace(summary, picks=picks, most_liked=liked), emptied


class Screen:
    def __init__(self, corpus: Corpus, article: str | None, encoder: Encoder | None = None) -> None:
        """`encoder` is None for a thread that is not in its language."""
        self._corpus = corpus
        self._encoder = encoder
        self._verdicts: dict[str, bool] = {}
        self._passed: dict[int, bool] = {}
        self._article = set(_runs(folded_words(article or "")))
        self.borrows = _borrowers(corpus)
        """True for each row that is mostly lyrics, a catchphrase or a chain letter."""

    def fit_to_show(self, text: str) -> bool:
        """Checked for every comment that a summary quotes. It may run the encoder, so call it last."""
        if text not in self._verdicts:
            barred = is_withheld(text, self._corpus.language)
            self._verdicts[text] = not (barred or (self._encoder and is_hate(as_it_looks(text), self._encoder)))
        return self._verdicts[text]

    def passes(self, row: int) -> bool:
        """Whether the comment is its writer's own prose, and is not withheld. This takes words alone."""
        if row not in self._passed:
            self._passed[row] = not self.borrows[row] and self._is_own_prose(row)
        return self._passed[row]

    def _is_own_prose(self, row: int) -> bool:
        comment = self._corpus.comments[row]
        text = comment.text
        words = folded_words(text)
        return not (
            quoted_share(text) > _MOST_QUOTED
            or self._repeats_article(words)
            or _repeats_itself(words)
            or _lists_times(text, words)
            or _is_verse(text)
            or is_withheld(text, self._corpus.language)
            or has_contact(comment.author or "")
        )

    def _repeats_article(self, words: list[str]) -> bool:
        runs = list(_runs(words))
        return sum(run in self._article for run in runs) > _MOST_QUOTED * len(runs)


def _borrowers(corpus: Corpus) -> Flags:
    """If many comments follow one template, as in a campaign, they are the thread's content and none is screened."""
    borrows = _borrowed_shares(corpus) > _MOST_BORROWED
    long_enough = np.count_nonzero(corpus.lengths >= _BORROWED_RUN + _FEW_RUNS * _MOST_BORROWED)
    flags: Flags = borrows & (borrows.sum() <= _MOST_BORROWERS * long_enough + _FEW_BORROWERS)
    return flags


def _borrowed_shares(corpus: Corpus) -> Floats:
    """The share of each comment's runs of words that two others also hold: lyrics, catchphrases, chain letters."""
    runs, rows = run_hashes(corpus.tokens, corpus.token_rows, _BORROWED_RUN)
    common = _held_thrice(runs)
    if len(common) == 0:
        return np.zeros(len(corpus))
    borrowed = common.take(np.searchsorted(common, runs), mode="clip") == runs
    run_counts = np.maximum(corpus.lengths - _BORROWED_RUN + 1, _FEW_RUNS)
    return np.bincount(rows[borrowed], minlength=len(corpus)) / run_counts


def _held_thrice(runs: Integers) -> Integers:
    ordered = np.sort(runs)
    return np.unique(ordered[2:][ordered[2:] == ordered[:-2]])


def _repeats_itself(words: list[str]) -> bool:
    """Whether the text repeats itself as a song's chorus does."""
    runs = list(_runs(words))
    return len(runs) - len(set(runs)) > _MOST_REPEATED * len(runs)


def _lists_times(text: str, words: list[str]) -> bool:
    count = len(timestamps(text))
    if count < LIST_OF_TIMES:
        return count > 0 and all(map(str.isdigit, words))
    return len(words) < count * _WORDS_A_TIME


def _is_verse(text: str) -> bool:
    """Many short lines that end in no punctuation and are not a list."""
    lines = [line.strip() for line in text.splitlines() if line.strip()]
    bare = [line for line in lines if not line.endswith(_PROSE_ENDINGS) and not line.startswith(_LIST_MARKS)]
    verses = sum(len(folded_words(line)) <= _VERSE_LINE_WORDS for line in bare)
    return verses >= max(_VERSE_LINES, 0.7 * len(lines))


def _runs(words: list[str]) -> Iterator[tuple[str, ...]]:
    return zip(*(words[offset:] for offset in range(_RUN)), strict=False)
