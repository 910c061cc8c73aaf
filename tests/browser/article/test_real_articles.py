from tests.bench.article_view import count_shaded_words
from tests.browser.article.page import AS_WIKIPEDIA


def test_nearly_every_rendered_word_of_a_real_article_is_shaded(chromium, wiki, shared_data):
    wiki.configure(AS_WIKIPEDIA)
    counts = count_shaded_words(chromium, wiki, shared_data / "histories/en-Wisdom.xml.xz")
    assert counts["shaded"] > 2000
    assert len(counts["unshaded"]) <= 0.03 * counts["shaded"]
