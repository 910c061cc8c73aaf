"""Samples the comments in which points are found, since comparing all pairs would take quadratic time."""

from zlib import crc32

import numpy as np

from gistmark.comments.arrays import Flags, Integers, best_first
from gistmark.comments.corpus import Corpus, cues
from gistmark.comments.encoder import LANGUAGE

# Chosen for speed. F1 in tests/bench/point_quality.py is no higher with twice the sample.
_SAMPLE = 800
_QUICK_SAMPLE = 320
"""For English on words alone, which is shown while the encoder works, and for a thread past _HUGE_THREAD."""
_HUGE_THREAD = 20_000
_MOST_LIKED = 30
_MOST_COMPLAINTS = 60
_LEAST_COMPLAINERS = 3


def shuffled(corpus: Corpus, usable: Flags) -> Integers:
    """The usable rows in an order that follows from their texts, so that a sample changes little as a thread grows."""
    rows = np.flatnonzero(usable)
    keys = [crc32(corpus.comments[row].text.encode(errors="replace")) for row in rows.tolist()]
    return rows[np.argsort(keys, kind="stable")]


def choose_sample(corpus: Corpus, order: Integers, first: Integers, encoded: bool) -> Integers:
    """From the rows in `order`: the most liked, likely reports of a problem, those in `first`, and then others."""
    quick = (corpus.language == LANGUAGE and not encoded) or len(corpus) > _HUGE_THREAD
    size = _QUICK_SAMPLE if quick else _SAMPLE
    if len(order) <= size:
        return np.sort(order)
    likes = np.array([corpus.comments[row].likes or 0 for row in order.tolist()])
    liked = order[best_first(likes)[:_MOST_LIKED]]
    queue = np.concatenate([liked, _shared_complaints(corpus, order), np.intersect1d(first, order), order])
    return np.sort(queue[np.sort(np.unique(queue, return_index=True)[1])[:size]])


def _shared_complaints(corpus: Corpus, rows: Integers) -> Integers:
    """A random sample would miss a problem that ten in 5,000 report, so find complaints by their typical terms."""
    complaints = rows[(corpus.word_counts @ corpus.vocabulary.marks(cues.COMPLAINING))[rows] > 0]
    complainers = corpus.has_term[complaints].sum(axis=0)
    telling = (complainers >= _LEAST_COMPLAINERS) * (complainers / np.maximum(corpus.users_of_term, 1)) ** 2
    shared = corpus.vectors[complaints] @ telling / np.sqrt(np.diff(corpus.has_term.indptr)[complaints].clip(4))
    return complaints[best_first(shared)[:_MOST_COMPLAINTS]]
