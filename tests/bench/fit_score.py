"""Fit the default method's weights and write weights.json: python -m tests.bench.fit_score DATA_FOLDER"""

import json
import re
import sys
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

import msgspec
import numpy as np
from sklearn.linear_model import LogisticRegression, Ridge

from gistmark.comments.auto import score
from gistmark.comments.corpus import Corpus, read_corpus
from gistmark.comments.corpus.copies import merge_copies
from gistmark.comments.corpus.encoding import Encoded, encode
from gistmark.comments.corpus.features import features, features_alone
from gistmark.comments.encoder import REVISION
from gistmark.comments.linear import Linear
from gistmark.jobs.progress import no_progress
from gistmark.sources.encoder import download_encoder, encoder_folder, load_encoder
from tests.bench.labelled_threads import SPAM_SET, Labelled, load

# How much each set counts. Those that ask "is it informative?" count most.
SET_WEIGHTS = {
    "sentube_en": 1,
    "sentube_it": 0.5,
    "vsolscsum": 0.7,
    "nyt_picks": 0.7,
    "icpc17_concerns": 0.2,
    SPAM_SET: 0.05,
}
SPREAD_OF_GAINS = 0.35
FEATURE_PENALTY = 0.1
VECTOR_PENALTY = 0.002
SPAM_FREEDOM = 0.1
SPAM_SET_WEIGHT = 10
VECTOR_SCALE = 5
"""Lets the encoder's small coordinates compete with standardised features under one penalty."""


@dataclass
class Example:
    labelled: Labelled
    corpus: Corpus
    features: dict[str, np.ndarray]
    gains: np.ndarray
    vectors: np.ndarray | None

    @property
    def set_name(self):
        return self.labelled.set_name

    def table(self, names):
        return np.column_stack([self.features[name] for name in names])


def remembering_encoder():
    """The real encoder, downloaded if need be, run once on each text."""
    if encoder_folder() is None:
        download_encoder(no_progress)
    encoder, known = load_encoder(), {}

    def encode(texts):
        new = [text for text in texts if text not in known]
        known.update(zip(new, encoder(new), strict=True))
        return np.array([known[text] for text in texts])

    return encode


def prepare(threads, encoder):
    examples = []
    for labelled in threads:
        corpus = merge_copies(read_corpus(labelled.thread.comments))
        gains = np.array([labelled.gains[comment.id] for comment in corpus.comments], dtype=float)
        vectors = encode(corpus, np.arange(len(corpus)), encoder).vectors if labelled.english else None
        examples.append(Example(labelled, corpus, features(corpus, labelled.thread.title), gains, vectors))
    return examples


def fit(examples) -> score.ScoreWeights:
    return score.ScoreWeights(REVISION, *fit_informative(examples), fit_spam(examples, False), fit_spam(examples, True))


def fit_informative(examples):
    """Ridge regression on the features, then on the encoder's vectors for what the features leave unexplained."""
    examples = [example for example in examples if example.set_name in SET_WEIGHTS]
    names = list(examples[0].features)
    scale = feature_scale(examples, names)
    spreads = {
        name: np.concatenate([example.gains for example in examples if example.set_name == name]).std()
        for name in {example.set_name for example in examples}
    }

    def target(example):
        return example.gains / spreads[example.set_name] * SPREAD_OF_GAINS

    def vectors(example):
        return score.distinct_vectors(example.corpus, Encoded(np.arange(len(example.corpus)), example.vectors))

    weights = ridge_within_threads(examples, lambda each: each.table(names) / scale, target, FEATURE_PENALTY) / scale
    english = [example for example in examples if example.vectors is not None]
    vector = ridge_within_threads(
        english, vectors, lambda each: target(each) - each.table(names) @ weights, VECTOR_PENALTY
    )
    return Linear(features=dict(zip(names, rounded(weights), strict=True))), rounded(vector)


def ridge_within_threads(examples, inputs, target, penalty):
    """Only order within a thread matters, so each is centred. Picks come from longer comments, which count more."""
    set_sizes = Counter()
    for example in examples:
        set_sizes[example.set_name] += len(example.corpus) ** 0.5
    tables, targets, counts = [], [], []
    for example in examples:
        count = np.minimum(example.corpus.lengths + 1, 60)
        count = count / count.sum()
        table, wanted = inputs(example), target(example)
        tables.append(table - count @ table)
        targets.append(wanted - count @ wanted)
        counts.append(count * SET_WEIGHTS[example.set_name] * len(example.corpus) ** 0.5 / set_sizes[example.set_name])
    model = Ridge(penalty, fit_intercept=False).fit(np.vstack(tables), np.concatenate(targets), np.concatenate(counts))
    return model.coef_


def fit_spam(examples, with_vectors):
    """Logistic regression. Other sets supply comments that are surely not spam, from subjects other than music."""
    examples = [example for example in examples if example.vectors is not None or not with_vectors]
    names = list(features_alone(examples[0].corpus))
    scale = feature_scale(examples, names)
    tables, is_spam, counts = [], [], []
    for example in examples:
        # SenTube gives 0 to spam and to idle talk alike.
        known = (example.gains > 0) | (not example.set_name.startswith("sentube"))
        table = example.table(names) / scale
        tables.append((np.hstack([table, example.vectors * VECTOR_SCALE]) if with_vectors else table)[known])
        is_spam.append((example.gains[known] == 0) & (example.set_name == SPAM_SET))
        counts.append(np.full(known.sum(), SPAM_SET_WEIGHT if example.set_name == SPAM_SET else 1))
    model = LogisticRegression(C=SPAM_FREEDOM, max_iter=1000)
    model.fit(np.vstack(tables), np.concatenate(is_spam), np.concatenate(counts))
    of_features, of_vector = np.split(model.coef_[0], [len(names)])
    weights = dict(zip(names, rounded(of_features / scale), strict=True))
    return Linear(rounded(model.intercept_)[0], weights, rounded(of_vector * VECTOR_SCALE))


def feature_scale(examples, names):
    return np.maximum(np.vstack([example.table(names) for example in examples]).std(axis=0), 0.01)


def rounded(weights):
    return [round(float(weight), 4) for weight in weights]


def readable(weights):
    """JSON with a line to each named weight, and twelve of a vector's to a line."""
    text = json.dumps(msgspec.to_builtins(weights), indent=2)
    return re.sub(r"(?m)(?:^ +-?[\d.]+,?\n){1,12}", lambda run: "      " + " ".join(run[0].split()) + "\n", text) + "\n"


if __name__ == "__main__":
    fitted = fit(prepare(load(Path(sys.argv[1])), remembering_encoder()))
    Path(str(score.WEIGHTS_FILE)).write_text(readable(fitted))
