"""The history page's jobs, on a real MediaWiki."""

import asyncio

import msgspec
import pytest

from gistmark.errors import GistmarkError
from gistmark.jobs.history import page as history_page
from gistmark.jobs.state import State
from gistmark.sources.wiki.cache.file import cached_files
from tests.servers.mediawiki import Edit
from tests.servers.wiki_page import WikiPage

TOWER = "The lighthouse stands on a granite reef."
LAMP = "Its paraffin lamp burned for ninety winters."
SECRET = "The keeper buried smuggled brandy under the staircase."


def said(summary):
    return msgspec.json.encode(summary).decode()


def none_twice(wiki):
    return len(set(wiki.front.texts_asked)) == len(wiki.front.texts_asked)


@pytest.mark.parametrize(("end", "listings"), [(5000, 1), (4900, 1), (4510, 3), (2000, 3), (50, 3)])
async def test_any_page_of_rows_is_labelled_after_two_content_requests(wiki, long_history, end, listings):
    title, ids = long_history
    page, rows = WikiPage(wiki, title), ids[end - 50 : end]
    summary = await page.rows(rows)
    assert [row.id for row in summary.revisions] == rows
    assert all(row.read and row.labels and row.labels[0].fate for row in summary.revisions)
    assert summary.revisions[0].parent == (ids[end - 51] if end > 50 else None)
    assert not summary.complete
    assert (len(wiki.front.content_requests), len(wiki.front.requests)) == (2, 2 + listings)
    assert page.requests_at_partials == [1]
    assert page.partials[0].revisions[-1].labels


async def test_a_filtered_list_of_far_apart_rows(wiki, long_history):
    title, ids = long_history
    summary = await WikiPage(wiki, title).rows(ids[7::100])
    assert [(row.id, row.parent, row.read) for row in summary.revisions] == [(id, id - 1, True) for id in ids[7::100]]
    assert len(wiki.front.requests) <= 8


async def test_five_hundred_rows_are_labelled_from_the_top(wiki, long_history):
    title, ids = long_history
    page = WikiPage(wiki, title)
    summary = await page.rows(ids[-500:])
    assert all(row.read for row in summary.revisions)
    assert [row.read for row in page.partials[0].revisions] == [False] * 451 + [True] * 49
    assert len(wiki.front.content_requests) == 11


async def test_an_overview_of_5000_revisions_takes_25_requests_and_reading_all_the_rest(wiki, long_history):
    title, ids = long_history
    page = WikiPage(wiki, title)
    await page.rows(ids[-50:])
    overview = await page.overview()
    assert len(wiki.front.requests) <= 25
    assert [row.id for row in overview.revisions] == ids
    assert overview.popular
    assert not overview.complete

    asked = len(wiki.front.content_requests)
    await page.overview()
    assert len(wiki.front.content_requests) == asked

    assert (await page.overview(all=True)).complete
    assert ("texts", 5000, 5000) in page.stages
    assert sorted(wiki.front.texts_asked) == ids
    assert all(query.get("maxlag") == "5" for query in wiki.front.requests[3:])


async def test_a_period_reads_its_own_largest_changes(wiki, long_history):
    title, ids = long_history
    page = WikiPage(wiki, title)
    await page.overview()
    wiki.front.reset()
    period = await page.overview(start=ids[3059], end=ids[3000])
    assert [(row.id, row.read) for row in period.revisions] == [(id, True) for id in ids[3000:3060]]
    assert page.requests_at_partials[0] == 0
    assert len(wiki.front.content_requests) <= 2
    assert len(wiki.front.requests) <= 6


async def test_once_all_is_read_a_period_and_a_search_only_list_the_newest(wiki, short_history, monkeypatch):
    title, ids = short_history
    page = WikiPage(wiki, title)
    await page.overview()
    wiki.front.reset()
    monkeypatch.setattr("gistmark.history.summarize.analyse", None)
    assert len((await page.overview(start=ids[10], end=ids[19])).revisions) == 10
    found = await page.find("number 40 faces")
    assert [(seen.revision, seen.change) for seen in found.sightings] == [(ids[40], "added"), (ids[70], "removed")]
    assert (len(wiki.front.requests), wiki.front.content_requests) == (2, [])


