"""The table of methods. It imports nothing heavy, as the command line reads it for its help."""

from typing import Literal, NamedTuple

Clustering = Literal["lda", "kmeans", "none"]


class PaperMethod(NamedTuple):
    ranker: str
    """A module in comments/paper/rankers."""
    clustering: Clustering


_RANKERS: dict[str, tuple[Clustering, ...]] = {
    "precedence": ("lda", "kmeans", "none"),
    "tfidf": ("lda", "kmeans", "none"),
    "mi": ("lda", "kmeans", "none"),
    "lexrank": ("none",),
    "mead": ("none",),
}
"""Each ranker's clusterings. The first goes by the ranker's bare name."""

PAPER_METHODS = {
    ranker if clustering == clusterings[0] else f"{ranker}-{clustering}": PaperMethod(ranker, clustering)
    for ranker, clusterings in _RANKERS.items()
    for clustering in clusterings
}
METHODS = ("auto", *PAPER_METHODS)
