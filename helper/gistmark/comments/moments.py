"""The moments of a video that commenters point to."""

from collections import defaultdict

import numpy as np

from gistmark.comments.arrays import best_first
from gistmark.comments.corpus import Corpus
from gistmark.comments.corpus.screen import Screen
from gistmark.comments.corpus.timestamps import LIST_OF_TIMES, TIMESTAMP, timestamps
from gistmark.comments.corpus.vocabulary import plain_text
from gistmark.comments.summary import Moment
from gistmark.comments.thread import one_each
from gistmark.text import words
from gistmark.text.abuse import abusive

# Chosen by reading the moments of real threads.
_MOST_MOMENTS = 8
_REACH = 3
"""Seconds either way that count as the same moment."""
_LONGEST_LABEL = 80
_SAMPLE = 200


def find_moments(corpus: Corpus, screen: Screen) -> list[Moment]:
    """Those that two or more people name, most named first."""
    naming: dict[int, list[int]] = defaultdict(list)
    for row, comment in enumerate(corpus.comments):
        if len(times := set(timestamps(comment.text))) < LIST_OF_TIMES:
            for seconds in times:
                naming[seconds].append(row)
    moments = []
    counts = {seconds: len(corpus.voices(rows)) for seconds, rows in naming.items()}
    for seconds in sorted(counts, key=lambda at: (-sum(counts.get(near, 0) for near in _around(at)), -counts[at], at)):
        if seconds in naming:
            rows = sorted({row for near in _around(seconds) for row in naming.pop(near, [])})
            if len(people := one_each(corpus.voices(rows))) > 1:
                moments.append((seconds, rows, [comment.id for comment in people]))
    moments.sort(key=lambda moment: -len(moment[2]))
    return [
        Moment(seconds, _label(corpus, rows, screen), members) for seconds, rows, members in moments[:_MOST_MOMENTS]
    ]


def _around(seconds: int) -> range:
    return range(seconds - _REACH, seconds + _REACH + 1)


def _label(corpus: Corpus, rows: list[int], screen: Screen) -> str:
    """What the most typical of these comments says about it; empty if they give only the time."""
    vectors = corpus.vectors[rows[:_SAMPLE]]
    for place in best_first(vectors @ vectors.sum(axis=0) + 0.01 * np.minimum(np.diff(vectors.indptr), 5)):
        text = corpus.comments[rows[place]].text
        remark = " ".join(plain_text(text).split())
        if opening := TIMESTAMP.match(remark):
            remark = remark[opening.end() :].lstrip(" -–—:,~")
        short = len(remark) <= _LONGEST_LABEL and len(words.split(TIMESTAMP.sub("", remark))) > 1
        if short and not abusive(text, corpus.language) and screen.fit_to_show(text):
            return remark
    return ""
