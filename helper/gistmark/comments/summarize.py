"""From a thread to its summary, by any method."""

from itertools import islice

import numpy as np

from gistmark import limits
from gistmark.comments.auto import rank as auto
from gistmark.comments.auto.score import shipped_weights
from gistmark.comments.corpus import Corpus, read_corpus
from gistmark.comments.corpus.copies import merge_copies
from gistmark.comments.corpus.screen import Screen
from gistmark.comments.encoder import LANGUAGE, Encoder
from gistmark.comments.methods import PAPER_METHODS
from gistmark.comments.moments import find_moments
from gistmark.comments.paper import rank as paper
from gistmark.comments.paper.labels import label
from gistmark.comments.points.best_sentence import best_sentence
from gistmark.comments.points.questions import find_questions
from gistmark.comments.ranking import NO_THEME, Ranking
from gistmark.comments.summary import CommentSummary, Pick, Theme
from gistmark.comments.themes import cohesion_and_separation, keyness
from gistmark.comments.thread import Comment, Thread, one_each

REST = "Other comments"
_LEAST_LANGUAGE_SHARE = 0.75


def summarize(thread: Thread, k: int, method: str, encoder: Encoder | None) -> CommentSummary:
    """`method` is one of METHODS. Only the default uses the encoder."""
    if method != "auto":
        limits.EXACT_COMMENTS.check(len(thread.comments), "The thread")
    everything = read_corpus(thread.comments)
    summary = CommentSummary(
        title=thread.title,
        url=thread.url,
        total=len(thread.comments),
        stated_total=thread.stated_total,
        method=method,
        engine="words",
        language=everything.language,
        picks=[],
        themes=[],
    )
    if not thread.comments:
        return summary

    originals = merge_copies(everything)
    if originals.languages.get(LANGUAGE, 0) < _LEAST_LANGUAGE_SHARE:
        encoder = None
    screen = Screen(originals, thread.article, encoder)
    if method == "auto":
        corpus, ranking = originals, auto.rank(originals, thread, screen, encoder, shipped_weights())
    else:
        corpus, ranking = everything, paper.rank(everything, PAPER_METHODS[method])
    summary.engine = ranking.engine
    summary.picks = _picks(thread, corpus, ranking, k)
    summary.themes = _themes(thread, corpus, ranking)
    summary.cohesion, summary.separation = cohesion_and_separation(corpus, ranking.themes)
    summary.most_liked = _most_liked(originals, screen)
    summary.questions = find_questions(originals, thread, screen)
    asking = {member for question in summary.questions for member in question.members}
    for pick in summary.picks:
        if pick.parent and not screen.fit_to_show(pick.parent.text):
            pick.parent = None
        if pick.id in asking and method == "auto":
            pick.reasons = ["question"] if pick.reasons == ["ranked"] else [*pick.reasons, "question"]
    if thread.url is None or "youtu" in thread.url:  # Under an article, 10:30 is a time of day.
        summary.moments = find_moments(originals)
    return summary


def _picks(thread: Thread, corpus: Corpus, ranking: Ranking, k: int) -> list[Pick]:
    by_id = {comment.id: comment for comment in thread.comments}
    key = keyness(corpus)
    picks = []
    counted: set[str] = set()
    for row, reasons, speaks_for in islice(ranking.choices, k):
        comment, *others = one_each(corpus.voices([row, *speaks_for]))
        newly_counted = [other.id for other in others if other.id not in counted]
        counted.update(newly_counted)
        theme = int(ranking.themes[row])
        pick = Pick(
            id=comment.id,
            text=comment.text,
            theme=len(ranking.subjects) if theme == NO_THEME else theme,
            sentence=best_sentence(corpus, row, key),
            reasons=reasons,
            speaks_for=newly_counted,
            author=comment.author,
            time=comment.time,
            likes=comment.likes,
            permalink=comment.permalink,
            parent=by_id.get(comment.parent) if comment.parent else None,
        )
        picks.append(pick)
    return picks


def _themes(thread: Thread, corpus: Corpus, ranking: Ranking) -> list[Theme]:
    """Every comment is in exactly one. Pasted copies go with the rest, so that they swell no theme."""
    themes = []
    for number, terms in enumerate(ranking.subjects):
        rows = np.flatnonzero(ranking.themes == number)
        members = [comment.id for comment in corpus.voices(rows.tolist())]
        themes.append(Theme(number, label(corpus, rows, terms) or f"Theme {number + 1}", members))
    placed = {member for theme in themes for member in theme.members}
    if rest := [comment.id for comment in thread.comments if comment.id not in placed]:
        themes.append(Theme(len(themes), REST, rest, rest=True))
    return themes


def _most_liked(originals: Corpus, screen: Screen) -> Comment | None:
    """A bot's copy can gather more likes than its source, so only originals count."""
    liked = [comment for comment in originals.voices(range(len(originals))) if (comment.likes or 0) > 0]
    liked.sort(key=lambda comment: -(comment.likes or 0))
    return next((each for each in liked if screen.fit_to_show(each.text)), None)
