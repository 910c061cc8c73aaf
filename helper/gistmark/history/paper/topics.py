"""The paper's popular topics, by LDA over a sample of revisions. Neighbours are nearly the same text."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import cache

import numpy as np

from gistmark.history.paper.lda import Bag, term_probabilities
from gistmark.history.summary import Topic
from gistmark.history.text.language import ArticleLanguage
from gistmark.history.text.texts import Texts
from gistmark.text.abuse import abusive

# The paper gives no sizes. These keep LDA under a second.
_SAMPLED_REVISIONS = 10
_TOPICS = 3
_TERMS_OF_A_DOCUMENT = 300
_LISTED = 30


class TermIndex:
    """Numbers the stems of some texts."""

    def __init__(self, texts: Texts, language: ArticleLanguage) -> None:
        self._texts = texts
        self._language = language
        self._is_telling = cache(self._tells)
        self._numbers: dict[str, int] = {}
        self._forms: Counter[str] = Counter()
        self._terms_of_sentence = cache(self._number_terms)
        self._terms = cache(self._terms_of_line)

    def bag(self, lines: Sequence[int]) -> Bag:
        """The commonest terms of a text, with their counts."""
        counts = np.bincount(np.concatenate([np.empty(0, np.int64), *map(self._terms, lines)]))
        present = counts.nonzero()[0]
        commonest = present[np.argsort(-counts[present], kind="stable")[:_TERMS_OF_A_DOCUMENT]]
        return list(zip(commonest.tolist(), counts[commonest].tolist(), strict=True))

    def spellings(self) -> dict[int, str]:
        """How each term so far is most often written."""
        return {self._numbers[self._language.stem_of(form)]: form for form, _ in self._forms.most_common()[::-1]}

    def _terms_of_line(self, line: int) -> np.ndarray:
        sentences = self._texts.passage(line).sentences
        return np.array([term for sentence in sentences for term in self._terms_of_sentence(sentence)], np.int64)

    def _number_terms(self, sentence: str) -> list[int]:
        forms = list(filter(self._is_telling, self._language.split(sentence)))
        self._forms.update(forms)
        return [self._numbers.setdefault(stem, len(self._numbers)) for stem in map(self._language.stem_of, forms)]

    def _tells(self, word: str) -> bool:
        return len(word) > 1 and self._language.weight(word) > 0 and not word[0].isdigit()


def lda_topics(sound: Sequence[int], texts: Texts, language: ArticleLanguage) -> list[Topic]:
    """The likeliest words of some versions, oldest first."""
    versions = sound[:: -(len(sound) // _SAMPLED_REVISIONS + 1)]
    vocabulary = TermIndex(texts, language)
    probabilities: dict[int, list[float]] = defaultdict(list)
    for document in term_probabilities([vocabulary.bag(texts.lines(version)) for version in versions], _TOPICS):
        for term, probability in document:
            probabilities[term].append(probability)
    spellings = vocabulary.spellings()
    topics = [
        Topic(spellings[term], round(sum(own) / len(versions), 5))
        for term, own in probabilities.items()
        if len(own) > len(versions) // 5  # What few of the versions have may be vandalism.
    ]
    topics.sort(key=lambda topic: -topic.weight)
    return [topic for topic in topics[: 2 * _LISTED] if not abusive(topic.text, language.code)][:_LISTED]
