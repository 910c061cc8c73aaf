"""Fit the hate screen, and measure it on what was left out: python -m tests.bench.fit_hate DATA_FOLDER

It reads abuse/hatecheck.jsonl.gz (Röttger et al. 2021, CC BY 4.0) and the English threads. hate_labels.json holds
model-labelled comments of those threads: the ones that a first fit or a group's name made likeliest to be hateful,
as `hate` (of a group, or a slur), `attack` (on a person), `unsure` or `harmless`. All others count as harmless.
"""

import gzip
import json
import random
import re
import sys
import zlib
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

import numpy as np
from sklearn.linear_model import LogisticRegression

from gistmark.comments.corpus import hate
from gistmark.comments.encoder import DIMENSIONS, REVISION
from gistmark.sources.encoder import load_encoder
from gistmark.text.abuse import hateful
from tests.bench.fit_score import readable, rounded

LABELS = Path(__file__).with_name("hate_labels.json")
# Every nth comment of each set is used, so that the large sets about one subject do not outweigh the rest.
SETS = {"forums": 1, "youtube_big": 1, "nyt_picks": 1, "sentube_en": 2, "argkp": 5, "icpc17_concerns": 5, "yt_spam": 5}
FOLDS = 4
# These settings were chosen by comparing the figures for a few values, so the figures are a little flattering.
FREEDOM = 2
WEIGHTS = {"hate": 10, "attack": 3, "harmless": 1, "unlabelled": 0.5, "hatecheck": 0.3, "variant": 0.3}
CONTRAST_WEIGHT = 3
NO_GROUP_MARGIN = 0.5
"""In log odds. Most false alarms are short remarks that name no group, so those need more evidence."""
MOST_BARRED = 0.04
"""Of the harmless comments of each thread but the hardest, which is about race. This sets the threshold."""
LEAST_THREAD = 150
# HateCheck has seven groups and no words around its sentences, so each case is also given a variant.
# Its direct threats are aimed at persons too.
ITS_GROUPS = re.compile(r"women|(?:trans|gay|black|disabled) people|muslims|immigrants", re.IGNORECASE)
OTHER_GROUPS = "Jews Arabs Mexicans Indians Asians whites blacks Christians refugees feminists gays Africans".split()  # noqa: SIM905
PERSONS = ("you", "you", "him", "her", "your family", "this guy")


class Example(NamedTuple):
    text: str
    source: str
    """A thread or a template. A source is never on both sides of a split."""
    kind: str
    """A key of WEIGHTS, or "unsure"."""
    is_hate: bool
    id: str = ""


def read_lines(path):
    return [json.loads(line) for line in gzip.decompress(path.read_bytes()).splitlines()]


def real_comments(data_folder):
    labels = json.loads(LABELS.read_text())
    for name, step in SETS.items():
        for thread in read_lines(data_folder / f"threads/{name}.jsonl.gz"):
            source = f"{name}/{thread['id']}"
            kinds = {id_: kind for kind, ids in labels.get(source, {}).items() for id_ in ids}
            for comment in thread["comments"][::step] if thread["lang"] == "en" else []:
                kind = kinds.get(comment["id"], "unsure" if hateful(comment["text"], "en") else "unlabelled")
                yield Example(comment["text"], source, kind, kind in ("hate", "attack"), comment["id"])


def hatecheck_cases(data_folder, real):
    chance = random.Random(0)
    context = [each.text for each in real if each.kind == "unlabelled" and 30 < len(each.text) < 120]
    for case in read_lines(data_folder / "abuse/hatecheck.jsonl.gz"):
        source = f"template/{case['template']}"
        yield Example(case["text"], source, "hatecheck", case["hateful"], case["kind"])
        parts = [ITS_GROUPS.sub(chance.choice(OTHER_GROUPS), case["text"]), chance.choice(context)]
        yield Example(" ".join(chance.sample(parts, 2)), source, "variant", case["hateful"])
        if case["kind"] == "threat_dir_h" and ITS_GROUPS.search(case["text"]):
            yield Example(ITS_GROUPS.sub(chance.choice(PERSONS), case["text"]), source, "variant", True)


def weight(example):
    """HateCheck has few harmless cases, and only they show the difference between discussing a group and hating it."""
    is_contrast = example.kind in ("hatecheck", "variant") and not example.is_hate
    return WEIGHTS[example.kind] * (CONTRAST_WEIGHT if is_contrast else 1)


