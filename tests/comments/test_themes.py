"""The paper's themes, their labels, and what a pick shows."""

from itertools import combinations

import numpy as np
import pytest

from gistmark.comments.paper.audience import Audience
from gistmark.comments.themes import cohesion_and_separation
from tests.comments.threads import CHATTER, REVIEW, corpus_of, summary_of


def labels(*texts):
    return [theme.label for theme in summary_of(*texts, method="tfidf-none").themes if not theme.rest]


def test_a_label_is_a_phrase_as_people_spell_it():
    texts = ["I walked down Mill Lane", "Mill Lane is closed", "Avoid mill lane", "So Mill Lane it is"]
    assert labels(*texts, *CHATTER) == ["Mill Lane"]


def test_swearing_filler_and_emoji_codes_make_no_theme():
    texts = [f"{subject} [doge] shit people, thanks" for subject in ("hinge", "a hinge", "fan", "screen", "cable")]
    assert labels(*texts) == ["hinge"]


def test_cohesion_and_separation_are_means_over_pairs():
    corpus = corpus_of(*REVIEW)
    themes = np.arange(len(corpus)) // 6
    cosines = (corpus.vectors @ corpus.vectors.T).toarray()
    pairs = list(combinations(range(len(corpus)), 2))
    within = np.mean([cosines[a, b] for a, b in pairs if themes[a] == themes[b]])
    across = np.mean([cosines[a, b] for a, b in pairs if themes[a] != themes[b]])
    assert cohesion_and_separation(corpus, themes) == pytest.approx((within, 1 - across), abs=1e-4)


def test_a_pick_speaks_for_agreement_but_not_for_denial_mention_or_quotation():
    pick = "The plastic hinge cracked within a week."
    others = [
        "My plastic hinge has cracked too",
        "My plastic hinge has never cracked",
        "The hinge, the fan, the screen and the speakers all deserve a longer review",
        f"> {pick}\nSend it back",
    ]
    audience = Audience(corpus_of(pick, *others, *REVIEW))
    assert audience.claim(0) == [1]
    assert audience.claim(0) == []


def test_the_best_sentence_is_the_writers_own_and_on_the_subject():
    best = "The battery outlasts the keyboard backlight by hours, whatever the price."
    text = f'Hi all! "The battery and keyboard are fine at this price", he says. {best} Anyway, see you next week.'
    assert [pick.sentence for pick in summary_of(*REVIEW, text, k=40).picks if pick.text == text] == [best]
