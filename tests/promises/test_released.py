"""What release 0.1.0 stored opens whole, and what it offered is still there. That release wrote these files itself."""

import json
import shutil
from pathlib import Path

import pytest

import gistmark
from gistmark.cli.setup.registration import recorded
from gistmark.comments.methods import METHODS as COMMENT_METHODS
from gistmark.history.methods import METHODS as HISTORY_METHODS
from gistmark.settings import Settings, load_settings
from tests.promises.fields import field_paths
from tests.promises.wiki import EDITS, ORIGIN, TITLE
from tests.servers.mediawiki import serve_mediawiki
from tests.servers.wiki_page import WikiPage

HERE = Path(__file__).parent
SURFACE = json.loads((HERE / "surface_of_0.1.0.json").read_text())


@pytest.fixture
def stored(gistmark_home):
    shutil.copytree(HERE / "stored_by_0.1.0", gistmark_home, dirs_exist_ok=True)


def test_its_settings_load(stored, monkeypatch):
    monkeypatch.delenv("GISTMARK_ENCODER")
    assert load_settings() == Settings("off", "https://meta.wikimedia.org/wiki/User:Example", 200)


def test_its_registrations_load(stored):
    assert {(place.browser, Path(place.manifest).parts[3]) for place in recorded()} == {
        ("chromium", "work-profile"),
        ("firefox", ".mozilla"),
    }


async def test_its_revision_cache_is_used_with_no_text_fetched_again(stored):
    with serve_mediawiki() as wiki:
        ids = wiki.create(TITLE, EDITS)
        page = WikiPage(wiki, TITLE, origin=ORIGIN)
        found, rows = await page.find("wheel number 7 in oak"), await page.rows(ids[-50:])
        assert (await page.overview(all=True)).complete
        assert wiki.front.content_requests == []
        assert [(seen.revision, seen.change) for seen in found.sightings] == [(ids[7], "added")]
        fresh = WikiPage(wiki, TITLE, origin=ORIGIN, private=True)
        await fresh.overview(all=True)
        assert rows == await fresh.rows(ids[-50:])


def test_every_field_and_method_is_still_there():
    today = {
        "comments": field_paths(gistmark.CommentSummary),
        "history": field_paths(gistmark.HistorySummary),
        "find": field_paths(gistmark.PhraseHistory),
        "comment_methods": COMMENT_METHODS,
        "history_methods": HISTORY_METHODS,
    }
    assert {name: set(SURFACE[name]) - set(today[name]) for name in SURFACE} == {name: set() for name in SURFACE}