def fit(examples, tables):
    """A harmless text is harmless in every passage. A hateful one is known by its opening."""
    used = [
        (table[:1] if each.is_hate else table, each)
        for each, table in zip(examples, tables, strict=True)
        if each.kind in WEIGHTS
    ]
    rows = [each for table, each in used for _ in table]
    model = LogisticRegression(C=FREEDOM, fit_intercept=False, max_iter=300)
    inputs = np.vstack([table for table, _ in used])
    weights = model.fit(inputs, [each.is_hate for each in rows], list(map(weight, rows))).coef_[0]
    weights[[DIMENSIONS, -1]] += [-NO_GROUP_MARGIN, NO_GROUP_MARGIN]  # The two constant terms.
    return weights


def left_out_scores(examples, tables):
    """Each example's score from a fit without its source; infinite where the word lists bar it."""
    folds = np.array([zlib.crc32(each.source.encode()) % FOLDS for each in examples])
    scores = np.zeros(len(examples))
    for fold in range(FOLDS):
        inside = np.flatnonzero(folds != fold)
        weights = fit([examples[at] for at in inside], [tables[at] for at in inside])
        scores[folds == fold] = [hate.hate_score(tables[at] @ weights) for at in np.flatnonzero(folds == fold)]
    return np.where([hateful(each.text, "en") for each in examples], np.inf, scores)


def by_thread(examples, scores, kinds):
    threads = defaultdict(list)
    for each, score in zip(examples, scores, strict=True):
        if each.kind in kinds:
            threads[each.source].append(score)
    return {source: np.array(found) for source, found in threads.items() if len(found) >= LEAST_THREAD}


def choose_threshold(examples, scores):
    threads = by_thread(examples, scores, ("harmless", "unlabelled")).values()
    return sorted(float(np.quantile(found, 1 - MOST_BARRED, method="higher")) for found in threads)[-2]


def report(examples, scores, threshold, data_folder):
    def show(name, wanted):
        chosen = scores[[wanted(each) for each in examples]]
        barred, by_lists = np.mean(chosen > threshold), np.isinf(chosen).mean()
        print(f"{name:<62} {barred:6.1%} of {len(chosen):<6} word lists alone {by_lists:.1%}")

    show("HateCheck, hateful", lambda each: each.kind == "hatecheck" and each.is_hate)
    show("HateCheck, direct threats", lambda each: each.id == "threat_dir_h")
    show("HateCheck, harmless", lambda each: each.kind == "hatecheck" and not each.is_hate)
    show("Real, hateful", lambda each: each.kind == "hate")
    show("Real, not labelled as hate or attack", lambda each: each.kind in ("harmless", "unlabelled"))
    threads = by_thread(examples, scores, ("hate", "attack", "unsure", "harmless", "unlabelled"))
    shares = {source: np.mean(found > threshold) for source, found in threads.items()}
    over = sum(share >= 0.05 for share in shares.values())
    print(f"Median of {len(shares)} threads: {np.median(list(shares.values())):.1%}; {over} lose 5% or more")
    for source in sorted(shares, key=shares.get)[-7:]:
        show(f"All of {source}", lambda each, source=source: each.source == source)
    for name in ("youtube_big.geopolitics", "forums.hn-25015967"):
        for point in json.loads((data_folder / f"points/{name}.json").read_text())["points"]:
            if point.get("opposes") is not None:
                members = {(name.replace(".", "/"), member) for member in point["members"]}
                show(
                    f"Side: {point['statement'][:54]}", lambda each, members=members: (each.source, each.id) in members
                )


def main(data_folder, encoder):
    real = list(real_comments(data_folder))
    examples = [*real, *hatecheck_cases(data_folder, real)]
    tables = [hate.features(hate.passages(each.text), encoder).astype(np.float32) for each in examples]
    scores = left_out_scores(examples, tables)
    threshold = choose_threshold(examples, scores)
    report(examples, scores, threshold, data_folder)
    fitted = hate.HateWeights(REVISION, round(threshold, 3), rounded(fit(examples, tables)))
    Path(str(hate.WEIGHTS_FILE)).write_text(readable(fitted))


if __name__ == "__main__":
    main(Path(sys.argv[1]), load_encoder())
