"""The default's themes. Each is a subject and the terms that go with it, so every member uses a word of its label."""

import numpy as np

from gistmark.comments.arrays import Floats, Integers, best_first
from gistmark.comments.corpus import Corpus
from gistmark.comments.ranking import NO_THEME
from gistmark.comments.themes import keyness, theme_count

_COMPANIONS = 2
_LEAST_ASSOCIATION = 0.2
"""The cosine of two terms' sets of comments."""
_CLOSE_ASSOCIATION = 0.6
"""Asked of terms that meet only twice."""
_LEAST_LIFT = 2
_SMALL_THREAD = 30
_COMMON_TERMS = 100
"""How many are searched for other forms of a theme's terms."""
_USUAL_SHARE = 0.15
"""A term in more of the comments than this is what the whole thread is about, and tells its themes apart less."""


def find_subjects(corpus: Corpus) -> tuple[Integers, list[list[int]]]:
    """Each row's theme, and each theme's terms, largest theme first."""
    key = keyness(corpus)
    subjects = _choose_subjects(corpus, key)
    if not subjects:
        return np.full(len(corpus), NO_THEME), []
    fit = np.column_stack([corpus.vectors[:, terms].sum(axis=1) for terms in subjects])
    nearest = fit.argmax(axis=1)
    sizes = np.bincount(nearest[fit.any(axis=1)], minlength=len(subjects))
    order = [theme for theme in best_first(sizes) if sizes[theme] > 1]
    numbers = np.full(len(subjects), NO_THEME)
    numbers[order] = np.arange(len(order))
    return np.where(fit.any(axis=1), numbers[nearest], NO_THEME), [subjects[theme] for theme in order]


def _choose_subjects(corpus: Corpus, key: Floats) -> list[list[int]]:
    """Again and again, the key term that most comments without a theme lean on."""
    share = np.maximum(corpus.users_of_term, 1) / max(len(corpus), 1)
    worth = key * np.minimum(_USUAL_SHARE / share, 1) ** 2
    homeless = np.ones(len(corpus))
    subjects = []
    for _ in range(theme_count(len(corpus))):
        gain = worth * (homeless @ corpus.vectors) * (homeless @ corpus.has_term > 1)
        if not gain.any():
            break
        anchor = int(best_first(gain)[0])
        terms = [anchor, *_companions(corpus, anchor, worth)]
        common = [int(term) for term in best_first(gain)[:_COMMON_TERMS] if gain[term] and term not in terms]
        terms += [term for term in common if any(corpus.vocabulary.related(term, named) for named in terms)]
        subjects.append(terms)
        worth[terms] = 0
        homeless[corpus.has_term[:, terms].sum(axis=1) > 0] = 0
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


def theme_shares(themes: Integers) -> Floats:
    """The share of the thread that each row's theme holds, understated in a small thread, where it may be chance."""
    sizes = np.bincount(themes - NO_THEME)
    return np.where(themes == NO_THEME, 0, sizes[themes - NO_THEME] / (len(themes) + _SMALL_THREAD))
