"""Labelled threads, and how picks are measured against them.

A data folder has threads/NAME.jsonl.gz with one thread a line: {"title", "lang", "comments"}. Beside its usual fields
a comment has `gain`, how much people valued it, or `group`, the point that it makes.
"""

import gzip
import json
import math
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from gistmark.comments.thread import Comment, Thread

K = 5
GAIN_SETS = ("sentube_en", "sentube_it", "icpc17_concerns", "nyt_picks", "vsolscsum", "yt_spam")
GROUP_SET = "argkp"
SPAM_SET = "yt_spam"


@dataclass
class Labelled:
    set_name: str
    number: int
    english: bool
    thread: Thread
    """Without likes, which partly follow from some sets' labels."""
    gains: dict[str, float]
    groups: dict[str, str]

    def quality(self, picks: list[Comment]) -> float:
        return self._coverage(picks) if self.set_name == GROUP_SET else self._ndcg(picks)

    def _ndcg(self, picks):
        ideal = sorted(self.gains.values(), reverse=True)[:K]
        return _discounted([self.gains[pick.id] for pick in picks]) / _discounted(ideal)

    def _coverage(self, picks):
        """The arguments on the picks' key points, divided by those on the five largest."""
        sizes = Counter(self.groups.values())
        reached = sum(sizes[group] for group in {self.groups.get(pick.id) for pick in picks})
        return reached / sum(size for _, size in sizes.most_common(K))


def load(data_folder: Path) -> list[Labelled]:
    return [
        _labelled(name, number, json.loads(line))
        for name in (*GAIN_SETS, GROUP_SET)
        for number, line in enumerate(
            gzip.decompress((data_folder / f"threads/{name}.jsonl.gz").read_bytes()).splitlines()
        )
    ]


def _labelled(name, number, plain):
    listed = plain["comments"]
    comments = [Comment(each["id"], each["text"], each["time"], each["parent"], each["author"]) for each in listed]
    gains = {each["id"]: each.get("gain", 0) for each in listed}
    groups = {each["id"]: each["group"] for each in listed if "group" in each}
    return Labelled(name, number, plain["lang"] == "en", Thread(comments, plain["title"]), gains, groups)


def _discounted(gains):
    return sum(gain / math.log2(rank + 2) for rank, gain in enumerate(gains))
