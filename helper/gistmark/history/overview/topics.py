"""Popular topics, by LDA over a sample of revisions. Neighbours are nearly the same text, so a sample is enough."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import cache

import numpy as np

from gistmark.history.labels.phrase import repeats
from gistmark.history.paper.lda import Bag, term_probabilities
from gistmark.history.summary import Topic
from gistmark.history.text.language import ArticleLanguage
from gistmark.history.text.texts import Texts
from gistmark.text.abuse import abusive

SAMPLED_REVISIONS = 10

_TOPICS = 3
_TERMS_OF_A_DOCUMENT = 300
_LISTED = 30
_LONGEST_TERM = 3

# Factors on a term's probability, as a phrase is rarer than its words and says more.
_PHRASE = 4
_LINKED = 2


class TermIndex:
    """Numbers the terms of some texts. A term is a stem or, with `phrases`, a group such as "sea wall"."""

    def __init__(self, texts: Texts, language: ArticleLanguage, phrases: bool = False) -> None:
        self._texts = texts
        self._language = language
        self._forms_in = self._groups_in if phrases else self._words_in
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
        forms = list(self._forms_in(sentence))
        self._forms.update(forms)
        return [self._numbers.setdefault(stem, len(self._numbers)) for stem in map(self._language.stem_of, forms)]

    def _words_in(self, sentence: str) -> Iterator[str]:
        return filter(self._is_telling, self._language.split(sentence))

    def _groups_in(self, sentence: str) -> Iterator[str]:
        """Runs of nouns and adjectives. A name is a run of its own, and a long run keeps its end, which is its head."""
        language = self._language
        found, gaps = language.split(sentence), language.gaps(sentence)
        run: list[str] = []
        for word, gap, following, next_gap in zip(found, gaps, [*found[1:], ""], gaps[1:], strict=False):
            previous = run[-1] if run and gap == " " else ""
            is_noun = self._is_telling(word) and not language.takes_more(previous, word, following * (next_gap == " "))
            goes_on = gap == "-" or (gap == " " and bool(run) and run[-1].istitle() == word.istitle())
            if run and not (is_noun and goes_on):
                yield "".join(run[1 - 2 * _LONGEST_TERM :])
                run = []
            if is_noun:
                run += [gap, word] if run else [word]
        if run:
            yield "".join(run[1 - 2 * _LONGEST_TERM :])

    def _tells(self, word: str) -> bool:
        return len(word) > 1 and self._language.weight(word) > 0 and not word[0].isdigit()


def popular_topics(versions: Sequence[int], texts: Texts, language: ArticleLanguage, polished: bool) -> list[Topic]:
    """The likeliest terms of these versions. `polished` prefers distinct phrases to everyday words."""
    vocabulary = TermIndex(texts, language, phrases=polished)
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
    if polished:
        linked = {link for version in versions[:1] for line in texts.lines(version) for link in texts.linked(line)}
        topics = _subjects(topics, linked, language)
    return [topic for topic in topics[: 2 * _LISTED] if not abusive(topic.text, language.code)][:_LISTED]


def _subjects(terms: list[Topic], linked: set[str], language: ArticleLanguage) -> list[Topic]:
    """The terms that say most, none of which repeats the title or a better one."""
    weighed = []
    for text, weight in ((term.text, term.weight) for term in terms):
        if language.names_a_subject(text) and not language.is_title(text):
            found = language.split(text)
            factor = (_PHRASE if len(found) > 1 else 1) * (_LINKED if text in linked else 1)
            weighed.append(Topic(text, round(weight * factor * max(map(language.weight, found)), 5)))
    subjects: list[Topic] = []
    for topic in sorted(weighed, key=lambda topic: -topic.weight):
        if len(subjects) < 2 * _LISTED and not repeats(topic.text, subjects):
            subjects.append(topic)
    return subjects
