"""Cluster, rank within each cluster, and take the clusters' best comments in turn."""

from collections.abc import Iterator, Sequence
from importlib import import_module
from itertools import zip_longest

import numpy as np

from gistmark.comments.arrays import Integers, best_first
from gistmark.comments.corpus import Corpus
from gistmark.comments.methods import PaperMethod
from gistmark.comments.paper.audience import Audience
from gistmark.comments.paper.clusters import cluster
from gistmark.comments.paper.labels import label
from gistmark.comments.ranking import Choice, FoundTheme, Ranking


def rank(corpus: Corpus, method: PaperMethod) -> Ranking:
    return rank_clusters(corpus, cluster(corpus, method.clustering), method.ranker)


def rank_clusters(corpus: Corpus, clusters: Integers, ranker_name: str) -> Ranking:
    ranker = import_module(f"gistmark.comments.paper.rankers.{ranker_name}")
    members = [np.flatnonzero(clusters == number) for number in np.unique(clusters)]
    ranked = [rows[best_first(ranker.score(corpus, rows))] for rows in members]
    labels = [label(corpus, rows) or f"Theme {number}" for number, rows in enumerate(members, 1)]
    return Ranking(list(map(FoundTheme, members, labels)), _in_turn(corpus, ranked))


def _in_turn(corpus: Corpus, ranked: Sequence[Integers]) -> Iterator[Choice]:
    audience = Audience(corpus)
    for turn in zip_longest(*ranked):
        for row in turn:
            if row is not None:
                yield Choice(int(row), ["ranked"], audience.claim(row))
