"""The features of a comment that are scored. Each takes linear time, and none depends on the thread's subject."""

import re
import string

import numpy as np

from gistmark.comments.arrays import Floats, row_means, scale_columns
from gistmark.comments.corpus import Corpus, cues
from gistmark.comments.linear import Features
from gistmark.comments.paper.rankers.precedence import DAMPING
from gistmark.comments.themes import keyness
from gistmark.text.frequency import RAREST

_CUES = {
    "self": cues.SELF,
    "address": cues.ADDRESS,
    "reasoning": cues.REASONING,
    "negation": cues.NEGATIONS,
    "asking": cues.ASKING,
    "trouble": cues.TROUBLE,
    "praise": cues.PRAISE,
    "laughter": cues.LAUGHTER,
    "promoting": cues.PROMOTING,
    "pleading": cues.PLEADING,
}
# Spammers spell an address out to get it past a site's filter.
_LINK = re.compile(r"://|www\.|\.(?:com|net|org|ly|be)\b|(?:[.*] |\*| dot )com\b|w w w")
_ALL_BUT_CAPITALS = bytes(set(range(256)) - set(string.ascii_uppercase.encode()))
# Chosen for speed. The weights are fitted to the walk as it stands after this many steps.
_PRECEDENCE_STEPS = 4


def features(corpus: Corpus, title: str | None) -> Features:
    return features_alone(corpus) | _of_thread(corpus, title)


def features_alone(corpus: Corpus) -> Features:
    """Those that do not look at other comments."""
    return _of_wording(corpus) | _of_cues(corpus) | _of_characters(corpus)


def _of_wording(corpus: Corpus) -> Features:
    counts, vocabulary = corpus.word_counts, corpus.vocabulary
    lengths = np.maximum(corpus.lengths, 1)
    is_number = np.array([word[0].isdigit() for word in vocabulary.words], dtype=float)
    is_unknown = (vocabulary.frequency <= RAREST) * (1 - is_number)
    return {
        "length": np.log1p(corpus.lengths),
        "terms": np.log1p(np.diff(corpus.term_counts.indptr)),
        "term share": corpus.term_counts.sum(axis=1) / lengths,
        "variety": np.diff(counts.indptr) / lengths,
        "rarity": row_means(counts, -np.log10(vocabulary.frequency) * (1 - is_unknown)),
        "unknown words": row_means(counts, is_unknown),
        "numbers": np.log1p(np.minimum(counts @ is_number, 4)),
    }


def _of_cues(corpus: Corpus) -> Features:
    """Counts are set against length, as a long comment holds a few of every kind."""
    scale = np.sqrt(corpus.lengths + 10)
    counted = {name: corpus.word_counts @ corpus.vocabulary.marks(cue) / scale for name, cue in _CUES.items()}
    return counted | {
        "own work": _has_pair(corpus, cues.OWNING, cues.WORKS, reach=3),
        "invitation": _has_pair(corpus, cues.INVITING, cues.INVITED, reach=1),
    }


def _has_pair(corpus: Corpus, first: frozenset[str], second: frozenset[str], reach: int) -> Floats:
    """1 for each comment in which a word of `second` follows one of `first` within `reach` words."""
    places = np.flatnonzero(corpus.follows(first, reach))
    pairs = np.bincount(corpus.token_rows[places], corpus.vocabulary.marks(second)[corpus.tokens[places]], len(corpus))
    return np.minimum(pairs, 1.0)


def _of_characters(corpus: Corpus) -> Features:
    texts = [comment.text for comment in corpus.comments]
    capitals = [len(text.encode(errors="replace").translate(None, _ALL_BUT_CAPITALS)) for text in texts]
    commas = [text.count(",") + text.count("，") for text in texts]
    return {
        "capitals": np.array(capitals) / np.array([len(text) + 10 for text in texts]),
        "commas": np.minimum(np.array(commas) / np.sqrt(corpus.lengths + 10), 1),
        "full stop": np.array([text.rstrip().endswith((".", "?", "。", "？", "।")) for text in texts], dtype=float),
        "exclaims": np.log1p([min(text.count("!") + text.count("！"), 5) for text in texts]),
        "question mark": np.array([("?" in text or "？" in text or "؟" in text) for text in texts], dtype=float),
        "link": np.array([_LINK.search(text.lower()) is not None for text in texts], dtype=float),
    }


def _of_thread(corpus: Corpus, title: str | None) -> Features:
    vectors, users = corpus.vectors, corpus.users_of_term
    centroid = vectors.sum(axis=0)
    likeness = np.maximum(vectors @ centroid - 1, 0)  # Less the comment's cosine with itself.
    return {
        "centrality": np.log1p(_relative(likeness)),
        "precedence": np.log(precedence(corpus) / (1 - DAMPING)),
        "subjects": np.log1p(_relative(corpus.has_term @ (keyness(corpus) * np.log(np.maximum(users, 1))))),
        "shared terms": row_means(corpus.has_term, (users > 1).astype(float)),
        "title": np.log1p(corpus.has_term @ corpus.vocabulary.terms_in(title or "")),
    }


def precedence(corpus: Corpus) -> Floats:
    """The paper's random walk, in linear time: from a comment to one of its terms, and on to an earlier user of it.

    Comments that share more terms are linked more strongly, as in the paper, yet no pair is ever listed.
    """
    uses = scale_columns(corpus.has_term, corpus.term_weights).tocsc()
    rows, users = uses.indices, np.diff(uses.indptr)
    column_ends = np.repeat(uses.indptr[1:], users)
    earlier_users = np.arange(uses.nnz) - np.repeat(uses.indptr[:-1], users)
    strength = uses.data * (earlier_users > 0)
    step = strength / np.maximum(np.bincount(rows, strength, len(corpus))[rows] * earlier_users, 1e-12)
    scores = np.full(len(corpus), 1 - DAMPING)
    for _ in range(_PRECEDENCE_STEPS):
        sent = np.cumsum(scores[rows] * step)
        from_later_users = sent[column_ends - 1] - sent
        scores = 1 - DAMPING + DAMPING * np.bincount(rows, from_later_users, len(corpus))
    return scores


def _relative(values: Floats) -> Floats:
    return values / max(float(values.mean()), 1e-9)