async def test_a_search_closes_in_on_the_very_edit_without_reading_all(wiki, grow):
    texts = grow(2000)
    # The phrase takes the place of one of its own length, so no change of size gives it away.
    endings = ["Built of sandstone."] * 1234 + ["Built of limestone."] * 766
    ids = wiki.create("Searched", [f"{text}\n\n{ending}" for text, ending in zip(texts, endings, strict=True)])
    found = await WikiPage(wiki, "Searched").find("limestone")
    assert [(seen.revision, seen.exact) for seen in found.sightings] == [(ids[1234], True)]
    assert not found.complete
    assert len(wiki.front.content_requests) <= 15


async def test_rows_improve_when_the_cache_knows_more(wiki, short_history):
    title, ids = short_history
    page = WikiPage(wiki, title)
    alone = await page.rows(ids[40:45])
    await page.overview()
    informed = await page.rows(ids[40:45])
    assert page.partials == [alone]
    assert ids[70] not in {label.removed_by for label in alone.revisions[0].labels}
    assert ids[70] in {label.removed_by for label in informed.revisions[0].labels}


async def test_equal_texts_are_fetched_once_and_a_revisit_fetches_only_what_is_new(wiki):
    ids = wiki.create("Revisited", [TOWER, "", TOWER, "", TOWER])
    page = WikiPage(wiki, "Revisited")
    assert [row.reverted for row in (await page.rows(ids)).revisions] == [False, True, False, True, False]
    assert len(wiki.front.texts_asked) == 2
    wiki.front.reset()
    ids.append(wiki.edit("Revisited", f"{TOWER} {LAMP}"))
    assert "paraffin" in said(await page.rows(ids))
    assert wiki.front.texts_asked == ids[-1:]


async def test_tabs_take_turns_and_share_their_texts(wiki, short_history, long_history):
    wiki.front.delay = 0.01
    (title, ids), (other_title, other_ids) = short_history, long_history
    browser = State()
    results = await asyncio.gather(
        WikiPage(wiki, title, state=browser).overview(),
        WikiPage(wiki, title, state=browser).rows(ids[-50:]),
        WikiPage(wiki, title, state=browser).rows(ids[-70:-20]),
        WikiPage(wiki, other_title, state=browser).rows(other_ids[-50:]),
    )
    assert all(row.read for summary in results for row in summary.revisions)
    assert wiki.front.most_at_once == 1
    assert none_twice(wiki)


async def test_a_cancelled_read_resumes(wiki, short_history):
    title, ids = short_history
    page = WikiPage(wiki, title)
    page.on_partial = lambda summary: reading.cancel()
    reading = asyncio.create_task(page.overview(all=True))
    with pytest.raises(asyncio.CancelledError):
        await reading
    assert len(wiki.front.texts_asked) == 50
    assert (await WikiPage(wiki, title).overview(all=True)).complete
    assert sorted(wiki.front.texts_asked) == ids


@pytest.mark.parametrize("job", ["rows", "overview"])
async def test_what_the_wiki_has_since_hidden_is_never_shown(wiki, job):
    title = f"Hidden from {job}"
    ids = wiki.create(title, [Edit(SECRET, user="Editor 9"), TOWER, f"{TOWER}\n\n{LAMP}"])
    page = WikiPage(wiki, title)

    async def visit():
        return await (page.rows(ids) if job == "rows" else page.overview())

    assert "brandy" in said(await visit())
    wiki.hide(ids[0], user=True)
    summary = await visit()
    assert "brandy" not in said([summary, page.partials])
    assert "Editor 9" not in said(summary)
    assert (summary.revisions[0].hidden, summary.revisions[0].kind) == (True, None)
    assert (await page.find("smuggled brandy")).sightings == []

    wiki.hide(ids[0], text=False)
    assert "brandy" in said(await visit())


async def test_a_text_hidden_in_mid_read_is_taken_from_a_revision_that_shows_it(wiki):
    ids = wiki.create("Hidden meanwhile", [TOWER, LAMP, TOWER, SECRET])
    page = WikiPage(wiki, "Hidden meanwhile")
    page.on_progress = lambda stage: stage == "texts" and wiki.hide(ids[0])
    summary = await page.overview()
    assert [row.hidden for row in summary.revisions] == [True, False, False, False]
    assert summary.complete


async def test_a_deleted_page_says_so_and_leaves_the_cache(wiki):
    ids = wiki.create("Deleted", [TOWER])
    await WikiPage(wiki, "Deleted").rows(ids)
    wiki.delete("Deleted")
    with pytest.raises(GistmarkError, match="may have been deleted"):
        await WikiPage(wiki, "Deleted").rows(ids)
    assert not cached_files()


