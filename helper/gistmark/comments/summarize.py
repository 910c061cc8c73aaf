"""From a thread to its summary, by any method."""

from itertools import islice

import numpy as np

from gistmark.comments.copies import merge_copies
from gistmark.comments.corpus import read_corpus
from gistmark.comments.encoder import Encoder
from gistmark.comments.methods import PAPER_METHODS
from gistmark.comments.paper.rank import rank
from gistmark.comments.summary import CommentSummary, Pick, Theme
from gistmark.comments.thread import Thread
from gistmark.text import words


def summarize(thread: Thread, k: int, method: str, encoder: Encoder | None) -> CommentSummary:
    corpus = read_corpus(thread.comments)
    if method == "auto":
        corpus = merge_copies(corpus)
    ranking = rank(corpus, PAPER_METHODS.get(method, PAPER_METHODS["mead"]))
    by_id = {comment.id: comment for comment in thread.comments}
    picks = []
    for choice in islice(ranking.choices, k):
        c = corpus.comments[choice.row]
        start, end = next(iter(words.sentences(c.text)), (0, 0))
        others = [other.id for other in corpus.voices(choice.speaks_for)]
        theme, parent = int(ranking.themes[choice.row]), by_id.get(c.parent or "")
        sentence = c.text[start:end]
        picks.append(
            Pick(c.id, c.text, theme, sentence, choice.reasons, others, c.author, c.time, c.likes, c.permalink, parent)
        )
    themes = []
    for number in np.unique(ranking.themes).tolist():
        members = corpus.voices(np.flatnonzero(ranking.themes == number))
        themes.append(Theme(number, f"Theme {number + 1}", [member.id for member in members]))
    return CommentSummary(
        title=thread.title,
        url=thread.url,
        total=len(thread.comments),
        stated_total=thread.stated_total,
        method=method,
        engine=ranking.engine,
        language=corpus.language,
        picks=picks,
        themes=themes,
    )
