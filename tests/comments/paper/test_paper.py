import math
from itertools import combinations

import networkx as nx
import numpy as np
import pytest

from gistmark.comments.paper.rankers import lexrank, mi, precedence, tfidf
from gistmark.comments.thread import Comment
from gistmark.text.frequency import frequencies
from tests.comments.threads import BATTERY, CHATTER, REVIEW, corpus_of, picked, summary_of, varied


def scores(ranker, corpus):
    return ranker.score(corpus, np.arange(len(corpus)))


def assert_matches_pagerank(found, graph):
    expected = nx.pagerank(graph, alpha=0.85, tol=1e-13, max_iter=1000)
    assert found / found.sum() == pytest.approx([expected[row] for row in range(len(found))], abs=1e-7)


def test_precedence_is_networkx_pagerank():
    corpus = corpus_of(*varied("hinge", 300))  # More than one block.
    terms = [set(corpus.has_term[[row]].indices) for row in range(len(corpus))]
    graph = nx.empty_graph(len(corpus), nx.DiGraph)
    graph.add_edges_from(
        (late, early) for early, late in combinations(graph, 2) if len(terms[early] & terms[late]) >= 3
    )
    assert graph.number_of_edges() > 1000
    assert_matches_pagerank(scores(precedence, corpus), graph)


def test_lexrank_is_networkx_pagerank():
    corpus = corpus_of(*BATTERY, *varied("hinge", 30))
    assert_matches_pagerank(scores(lexrank, corpus), nx.from_numpy_array((corpus.vectors @ corpus.vectors.T).toarray()))


def test_precedence_goes_by_time_across_zones():
    echo = Comment("echo", "Yes, the hinge cracks in cold weather", time="2024-01-01T09:00:00Z")
    source = Comment("source", "My hinge cracked in the cold weather", time="2024-01-01T10:00:00+05:00")
    assert picked(echo, source, k=1, method="precedence-none") == [source.text]


def test_mutual_information_of_the_worked_example():
    """Manning, Raghavan and Schütze, Introduction to Information Retrieval, example 13.3."""
    both, term_only, cluster_only, neither = 49, 27_652, 141, 774_106
    total = both + term_only + cluster_only + neither
    found = mi.mutual_information(np.array([both]), np.array([both + term_only]), both + cluster_only, total)
    assert found == pytest.approx([0.0001105], abs=1e-7)


def test_mi_is_the_mean_over_a_comments_terms():
    # "hinge" tells the cluster exactly, which is one bit. "screen" is as common outside it, which is none.
    corpus = corpus_of("the hinge", "the hinge and the screen", "the screen", "the fan")
    assert mi.score(corpus, np.array([0, 1])) == pytest.approx([1, 0.5])


def test_tfidf_is_the_mean_over_a_comments_terms():
    hinge, screen = (-math.log(frequencies("en")[word]) for word in ("hinge", "screen"))
    found = scores(tfidf, corpus_of("the hinge", "the hinge and the screen"))
    assert found == pytest.approx([2 / 3 * hinge, (2 / 3 * hinge + 1 / 3 * screen) / 2])


def test_mead_puts_short_and_redundant_comments_last():
    order = picked(*CHATTER, BATTERY[0], BATTERY[0] + " Truly.", BATTERY[1], method="mead")
    assert {text.removesuffix(" Truly.") for text in order[:2]} == {BATTERY[0], BATTERY[1]}


@pytest.mark.parametrize("method", ["precedence", "mi-kmeans"])
def test_clusters_take_turns_from_the_largest(method):
    summary = summary_of(*REVIEW, k=20, method=method)
    sizes = [len(theme.members) for theme in summary.themes]
    assert len(sizes) > 1
    assert sizes == sorted(sizes, reverse=True)
    assert [pick.theme for pick in summary.picks[: len(sizes) + 1]] == [*range(len(sizes)), 0]
