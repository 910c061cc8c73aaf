"""The default method, from a corpus of originals to its picks."""

from collections.abc import Iterator

import numpy as np

from gistmark.comments.arrays import Floats, Integers, best_first
from gistmark.comments.auto import adjustments, score
from gistmark.comments.auto.features import features
from gistmark.comments.auto.reasons import Reasons
from gistmark.comments.auto.selection import Candidates, select
from gistmark.comments.auto.shortlist import shortlist
from gistmark.comments.corpus import Corpus
from gistmark.comments.corpus.screen import Screen
from gistmark.comments.encoder import Encoder
from gistmark.comments.points import likeness
from gistmark.comments.points.agreement import Audience
from gistmark.comments.points.subjects import core_themes, find_subjects, theme_shares
from gistmark.comments.ranking import NO_THEME, Choice, Ranking
from gistmark.comments.thread import Thread

# Set by hand with the benchmark (tests/bench/comment_quality.py) in view.
_LIKELY_SPAM = 0.5
_SAME_WORDS = 0.55


def rank(corpus: Corpus, thread: Thread, screen: Screen, encoder: Encoder | None, weights: score.Weights) -> Ranking:
    themes, subjects = find_subjects(corpus, thread.title)
    choices = _Picker(corpus, thread, screen, themes, subjects, weights).choices(encoder)
    return Ranking(themes, subjects, choices, "encoder" if encoder else "words")


class _Picker:
    """Scores every comment cheaply, then revises the scores of a shortlist and picks from it."""

    def __init__(
        self,
        corpus: Corpus,
        thread: Thread,
        screen: Screen,
        themes: Integers,
        subjects: list[list[int]],
        weights: score.Weights,
    ) -> None:
        self._corpus = corpus
        self._title = thread.title
        self._themes = core_themes(corpus, themes, subjects)
        self._weights = weights
        self._screen = screen
        self._audience = Audience(corpus)
        self._features = features(corpus, thread.title)
        self._trust = adjustments.trust(corpus)
        informative = weights.informative.apply(self._features) + adjustments.for_length(corpus)
        self._scores = self._trust * informative + adjustments.for_standing(corpus)
        self._spam = score.probability(weights.spam.apply(self._features))
        self._theme_shares = theme_shares(themes, self._spam) * (self._themes != NO_THEME)

    def choices(self, encoder: Encoder | None) -> Iterator[Choice]:
        listed, alike = self._shortlist(encoder)
        reasons = Reasons(self._corpus, self._scores, self._themes, self._theme_shares)
        picked = []
        for place in self._select(listed, alike):
            row = int(listed[place])
            if not self._screen.fit_to_show(self._corpus.comments[row].text):
                continue
            picked.append(row)
            speaks_for = self._audience.claim(row, dict(zip(listed.tolist(), alike[place], strict=True)))
            yield Choice(row, reasons.explain(row, speaks_for), speaks_for)
        for row in self._unlisted(listed, picked):
            speaks_for = self._audience.claim(row)
            yield Choice(row, reasons.explain(row, speaks_for), speaks_for)

    def _net_scores(self) -> Floats:
        return self._scores + adjustments.for_spam(self._spam)

    def _fit_to_pick(self, row: int) -> bool:
        return bool(self._spam[row] < _LIKELY_SPAM) and self._screen.passes(row)

    def _shortlist(self, encoder: Encoder | None) -> tuple[Integers, Floats]:
        """Its rows, and their likeness to each other."""
        corpus = self._corpus
        listed = shortlist(corpus, self._net_scores(), self._themes, self._fit_to_pick)
        self._scores[listed] += self._trust * adjustments.for_audience(self._audience.sizes(listed))
        self._scores[listed] += adjustments.for_swearing(corpus, listed)
        if encoder is None or len(listed) == 0:
            return listed, likeness.by_words(corpus, listed, self._title)

        vectors = encoder(score.openings(corpus, listed))
        self._revise(listed, vectors)
        sound = self._spam[listed] < _LIKELY_SPAM
        listed, vectors = listed[sound], vectors[sound]
        title_vector = encoder([self._title])[0] if self._title else None
        by_words = likeness.by_words(corpus, listed, self._title)
        return listed, likeness.with_meaning(by_words, vectors, title_vector)

    def _revise(self, listed: Integers, vectors: Floats) -> None:
        weights = self._weights
        informative = score.distinct_vectors(self._corpus, listed, vectors) @ weights.informative_by_encoder
        self._scores[listed] += self._trust * informative
        listed_features = {name: values[listed] for name, values in self._features.items()}
        spam = score.probability(weights.spam_by_encoder.apply(listed_features, vectors))
        self._spam[listed] = np.maximum(self._spam[listed], spam)

    def _select(self, listed: Integers, alike: Floats) -> Iterator[int]:
        comments = [self._corpus.comments[row] for row in listed]
        numbers: dict[str | int, int] = {}
        authors = [numbers.setdefault(comment.author or at, at) for at, comment in enumerate(comments)]
        themes, shares = self._themes[listed], self._theme_shares[listed]
        return select(Candidates(self._net_scores()[listed], alike, themes, shares, np.array(authors)), self._trust)

    def _unlisted(self, listed: Integers, picked: list[int]) -> Iterator[int]:
        """For a k that outruns the shortlist: the rest by score, less those that repeat a pick."""
        vectors = self._corpus.vectors
        users = vectors.T.tocsr()
        closed = np.zeros(len(self._corpus), dtype=bool)
        closed[listed] = True

        def close_repeats(rows: list[int]) -> None:
            cosines = vectors[rows] @ users
            closed[cosines.indices[cosines.data >= _SAME_WORDS]] = True

        close_repeats(picked)
        for row in best_first(self._net_scores()).tolist():
            if not closed[row] and self._fit_to_pick(row) and self._screen.fit_to_show(self._corpus.comments[row].text):
                yield row
                close_repeats([row])
