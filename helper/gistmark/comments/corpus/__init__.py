"""The first stage: comments as rows of words, with copies merged and what may not be quoted screened out."""

from gistmark.comments.corpus.index import Corpus, index_corpus, read_corpus

__all__ = ["Corpus", "index_corpus", "read_corpus"]
