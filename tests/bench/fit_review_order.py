"""Fits the order of "Worth a look" to the edits that people later undid, and scores it leaving one article out.

python -m tests.bench.fit_review_order DATA_FOLDER [--write]

The folder has histories/en-*.xml.xz. Each edit that has a reason to be listed is an example, and its answer is whether
a later edit undid it. --write saves the weights that are fitted on all the articles.
"""

import json
import sys
from math import expm1
from pathlib import Path
from typing import NamedTuple

import numpy as np
from rich.box import MARKDOWN
from rich.console import Console
from rich.table import Table
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score

from gistmark.history.analysis import analyse
from gistmark.history.changes.net_change import NetChange
from gistmark.history.changes.review import edit_candidates
from gistmark.history.changes.review_order import WEIGHTS_FILE, ReviewOrder, score
from gistmark.jobs.history.library import read_article

SMALL = 10  # Words added and removed.
ADDRESS_LEFT_OUT = "(IP not kept)"  # How one export names every editor without an account.


class Example(NamedTuple):
    is_undone: bool
    changes: list[dict[str, float]]
    """The features of each of the edit's changes."""

    @property
    def is_small(self):
        return round(expm1(self.changes[0]["words in edit"])) <= SMALL


def examples_of(export):
    article = read_article(export)
    for revision in article.revisions:
        if revision.user == ADDRESS_LEFT_OUT:
            revision.user = f"~{revision.id}"
    analysis = analyse(article)
    lineage, meanings, rows = analysis.graph.lineage, analysis.graph.deltas.meanings, analysis.rows
    order = ReviewOrder(lineage)
    examples = []
    for at in filter(lineage.texts.follows, range(1, len(rows))):
        added = lineage.edit(at).added
        only_restores = rows[at].restores or (added and all(lineage.origin(word) < at for word in added))
        if only_restores or rows[at].kind == "blanking":
            continue
        if candidates := edit_candidates(NetChange(lineage, meanings, at - 1, at)):
            examples.append(Example(bool(rows[at].reverted), [order.features(candidate) for candidate in candidates]))
    return examples


def fit(articles):
    """Each edit counts once, however many changes it made."""
    features, answers, shares = [], [], []
    for examples in articles:
        for example in examples:
            features += example.changes
            answers += [example.is_undone] * len(example.changes)
            shares += [1 / len(example.changes)] * len(example.changes)
    names = DictVectorizer(sparse=False)
    model = LogisticRegression(max_iter=2000).fit(names.fit_transform(features), answers, shares)
    return {name: round(float(weight), 3) for name, weight in zip(names.feature_names_, model.coef_[0], strict=True)}


def fitted(weights):
    return lambda example: max(score(features, weights) for features in example.changes)


def newcomers_first(example):
    """Editors without an account, and then those with the fewest earlier edits to the article."""
    return 100 * example.changes[0]["anonymous"] - example.changes[0]["earlier edits"]


def measure(examples, order):
    """How often an undone edit comes before one that was not, and a small undone edit before any other."""
    scores = list(map(order, examples))
    answers = [one.is_undone for one in examples], [one.is_undone and one.is_small for one in examples]
    return [roc_auc_score(answer, scores) for answer in answers]


def report(articles):
    measures = ["AUC, undone", "AUC, small and undone"]
    table = Table("Article left out", "Edits", "Undone", *measures, box=MARKDOWN, caption="fitted / newcomers first")
    results = []
    for name, examples in articles.items():
        weights = fit([other for other in articles.values() if other is not examples])
        results.append(np.transpose([measure(examples, order) for order in (fitted(weights), newcomers_first)]))
        counts = len(examples), sum(example.is_undone for example in examples)
        table.add_row(name, *map(str, counts), *(f"{ours:.2f} / {theirs:.2f}" for ours, theirs in results[-1]))
    table.add_row("Mean", "", "", *(f"{ours:.2f} / {theirs:.2f}" for ours, theirs in np.mean(results, axis=0)))
    Console(width=140).print(table)


def main(folder, *options):
    exports = sorted(Path(folder, "histories").glob("en-*.xml.xz"))
    articles = {export.name.removesuffix(".xml.xz"): examples_of(export) for export in exports}
    report(articles)
    if "--write" in options:
        WEIGHTS_FILE.write_text(json.dumps(fit(articles.values()), indent=2) + "\n")


if __name__ == "__main__":
    main(*sys.argv[1:])
