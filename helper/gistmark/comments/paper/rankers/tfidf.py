"""The mean TF-IDF of a comment's terms."""

import numpy as np

from gistmark.comments.arrays import Floats, Integers, row_means
from gistmark.comments.corpus import Corpus


def score(corpus: Corpus, rows: Integers) -> Floats:
    """The paper's IDF counts other videos. One page has none, so the language's word frequencies stand in."""
    uses = corpus.term_counts.sum(axis=0)
    importance = uses / max(uses.sum(), 1) * -np.log(corpus.vocabulary.term_frequency)
    return row_means(corpus.term_counts[rows], importance)