async def test_rows_of_another_page_or_of_none_are_left_out(wiki, short_history, long_history):
    title, ids = short_history
    page = WikiPage(wiki, title)
    assert [row.id for row in (await page.rows([long_history[1][5], ids[3], 10**9])).revisions] == [ids[3]]
    with pytest.raises(GistmarkError, match="no longer in the history"):
        await page.rows([10**9])
    with pytest.raises(GistmarkError, match="no longer in the history"):
        await page.overview(start=10**9)


async def test_replies_cut_short_are_continued(wiki, short_history):
    wiki.configure("$wgAPIMaxResultSize = 20_000;")
    assert (await WikiPage(wiki, short_history[0]).overview()).complete
    assert len(wiki.front.content_requests) > 6


async def test_large_texts_are_asked_for_in_batches_that_fit_a_reply(wiki):
    filler = f"<!-- {'x' * 290_000} -->"
    ids = wiki.create("Large", [f"{filler}\nThe tower has {steps} steps." for steps in range(52)])
    summary = await WikiPage(wiki, "Large").rows(ids[-50:])
    assert all(row.read for row in summary.revisions)
    assert len(wiki.front.content_requests) == 2
    assert none_twice(wiki)


async def test_bots_are_known_by_their_group(wiki):
    ids = wiki.create("Tidied", [TOWER, Edit(LAMP, user="Sweeper", bot=True)])
    assert [row.bot for row in (await WikiPage(wiki, "Tidied").rows(ids)).revisions] == [False, True]


@pytest.mark.parametrize("fault", [429, 503, 502, "maxlag", "drop"])
async def test_a_passing_fault_is_waited_out(wiki, short_history, fault):
    wiki.front.fail(fault, times=2, after=2, retry_after="0")
    page = WikiPage(wiki, short_history[0])
    assert (await page.overview()).complete
    assert [stage for stage, _, _ in page.stages].count("unreachable" if fault == "drop" else "waiting") == 2


async def test_retry_after_is_obeyed(wiki, short_history):
    wiki.front.fail("maxlag", retry_after="1")
    page = WikiPage(wiki, short_history[0])
    await page.overview()
    assert ("waiting", 0, 1) in page.stages


@pytest.mark.parametrize(
    ("fault", "code"),
    [
        (429, "rate-limited"),
        ("maxlag", "rate-limited"),
        ("drop", "network"),
        (403, "login-required"),
        ("login", "login-required"),
        ("login-page", "login-required"),
        ("login-redirect", "login-required"),
        (404, "site-changed"),
    ],
)
async def test_a_lasting_fault_ends_in_words_after_the_labels_so_far(wiki, short_history, fault, code):
    title, ids = short_history
    wiki.front.fail(fault, times=9, after=2, retry_after="0")
    page = WikiPage(wiki, title)
    with pytest.raises(GistmarkError) as raised:
        await page.rows(ids[-50:])
    assert raised.value.code == code
    assert page.partials[0].revisions[-1].labels


async def test_a_private_window_leaves_nothing_on_disk_and_fetches_once(wiki, short_history, gistmark_home):
    title, ids = short_history
    page = WikiPage(wiki, title, private=True)
    await page.rows(ids[-50:])
    assert (await page.overview()).complete
    assert none_twice(wiki)
    assert not list(gistmark_home.iterdir())


async def test_another_origin_gets_nothing_from_the_cache_and_clearing_empties_it(wiki, short_history):
    title, ids = short_history
    await WikiPage(wiki, title).rows(ids[-2:])
    other = await WikiPage(wiki, title, origin="https://other.example").rows(ids[-2:])
    assert other.index_url == "https://other.example/index.php"
    assert (await WikiPage(wiki, title).clear_cache()).bytes > 0
    await WikiPage(wiki, title).rows(ids[-2:])
    assert len(wiki.front.content_requests) == 3


@pytest.mark.parametrize("wrong", [{"api": "//other.example/api.php"}, {"api": "/index.php"}, {"title": "A|B"}])
def test_a_page_can_name_only_an_api_and_one_title(wrong):
    with pytest.raises(msgspec.ValidationError):
        msgspec.convert({"api": "/w/api.php", "title": "A"} | wrong, history_page.OverviewParams)
