"""PageRank over links from each comment to the earlier ones that it echoes."""

import numpy as np

from gistmark.comments.arrays import Floats, Integers
from gistmark.comments.corpus import Corpus

# The usual damping of PageRank (Brin and Page, 1998).
DAMPING = 0.85
SHARED_TERMS = 3
"""The paper's m."""
_BLOCK = 256


def score(corpus: Corpus, rows: Integers) -> Floats:
    """S(i) = (1 - d) + d * the sum, over each j that links to i, of S(j) / the number of j's links.

    Links only point back in time, so one sweep from the latest comment gives the value that iterating converges to,
    and the links are never stored.
    """
    terms = corpus.has_term[rows]
    users = terms.T.tocsr()
    scores = np.full(len(rows), 1 - DAMPING)
    for start in reversed(range(0, len(rows), _BLOCK)):
        echoes = (terms[start : start + _BLOCK] @ users).toarray() >= SHARED_TERMS
        for later in reversed(range(start, start + len(echoes))):
            earlier = np.flatnonzero(echoes[later - start, :later])
            if len(earlier):
                scores[earlier] += DAMPING * scores[later] / len(earlier)
    return scores
