"""The ways to label a history. Importing this costs nothing."""

METHODS: tuple[str, ...] = ("auto", "supergram", "tfidf-deltas", "lda-revisions")

BASELINE_WORDS = 6
"""The paper's two baselines label a scope with so many single words."""
