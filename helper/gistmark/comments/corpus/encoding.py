"""Chooses what the encoder reads of a thread. Its time depends on the tokens read, so those are limited."""

from typing import NamedTuple

import numpy as np

from gistmark.comments.arrays import Floats, Integers
from gistmark.comments.corpus import Corpus
from gistmark.comments.corpus.vocabulary import plain_text
from gistmark.comments.encoder import MOST_TOKENS, Encoder

# A usual ratio for English in WordPiece tokens, and enough characters to fill MOST_TOKENS.
_TOKENS_A_WORD = 1.25
_ENCODED_CHARACTERS = 600
_TOKENS_A_RUN = 4
"""Measured: starting the model on a text takes about as long as this many more tokens."""


class Encoded(NamedTuple):
    rows: Integers
    vectors: Floats


def encode(corpus: Corpus, rows: Integers, encoder: Encoder) -> Encoded:
    return Encoded(rows, encoder([plain_text(corpus.comments[row].text[:_ENCODED_CHARACTERS]) for row in rows]))


def within_budget(corpus: Corpus, rows: Integers, tokens: int) -> Integers:
    """As many of the first rows as the encoder can read for that many tokens."""
    costs = np.minimum(_tokens(corpus)[rows], MOST_TOKENS) + _TOKENS_A_RUN
    return rows[np.cumsum(costs) <= tokens]


def share_read(corpus: Corpus, rows: Integers) -> Floats:
    return np.minimum(MOST_TOKENS / _tokens(corpus)[rows], 1)


def _tokens(corpus: Corpus) -> Floats:
    return corpus.lengths * _TOKENS_A_WORD + 2
