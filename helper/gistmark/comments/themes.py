"""What all methods' themes share: their order, which terms may name them, and how distinct they are."""

from collections.abc import Sequence

import numpy as np

from gistmark.comments.arrays import Floats, Integers, best_first, membership
from gistmark.comments.corpus import Corpus
from gistmark.comments.ranking import NO_THEME, FoundTheme

# The paper gives no number of themes. Both were chosen by reading the themes of real threads.
MOST_THEMES = 8
_MOST_KEYNESS = 4.0
"""A word at e⁴ times its usual frequency is clearly a subject, so the score is capped there."""


def number_by_size(groups: Integers) -> Integers:
    """The same groups, numbered from the largest."""
    grouped = groups != NO_THEME
    numbers = np.full(len(groups), NO_THEME)
    numbers[grouped] = np.argsort(best_first(np.bincount(groups[grouped])))[groups[grouped]]
    return numbers


def theme_of_rows(themes: Sequence[FoundTheme], count: int) -> Integers:
    """The place of each row's theme, or NO_THEME."""
    places = np.full(count, NO_THEME)
    for place, theme in enumerate(themes):
        places[theme.rows] = place
    return places


def keyness(corpus: Corpus) -> Floats:
    """How much more each term is used here than in the language at large, as a logarithm. 0 for a non-subject."""
    vocabulary, users = corpus.vocabulary, corpus.users_of_term
    here = np.maximum(users, 1) / max(len(corpus.tokens), 1)
    key: Floats = np.clip(np.log(here / vocabulary.term_frequency), 0, _MOST_KEYNESS) * (users > 1)
    return key * (1 - vocabulary.is_filler)


def cohesion_and_separation(corpus: Corpus, themes: Integers) -> tuple[float | None, float | None]:
    """The mean cosine of two comments in one theme, and 1 less that of two in different themes."""
    rows = np.flatnonzero(themes != NO_THEME)
    if len(rows) == 0:
        return None, None
    vectors, sizes = corpus.vectors[rows], np.bincount(themes[rows])
    # The cosines of all pairs in a group add up to the square of the group's sum.
    sums = (membership(themes[rows]) @ vectors).toarray()
    with_self, within, overall = (vectors.data**2).sum(), (sums**2).sum(), (sums.sum(axis=0) ** 2).sum()
    pairs_within, pairs_across = (sizes**2).sum() - len(rows), len(rows) ** 2 - (sizes**2).sum()
    cohesion = round(float((within - with_self) / pairs_within), 4) if pairs_within else None
    separation = round(float(1 - (overall - within) / pairs_across), 4) if pairs_across else None
    return cohesion, separation
