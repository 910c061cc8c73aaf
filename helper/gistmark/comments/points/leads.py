"""The sentence that names a point, and the comment that it is from."""

from typing import NamedTuple

import numpy as np

from gistmark.comments.arrays import Floats, Integers, best_first
from gistmark.comments.corpus import Corpus, cues
from gistmark.comments.corpus.screen import Screen
from gistmark.comments.corpus.stance import Sentence, read_sentences, with_stance
from gistmark.comments.corpus.vocabulary import NO_TERM, folded_words
from gistmark.comments.points.membership import Membership
from gistmark.comments.points.ngrams import Ngrams
from gistmark.comments.summary import Kind
from gistmark.text.abuse import abusive

# Chosen by reading the labels of real threads.
_CANDIDATES = 7
_VOTERS = 40
_SUPPORT_POWER = 3
_LONGEST = 140
"""In characters."""
_FULL_WORDS, _MOST_WORDS = 7, 16
_FULL_TERMS = 4
_LEANING_LOSS = 0.6
_REPLY_LOSS = 0.8
_LIKED_WHOLE = 50
"""The likes of a comment of up to this many words support each of its sentences. A longer one says too much else."""
_WRONG_FORM_LOSS = 0.6
"""For a question that would name a statement, or the reverse."""


class Lead(NamedTuple):
    row: int
    sentence: str


class Leads:
    def __init__(self, membership: Membership, ngrams: Ngrams, screen: Screen) -> None:
        self._membership, self._ngrams, self._screen = membership, ngrams, screen

    def choose(self, members: Integers, kind: Kind) -> Lead | None:
        """The sentence that is most like the members, from a comment that most of them agree with, and fit to show."""
        corpus, chances = self._membership.corpus, self._membership.chances
        # Where most members repeat a catchphrase, the label comes from those that put it in their own words.
        voters = members[np.argsort(self._screen.borrows[members], kind="stable")[:_VOTERS]]
        support = self._membership.agreement(voters, voters)
        np.fill_diagonal(support, 0)
        support = support.sum(axis=1) * ~self._screen.borrows[voters]
        liking = 1 + corpus.liking[voters] ** 2 * (corpus.lengths[voters] <= _LIKED_WHOLE)
        sentences = [
            (place, sentence)
            for place in best_first(support * _brevity(corpus, voters) * liking)[:_CANDIDATES].tolist()
            for sentence in with_stance(read_sentences(corpus.comments[voters[place]].text, corpus.language))
            if len(sentence.text) <= _LONGEST
        ]
        if not sentences:
            return None
        places = np.array([place for place, _ in sentences])
        vectors = self._ngrams.of_texts([each.text for _, each in sentences])
        cosines = (vectors @ self._ngrams.vectors[voters].T).toarray()
        cosines[np.arange(len(places)), places] = 0
        worth = cosines @ chances[voters] * support[places] ** _SUPPORT_POWER * liking[places]
        worth *= [_readability(corpus, each, kind) for _, each in sentences]
        worth *= np.where(self._membership.manner["reply"][voters[places]], _REPLY_LOSS, 1)
        leads = (
            Lead(int(voters[places[at]]), sentences[at][1].text.lstrip("-–•* "))
            for at in best_first(worth)
            if worth[at] > 0
        )
        return next(filter(self._fit_to_show, leads), None)

    def _fit_to_show(self, lead: Lead) -> bool:
        corpus = self._membership.corpus
        return (
            _says_something(corpus, lead.sentence)
            and not abusive(lead.sentence, corpus.language)
            and self._screen.passes(lead.row)
            and self._screen.fit_to_show(corpus.comments[lead.row].text)
        )


def _says_something(corpus: Corpus, sentence: str) -> bool:
    """Many reply "yes you can" or "no it doesn't", each to something else."""
    words = folded_words(sentence)
    return any(corpus.vocabulary.term_of(word) != NO_TERM or word in cues.APPROVING for word in words)


def _brevity(corpus: Corpus, rows: Integers) -> Floats:
    """A long comment makes several points, and rarely has a short sentence for this one."""
    brevity: Floats = (
        np.minimum(corpus.lengths[rows] / _FULL_WORDS, 1) ** 0.5
        * np.minimum(3 * _MOST_WORDS / corpus.lengths[rows], 1) ** 0.5
    )
    return brevity


def _readability(corpus: Corpus, sentence: Sentence, kind: Kind) -> float:
    words = len(sentence.words)
    worth = min(words / _FULL_WORDS, 1, _MOST_WORDS / words)
    terms = sum(corpus.vocabulary.term_of(word) != NO_TERM for word in sentence.words)
    worth *= min((terms + 1) / _FULL_TERMS, 1) ** 2  # "I am okay with it" needs its context.
    if sentence.leans:
        worth *= _LEANING_LOSS
    return worth if sentence.asks == (kind == "question") else worth * _WRONG_FORM_LOSS
