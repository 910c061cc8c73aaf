"""Threads whose points are labelled, and how a summary is measured against them.

A label file is {"set", "thread", "sample", "points"}: a thread of the data folder's threads/SET.jsonl.gz by its `id`,
the ids of a random sample of its comments, and each point that several of those make, with its `kind`, its `members`
and the index of the point that it `opposes`. The files are the data folder's points/*.json and our point_labels/*.json.
All are model-labelled.
"""

import gzip
import json
from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np
from scipy.optimize import linear_sum_assignment

from gistmark.comments.thread import Comment, Thread

OWN_LABELS = Path(__file__).with_name("point_labels")
EMPTY_KINDS = {"praise", "spam"}
K = 5
MAIN_POINTS = 3
FOUND = 0.4
"""The F1 at which a point counts as found."""


@dataclass
class LabelledPoints:
    name: str
    source: str
    english: bool
    thread: Thread
    sample: set[str]
    points: list[dict]

    @cached_property
    def makes(self) -> dict[str, set[int]]:
        """The points that each comment makes."""
        made = defaultdict(set)
        for number, point in enumerate(self.points):
            for member in point["members"]:
                made[member].add(number)
        return made

    @cached_property
    def sizes(self) -> dict[int, int]:
        """Of the points that say something."""
        return {at: len(point["members"]) for at, point in enumerate(self.points) if point["kind"] not in EMPTY_KINDS}

    def table(self, ids) -> np.ndarray:
        """A line for each comment, with 1 for each point that it makes."""
        numbers = range(len(self.points))
        return np.array([[number in self.makes[each] for number in numbers] for each in ids], dtype=float)

    def sample_thread(self) -> Thread:
        return Thread([comment for comment in self.thread.comments if comment.id in self.sample], self.thread.title)

    def measure_points(self, summary) -> dict[str, list]:
        """Each labelled point is paired with at most one of the summary's, and counts by its size."""
        shown = [theme for theme in summary.themes if not theme.rest]
        groups = [set(theme.members) & self.sample for theme in shown]
        wanted = sorted((set(self.points[at]["members"]) for at in self.sizes), key=len, reverse=True)
        sizes = np.array([len(point) for point in wanted])
        table = np.array([[2 * len(w & g) / (len(w) + len(g)) for g in [*groups, set()]] for w in wanted])
        rows, columns = linear_sum_assignment(-table * sizes[:, None])
        found = np.zeros(len(wanted))
        found[rows] = table[rows, columns]
        shared = np.array([[len(group & set(point["members"])) for point in self.points] for group in groups])
        return {
            "f1": [found @ sizes / sizes.sum()],
            "main": list(found[:MAIN_POINTS] >= FOUND),
            "purity": [shared.max(axis=1).sum() / sum(map(len, groups)) if any(groups) else 0],
            "kind": [
                theme.kind == self.points[counts.argmax()]["kind"]
                for theme, group, counts in zip(shown, groups, shared, strict=True)
                if counts.max() >= max(len(group) / 2, 2)
            ],
        }

    def measure_quotes(self, summary) -> dict[str, list]:
        """For a summary of the sample alone, in which every comment has its label."""
        marks, covered = defaultdict(list), set()
        for pick in summary.picks[:K]:
            # One point a pick, so that a long comment gains nothing.
            covered.update(sorted(self.makes[pick.id] & self.sizes.keys() - covered, key=self.sizes.get)[-1:])
            marks["agrees"] += [bool(self.makes[pick.id] & self.makes[other]) for other in pick.speaks_for]
        marks["covered"] = [sum(map(self.sizes.get, covered)) / sum(sorted(self.sizes.values())[-K:])]
        marks["spoken"] = [len(marks["agrees"]) / summary.total]
        for theme in (theme for theme in summary.themes if theme.lead):
            lead = self.makes[theme.lead]
            against = {self.points[number]["opposes"] for number in lead} - lead - {None}
            others = [self.makes[member] for member in theme.members[1:]]
            marks["lead"] += [bool(lead & other) for other in others]
            marks["opposed"] += [bool(against & other) and not lead & other for other in others if against]
        return marks


def load_points(data_folder: Path) -> list[LabelledPoints]:
    threads, labelled = {}, []
    for source, folder in (("data", data_folder / "points"), ("own", OWN_LABELS)):
        for path in sorted(folder.glob("*.json")):
            labels = json.loads(path.read_text("utf-8"))
            if labels["set"] not in threads:
                lines = gzip.decompress((data_folder / f"threads/{labels['set']}.jsonl.gz").read_bytes()).splitlines()
                threads[labels["set"]] = {each["id"]: each for each in map(json.loads, lines)}
            plain = threads[labels["set"]][labels["thread"]]
            thread = Thread(list(map(_comment, plain["comments"])), plain["title"])
            english = plain["lang"] == "en"
            labelled.append(LabelledPoints(path.stem, source, english, thread, set(labels["sample"]), labels["points"]))
    return labelled


def _comment(plain):
    return Comment(*(plain.get(field) for field in ("id", "text", "time", "parent", "author", "likes")))
