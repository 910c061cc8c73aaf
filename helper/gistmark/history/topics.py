"""Popular topics, by LDA over a sample of revisions. Neighbours are nearly the same text, so a sample is enough."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import groupby
from typing import TYPE_CHECKING

import numpy as np

from gistmark.history.lexicon import Lexicon
from gistmark.history.summary import Topic
from gistmark.history.texts import Texts
from gistmark.text.abuse import abusive

if TYPE_CHECKING:
    from scipy.sparse import csr_array

SAMPLED_REVISIONS = 10

_TOPICS = 3
_TERMS = 1_000
_TRAINING_DOCUMENTS = 60
_LISTED = 30
_LONGEST_NAME = 3


class Vocabulary:
    """Numbers the terms of some texts. A term is a stem, or the stems of a name such as "King Arthur"."""

    def __init__(self, texts: Texts, lexicon: Lexicon, names: bool = False) -> None:
        self._texts = texts
        self._lexicon = lexicon
        self._names = names
        self._numbers: dict[str, int] = {}
        self._forms: list[Counter[str]] = []
        self._number = cache(self._number_term)
        self._terms = cache(self._terms_of)

    def count(self, documents: Sequence[Sequence[int]]) -> "csr_array":
        """Documents, given as pieces, by terms."""
        rows: dict[int, int] = {}
        by_piece = _matrix([[rows.setdefault(piece, len(rows)) for piece in document] for document in documents])
        return by_piece @ _matrix([self._terms(piece) for piece in rows])

    def written(self, term: int) -> str:
        return self._forms[term].most_common(1)[0][0]

    def first_piece(self, term: int, pieces: Sequence[int]) -> int:
        return next(piece for piece in pieces if term in self._terms(piece))

    def _terms_of(self, piece: int) -> list[int]:
        terms = []
        for sentence in self._texts.passage(piece).sentences:
            for form in self._forms_in(sentence):
                terms.append(self._number(form))
                self._forms[terms[-1]][form] += 1
        return terms

    def _forms_in(self, sentence: str) -> Iterator[str]:
        weigh = self._lexicon.weight
        telling = [word for word in self._lexicon.split(sentence) if len(word) > 1 and weigh(word) and word[0] > "9"]
        if not self._names:
            yield from telling
            return
        for capitals, group in groupby(telling, str.istitle):
            run = list(group)
            if capitals and len(run) <= _LONGEST_NAME and (name := " ".join(run)) in sentence:
                yield name
            else:
                yield from run

    def _number_term(self, form: str) -> int:
        number = self._numbers.setdefault(self._lexicon.stem_of(form), len(self._numbers))
        if number == len(self._forms):
            self._forms.append(Counter())
        return number


def popular_topics(versions: Sequence[int], texts: Texts, lexicon: Lexicon, names: bool) -> list[Topic]:
    """The likeliest terms of these versions. One that few of them have is left out, and vandalism with it."""
    vocabulary = Vocabulary(texts, lexicon, names)
    counts = vocabulary.count([texts.pieces(version) for version in versions])
    weights = sum(word_weights(counts, _TOPICS), np.zeros(counts.shape[1])) / max(len(versions), 1)
    weights[(counts > 0).sum(axis=0) < len(versions) // 5] = 0
    top = [term for term in np.argsort(-weights, kind="stable")[:_LISTED].tolist() if weights[term]]
    topics = [Topic(vocabulary.written(term), round(float(weights[term]), 5)) for term in top]
    return [topic for topic in topics if not abusive(topic.text, lexicon.language)]


def word_weights(counts: "csr_array", topics: int) -> Iterator[np.ndarray]:
    """For each document, the probability of each of its terms under its mixture of topics."""
    if not counts.nnz:
        yield from np.zeros(counts.shape)
        return
    from gensim.matutils import Sparse2Corpus
    from gensim.models import LdaModel

    kept = np.argsort(-counts.sum(axis=0), kind="stable")[:_TERMS]
    documents = list(Sparse2Corpus(counts[:, kept].tocsr(), documents_columns=False))
    model = LdaModel(
        documents[:: len(documents) // _TRAINING_DOCUMENTS + 1],
        num_topics=topics,
        id2word=dict.fromkeys(range(len(kept)), ""),
        passes=3,
        iterations=20,
        eval_every=None,
        random_state=0,
    )
    mixtures, _ = model.inference(documents)
    terms = model.get_topics()
    for document, mixture in zip(documents, mixtures, strict=True):
        own = [term for term, _ in document]
        weights = np.zeros(counts.shape[1])
        weights[kept[own]] = mixture / mixture.sum() @ terms[:, own]
        yield weights


def _matrix(rows: list[list[int]]) -> "csr_array":
    """How often each row lists each number."""
    from scipy.sparse import csr_array

    columns = np.array([number for row in rows for number in row], np.int64)
    starts = np.cumsum([0, *map(len, rows)])
    return csr_array((np.ones(len(columns)), columns, starts), (len(rows), columns.max(initial=-1) + 1))
