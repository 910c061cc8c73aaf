import numpy as np
from scipy import sparse
from sklearn.cluster import KMeans

from gistmark.comments.arrays import unit_rows
from gistmark.comments.paper.kmeans import kmeans


def spread_of(rows, clusters):
    return sum(((rows[clusters == each] - rows[clusters == each].mean(axis=0)) ** 2).sum() for each in set(clusters))


def spread_beside_scikit_learn(seed):
    chance = np.random.default_rng(seed)
    topics = chance.dirichlet(np.full(200, 0.05), size=6)
    counts = np.array([chance.multinomial(12, topics[row % 6]) for row in range(300)], dtype=float)
    vectors = unit_rows(sparse.csr_array(counts))
    rows = vectors.toarray()
    theirs = KMeans(6, n_init=3, random_state=0).fit_predict(rows)
    return spread_of(rows, kmeans(vectors, 6)) / spread_of(rows, theirs)


def test_clusters_are_as_tight_as_scikit_learns():
    """On average, since either can end in a local minimum."""
    assert np.mean([spread_beside_scikit_learn(seed) for seed in range(10)]) < 1.02


def test_copies_and_empty_rows_give_fewer_clusters():
    clusters = kmeans(sparse.csr_array(np.array([[1.0, 0], [0, 0]] * 10)), 5)
    assert len(set(clusters[::2])) == len(set(clusters[1::2])) == 1
    assert len(set(clusters)) == 2
