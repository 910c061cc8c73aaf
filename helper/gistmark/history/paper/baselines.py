"""The paper's two baselines, which label a scope with six single words."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from heapq import nlargest

from gistmark.history.labels.phrase import Phrase
from gistmark.history.methods import BASELINE_WORDS
from gistmark.history.paper.lda import term_probabilities
from gistmark.history.paper.topics import TermIndex
from gistmark.history.text.deltas import Delta, Fragment
from gistmark.history.text.language import ArticleLanguage
from gistmark.history.text.texts import Texts
from gistmark.text import words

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
        for term, probability in nlargest(BASELINE_WORDS, document, key=lambda pair: pair[1]):
            line, sentence, at = next(_places(spellings[term], lines, texts, language))
            phrases.append(Phrase(spellings[term], "added", probability, line, sentence, (at, at + 1)))
        labelled.append(phrases)
    return labelled


def _places(word: str, lines: list[int], texts: Texts, language: ArticleLanguage) -> Iterator[tuple[int, str, int]]:
    """The line, sentence and index of each form of a word, from the end."""
    stem = language.stem_of(word)
    for line in reversed(lines):
        for sentence in texts.passage(line).sentences:
            found = language.split(sentence)
            yield from ((line, sentence, at) for at, own in enumerate(found) if language.stem_of(own) == stem)


def _added_words(delta: Delta, language: ArticleLanguage) -> list[tuple[str, str, Fragment]]:
    """Each as folded, as written, and as a fragment of one word."""
    return [
        (words.fold(word), word, Fragment(fragment.line, fragment.sentence, at, at + 1))
        for fragment in delta.added
        for at, word in enumerate(fragment.words(language), fragment.start)
        if language.weight(word)
    ]


def _top_words(delta: list[tuple[str, str, Fragment]], scores: dict[str, float]) -> list[Phrase]:
    first = {folded: (word, fragment) for folded, word, fragment in reversed(delta)}
    top = sorted(first, key=lambda folded: (-scores[folded], folded))[:BASELINE_WORDS]
    chosen = [(scores[folded], *first[folded]) for folded in top]
    return [Phrase.of(word, "added", score, place, (place.start, place.end)) for score, word, place in chosen]
