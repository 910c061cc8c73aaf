"""Telling which sentence of a comment asks something."""

import re

from gistmark.comments.corpus.quotations import own_sentences
from gistmark.text.sentences import ends_in_question_mark

# People leave the mark out, but English word order, or a closing particle, still shows a question.
_QUESTION_FORM = re.compile(
    r"""^(?: (?:how|why|what|where|when|which|who)\ (?:do|does|did|can|could|should|would|is|are|was|will)
           | (?:can|could|does|did|will|would|is)\ (?:you|u|it|this|there|anyone|anybody|someone|somebody)
           | how\ (?:to|much|many|come) | (?:what|where|who)['’`]?s\ (?:the|this|that) )\b [^.!]*+ (?:\.\.+\W*+)?$
      | (?:吗|ですか|ますか|ไหม)$""",
    re.IGNORECASE | re.VERBOSE,
)
_ONE_QUESTION = re.compile(r"[\w ,'’]++\?+ *")
_SIGN = re.compile(r"[?？؟吗かไ]")
_OPENING = re.compile(r"how|wh|can|could|does|did|will|would|is", re.IGNORECASE)


def is_question(sentence: str) -> bool:
    return ends_in_question_mark(sentence) or bool(_QUESTION_FORM.search(sentence))


def question_in(text: str, language: str | None) -> str | None:
    """The fullest question among the writer's own sentences."""
    if not (_OPENING.match(text) or _SIGN.search(text)):
        return None
    if _ONE_QUESTION.fullmatch(text):  # The usual case, which needs no costly splitting.
        return text.strip()
    return max(filter(is_question, own_sentences(text, language)), key=len, default=None)
