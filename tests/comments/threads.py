"""Invented threads, and short ways to summarize them."""

import random
import tomllib
from pathlib import Path

import numpy as np

from gistmark.comments.corpus import read_corpus
from gistmark.comments.summarize import summarize
from gistmark.comments.thread import Comment, Thread
from tests.bench.labelled_points import LabelledPoints

FLOORS = {"f1": 0.8, "purity": 0.9, "lead": 0.9, "kind": 0.7, "covered": 0.6, "agrees": 0.9, "spoken": 0.12}
BATTERY = [
    "The battery lasted nine hours of editing on my flight, which is three more than the older laptop managed.",
    "Battery life is the real upgrade here, because a full day of lectures now ends with a third of the charge left.",
    "After six months my battery still holds its charge, although the charger runs warm when the lid is closed.",
    "A bigger battery was worth the extra weight for anyone who works on trains without sockets.",
    "My battery drains overnight in sleep mode unless the wireless card is switched off in the firmware.",
    "Great battery, long life.",
]
KEYBOARD = [
    "The keyboard has deeper travel than last year's, so long essays no longer leave my fingers aching.",
    "The arrow keys on this keyboard are cramped, and the missing delete key slows down every spreadsheet.",
    "Crumbs jammed my keyboard within a month, and the repair shop had to replace the whole top case.",
    "Lovely keyboard, quiet keys.",
]
PRICE = [
    "The price is too high for students.",
    "At this price I expected more storage.",
    "Sadly the price rules it out for our school.",
]
CHATTER = ["First!", "lol", "Nice video", "Who else is here today", "😀😀", "Thanks man"]
REVIEW = BATTERY + KEYBOARD + PRICE + CHATTER


def comments_of(*items):
    """Each item is a text, or a Comment to keep as it is."""
    return [Comment(f"c{at}", item) if isinstance(item, str) else item for at, item in enumerate(items)]


def corpus_of(*items):
    return read_corpus(comments_of(*items))


def summary_of(*items, k=5, method="auto", encoder=None, **about):
    return summarize(Thread(comments_of(*items), **about), k, method, encoder)


def picked(*items, k=40, **options):
    return [pick.text for pick in summary_of(*items, k=k, **options).picks]


def varied(subject, count, longest=25):
    """Different comments on one subject, of every length up to `longest` words."""
    chance = random.Random(subject)
    pool = sorted({word for text in BATTERY + KEYBOARD for word in text.lower().replace(",", "").split()})
    pool = [word for word in pool if word.isalpha() and word not in ("battery", "keyboard")]
    lengths = [chance.choice([2, 3, longest // 2, longest]) for _ in range(count)]
    return [f"The {subject} {' '.join(chance.sample(pool, length))}." for length in lengths]


def invented_words(count):
    """Comments of made-up words, in twenty crowds that each favour a few of them."""
    chance = random.Random(0)
    pool = ["".join(chance.choices("bdgklmnprstaeiou", k=7)) for _ in range(3000)]
    crowds = [pool[at : at + 5] for at in range(0, 100, 5)]
    return [
        f"I think the {' '.join(chance.sample(chance.choice(crowds), 3) + chance.sample(pool, 4))}"
        for _ in range(count)
    ]


def invented_threads():
    """Those of invented_threads.toml, shuffled, with their labels."""
    for plain in tomllib.loads(Path(__file__).with_name("invented_threads.toml").read_text("utf-8"))["threads"]:
        texts = [*plain["other"], *(text for point in plain["points"] for text in point["comments"])]
        random.Random(0).shuffle(texts)
        thread = Thread([Comment(text, text) for text in texts], plain["title"])
        points = [{"opposes": None, "members": point["comments"], **point} for point in plain["points"]]
        yield LabelledPoints(plain["language"], "invented", plain["language"] == "en", thread, set(texts), points)


def assert_above_the_floors(labelled, encoder):
    summary = summarize(labelled.thread, 5, "auto", encoder)
    marks = labelled.measure_points(summary) | labelled.measure_quotes(summary)
    assert {name: np.mean(marks[name]) for name, floor in FLOORS.items() if not np.mean(marks[name]) >= floor} == {}
    assert not any(marks["opposed"])
    assert all(labelled.makes[pick.id] for pick in summary.picks)


BIKE, BREAD = invented_threads()
