import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from gistmark.comments.corpus.stance import read_sentences, with_stance
from gistmark.comments.points.best_sentence import best_sentence
from tests.comments.threads import corpus_of

POINT = "The night ferry should be scrapped."
OTHER = "Riding the night ferry across the estuary gives hospital staff, students and tourists a wonderful view"


def stance_sentences(text, language):
    return [sentence.text for sentence in with_stance(read_sentences(text, language))]


def shown(text):
    corpus = corpus_of(text)
    return best_sentence(corpus, 0, np.zeros(len(corpus.vocabulary.stems)))


@pytest.mark.parametrize(
    "text",
    [
        f"{OTHER}. But it is empty. {POINT}",
        f"{OTHER}. The crew are kind. It runs empty, however. {POINT}",
        f"{POINT} {OTHER}, though.",
        f"Admittedly, {OTHER}. {POINT}",
        f"People say that {OTHER}. {POINT}",
        f"I used to think that {OTHER}. {POINT}",
        f"{OTHER}. Yeah right. {POINT}",
        f"{OTHER} /s\n{POINT}",
        f"> {OTHER}.\n{POINT}",
        f'"{OTHER}. It is a bargain." {POINT}',
        f'"{OTHER}.\nIt is a bargain."\n{POINT}',
        f"„{OTHER}.“ {POINT}",
        f"{OTHER}, says the leaflet:\n{POINT}",
    ],
)
def test_a_concession_a_quotation_or_a_set_up_never_stands_for_the_writer(text):
    kept = stance_sentences(text, "en")
    assert POINT in kept
    assert not any(OTHER in sentence for sentence in kept)
    assert OTHER not in shown(text)


def test_a_joke_in_dialogue_is_shown_whole():
    text = "The council: The night ferry is a great success\nThe night ferry: Hello? Anyone?"
    assert shown(text) == text


def test_a_concession_in_spanish():
    assert stance_sentences("El baile fue increíble. Pero no es para niños.", "es") == ["Pero no es para niños."]


def test_a_sentence_that_leans_is_shown_with_the_one_before():
    text = "Scrap the ferry. It runs empty on nine nights out of ten and should never have been bought."
    assert shown(text) == text
    assert shown("The crew are kind. But the ferry runs empty.") == "But the ferry runs empty."


@given(st.lists(st.sampled_from(["Yes. ", "But no. ", "\n> quoted\n", "Ferry fares rose. ", "Why? ", "So:\n", "😀"])))
def test_what_is_shown_is_verbatim_and_never_a_quoted_line(parts):
    text = "".join(parts)
    assert shown(text) in text
    assert "quoted" not in shown(text)
