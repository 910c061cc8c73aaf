from gistmark.jobs.comments.search import Searcher, SearchParams
from tests.comments.threads import PRICE, comments_of


def test_the_comments_are_sent_once_and_asked_for_again_when_the_reading_changes():
    searcher = Searcher()
    assert not searcher.search("a", SearchParams("a", "price")).indexed
    assert searcher.search("a", SearchParams("a", "price", comments_of(*PRICE))).by_words == ["c0", "c1", "c2"]
    assert searcher.search("a", SearchParams("a", "storage")).by_words == ["c1"]
    assert searcher.search("a", SearchParams("a", "storage", questions=True)).by_words == []
    assert not searcher.search("b", SearchParams("b", "price")).indexed
