import random
import tracemalloc

import pytest

from gistmark import limits
from gistmark.errors import GistmarkError
from gistmark.history.summarize import analyse, summarize
from tests.history.building import LEAD, article


def rewritten(pages, lines, words):
    chance = random.Random(0)

    def line():
        return "* " + " ".join(f"w{chance.randrange(3000)}" for _ in range(words))

    return article(*("\n".join(line() for _ in range(lines)) for _ in range(pages)))


@pytest.mark.parametrize("shape", [(10, 20, 60), (5, 300, 2)], ids=["long lines", "short lines"])
def test_a_history_is_refused_under_a_limit_that_is_less_than_it_needs(monkeypatch, shape):
    summarize(analyse(article(LEAD, "Gulls circle the lamp.", LEAD)))  # Word lists load here.
    source = rewritten(*shape)
    tracemalloc.start()
    analysis = analyse(source)
    summarize(analysis).to_dict()
    analysis.find_index()
    needed = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()

    monkeypatch.setattr(limits, "HISTORY_MEMORY", limits.Limit(3 * needed, "bytes"))
    assert len(analyse(source).rows) == shape[0]
    monkeypatch.setattr(limits, "HISTORY_MEMORY", limits.Limit(needed * 3 // 4, "bytes"))
    with pytest.raises(GistmarkError, match="The history is past the limit"):
        analyse(source)
