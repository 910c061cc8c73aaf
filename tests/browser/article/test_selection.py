"""The card for selected text."""

import pytest

from tests.browser.harness.browser import wait_until


@pytest.mark.parametrize("skin", ["vector-2022", "minerva"])
def test_the_card_says_who_wrote_and_who_reworded(browser, visit, skin):
    article = visit(browser, useskin=skin)
    article.select("The lamp", "Ann Holt")
    browser.choose_in_context_menu("Who wrote this?")
    card = article.card("All 13 revisions read")
    assert "Written May 6, 2019, 14:05 UTC · Ben Add the <b>first</b> keeper" in card
    assert "Reworded 1874 Sep 10, 2021, 12:00 UTC · Cy Correct the year" in card
    assert "Fought over No." in card
    assert article.shaded() == {}

    article.press("Shade the article")
    wait_until(article.shaded)


def test_the_shortcut_tells_fights_templates_and_footnotes(browser, visit):
    article = visit(browser)
    article.select("stored their brandy")
    browser.press_shortcut("who-wrote")
    card = article.card("revisions read")
    assert "Written Jan 1, 2022, 10:00 UTC · Dev" in card
    assert "Yes, in 7 edits Dev, Eve" in card

    for selected, answer in [
        (("Its beam", "out to sea"), "3 of these words were not traced"),
        (("has many more",), "probably comes from a template"),
        (("Harbour board",), "Footnotes"),
    ]:
        article.select(*selected)
        browser.press_shortcut("who-wrote")
        article.card(answer)
    browser.in_page("getSelection().removeAllRanges()")
    browser.press_shortcut("who-wrote")
    article.card("Select some")
