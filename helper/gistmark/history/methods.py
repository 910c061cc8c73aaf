"""The ways to label a history. Importing this costs nothing."""

METHODS: tuple[str, ...] = ("auto", "supergram", "tfidf-deltas", "lda-revisions")
