"""Copies and near-copies, merged into the earliest, so that repeating a comment gains nothing."""

from collections import defaultdict
from dataclasses import replace

import numpy as np
from scipy import sparse

from gistmark.comments.arrays import Integers, run_hashes
from gistmark.comments.corpus import Corpus
from gistmark.comments.corpus.cues import ASKING, NEGATIONS
from gistmark.comments.thread import Comment
from gistmark.text.look_alikes import is_disguised

# Set by judgement, not fitted.
_LEAST_OVERLAP = 0.8
"""Of two comments' words, by Dice's coefficient."""
_COINCIDENCE = 8
"""Identical comments shorter than this may be by different people. Longer ones count as pasted."""
_SAME_QUESTION = 25
"""The same for questions, which people often word identically."""
_RUN = 3
_OPENING = 40
"""This many words are enough to find a copy's source."""


def merge_copies(corpus: Corpus) -> Corpus:
    """The corpus of originals."""
    original = _near_originals(corpus)[_exact_originals(corpus)]
    while (original != original[original]).any():
        original = original[original]
    original = _undisguised(corpus, original)
    kept = original == np.arange(len(corpus))
    new_row = np.cumsum(kept) - 1
    return replace(
        corpus,
        comments=[corpus.comments[row] for row in np.flatnonzero(kept)],
        tokens=corpus.tokens[kept[corpus.token_rows]],
        starts=np.concatenate([[0], np.cumsum(corpus.lengths[kept])]),
        twins={int(new_row[row]): twins for row, twins in _twins(corpus, original).items()},
    )


def _exact_originals(corpus: Corpus) -> Integers:
    """For each row, the first with the same words; or with the same text, if it has none."""
    first: dict[bytes | str, int] = {}
    keys = (corpus.tokens_of(row).tobytes() or comment.text.strip() for row, comment in enumerate(corpus.comments))
    return np.array([first.setdefault(key, row) for row, key in enumerate(keys)], dtype=int)


def _near_originals(corpus: Corpus) -> Integers:
    """For each row, the earlier one that it nearly copies, or itself. One source is tried, so time stays linear."""
    copies, sources = _likely_sources(corpus)
    counts, lengths = corpus.word_counts, corpus.lengths
    overlap = 2 * counts[copies].minimum(counts[sources]).sum(axis=1) / (lengths[copies] + lengths[sources])
    negations = counts @ corpus.vocabulary.marks(NEGATIONS)
    near = (overlap >= _LEAST_OVERLAP) & (negations[copies] == negations[sources])
    original = np.arange(len(corpus))
    original[copies[near]] = sources[near]
    return original


def _likely_sources(corpus: Corpus) -> tuple[Integers, Integers]:
    """Rows, and for each the earlier row that was the first to use most of its runs of words."""
    place = np.arange(len(corpus.tokens)) - corpus.starts[corpus.token_rows]
    opening = place < _OPENING
    hashes, rows = run_hashes(corpus.tokens[opening], corpus.token_rows[opening], _RUN)
    _, first_use, run = np.unique(hashes, return_index=True, return_inverse=True)
    sources = rows[first_use[run]]
    reused = (sources < rows) & (corpus.lengths[rows] >= _COINCIDENCE)
    votes = sparse.coo_array((np.ones(reused.sum()), (rows[reused], sources[reused])), shape=(len(corpus),) * 2)
    votes.sum_duplicates()
    most_first = np.argsort(-votes.data, kind="stable")
    copies, top = np.unique(votes.row[most_first], return_index=True)
    return copies, votes.col[most_first][top]


def _undisguised(corpus: Corpus, original: Integers) -> Integers:
    """A disguised text is the copy even where it is listed first, as it is when times are missing or coarse."""
    rows = np.arange(len(corpus))
    copies = np.flatnonzero(original != rows)
    disguised = {row for row in np.unique(original[copies]).tolist() if is_disguised(corpus.comments[row].text)}
    for row in copies.tolist():
        if (first := int(original[row])) in disguised and not is_disguised(corpus.comments[row].text):
            disguised.remove(first)
            rows[first] = row
    return rows[original]


def _may_be_coincidence(corpus: Corpus, row: int) -> bool:
    text, length = corpus.comments[row].text, corpus.lengths[row]
    if length < _COINCIDENCE:
        return not is_disguised(text)
    asks = any(mark in text for mark in "?？؟") or corpus.vocabulary.words[corpus.tokens_of(row)[0]] in ASKING
    return asks and not is_disguised(text)


def _twins(corpus: Corpus, original: Integers) -> dict[int, list[Comment]]:
    twins = defaultdict(list)
    heard = set()
    for row in np.flatnonzero((original != np.arange(len(corpus))) & (corpus.lengths < _SAME_QUESTION)).tolist():
        if not _may_be_coincidence(corpus, row):
            continue
        comment, first = corpus.comments[row], int(original[row])
        heard.add((first, corpus.comments[first].author))
        if comment.author is None or (first, comment.author) not in heard:
            heard.add((first, comment.author))
            twins[first].append(comment)
    return twins
