"""Popular topics, by LDA over a sample of revisions. Neighbours are nearly the same text, so a sample is enough."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import groupby

import numpy as np

from gistmark.history.lda import Bag, Lda
from gistmark.history.lexicon import Lexicon
from gistmark.history.summary import Topic
from gistmark.history.texts import Texts
from gistmark.text.abuse import abusive

SAMPLED_REVISIONS = 10

_TOPICS = 3
_TERMS_OF_A_DOCUMENT = 300
_LISTED = 30
_LONGEST_NAME = 3


class Vocabulary:
    """Numbers the terms of some texts. A term is a stem or, with `names`, also a name such as "King Arthur"."""

    def __init__(self, texts: Texts, lexicon: Lexicon, names: bool = False) -> None:
        self._texts = texts
        self._lexicon = lexicon
        self._names = names
        self._numbers: dict[str, int] = {}
        self._forms: Counter[str] = Counter()
        self._terms_of_sentence = cache(self._number_terms)
        self._terms = cache(self._terms_of_piece)

    def bag(self, pieces: Sequence[int]) -> Bag:
        """The commonest terms of a text, with their counts."""
        counts = np.bincount(np.concatenate([np.empty(0, np.int64), *map(self._terms, pieces)]))
        present = counts.nonzero()[0]
        commonest = present[np.argsort(-counts[present], kind="stable")[:_TERMS_OF_A_DOCUMENT]]
        return list(zip(commonest.tolist(), counts[commonest].tolist(), strict=True))

    def spellings(self) -> dict[int, str]:
        """How each term so far is most often written."""
        return {self._numbers[self._lexicon.stem_of(form)]: form for form, _ in self._forms.most_common()[::-1]}

    def _terms_of_piece(self, piece: int) -> np.ndarray:
        sentences = self._texts.passage(piece).sentences
        return np.array([term for sentence in sentences for term in self._terms_of_sentence(sentence)], np.int64)

    def _number_terms(self, sentence: str) -> list[int]:
        forms = list(self._forms_in(sentence))
        self._forms.update(forms)
        return [self._numbers.setdefault(stem, len(self._numbers)) for stem in map(self._lexicon.stem_of, forms)]

    def _forms_in(self, sentence: str) -> Iterator[str]:
        weigh = self._lexicon.weight
        for is_name, group in groupby(
            self._lexicon.split(sentence), lambda word: word[0].isupper() and weigh(word) > 0
        ):
            run = [word for word in group if len(word) > 1 and weigh(word) and not word[0].isdigit()]
            if self._names and is_name and 0 < len(run) <= _LONGEST_NAME and (name := " ".join(run)) in sentence:
                yield name
            else:
                yield from run


def popular_topics(versions: Sequence[int], texts: Texts, lexicon: Lexicon, lda: Lda, polished: bool) -> list[Topic]:
    """The likeliest terms of these versions. `polished` keeps names whole and leaves everyday words out."""
    vocabulary = Vocabulary(texts, lexicon, names=polished)
    probabilities: dict[int, list[float]] = defaultdict(list)
    for document in lda([vocabulary.bag(texts.pieces(version)) for version in versions], _TOPICS):
        for term, probability in document:
            probabilities[term].append(probability)
    spellings = vocabulary.spellings()
    topics = [
        Topic(spellings[term], round(sum(own) / len(versions), 5))
        for term, own in probabilities.items()
        if len(own) > len(versions) // 5  # What few of the versions have may be vandalism.
    ]
    topics.sort(key=lambda topic: -topic.weight)
    if polished:
        topics = [topic for topic in topics if lexicon.names_a_subject(topic.text)]
    return [topic for topic in topics[: 2 * _LISTED] if not abusive(topic.text, lexicon.language)][:_LISTED]
