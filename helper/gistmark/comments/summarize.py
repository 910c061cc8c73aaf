"""From a thread to its summary, by any method."""

from collections.abc import Mapping
from itertools import islice

import numpy as np

from gistmark import limits
from gistmark.comments.arrays import Flags, Integers
from gistmark.comments.auto import rank as auto
from gistmark.comments.auto.analysis import AutoWeights
from gistmark.comments.corpus import Corpus, read_corpus
from gistmark.comments.corpus.copies import merge_copies
from gistmark.comments.corpus.screen import Screen
from gistmark.comments.encoder import LANGUAGE, Encoder
from gistmark.comments.methods import PAPER_METHODS
from gistmark.comments.moments import find_moments
from gistmark.comments.paper import rank as paper
from gistmark.comments.points.best_sentence import best_sentence
from gistmark.comments.questions import find_questions
from gistmark.comments.ranking import NO_THEME, Ranking
from gistmark.comments.summary import CommentSummary, Pick, RestKind, RestPart, Theme
from gistmark.comments.themes import cohesion_and_separation, keyness, theme_of_rows
from gistmark.comments.thread import Comment, Thread, one_each

REST = "Other comments"
_LEAST_LANGUAGE_SHARE = 0.75


def summarize(
    thread: Thread, k: int, method: str, encoder: Encoder | None, weights: AutoWeights | None = None
) -> CommentSummary:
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
        corpus, ranking = originals, auto.rank(originals, thread.title, screen, encoder, weights)
    else:
        corpus, ranking = everything, paper.rank(everything, PAPER_METHODS[method])
    summary.engine = "encoder" if encoder and method == "auto" else "words"
    summary.people = len(one_each(thread.comments))
    theme_of = theme_of_rows(ranking.themes, len(corpus))
    summary.picks = _picks(thread, corpus, ranking, theme_of, k)
    summary.themes = _themes(thread, corpus, ranking)
    summary.cohesion, summary.separation = cohesion_and_separation(corpus, theme_of)
    summary.most_liked = _most_liked(originals, screen)
    sound = np.flatnonzero(~ranking.rest_kinds["spam"]).tolist() if ranking.rest_kinds else range(len(originals))
    summary.questions = find_questions(originals.voices(sound), originals, thread, screen, encoder)
    asking = {member for question in summary.questions for member in question.members}
    for pick in summary.picks:
        if pick.parent and not screen.fit_to_show(pick.parent.text):
            pick.parent = None
        if pick.id in asking and method == "auto":
            pick.reasons = ["question"] if pick.reasons == ["ranked"] else [*pick.reasons, "question"]
    if thread.url is None or "youtu" in thread.url:  # Under an article, 10:30 is a time of day.
        summary.moments = find_moments(originals, screen)
    return summary


def _picks(thread: Thread, corpus: Corpus, ranking: Ranking, theme_of: Integers, k: int) -> list[Pick]:
    by_id = {comment.id: comment for comment in thread.comments}
    key = keyness(corpus)
    picks = []
    counted: set[str] = set()
    for row, reasons, speaks_for in islice(ranking.choices, k):
        comment, *others = one_each(corpus.voices([row, *speaks_for]))
        newly_counted = [other.id for other in others if other.id not in counted]
        counted.update(newly_counted)
        theme = int(theme_of[row])
        pick = Pick(
            id=comment.id,
            text=comment.text,
            theme=len(ranking.themes) if theme == NO_THEME else theme,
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
    """Every comment is in exactly one theme. Pasted copies go in the rest, so that they do not inflate a theme."""
    themes = []
    for number, (rows, label, kind, opposes) in enumerate(ranking.themes):
        theme = _theme(number, label, corpus.voices(rows.tolist()))
        theme.lead, theme.kind, theme.opposes = theme.members[0] if kind else None, kind, opposes
        themes.append(theme)
    placed = {member for theme in themes for member in theme.members}
    if others := [comment for comment in thread.comments if comment.id not in placed]:
        rest = _theme(len(themes), REST, others)
        rest.rest, rest.parts = True, _parts(corpus, rest.members, ranking.rest_kinds) if ranking.rest_kinds else []
        themes.append(rest)
    return themes


def _theme(number: int, label: str, comments: list[Comment]) -> Theme:
    likes = [comment.likes for comment in comments if comment.likes is not None]
    members = [comment.id for comment in comments]
    return Theme(number, label, members, people=len(one_each(comments)), likes=sum(likes) if likes else None)


def _parts(corpus: Corpus, members: list[str], kinds: Mapping[RestKind, Flags]) -> list[RestPart]:
    """Largest first, and "other" last. A comment that the corpus lacks is a pasted copy."""
    names: list[RestKind] = [*kinds, "other"]
    of_rows = np.select(list(kinds.values()), range(len(kinds)), len(kinds))
    kind_of = {
        comment.id: name
        for place, name in enumerate(names)
        for comment in corpus.voices(np.flatnonzero(of_rows == place).tolist())
    }
    parts = {name: RestPart(name, []) for name in names}
    for member in members:
        parts[kind_of.get(member, "spam")].members.append(member)
    return sorted(
        (part for part in parts.values() if part.members), key=lambda part: (part.kind == "other", -len(part.members))
    )


def _most_liked(originals: Corpus, screen: Screen) -> Comment | None:
    """A bot's copy can gather more likes than its source, so only originals count."""
    liked = [comment for comment in originals.voices(range(len(originals))) if (comment.likes or 0) > 0]
    liked.sort(key=lambda comment: -(comment.likes or 0))
    return next((each for each in liked if screen.fit_to_show(each.text)), None)
