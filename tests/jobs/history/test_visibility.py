"""Nothing is shown or kept that the wiki would no longer show."""

import msgspec
import pytest

from gistmark.errors import GistmarkError
from gistmark.jobs.history.library import read_article
from gistmark.sources.wiki.cache.file import cached_files
from tests.servers.mediawiki import MEMBERS_ONLY, Edit
from tests.servers.wiki_page import WikiPage

TOWER = "The lighthouse stands on a granite reef."
SECRET = "The keeper buried smuggled brandy under the staircase."


def said(*results):
    return msgspec.json.encode(results).decode()


@pytest.fixture(scope="module")
def buried(mediawiki):
    """A history whose third revision, which holds the secret, is older than the newest 500."""
    edits = [TOWER, f"{TOWER} It is white.", Edit(f"{TOWER}\n\n{SECRET}", user="Editor 9", comment="the cellar")]
    ids = mediawiki.create("Buried", [*edits, *(f"{TOWER} It has {steps % 7} steps." for steps in range(520))])
    return "Buried", ids


@pytest.mark.parametrize("job", ["find", "period", "period after it", "rows after it"])
async def test_a_revision_hidden_a_moment_ago_is_in_no_result(wiki, buried, job):
    title, ids = buried
    wiki.hide(ids[2], text=False)
    page = WikiPage(wiki, title)
    run = {
        "find": lambda: page.find("smuggled brandy"),
        "period": lambda: page.overview(start=ids[0], end=ids[4]),
        "period after it": lambda: page.overview(start=ids[3], end=ids[4]),
        "rows after it": lambda: page.rows(ids[3:5]),
    }[job]
    await page.overview(all=True)
    before = await run()
    wiki.hide(ids[2], user=True, summary=True)
    after = await run()
    shown = said(after.sightings if job == "find" else [after, page.partials])
    assert after != before
    assert [word for word in ("brandy", "keeper", "Editor 9", "cellar") if word in shown] == []


async def test_a_search_of_a_long_history_confirms_only_what_it_shows(wiki, long_history):
    page = WikiPage(wiki, long_history[0])
    await page.overview()
    await page.find("number 4 faces")
    wiki.front.reset()
    await page.find("number 4 faces")
    assert len(wiki.front.requests) <= 2


async def test_a_search_sees_an_edit_made_a_moment_ago(wiki):
    wiki.create("Just edited", [TOWER, f"{TOWER} {SECRET}"])
    page = WikiPage(wiki, "Just edited")
    assert (await page.find("smuggled brandy")).stands
    wiki.edit("Just edited", TOWER)
    assert not (await page.find("smuggled brandy")).stands


async def test_a_moved_page_leaves_only_its_redirect_under_the_old_title(wiki):
    wiki.create("Old name", [TOWER, f"{TOWER} {SECRET}"])
    page = WikiPage(wiki, "Old name")
    assert (await page.find("smuggled brandy")).stands
    wiki.move("Old name", "New name")
    assert (await page.find("smuggled brandy")).sightings == []
    assert (await WikiPage(wiki, "New name").find("smuggled brandy")).stands


async def test_a_wiki_that_closes_leaves_the_disk_and_is_then_kept_in_memory(wiki, short_history):
    ids = wiki.create("Closing", [TOWER, SECRET])
    page = WikiPage(wiki, "Closing")
    await WikiPage(wiki, short_history[0], origin="https://other.example").rows(short_history[1][-2:])
    others = set(cached_files())
    await page.rows(ids)
    await WikiPage(wiki, short_history[0]).rows(short_history[1][-2:])
    assert len(cached_files()) == 3

    wiki.configure(MEMBERS_ONLY)
    wiki.front.reset()
    page.logged_in = True
    assert "brandy" in said(await page.rows(ids), await page.overview())
    assert set(cached_files()) == others
    assert len(wiki.front.content_requests) == 1

    page.logged_in = False
    with pytest.raises(GistmarkError, match="Log in with an account") as raised:
        await page.find("smuggled brandy")
    assert "browser" not in raised.value.message


def test_the_command_line_drops_a_wiki_that_has_closed(wiki, short_history):
    read_article(wiki.history_url(short_history[0]))
    wiki.configure(MEMBERS_ONLY)
    with pytest.raises(GistmarkError, match="logged in"):
        read_article(wiki.history_url(short_history[0]))
    assert not cached_files()
