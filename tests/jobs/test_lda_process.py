import sys
from itertools import count

import psutil

from gistmark.history.paper.lda import term_probabilities
from gistmark.jobs.lda_process import lda_for

DOCUMENTS = [[(0, 3.0), (1, 1.0)], [(1, 2.0), (2, 5.0)]]


def test_the_other_process_gives_the_same_answer_and_ends(monkeypatch):
    expected = term_probabilities(DOCUMENTS, 2)
    monkeypatch.delitem(sys.modules, "gensim")
    monkeypatch.setattr("gistmark.jobs.lda_process._long_histories", count())
    before = psutil.Process().children()
    with lda_for(5_000) as lda:
        assert len(psutil.Process().children()) == len(before) + 1
        assert lda(DOCUMENTS, 2) == expected
    assert psutil.Process().children() == before
    with lda_for(5_000) as second:
        assert second is term_probabilities


def test_a_short_history_starts_no_process():
    with lda_for(10) as lda:
        assert lda is term_probabilities
