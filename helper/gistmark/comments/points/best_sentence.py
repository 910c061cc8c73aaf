"""Chooses the sentence that is shown for a comment."""

import math
import re

from gistmark.comments.arrays import Floats
from gistmark.comments.corpus import Corpus
from gistmark.comments.corpus.quotations import own_blocks
from gistmark.comments.corpus.stance import Sentence, read_sentences, with_stance
from gistmark.comments.corpus.vocabulary import NO_TERM
from gistmark.text.abuse import abusive

_LIST_ITEM = re.compile(r"\d\d?[.)]|[-*•(]")
# All were chosen by reading the sentences shown for real threads; none is fitted.
_LEAST_WORDS, _MOST_WORDS = 8, 35
_MOST_TOGETHER = 45
_OPENING_GAIN = 1.3
_JUDGING_GAIN = 1.45
_NARRATING_LOSS = 0.7
_TURNING_GAIN = 1.3
_LEANING_LOSS = 0.6
_ASKING_LOSS = 0.6
_SWEARING_LOSS = 0.5


def best_sentence(corpus: Corpus, row: int, term_worth: Floats) -> str:
    """The writer's own view, in the sentence whose terms are worth most at a length that reads at a glance.

    A sentence that leans on the one before it is shown with that one, where both are short and both are the view.
    """
    text = corpus.comments[row].text
    sentences = read_sentences(text, corpus.language)
    candidates = with_stance(sentences)
    if not candidates:  # No sentence is safe alone, so they are shown together.
        return max(own_blocks(text), key=len, default="")
    best = max(candidates, key=lambda each: _worth(corpus, each, term_worth, opens=each is sentences[0]))
    at = candidates.index(best)
    if at and best.leans:
        before = candidates[at - 1]
        if len(before.words) + len(best.words) <= _MOST_TOGETHER and not text[before.end : best.start].strip():
            return text[before.start : best.end]
    return best.text


def _worth(corpus: Corpus, sentence: Sentence, term_worth: Floats, opens: bool) -> float:
    length = len(sentence.words)
    terms = sorted(set(map(corpus.vocabulary.term_of, sentence.words)) - {NO_TERM})
    worth = float((1 + term_worth[terms]).sum()) / math.sqrt(length)
    worth *= min(length / _LEAST_WORDS, 1, _MOST_WORDS / length)
    if opens:
        worth *= _OPENING_GAIN
    elif sentence.turns:
        worth *= _TURNING_GAIN
    elif sentence.leans or _LIST_ITEM.match(sentence.text):
        worth *= _LEANING_LOSS
    if sentence.holds("judging"):
        worth *= _JUDGING_GAIN
    elif sentence.opens_with("narrating"):
        worth *= _NARRATING_LOSS
    if sentence.asks:
        worth *= _ASKING_LOSS
    return worth * _SWEARING_LOSS if abusive(sentence.text, corpus.language) else worth
