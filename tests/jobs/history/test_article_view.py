"""The jobs of an article, on the real MediaWiki."""

import pytest

from gistmark.errors import GistmarkError
from tests.servers.mediawiki import Edit
from tests.servers.wiki_page import WikiPage

OLD = "The keeper rowed ashore every Sunday to buy bread and lamp oil."
REWORDED = OLD.replace("Sunday", "Tuesday")
BASE = "Skerrow is a bare rock off the northern coast."


async def test_a_selection_among_5000_revisions_takes_at_most_8_requests(wiki):
    def edit(number):
        sentence = REWORDED if number >= 3777 else OLD if number >= 1234 else ""
        text = "" if number % 7 == 3 else f"{BASE}\n\n{sentence}\n\nThe lamp has had {number} visitors."
        return Edit(text, f"Editor {number % 50}", comment=f"Edit {number}")

    ids = wiki.create("Rowing", map(edit, range(5000)))
    page, blocks = WikiPage(wiki, "Rowing"), [BASE, REWORDED]
    card = await page.who_wrote(ids[-1], blocks, REWORDED)
    assert len(wiki.front.content_requests) <= 8
    assert (card.first.revision, card.first.user, card.first.summary) == (ids[1234], "Editor 34", "Edit 1234")
    assert [(each.origin.revision, each.text) for each in card.reworded] == [(ids[3777], "Tuesday")]
    assert not card.complete

    rough = page.partials[0].first
    assert (rough.certainty, rough.user, rough.summary) == ("unread", None, None)
    assert rough.earliest < card.first.time <= rough.time

    wiki.front.reset()
    assert await page.who_wrote(ids[-1], blocks, REWORDED) == card
    assert wiki.front.content_requests == []


async def test_words_kept_from_an_older_sentence_are_credited_too(wiki):
    new = "The keeper rowed ashore through heavy winter storms carrying letters, medicine and fresh vegetables."
    ids = wiki.create(
        "Rewritten", [BASE, Edit(f"{BASE} The keeper rowed ashore.", "Ada"), Edit(f"{BASE} {new}", "Ben")]
    )
    card = await WikiPage(wiki, "Rewritten").who_wrote(ids[-1], [f"{BASE} {new}"], new)
    assert card.first.user == "Ben"
    assert [(each.origin.user, each.text) for each in card.older] == [("Ada", "The keeper rowed ashore")]


async def test_nobody_is_credited_with_what_a_hidden_revision_may_have_written(wiki):
    edits = [BASE, Edit(f"{BASE} {OLD} A secret.", "Ada", hidden=True), Edit(f"{BASE} {OLD}", "Ben")]
    ids = wiki.create("Hidden", edits)
    page = WikiPage(wiki, "Hidden")
    authors = await page.authors(ids[-1], [f"{BASE} {OLD}"], all=True)
    assert [(origin.certainty, origin.user) for origin in authors.origins] == [("sure", "Editor 1"), ("hidden", None)]
    assert authors.complete
    with pytest.raises(GistmarkError, match="hidden or deleted"):
        await page.authors(ids[1], [BASE])


async def test_words_that_the_aligner_splits_count_once(wiki):
    text = "The 19th keeper didn't stay at the 3.5 m tower."
    ids = wiki.create("Counting", [text])
    [span] = (await WikiPage(wiki, "Counting").authors(ids[0], [text])).spans
    assert (span.start, span.end, span.words) == (0, len(text) - 1, len(text.split()))
