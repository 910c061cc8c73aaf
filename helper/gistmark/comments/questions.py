"""What commenters ask, grouped by the same likeness as points."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice

import msgspec
import numpy as np

from gistmark.comments.arrays import Flags, Integers, Matrix, best_first
from gistmark.comments.corpus import Corpus, cues, index_corpus
from gistmark.comments.corpus.asking import question_in
from gistmark.comments.corpus.encoding import encode, within_budget
from gistmark.comments.corpus.screen import Screen
from gistmark.comments.corpus.vocabulary import folded_words
from gistmark.comments.encoder import Encoder
from gistmark.comments.points.likeness import Likeness
from gistmark.comments.points.linkage import agglomerate, average_link, centre_link
from gistmark.comments.points.ngrams import Ngrams
from gistmark.comments.points.sample import shuffled
from gistmark.comments.summary import Question
from gistmark.comments.thread import Comment, Thread, is_reply, one_each

# Chosen by reading the questions of real threads.
_MOST_QUESTIONS = 10
_LONGEST_COMMENT = 400
"""In characters. A question inside a longer comment is nearly always rhetorical."""
_STOP_WORD_WEIGHT = 0.4
"""Questions share their "does anyone know", and differ in their subject."""
_LEAST_LINK = 0.52
_LEAST_MERGE = 0.55
_LEAST_COSINE = 0.55
_LOOSE_COSINE = 0.25
_MANY, _OF_GROUP, _OF_TERM = 10, 0.8, 0.3
_OF_RARE_TERM = 0.5
_NEIGHBOURS = 3
_TITLE_ECHO = 70
"""Of 100, by edit distance."""
_LEAST_WORDS_ALONE = 4
# Chosen for speed.
_SAMPLE = 600
_SPARE_GROUPS = 4
_TOKENS = 800

_TITLES_QUESTION = re.compile(r"[^|:.!?？؟]{8,}(?=[?？؟])")


def find_questions(
    comments: Iterable[Comment], corpus: Corpus, thread: Thread, screen: Screen, encoder: Encoder | None
) -> list[Question]:
    """Those that two or more people put, most asked first. Where there are none, single ones, most liked first."""
    asked = index_corpus(list(_questions(comments, corpus.language)), corpus.languages)
    if len(asked) == 0:
        return []
    vectors = Ngrams(corpus, _STOP_WORD_WEIGHT).of_texts([each.text for each in asked.comments])
    order = shuffled(asked, _has_subject(asked, thread.title))
    groups = [one_each(asked.voices(rows.tolist())) for rows in _groups(asked, vectors, order, encoder)]
    repeated = sorted((people for people in groups if len(people) > 1), key=len, reverse=True)

    texts, replied_to = {comment.id: comment.text for comment in thread.comments}, _answered_ids(thread.comments)

    def shown(candidates: Iterable[list[Comment]]) -> list[Question]:
        fit = (people for people in candidates if screen.fit_to_show(texts[people[0].id]))
        return [_question(people, replied_to) for people in islice(fit, _MOST_QUESTIONS)]

    return shown(repeated) or shown([comment] for comment in _singles(asked, order, texts))


def _questions(comments: Iterable[Comment], language: str | None) -> Iterator[Comment]:
    """Each comment that asks, cut down to its question. Replies question each other, not the creator."""
    for comment in comments:
        may_ask = len(comment.text) <= _LONGEST_COMMENT and not comment.by_creator and not is_reply(comment)
        if may_ask and (question := question_in(comment.text, language)):
            yield msgspec.structs.replace(comment, text=question)


def _has_subject(asked: Corpus, title: str | None) -> Flags:
    """False for "Really?" or "What do you mean?", and for an echo of a title that is itself a question."""
    has_subject: Flags = asked.has_term @ (1 - asked.vocabulary.is_filler) > 0
    if title and (question := _TITLES_QUESTION.search(title)):
        from rapidfuzz import fuzz

        echoes = [fuzz.partial_ratio(question[0], each.text, processor=str.casefold) for each in asked.comments]
        has_subject &= np.array(echoes) < _TITLE_ECHO
    return has_subject


def _likeness(asked: Corpus, vectors: Matrix, sample: Integers, encoder: Encoder | None) -> Likeness:
    """The encoder reads the questions whose letters are closest to others', as those are the ones in doubt."""
    if encoder is None:
        return Likeness(vectors)
    density = np.sort(Likeness(vectors).between(sample, sample), axis=1)[:, -_NEIGHBOURS:].sum(axis=1)
    return Likeness(vectors, encode(asked, within_budget(asked, sample[best_first(density)], _TOKENS), encoder))


