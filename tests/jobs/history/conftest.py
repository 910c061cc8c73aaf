import random

import pytest

from gistmark.sources import fetching
from tests.servers.mediawiki import serve_mediawiki

COLOURS = ["amber", "crimson", "golden", "silver", "violet", "wooden", "granite", "copper"]
THINGS = ["lantern", "harbour", "staircase", "beacon", "compass", "cottage", "foghorn", "gallery", "anchor"]


@pytest.fixture(scope="package")
def mediawiki():
    with serve_mediawiki() as wiki:
        yield wiki


@pytest.fixture
def wiki(mediawiki, monkeypatch):
    monkeypatch.setattr(fetching, "FIRST_PAUSE", 0.001)
    mediawiki.front.reset()
    mediawiki.configure()
    return mediawiki


@pytest.fixture(scope="package")
def grow():
    def grow(revisions):
        """The texts of an article in which each edit adds a sentence, and the oldest of thirty goes."""
        chance = random.Random(revisions)
        sentences = [
            f"The {chance.choice(COLOURS)} {chance.choice(THINGS)} number {number} faces the {chance.choice(THINGS)}."
            for number in range(revisions)
        ]
        return ["\n\n".join(sentences[max(0, end - 30) : end]) for end in range(1, revisions + 1)]

    return grow


@pytest.fixture(scope="package")
def long_history(mediawiki, grow):
    """Its title and its 5,000 ids. No test edits it."""
    return "Long history", mediawiki.create("Long history", grow(5000))


@pytest.fixture(scope="package")
def short_history(mediawiki, grow):
    return "Short history", mediawiki.create("Short history", grow(120))
