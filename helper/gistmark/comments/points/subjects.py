"""The default's themes. Each is a subject and the terms that go with it, so every member uses a word of its label."""

import numpy as np

from gistmark.comments.arrays import Floats, Integers, best_first
from gistmark.comments.corpus import Corpus
from gistmark.comments.ranking import NO_THEME
from gistmark.comments.themes import MOST_THEMES, keyness
from gistmark.text.abuse import abusive

_COMPANIONS = 2
_LEAST_ASSOCIATION = 0.2
"""The cosine of two terms' sets of comments."""
_CLOSE_ASSOCIATION = 0.6
"""Asked of terms that meet only twice."""
_LEAST_LIFT = 2
_SMALL_THREAD = 10
_COMMON_TERMS = 100
"""How many are searched for a theme's first term, and for other forms of its terms."""
_USUAL_SHARE, _USUAL_TITLE_SHARE = 0.35, 0.1
"""A term in more of the comments than this is what the whole thread is about, and tells its themes apart less."""


def find_subjects(corpus: Corpus, title: str | None) -> tuple[Integers, list[list[int]]]:
    """Each row's theme, and each theme's terms, largest theme first."""
    subjects = _choose_subjects(corpus, _worth(corpus, title))
    if not subjects:
        return np.full(len(corpus), NO_THEME), []
    fit = np.column_stack([corpus.vectors[:, terms].sum(axis=1) for terms in subjects])
    nearest = fit.argmax(axis=1)
    voices = [1 + len(corpus.twins.get(row, ())) for row in range(len(corpus))]
    sizes = np.bincount(nearest, fit.any(axis=1) * np.array(voices), len(subjects))
    order = [theme for theme in best_first(sizes) if sizes[theme] > 1]
    numbers = np.full(len(subjects), NO_THEME)
    numbers[order] = np.arange(len(order))
    return np.where(fit.any(axis=1), numbers[nearest], NO_THEME), [subjects[theme] for theme in order]


def _worth(corpus: Corpus, title: str | None) -> Floats:
    """How good a subject each term makes."""
    share = np.maximum(corpus.users_of_term, 1) / max(len(corpus), 1)
    usual_share = np.where(corpus.vocabulary.terms_in(title or ""), _USUAL_TITLE_SHARE, _USUAL_SHARE)
    worth: Floats = keyness(corpus) * np.minimum(usual_share / share, 1) ** 2
    return worth


def _choose_subjects(corpus: Corpus, worth: Floats) -> list[list[int]]:
    """Again and again, the term that most comments without a theme lean on."""
    vocabulary = corpus.vocabulary
    homeless = np.ones(len(corpus))
    subjects = []
    for _ in range(min(round(len(corpus) ** 0.5), MOST_THEMES)):
        gain = worth * (homeless @ corpus.vectors) * (homeless @ corpus.has_term > 1)
        common = [int(term) for term in best_first(gain)[:_COMMON_TERMS] if gain[term]]
        anchor = next((term for term in common if not abusive(vocabulary.word_for(term), corpus.language)), None)
        if anchor is None:
            break
        named = [anchor, *_companions(corpus, anchor, worth)]
        forms = [term for term in common if term not in named and any(vocabulary.related(term, each) for each in named)]
        subjects.append(named + forms)
        worth[named + forms] = 0
        homeless[corpus.has_term[:, named + forms].sum(axis=1) > 0] = 0
    return subjects


def _companions(corpus: Corpus, anchor: int, worth: Floats) -> list[int]:
    users = np.maximum(corpus.users_of_term, 1)
    together = corpus.has_term[:, [anchor]].sum(axis=1) @ corpus.has_term
    association = together / np.sqrt(users * users[anchor])
    lift = together * len(corpus) / (users * users[anchor])
    fitting = (association >= _LEAST_ASSOCIATION) & (lift >= _LEAST_LIFT) & (worth > 0)
    fitting &= (together > 2) | (association >= _CLOSE_ASSOCIATION)
    fitting[anchor] = False
    return [int(term) for term in best_first(association * worth * fitting)[:_COMPANIONS] if fitting[term]]


def core_themes(corpus: Corpus, themes: Integers, subjects: list[list[int]]) -> Integers:
    """The themes, kept only for rows that use their theme's first term. Only those can speak for it."""
    cores = np.full(len(corpus), NO_THEME)
    for theme, terms in enumerate(subjects):
        cores[(themes == theme) & (corpus.has_term[:, terms[:1]].sum(axis=1) > 0)] = theme
    return cores


def theme_shares(themes: Integers, spam: Floats) -> Floats:
    """The share of the thread that each row's theme holds, understated in a small thread, where it may be chance.

    Spam counts against a theme, so that one made by spammers is owed nothing.
    """
    sizes = np.maximum(np.bincount(themes - NO_THEME, 1 - 2 * spam), 0)
    return np.where(themes == NO_THEME, 0, sizes[themes - NO_THEME] / (len(themes) + _SMALL_THREAD))
