"""Every comment method on every labelled set, as Markdown: python -m tests.bench.comment_quality DATA_FOLDER"""

import random
import sys
from collections import defaultdict
from itertools import islice
from pathlib import Path

import numpy as np

from gistmark.comments.auto import rank as auto
from gistmark.comments.auto.analysis import AutoWeights
from gistmark.comments.auto.score import ScoreWeights
from gistmark.comments.corpus import read_corpus
from gistmark.comments.corpus.screen import Screen
from gistmark.comments.methods import PAPER_METHODS
from gistmark.comments.paper.clusters import cluster
from gistmark.comments.paper.rank import rank_clusters
from gistmark.comments.points.weights import shipped_point_weights
from gistmark.comments.themes import cohesion_and_separation, theme_of_rows
from tests.bench.fit_score import fit, fit_informative, prepare, remembering_encoder
from tests.bench.labelled_threads import GAIN_SETS, GROUP_SET, K, load

SETS = (*GAIN_SETS, GROUP_SET)
FOLDS = 3
RANDOM_DRAWS = 20
READING_SET = "sentube_en"
COMPARISONS = [
    ("precedence", "precedence-none"),
    ("tfidf", "tfidf-none"),
    ("mi", "tfidf"),
    ("precedence", "lexrank"),
    ("precedence", "mead"),
    ("auto", "five longest"),
]


class Results:
    def __init__(self):
        self.quality = defaultdict(lambda: defaultdict(list))
        self.words = defaultdict(float)
        self.clusters = defaultdict(list)

    def add(self, method, labelled, *draws):
        self.quality[method][labelled.set_name].append(np.mean([labelled.quality(picks) for picks in draws]))
        if labelled.set_name == READING_SET:
            self.words[method] += np.mean([sum(len(pick.text.split()) for pick in picks) for picks in draws])

    def add_clusters(self, name, corpus, clusters):
        measures = cohesion_and_separation(corpus, clusters)
        if None not in measures:
            self.clusters[name].append(measures)


def top(corpus, ranking):
    return [corpus.comments[choice.row] for choice in islice(ranking.choices, K)]


def run_default(results, examples, encoder):
    """No thread is scored with weights that were fitted to it. Those of points never see these labels."""
    by_fold = [fit([each for each in examples if each.labelled.number % FOLDS != fold]) for fold in range(FOLDS)]
    by_set = {name: fit_informative([each for each in examples if each.set_name != name]) for name in SETS}
    for example in examples:
        corpus, labelled = example.corpus, example.labelled
        weights = by_fold[labelled.number % FOLDS]
        # Only one set labels spam, so that part cannot leave a set out.
        set_unseen = ScoreWeights(weights.encoder, *by_set[example.set_name], weights.spam, weights.spam_by_encoder)
        variants = {
            "auto": (encoder, weights),
            "auto, words alone": (None, weights),
            "auto, set left out": (encoder, set_unseen),
        }
        for name, (used, fitted) in variants.items():
            used = used if labelled.english else None
            both = AutoWeights(fitted, shipped_point_weights())
            ranking = auto.rank(corpus, labelled.thread.title, Screen(corpus, None, used), used, both)
            results.add(name, labelled, top(corpus, ranking))
        results.add_clusters("auto", corpus, theme_of_rows(ranking.themes, len(corpus)))


def run_paper(results, labelled):
    corpus = read_corpus(labelled.thread.comments)
    clusters = {name: cluster(corpus, name) for name in ("lda", "kmeans", "none")}
    for name, method in PAPER_METHODS.items():
        results.add(name, labelled, top(corpus, rank_clusters(corpus, clusters[method.clustering], method.ranker)))
    for name, groups in clusters.items():
        results.add_clusters(name, corpus, groups)


def run_baselines(results, labelled):
    comments, chance = labelled.thread.comments, random.Random(0)
    results.add("five longest", labelled, sorted(comments, key=lambda comment: -len(comment.text))[:K])
    results.add("five at random", labelled, *(chance.sample(comments, K) for _ in range(RANDOM_DRAWS)))


def print_table(head, rows):
    for cells in [head, ["---"] * len(head), *rows]:
        print("|", " | ".join(cells), "|")
    print()


def difference(results, first, second, set_name):
    """The mean over threads, with its standard error."""
    differences = np.subtract(results.quality[first][set_name], results.quality[second][set_name])
    return f"{differences.mean():+.2f} ± {differences.std(ddof=1) / len(differences) ** 0.5:.2f}"


def report(results):
    longest = results.words["five longest"]
    print_table(
        ["Method", *SETS, "Words"],
        [
            [method, *(f"{np.mean(sets[name]):.3f}" for name in SETS), f"{results.words[method] / longest:.2f}"]
            for method, sets in results.quality.items()
        ],
    )
    print_table(
        ["Difference", *SETS],
        [[" minus ".join(pair), *(difference(results, *pair, name) for name in SETS)] for pair in COMPARISONS],
    )
    print_table(
        ["Themes", "Cohesion", "Separation"],
        [[name, *(f"{mean:.3f}" for mean in np.mean(pairs, axis=0))] for name, pairs in results.clusters.items()],
    )


def main(data_folder):
    threads, encoder, results = load(data_folder), remembering_encoder(), Results()
    run_default(results, prepare(threads, encoder), encoder)
    for labelled in threads:
        run_paper(results, labelled)
        run_baselines(results, labelled)
    report(results)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
