"""Fit the weights of points and write points/weights.json: python -m tests.bench.fit_points DATA_FOLDER"""

import sys
from dataclasses import dataclass, replace
from pathlib import Path
from typing import get_args

import numpy as np
from sklearn.linear_model import LogisticRegression

from gistmark.comments.auto.analysis import AutoWeights, ThreadAnalysis, analyse
from gistmark.comments.auto.score import shipped_weights
from gistmark.comments.corpus import read_corpus
from gistmark.comments.corpus.copies import merge_copies
from gistmark.comments.encoder import REVISION
from gistmark.comments.linear import Linear
from gistmark.comments.points.kinds import kind_features
from gistmark.comments.points.weights import WEIGHTS_FILE, PointWeights
from gistmark.comments.summary import Kind
from tests.bench.fit_score import readable, remembering_encoder, rounded
from tests.bench.labelled_points import LabelledPoints, load_points

# The inverse strengths of the penalties, chosen by thread left out.
MEMBERSHIP_FREEDOM = 0.01
AGREEMENT_FREEDOM = 0.05
KIND_FREEDOM = 0.1
KIND_BALANCE = 0.25
"""How far rare kinds are weighted up towards equal classes. A doubtful group is best called an opinion."""
VECTOR_SCALE = 4
"""Lets the encoder's small coordinates compete with standardised features under one penalty."""
SMALL_THREAD = 70
FULL_GROUP = 12
"""A larger group counts no more than one of this size, or thanks would outweigh all else."""
UNFITTED = PointWeights(REVISION, Linear(), Linear(), {})


@dataclass
class Example:
    labelled: LabelledPoints
    analysis: ThreadAnalysis
    rows: np.ndarray
    """Those that are labelled."""
    makes: np.ndarray
    """For each of them, 1 for each point that it makes."""

    def membership(self, weights):
        return replace(self.analysis.membership, weights=weights)


def prepare(threads, encoder):
    """Each thread whole, as its sample and as a small thread, with the encoder and without."""
    examples = []
    for labelled in threads:
        sample = labelled.sample_thread().comments
        for comments in (labelled.thread.comments, sample, sample[:: len(sample) // SMALL_THREAD]):
            corpus = merge_copies(read_corpus(comments))
            rows = np.array([row for row, comment in enumerate(corpus.comments) if comment.id in labelled.sample])
            makes = labelled.table([corpus.comments[row].id for row in rows])
            for used in (encoder, None) if labelled.english else (None,):
                weights = AutoWeights(shipped_weights(), UNFITTED)
                analysis = analyse(corpus, labelled.thread.title, used, weights)
                if analysis.membership.groups.cores.nnz:
                    examples.append(Example(labelled, analysis, rows, makes))
    return examples


def fit(examples) -> PointWeights:
    """Each model's chances are inputs of the next."""
    weights = PointWeights(REVISION, logistic(map(membership_cases, examples), MEMBERSHIP_FREEDOM), Linear(), {})
    weights.agreement = logistic((case for each in examples for case in pair_cases(each, weights)), AGREEMENT_FREEDOM)
    weights.kinds = fit_kinds(examples, weights)
    return weights


def membership_cases(example):
    """The answer for a comment is the share of its group that makes a point with it, the nearer counting more."""
    membership, rows = example.analysis.membership, example.rows
    features = {name: values[rows] for name, values in membership.features().items()}
    groups = membership.groups.of_row[rows]
    peers = (groups[:, None] == groups) * np.clip(features["relative"], 0.05, 1.3) ** 2
    np.fill_diagonal(peers, 0)
    totals = peers.sum(axis=1)
    answers = (peers * (example.makes @ example.makes.T > 0)).sum(axis=1) / np.maximum(totals, 1e-9)
    return features, answers, np.minimum(totals / 2, 1) / np.maximum(totals / FULL_GROUP, 1) * membership.usable[rows]


def labelled_groups(example, membership):
    """Each group with two or more labelled members, and their places among the labelled rows."""
    groups = np.where(membership.is_member, membership.groups.of_row, -1)[example.rows]
    places = {group: np.flatnonzero(groups == group) for group in np.unique(groups[groups >= 0])}
    return {group: each for group, each in places.items() if len(each) > 1}


def pair_cases(example, weights):
    membership = example.membership(weights)
    groups = labelled_groups(example, membership).values()
    if not groups:
        return
    places = np.concatenate(list(groups))
    rows, makes = example.rows[places], example.makes[places]
    numbers = np.repeat(np.arange(len(groups)), [len(each) for each in groups])
    pairs = np.triu(numbers[:, None] == numbers, 1)
    counts = np.minimum(FULL_GROUP / np.bincount(numbers), 1)[numbers[np.nonzero(pairs)[0]]] ** 1.5
    features = {name: values[pairs] for name, values in membership.pair_features(rows, rows).items()}
    yield features, (makes @ makes.T > 0)[pairs], counts


def logistic(cases, freedom):
    """`cases` holds batches of features, answers from 0 to 1, and how much each counts."""
    features, answers, counts = zip(*cases, strict=True)
    names, table, mean, scale = standardised(features)
    answers, counts = np.concatenate(answers), np.concatenate(counts)
    model = LogisticRegression(C=freedom, solver="newton-cholesky")
    model.fit(np.vstack([table, table]), np.repeat([1, 0], len(table)), np.r_[counts * answers, counts * (1 - answers)])
    return linear(names, model.coef_[0] / scale, model.intercept_[0], mean)


def fit_kinds(examples, weights):
    """A group has the kind of the labelled point that at least half of its labelled members make."""
    features, vectors, kinds = [], [], []
    for example in examples:
        membership = example.membership(weights)
        of_groups, group_vectors = kind_features(membership, example.analysis.encoded)
        for group, places in labelled_groups(example, membership).items():
            shares = example.makes[places].mean(axis=0)
            kind = example.labelled.points[shares.argmax()]["kind"]
            if shares.max() >= 0.5 and kind in get_args(Kind):
                features.append({name: values[[group]] for name, values in of_groups.items()})
                vectors.append(group_vectors[group])
                kinds.append(kind)
    names, table, mean, scale = standardised(features)
    balance = {kind: (len(kinds) / 6 / kinds.count(kind)) ** KIND_BALANCE for kind in set(kinds)}
    model = LogisticRegression(C=KIND_FREEDOM, max_iter=1000, class_weight=balance)
    model.fit(np.hstack([table, np.array(vectors) * VECTOR_SCALE]), kinds)
    models = {}
    for kind, coefficients, bias in zip(model.classes_.tolist(), model.coef_, model.intercept_, strict=True):
        models[kind] = linear(names, coefficients[: len(names)] / scale, bias, mean)
        models[kind].vector = rounded(coefficients[len(names) :] * VECTOR_SCALE)
    return models


def standardised(batches):
    names = list(batches[0])
    table = np.column_stack([np.concatenate([batch[name] for batch in batches]) for name in names])
    mean, scale = table.mean(axis=0), np.maximum(table.std(axis=0), 0.01)
    return names, (table - mean) / scale, mean, scale


def linear(names, weights, bias, mean):
    return Linear(rounded([bias - weights @ mean])[0], dict(zip(names, rounded(weights), strict=True)))


if __name__ == "__main__":
    fitted = fit(prepare(load_points(Path(sys.argv[1])), remembering_encoder()))
    Path(str(WEIGHTS_FILE)).write_text(readable(fitted))
