"""The paper's two baselines, which label a scope with six single words."""

import math
from collections import Counter
from collections.abc import Sequence
from heapq import nlargest

from gistmark.history.labels.phrase import Phrase
from gistmark.history.overview.topics import TermIndex
from gistmark.history.paper.lda import term_probabilities
from gistmark.history.text.deltas import Delta, Fragment
from gistmark.history.text.language import ArticleLanguage
from gistmark.history.text.texts import Texts
from gistmark.text import words

WORDS = 6

_MERGED_REVISIONS = 2
_TOPICS = 10


def tfidf_on_deltas(scopes: Sequence[Sequence[Delta]], language: ArticleLanguage) -> list[list[list[Phrase]]]:
    """For each delta of each scope, its top added words, by their TF-IDF in the scope's merged deltas."""
    found = [[_added_words(delta, language) for delta in deltas] for deltas in scopes]
    counts = [Counter(folded for delta in scope for folded, _, _ in delta) for scope in found]
    spread = Counter(word for count in counts for word in count)
    labelled = []
    for scope, count in zip(found, counts, strict=True):
        scores = {word: times * math.log(1 + len(scopes) / spread[word]) for word, times in count.items()}
        labelled.append([_top_words(delta, scores) for delta in scope])
    return labelled


def lda_on_revisions(scopes: Sequence[Sequence[int]], texts: Texts, language: ArticleLanguage) -> list[list[Phrase]]:
    """For each scope, given as versions, the likeliest words of its merged revisions. The last one is always merged."""
    merged = [[line for version in scope[-_MERGED_REVISIONS:] for line in texts.lines(version)] for scope in scopes]
    vocabulary = TermIndex(texts, language)
    documents = term_probabilities([vocabulary.bag(lines) for lines in merged], _TOPICS)
    spellings = vocabulary.spellings()
    labelled = []
    for lines, document in zip(merged, documents, strict=True):
        phrases = []
        for term, probability in nlargest(WORDS, document, key=lambda pair: pair[1]):
            holders = (line for line in reversed(lines) if spellings[term] in texts.passage(line).text)
            phrases.append(Phrase(spellings[term], "added", probability, next(holders, lines[-1])))
        labelled.append(phrases)
    return labelled


def _added_words(delta: Delta, language: ArticleLanguage) -> list[tuple[str, str, Fragment]]:
    return [
        (words.fold(word), word, fragment)
        for fragment in delta.added
        for word in fragment.words(language)
        if language.weight(word)
    ]


def _top_words(delta: list[tuple[str, str, Fragment]], scores: dict[str, float]) -> list[Phrase]:
    first = {folded: (word, fragment) for folded, word, fragment in reversed(delta)}
    top = sorted(first, key=lambda folded: (-scores[folded], folded))[:WORDS]
    return [Phrase.of(first[folded][0], "added", scores[folded], first[folded][1], 1) for folded in top]
