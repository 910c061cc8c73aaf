"""Points and what picks cover, by thread left out, as Markdown: python -m tests.bench.point_quality DATA_FOLDER"""

import sys
from collections import defaultdict
from pathlib import Path

import numpy as np

from gistmark.comments.auto.analysis import AutoWeights
from gistmark.comments.auto.score import shipped_weights
from gistmark.comments.summarize import summarize
from tests.bench.comment_quality import print_table
from tests.bench.fit_points import fit, prepare
from tests.bench.fit_score import remembering_encoder
from tests.bench.labelled_points import K, load_points

FOLDS = 4
MEASURES = {
    "f1 en": "Points found in English, F1",
    "f1 other": "Points found in other languages, F1",
    "main": "Three largest points found",
    "purity": "Members that make their point",
    "lead": "Members that agree with the lead",
    "opposed": "Members that say the opposite of the lead",
    "kind": "Points of the right kind",
    "covered": "Largest points that five picks cover",
    "agrees": "Spoken for, and agrees",
    "spoken": "Share of the thread spoken for",
}


def measure(labelled, encoder, weights):
    marks = labelled.measure_points(summarize(labelled.thread, K, "auto", encoder, weights))
    marks["f1 en" if labelled.english else "f1 other"] = marks.pop("f1")
    return marks | labelled.measure_quotes(summarize(labelled.sample_thread(), K, "auto", encoder, weights))


def main(data_folder):
    threads, encoder = load_points(data_folder), remembering_encoder()
    examples = prepare(threads, encoder)
    columns = defaultdict(lambda: defaultdict(list))
    names = list(dict.fromkeys(labelled.name for labelled in threads))  # Some threads have two samples.
    for fold in range(FOLDS):
        left_out = names[fold::FOLDS]
        weights = AutoWeights(shipped_weights(), fit([each for each in examples if each.labelled.name not in left_out]))
        for labelled in (each for each in threads if each.name in left_out):
            for engine, used in (("", encoder), (", words alone", None)):
                for name, marks in measure(labelled, used, weights).items():
                    columns[f"{labelled.source} labels{engine}"][name] += marks
    rows = [[title, *(f"{np.mean(each[name]):.2f}" for each in columns.values())] for name, title in MEASURES.items()]
    print_table(["Measure", *columns], rows)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
