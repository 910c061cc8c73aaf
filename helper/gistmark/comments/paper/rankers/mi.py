"""The mean mutual information between a comment's terms and its cluster."""

import numpy as np

from gistmark.comments.arrays import Floats, Integers, row_means
from gistmark.comments.corpus import Corpus


def score(corpus: Corpus, rows: Integers) -> Floats:
    users = corpus.users_of_term.astype(float)
    if len(rows) == len(corpus):
        # With one cluster every score would be 0, so use the upper bound: each term's entropy.
        information = mutual_information(users, users, users, len(corpus))
    else:
        information = mutual_information(corpus.has_term[rows].sum(axis=0).astype(float), users, len(rows), len(corpus))
    return row_means(corpus.term_counts[rows], information)


def mutual_information(both: Floats, with_term: Floats, in_cluster: Floats | int, total: int) -> Floats:
    """In bits, from how many comments hold a term, are in the cluster, or both."""
    without_term, outside = total - with_term, total - in_cluster
    cells = [
        (both, with_term * in_cluster),
        (with_term - both, with_term * outside),
        (in_cluster - both, without_term * in_cluster),
        (outside - with_term + both, without_term * outside),
    ]
    information = np.zeros(len(both))
    for count, margins in cells:
        seen = count > 0
        information[seen] += count[seen] / total * np.log2(count[seen] / margins[seen] * total)
    return information
