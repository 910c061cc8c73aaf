"""Which of a comment's sentences give its writer's own view, and not a concession, a quotation or a set-up."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from gistmark.comments.corpus.quotations import own_spans
from gistmark.comments.corpus.vocabulary import folded_words
from gistmark.text.sentences import ends_in_question_mark
from gistmark.text.word_lists import word_lists

_PHRASES = word_lists(__package__, "stance_phrases.toml", ",")
_LONGEST_PHRASE = max(phrase.count(" ") + 1 for phrases in _PHRASES.values() for phrase in phrases)
_ANNOUNCEMENT = re.compile(r"[:：]$")
_LATE_TURN = re.compile(r"^[^,]{1,40}, (?:however|though)\b|\bhowever\W*$", re.IGNORECASE)
_RESERVATION = re.compile(r"\b(?:though|tho)\W*$", re.IGNORECASE)
_SPEAKER = re.compile(r"[^\W\d][^:.!?\n]{0,120}(?<!\d)[:：](?![/\d()DPv])")
_SARCASM_MARK = re.compile(r"(?<!\S)/s\W*$")
_CONCESSION_REACH = 2
"""Chosen by reading: a concession often takes two sentences of a paragraph."""
_DENIAL_WORDS = 6
"""Chosen by reading: a longer sentence that opens with "no" or "not" makes a point of its own."""


class Sentence(NamedTuple):
    start: int
    end: int
    text: str
    words: list[str]
    paragraph: int
    """Where its paragraph starts."""

    def opens_with(self, kind: str) -> bool:
        """`kind` names a list in stance_phrases.toml."""
        return any(" ".join(self.words[:size]) in _PHRASES[kind] for size in range(1, _LONGEST_PHRASE + 1))

    def holds(self, kind: str) -> bool:
        spaced = f" {' '.join(self.words)} "
        return any(f" {phrase} " in spaced for phrase in _PHRASES[kind])

    @property
    def turns(self) -> bool:
        """Whether it goes against the sentence before."""
        return self.opens_with("turning") or bool(_LATE_TURN.search(self.text))

    @property
    def leans(self) -> bool:
        return self.opens_with("leaning") or self.turns

    @property
    def asks(self) -> bool:
        return ends_in_question_mark(self.text)


def read_sentences(text: str, language: str | None) -> list[Sentence]:
    """The writer's own sentences that have words."""
    found = (_sentence(text, start, end) for start, end in own_spans(text, language))
    return [sentence for sentence in found if sentence.words]


def with_stance(sentences: Sequence[Sentence]) -> list[Sentence]:
    """Those of a comment's sentences that may stand for its writer. There may be none."""
    if len(sentences) < 2:
        return [sentence for sentence in sentences if not _SARCASM_MARK.search(sentence.text)]
    if sum(bool(_SPEAKER.match(sentence.text)) for sentence in sentences) * 2 > len(sentences):
        return []  # A joke in the form of a dialogue, in which no line is the writer's view.
    objections = [at for at, sentence in enumerate(sentences) if sentence.turns or sentence.holds("contrasting")]
    last_objection = max(objections, default=-1)
    kept = []
    for at, sentence in enumerate(sentences):
        following = sentences[at + 1 : at + 1 + _CONCESSION_REACH]
        if not _concedes(sentence, following, at < last_objection) and not _sets_up(sentence, following):
            kept.append(sentence)
    return kept


def _sentence(text: str, start: int, end: int) -> Sentence:
    return Sentence(start, end, text[start:end], folded_words(text[start:end]), text.rfind("\n\n", 0, start) + 1)


def _concedes(sentence: Sentence, following: Sequence[Sentence], objection_follows: bool) -> bool:
    if following and following[0].turns:
        return True
    if _RESERVATION.search(sentence.text):
        return True
    if sentence.turns or sentence.holds("contrasting"):
        return False
    if any(later.turns and later.paragraph == sentence.paragraph for later in following):
        return True
    return sentence.opens_with("conceding") or (objection_follows and sentence.holds("praising"))


def _sets_up(sentence: Sentence, following: Sequence[Sentence]) -> bool:
    if _SARCASM_MARK.search(sentence.text):
        return True
    if not following:
        return sentence.opens_with("adding")
    if len(following[0].words) <= _DENIAL_WORDS and following[0].opens_with("denying"):
        return True
    if _ANNOUNCEMENT.search(sentence.text):
        return True
    prepares = sentence.opens_with("introducing") or sentence.opens_with("adding") or sentence.holds("reporting")
    return prepares and not sentence.holds("contrasting")