def _groups(asked: Corpus, vectors: Matrix, order: Integers, encoder: Encoder | None) -> Iterator[Integers]:
    """Tight groups in a sample, each then joined by the questions near its centre. The most typical row is first."""
    if len(order) < 2:
        return
    sample = order[:_SAMPLE]
    likeness = _likeness(asked, vectors, sample, encoder)
    table = likeness.between(sample, sample)
    np.fill_diagonal(table, 0)
    groups = agglomerate(table, np.arange(len(sample)), average_link, _LEAST_LINK)
    kept = np.flatnonzero(np.bincount(groups)[groups] > 1)
    groups, sample = agglomerate(table[np.ix_(kept, kept)], groups[kept], centre_link, _LEAST_MERGE), sample[kept]
    free = order
    for group in best_first(np.bincount(groups))[: _MOST_QUESTIONS + _SPARE_GROUPS]:
        core = np.intersect1d(sample[groups == group], free)
        if len(core) > 1:
            means = likeness.to_centre(core, free)
            cosines = means / np.sqrt(means[np.isin(free, core)].mean())
            near = cosines >= _LEAST_COSINE
            near |= (cosines >= _LOOSE_COSINE) & _holds_own_term(asked, free[near])[free]
            rows = free[near][best_first(cosines[near])]
            free = np.setdiff1d(free, rows)
            yield rows


def _holds_own_term(asked: Corpus, rows: Integers) -> Flags:
    """A term that comes up mostly with these rows marks their question: "intro"."""
    users = asked.has_term[rows].sum(axis=0)
    share = _OF_TERM if len(rows) >= _MANY else _OF_RARE_TERM
    own = (users >= max(_OF_GROUP * len(rows), 2)) & (users >= share * asked.users_of_term)
    holds: Flags = asked.has_term @ own > 0
    return holds


def _singles(asked: Corpus, order: Integers, texts: Mapping[str, str]) -> list[Comment]:
    """With nobody else to ask it, a question is taken as meant only if it is most of its comment."""
    full = asked.voices(np.sort(order[asked.lengths[order] >= _LEAST_WORDS_ALONE]).tolist())
    meant = (comment for comment in full if 2 * len(comment.text) >= len(texts[comment.id]))
    return sorted(one_each(meant), key=lambda comment: -(comment.likes or 0))


def _question(people: list[Comment], replied_to: set[str]) -> Question:
    answered: bool | None = any(each.id in replied_to for each in people)
    if not answered and not all(each.all_replies_read for each in people):
        answered = None
    return Question(people[0].id, people[0].text, [each.id for each in people], answered)


def _answered_ids(comments: Sequence[Comment]) -> set[str]:
    """The ids of comments that have an answer by the creator somewhere among their replies."""
    replied_to: set[str] = set()
    parents = {comment.id: comment.parent for comment in comments}
    for comment in comments:
        above = comment.parent if comment.by_creator and _says_something(comment.text) else None
        while above is not None and above not in replied_to:
            replied_to.add(above)
            above = parents.get(above)
    return replied_to


def _says_something(reply: str) -> bool:
    """A heart, a laugh or a bare thanks is no answer."""
    return not set(folded_words(reply.replace("<3", ""))) <= cues.PRAISE | cues.LAUGHTER | cues.ADDRESS
