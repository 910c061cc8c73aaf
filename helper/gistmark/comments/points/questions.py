"""What commenters keep asking."""

import re
from collections.abc import Sequence

import msgspec
import numpy as np

from gistmark.comments.arrays import Integers, Matrix, best_first, spread, with_values
from gistmark.comments.corpus import Corpus, index_corpus
from gistmark.comments.corpus.quotations import own_sentences
from gistmark.comments.corpus.screen import Screen
from gistmark.comments.summary import Question
from gistmark.comments.thread import Comment, Thread, is_reply, one_each

_MOST_QUESTIONS = 10
_MOST_CANDIDATES = 2_000
_LONGEST_COMMENT = 400
"""In characters. A question inside a longer comment is nearly always rhetorical."""
_LEAST_COSINE = 0.64
_QUESTION_MARK = re.compile(r"[?？؟][\W]*$")
# People leave the mark out, but English word order, or a closing particle, still shows a question.
_QUESTION_FORM = re.compile(
    r"""^(?: (?:how|why|what|where|when|which|who)\ (?:do|does|did|can|could|should|would|is|are|will)
           | (?:can|could|does|did|will|would)\ (?:you|u|anyone|anybody|someone|somebody)
           | how\ to | what'?s\ the )\b [^.!]*$
      | (?:吗|ですか|ますか|ไหม)$""",
    re.IGNORECASE | re.VERBOSE,
)
_SIGN = re.compile(r"[?？؟吗か]|ไหม|^(?:how|wh|can|could|does|did|will|would)", re.IGNORECASE)


def find_questions(corpus: Corpus, thread: Thread, screen: Screen) -> list[Question]:
    """Questions that two or more people put, most asked first."""
    asked = [question for comment in corpus.voices(range(len(corpus))) if (question := _question_in(comment))]
    if len(asked) < 2:
        return []
    replied_to = _creator_replies(thread.comments)
    questions = []
    for rows in _groups(_vectors(index_corpus(asked, corpus.languages), thread.title)):
        members = one_each(asked[row] for row in rows)
        lead = members[0]
        if len(members) > 1 and screen.fit_to_show(lead.text):
            questions.append(
                Question(lead.id, lead.text, [each.id for each in members], _answered(members, replied_to))
            )
    return sorted(questions, key=lambda question: -len(question.members))[:_MOST_QUESTIONS]


def _question_in(comment: Comment) -> Comment | None:
    """The comment cut down to its fullest question. Replies question each other, not the creator."""
    if comment.by_creator or is_reply(comment) or len(comment.text) > _LONGEST_COMMENT:
        return None
    if not _SIGN.search(comment.text):
        return None
    asking = [
        each for each in own_sentences(comment.text) if _QUESTION_MARK.search(each) or _QUESTION_FORM.search(each)
    ]
    return msgspec.structs.replace(comment, text=max(asking, key=len)) if asking else None


def _vectors(asked: Corpus, title: str | None) -> Matrix:
    """Empty for a question that only echoes the title, or that has no subject: "Really?", "What do you mean?"."""
    vectors, vocabulary = asked.shared_vectors, asked.vocabulary
    has_subject = vectors @ ((1 - vocabulary.is_filler) * (1 - vocabulary.terms_in(title or ""))) > 0
    return with_values(vectors, vectors.data * np.repeat(has_subject, np.diff(vectors.indptr)))


def _groups(vectors: Matrix) -> list[Integers]:
    """Groups of rows, each led by the question that the others are close to. Leads are sought in a sample."""
    sample = spread(np.flatnonzero(vectors.sum(axis=1)), _MOST_CANDIDATES)
    close = vectors[sample] @ vectors[sample].T
    close.data[close.data < _LEAST_COSINE] = 0
    free = np.ones(vectors.shape[0])
    groups: list[Integers] = []
    for _ in range(3 * _MOST_QUESTIONS):
        support = (close @ free[sample]) * free[sample]
        if not (support > 1 + _LEAST_COSINE / 2).any():  # Each supports itself with 1.
            break
        lead = sample[best_first(support)[0]]
        cosines = vectors @ vectors[[lead]].toarray()[0] * free
        cosines[lead] = 2
        rows = np.flatnonzero(cosines >= _LEAST_COSINE)
        free[rows] = 0
        groups.append(rows[best_first(cosines[rows])])
    return groups


def _creator_replies(comments: Sequence[Comment]) -> set[str]:
    """The ids of comments that have the creator somewhere among their replies."""
    replied_to: set[str] = set()
    parents = {comment.id: comment.parent for comment in comments}
    for comment in comments:
        above = comment.parent if comment.by_creator else None
        while above is not None and above not in replied_to:
            replied_to.add(above)
            above = parents.get(above)
    return replied_to


def _answered(members: list[Comment], replied_to: set[str]) -> bool | None:
    if any(member.id in replied_to for member in members):
        return True
    return False if all(member.all_replies_read for member in members) else None
