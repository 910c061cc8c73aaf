"""The paper's two ways to group comments."""

import numpy as np

from gistmark.comments.arrays import Integers
from gistmark.comments.corpus import Corpus
from gistmark.comments.methods import Clustering
from gistmark.comments.paper.kmeans import kmeans
from gistmark.comments.themes import MOST_THEMES, number_by_size

# Chosen for speed; the paper gives no settings for LDA.
_LDA_UPDATES = 5_000
"""How many comments LDA should see in all, going over a small thread up to ten times."""


def cluster(corpus: Corpus, clustering: Clustering) -> Integers:
    """Each comment's cluster, numbered from the largest."""
    # From the thread's size and never from k, so that changing k reshuffles nothing.
    count = min(max(round(len(corpus) ** 0.5 / 2), 1), MOST_THEMES)
    if clustering == "none" or count == 1 or corpus.term_counts.nnz == 0:
        return np.zeros(len(corpus), dtype=int)
    return number_by_size(_lda(corpus, count) if clustering == "lda" else kmeans(corpus.vectors, count))


def _lda(corpus: Corpus, count: int) -> Integers:
    """The likeliest topic of each comment."""
    from gensim.matutils import Sparse2Corpus
    from gensim.models import LdaModel

    documents = list(Sparse2Corpus(corpus.term_counts, documents_columns=False))
    passes = min(max(_LDA_UPDATES // len(corpus), 1), 10)
    model = LdaModel(documents, num_topics=count, passes=passes, chunksize=500, eval_every=None, random_state=0)
    topic_weights, _ = model.inference(documents)
    return np.asarray(topic_weights.argmax(axis=1))
