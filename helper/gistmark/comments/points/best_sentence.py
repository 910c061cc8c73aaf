"""A pick's best sentence."""

import math

from gistmark.comments.arrays import Floats
from gistmark.comments.corpus import Corpus
from gistmark.comments.corpus.cues import LEANING
from gistmark.comments.corpus.quotations import own_sentences
from gistmark.comments.corpus.vocabulary import NO_TERM, folded_words
from gistmark.text.abuse import abusive

# Set by judgement, not fitted.
_LEAST_WORDS, _MOST_WORDS = 8, 35
_OPENING_GAIN = 1.25
_LEANING_LOSS = 0.7


def best_sentence(corpus: Corpus, row: int, keyness: Floats) -> str:
    """The writer's own sentence that holds most of the thread's subjects, at a length that reads at a glance."""
    text = corpus.comments[row].text
    sentences = own_sentences(text)
    if not sentences:
        return text.strip()
    worths = [_worth(corpus, sentence, keyness, opens=at == 0) for at, sentence in enumerate(sentences)]
    return sentences[worths.index(max(worths))]


def _worth(corpus: Corpus, sentence: str, keyness: Floats, opens: bool) -> float:
    words = folded_words(sentence)
    terms = sorted(set(map(corpus.vocabulary.term_of, words)) - {NO_TERM})
    if not terms:
        return 0
    worth = float((1 + keyness[terms]).sum()) / math.sqrt(len(words))
    worth *= min(len(words) / _LEAST_WORDS, 1, _MOST_WORDS / len(words))
    if opens:
        worth *= _OPENING_GAIN
    elif words[0] in LEANING:
        worth *= _LEANING_LOSS
    return worth / 2 if abusive(sentence, corpus.language) else worth
