"""A comment's style, whatever its subject: its tone, and whether it asks, thanks, jokes or complains."""

import re

import numpy as np

from gistmark.comments.arrays import Floats
from gistmark.comments.corpus import Corpus, cues
from gistmark.comments.linear import Features
from gistmark.comments.thread import is_reply

# Chosen by reading.
_NEGATION_REACH = 3
_TONE_WORDS = 30
"""One approving word sets the tone of a comment up to this long. A longer one needs more of them."""
_FULL_CUE = 4
"""The features count cue words against length. This brings one in a short comment to about 1."""
_LAUGHING = re.compile(r"[😂🤣😆😅😹💀]|[笑草]$|[wｗ]{2}$|哈哈|ㅋㅋ|\[(?:doge|笑哭)")


def manner(corpus: Corpus, features: Features, spam: Floats) -> Features:
    """`features` are those of corpus/features.py. Most of the results run from 0 to 1."""
    scale = np.sqrt(corpus.lengths + 10)
    counted = {name: features[name] for name in ("praise", "laughter", "negation", "asking", "self", "address")}
    counted["requesting"] = corpus.word_counts @ corpus.vocabulary.marks(cues.REQUESTING) / scale
    counted["complaining"] = corpus.word_counts @ corpus.vocabulary.marks(cues.COMPLAINING) / scale
    counted["laughter"] = counted["laughter"] + [_laughs(each.text) for each in corpus.comments]
    tone = tones(corpus)
    return {name: np.minimum(_FULL_CUE * values, 1) for name, values in counted.items()} | {
        "tone": tone,
        "disapproving": (tone < 0).astype(float),
        "question mark": features["question mark"],
        "reply": np.array([is_reply(comment) for comment in corpus.comments], dtype=float),
        "length": features["length"] - features["length"].mean(),
        "usual length": np.full(len(corpus), features["length"].mean()),
        "centrality": features["centrality"],
        "spam": spam,
    }


def _laughs(text: str) -> bool:
    return not text.isascii() and _LAUGHING.search(text) is not None


def tones(corpus: Corpus) -> Floats:
    """1 for a comment that plainly approves, -1 for one that plainly disapproves, and 0 for the rest."""
    of_word = corpus.vocabulary.marks(cues.APPROVING) - corpus.vocabulary.marks(cues.DISAPPROVING)
    signs = of_word[corpus.tokens] * np.where(corpus.follows(cues.NEGATIONS, _NEGATION_REACH), -1, 1)
    balance = np.bincount(corpus.token_rows, signs, len(corpus))
    plain: Floats = np.sign(balance) * (np.abs(balance) * _TONE_WORDS >= corpus.lengths)
    return plain
