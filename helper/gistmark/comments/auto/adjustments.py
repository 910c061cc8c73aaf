"""What makes a comment worth picking beside its fitted score, which puts the best about 0.5 above the median.

These weights are set, not fitted: no labelled set holds replies, or likes that do not follow from its label.
"""

import numpy as np

from gistmark.comments.arrays import Floats, Integers
from gistmark.comments.corpus import Corpus
from gistmark.comments.encoder import LANGUAGE
from gistmark.comments.thread import is_reply
from gistmark.text.abuse import abusive

# Chosen, not fitted, with the benchmark (tests/bench/comment_quality.py) in view.
_LENGTH_GAIN, _LENGTH_GAIN_ELSEWHERE = 0.08, 0.12
"""The most typical comments of a point are short, and length offsets that. Outside English the cue words are few, so
length says more of what a comment is worth."""
_READING_COST = 0.002
"""For each multiple of the thread's usual length."""
_WALL_COST = 0.3
"""For a comment twice as long as the most that reads easily: 120 words, or five of the thread's usual comments."""
_FULLNESS_GAIN = 0.2
_FULL_CASE = 200
"""In words."""
_REPLY_COST = 0.12
_SWEARING_COST = 0.2
_LIKES_GAIN = 0.4
_CHANCE_OF_SPAM = 0.03
"""Any comment's words give about this much."""


def trust(corpus: Corpus) -> float:
    """How well the score can tell this thread's comments apart, from nearly 0 to 1.

    In a consultation or a debate, all comments are arguments of similar length, and their scores differ only by noise.
    """
    spread = np.log1p(corpus.lengths).std()
    uniform = np.interp(spread, (0.46, 0.58), (1, 0)) * np.interp(len(corpus), (60, 100), (0, 1))
    return max(float(1 - uniform) ** 2, 0.001)


def for_length(corpus: Corpus) -> Floats:
    lengths = corpus.lengths
    usual = max(float(np.median(lengths)), 10)
    reading = _READING_COST * lengths / usual
    wall = _WALL_COST * np.maximum(lengths / max(120, 5 * usual) - 1, 0)
    # Where everyone writes at length, as under news, all read well and editors choose those that make a full case.
    essays = np.interp(usual, (20, 50), (0, 1))
    fullness: Floats = _FULLNESS_GAIN * essays * np.log(np.clip(lengths, 1, _FULL_CASE) / _FULL_CASE)
    gain: Floats = (_LENGTH_GAIN if corpus.language == LANGUAGE else _LENGTH_GAIN_ELSEWHERE) * np.log1p(lengths)
    return gain + fullness - reading - wall


def for_standing(corpus: Corpus) -> Floats:
    """Penalises replies, which need their parent. Likes add a bonus too small to outweigh poor content."""
    standing: Floats = _LIKES_GAIN * corpus.liking - _REPLY_COST * np.array(list(map(is_reply, corpus.comments)))
    return standing


def for_swearing(corpus: Corpus, rows: Integers) -> Floats:
    swears = [abusive(corpus.comments[row].text, corpus.language) for row in rows]
    return np.where(swears, -_SWEARING_COST, 0.0)


def for_spam(chances: Floats) -> Floats:
    cost: Floats = np.minimum(_CHANCE_OF_SPAM - chances, 0)
    return cost
