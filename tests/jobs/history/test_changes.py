"""What changed, read from a real MediaWiki."""

from datetime import UTC, datetime, timedelta

import pytest

from gistmark import GistmarkError, summarize_changes
from tests.history.building import LEAD, plus
from tests.servers.mediawiki import Edit
from tests.servers.wiki_page import WikiPage

SENTENCES = ["Gulls nest on the gallery rail.", "Monks kept a beacon here.", "Divers found a bronze cannon nearby."]


def told(summary):
    return [(one.kind, one.text, one.revisions) for section in summary.sections for one in section.changes]


def days_ago(days):
    return f"{datetime.now(UTC) - timedelta(days=days):%Y-%m-%dT%H:%M:%SZ}"


@pytest.fixture(scope="module")
def recent(mediawiki):
    ages = (400, 40, 20, 3)
    edits = [Edit(plus(*SENTENCES[:n]), f"Editor {n}", days_ago(age)) for n, age in enumerate(ages)]
    return "Recent", mediawiki.create("Recent", edits)


@pytest.mark.parametrize(("first", "last"), [(4990, 4999), (100, 4999), (100, 2000), (2000, 100), (0, 3)])
async def test_the_first_result_takes_at_most_three_requests(wiki, long_history, first, last):
    title, ids = long_history
    page, firsts = WikiPage(wiki, title), []

    class EnoughError(Exception):
        pass

    def stop(summary):
        firsts.append((summary, len(wiki.front.requests), len(wiki.front.texts_asked)))
        raise EnoughError

    page.on_partial = stop
    with pytest.raises(EnoughError):
        await page.changes(ids[first], until=ids[last])
    ((summary, requests, texts),) = firsts
    assert (requests <= 3, texts <= 5, summary.complete) == (True, True, False)
    assert (summary.base.id, summary.end.id) == (ids[min(first, last)], ids[max(first, last)])
    assert any(f"number {max(first, last)} " in text for _, text, _ in told(summary))


async def test_credit_is_filled_in_and_a_revisit_fetches_no_text(wiki, long_history):
    title, ids = long_history
    page = WikiPage(wiki, title)
    summary = await page.changes(ids[1000], until=ids[1020])
    assert all(revisions == [] for *_, revisions in told(page.partials[0]))
    assert {id for *_, revisions in told(summary) for id in revisions} == set(ids[1001:1021])
    assert (summary.edits, summary.complete) == (20, True)
    wiki.front.reset()
    assert await page.changes(ids[1000], until=ids[1020]) == summary
    assert wiki.front.content_requests == []


async def test_a_long_period_is_read_whole_only_when_asked(wiki, long_history):
    title, ids = long_history
    page = WikiPage(wiki, title)
    some = await page.changes(ids[4400])
    assert (some.edits, some.complete, len(wiki.front.content_requests)) == (599, False, 7)
    whole = await page.changes(ids[4400], all=True)
    assert whole.complete
    assert all(revisions for *_, revisions in told(whole))


@pytest.mark.parametrize(("since", "count"), [({"since": "week"}, 1), ({"since": "month"}, 2)])
async def test_the_last_week_and_month(wiki, recent, since, count):
    title, ids = recent
    summary = await WikiPage(wiki, title).changes(**since)
    assert told(summary) == [("added", text, [id]) for text, id in zip(SENTENCES, ids[1:], strict=True)][-count:]


async def test_a_quiet_week_fetches_no_text(wiki, long_history):
    title, ids = long_history
    summary = await WikiPage(wiki, title).changes("week")
    assert (summary.edits, summary.end.id, len(wiki.front.requests)) == (0, ids[-1], 1)


async def test_since_my_last_edit_however_long_ago(wiki, grow):
    ids = wiki.create(
        "Visited once", [Edit(text, "Keeper" if n in (3, 7) else "Other") for n, text in enumerate(grow(520))]
    )
    page, requests = WikiPage(wiki, "Visited once"), []
    page.on_partial = lambda _: requests.append(len(wiki.front.requests))
    assert (await page.changes("my-edit", user="Keeper")).base.id == ids[7]
    assert requests[0] == 3
    with pytest.raises(GistmarkError, match="not edited this page"):
        await page.changes("my-edit", user="Stranger")


async def test_a_revision_of_another_page_is_refused(wiki, recent, short_history):
    with pytest.raises(GistmarkError, match="not in the history of Recent"):
        await WikiPage(wiki, recent[0]).changes(short_history[1][0])


async def test_what_was_hidden_since_it_was_cached_is_not_shown(wiki):
    texts = [LEAD, plus(SENTENCES[0]), plus(SENTENCES[1]), plus(*SENTENCES[1:])]
    ids = wiki.create("Hidden later", [Edit(text, f"Editor {n}") for n, text in enumerate(texts)])
    page = WikiPage(wiki, "Hidden later")
    assert ("removed", SENTENCES[0], [ids[2]]) in told(await page.changes(ids[1]))
    wiki.hide(ids[1])
    wiki.hide(ids[3], text=False, user=True)
    summary = await page.changes(ids[1])
    assert told(summary) == [("added", SENTENCES[1], []), ("added", SENTENCES[2], [ids[3]])]
    assert not any(word in repr([summary, page.partials]) for word in ("Gulls", "Editor 3"))


@pytest.mark.parametrize(
    "period", [{"start": "2020-01-03", "end": "2020-01-03"}, {"start": "2020-01-31T20:00", "end": "2020-01"}]
)
def test_an_address_gives_what_the_export_gives_from_the_period_s_texts_alone(wiki, grow, tmp_path, period):
    title = f"Exported {period['start'][:10]}"
    wiki.create(title, [text[-200:] for text in grow(800)])
    (export := tmp_path / "export.xml").write_text(wiki.export(title), "utf-8")
    from_wiki, from_export = (summarize_changes(source, **period) for source in (wiki.history_url(title), export))
    assert from_wiki.sections
    assert from_wiki.to_dict() | {"index_url": None} == from_export.to_dict() | {"index_url": None}
    assert len(wiki.front.texts_asked) <= from_wiki.edits + 4


def test_a_period_from_a_revision_includes_its_edit(wiki, long_history):
    title, ids = long_history
    summary = summarize_changes(wiki.history_url(title), start=ids[50], end=ids[51])
    assert (summary.base.id, summary.edits) == (ids[49], 2)


def test_a_period_without_edits_is_an_answer_and_a_reversed_one_is_an_error(wiki, recent):
    address = wiki.history_url(recent[0])
    assert summarize_changes(address, start="2099").edits == 0
    assert summarize_changes(address, start="2001", end="2002").end is None
    with pytest.raises(GistmarkError, match="ends before it starts"):
        summarize_changes(address, start="2002", end="2001")
