"""Fits the weights that rank the words of an edit, on the words that editors put in their summaries.

python -m tests.bench.fit_keywords DATA_FOLDER [--write]

Each article is scored with weights fitted on the others. With --write, those fitted on all become the product's.
"""

import math
import sys
from pathlib import Path

import numpy as np
from sklearn.linear_model import LogisticRegression

from gistmark.history.labels.keywords import ALREADY_THERE, already_there, occurrences
from gistmark.history.lineage.lineage import language_of
from gistmark.history.text.deltas import Deltas
from gistmark.history.text.texts import Texts
from gistmark.history.text.weights import WEIGHTS, WEIGHTS_FILE
from gistmark.jobs.history.library import read_article
from tests.bench.history_quality import ROUTINE, SECTION_NAME

LONGEST_SUMMARY = 15
FEWEST_STEMS = 8
BEST = 3
HEADER = """\
# Written by tests/bench/fit_keywords.py, from {edits} edits of {articles} English articles.
# The places and the repeats enter as logarithms, the rarity is from -1 to 0, and the other features are 0 or 1.

"""


def features(occurrence, there, language):
    named = language.traits(occurrence.word) | {
        "repeats": math.log(occurrence.repeats),
        "place_in_edit": math.log(1 + occurrence.place_in_edit),
        "place_in_fragment": math.log(1 + occurrence.place_in_fragment),
        "heading": occurrence.heading,
    }
    return [*(named[name] for name in WEIGHTS), occurrence.word in there]


def examples(export):
    """For each larger addition whose summary has some of its words: each stem's features, and whether it was chosen."""
    article = read_article(export)
    texts = Texts(article)
    language = language_of(article, texts)
    deltas = Deltas(texts, language)
    for at in filter(texts.follows, texts.positions[1:]):
        summary = SECTION_NAME.sub("", texts.revisions[at].summary or "")
        if 0 < len(said := language.split(summary)) <= LONGEST_SUMMARY and not ROUTINE.search(summary):
            edit, stems = texts.edit(at), set(map(language.stem_of, said))
            found = occurrences(deltas.of(edit).added, texts, language)
            # Summaries often name the article's subject, which tells no edit from another.
            first = {stem: it for stem, it in found.items() if not language.is_title(it.word)}
            if len(first) >= FEWEST_STEMS and not stems.isdisjoint(first):
                there = already_there(edit.removed, texts, language)
                table = np.array([features(it, there, language) for it in first.values()], float)
                yield table, np.array([stem in stems for stem in first])


def fit(edits):
    """Words are compared within their edit, each chosen one with each other one, and every edit counts alike.

    The last feature, that the edited lines had the word already, is allowed for, but the product sets its own weight.
    """
    pairs = [(table[chosen, None] - table[None, ~chosen]).reshape(-1, len(WEIGHTS) + 1) for table, chosen in edits]
    shares = np.concatenate([np.full(len(own), 1 / max(len(own), 1)) for own in pairs])
    differences = np.concatenate(pairs)
    sides = np.repeat([1, 0], len(differences))
    model = LogisticRegression(fit_intercept=False)
    return model.fit(np.concatenate([differences, -differences]), sides, np.tile(shares, 2)).coef_[0][:-1]


def hits(edits, weights, there=ALREADY_THERE):
    weights = np.append(weights, math.log(there))
    return [chosen[np.argsort(-table @ weights, kind="stable")[:BEST]].any() for table, chosen in edits]


def main(folder, write=False):
    articles = [list(examples(export)) for export in sorted(Path(folder, "histories").glob("en-*.xml*"))]
    edits = [edit for own in articles for edit in own]
    left_out = [
        hit
        for own in articles
        for hit in hits(own, fit([edit for other in articles if other is not own for edit in other]))
    ]
    print(f"Of {len(edits)} edits, the share with a word of the summary among the best {BEST}:")
    print(f"  fitted on the other articles  {np.mean(left_out):.3f}")
    print(f"  the product's weights         {np.mean(hits(edits, np.array(list(WEIGHTS.values())))):.3f}")
    print(f"  the first words               {np.mean(hits(edits, np.zeros(len(WEIGHTS)), 1)):.3f}")
    lines = "".join(f"{name} = {weight:.3f}\n" for name, weight in zip(WEIGHTS, fit(edits), strict=True))
    print(lines)
    if write:
        WEIGHTS_FILE.write_text(HEADER.format(edits=len(edits), articles=len(articles)) + lines, "utf-8")


if __name__ == "__main__":
    main(sys.argv[1], write="--write" in sys.argv)
