"""Reading a wiki from the command line and the library, on a real MediaWiki."""

import lzma

import pytest

from gistmark import limits
from gistmark.errors import GistmarkError
from gistmark.jobs.history.library import find_phrase, read_article, summarize_history
from gistmark.sources.wiki.cache.file import cached_files
from tests.servers.mediawiki import Edit
from tests.servers.wiki_export import texts_of

TITLE = "Phare d'Été & co/100%?"
ENCODED = "Phare_d%27%C3%89t%C3%A9_%26_co/100%25%3F"
NO_HINTS = """$wgHooks['AfterFinalPageOutput'][] = function () { ob_clean(); echo 'A page of another make.'; };"""


@pytest.fixture(scope="module")
def ids(mediawiki):
    mediawiki.create("Phare", [f"#REDIRECT [[{TITLE}]]"])
    return mediawiki.create(TITLE, ["One.", "Two."])


def through_both(wiki, title, folder):
    export = folder / "export.xml"
    export.write_text(wiki.export(title), "utf-8")
    from_api, from_export = summarize_history(wiki.history_url(title)), summarize_history(export)
    from_export.index_url = from_api.index_url  # The export was not written through the port.
    return from_api, from_export


@pytest.mark.parametrize(
    "address",
    [
        f"/index.php/{ENCODED}#Top",
        f"/index.php?title={ENCODED}&action=history&offset=2020",
        "/index.php?oldid={0}",
        "/index.php?diff={1}&oldid={0}",
        "/index.php?title=Phare",
    ],
)
def test_any_address_of_an_article_will_do(wiki, ids, address):
    article = read_article(wiki.origin + address.format(*ids))
    assert (article.title, texts_of(article)) == (TITLE, ["One.", "Two."])
    assert (article.index_url, article.language) == (f"{wiki.origin}/index.php", "en")
    assert article.namespaces["Image"] == 6


@pytest.mark.parametrize("address", [f"/index.php/{ENCODED}", f"/index.php?title={ENCODED}", f"/wiki/{ENCODED}"])
def test_a_page_that_names_no_api_is_read_by_convention(wiki, ids, address):
    wiki.configure(NO_HINTS)
    assert read_article(wiki.origin + address).title == TITLE


def test_page_chooses_another_article_of_the_wiki(wiki, ids):
    assert read_article(wiki.origin, page=TITLE).title == TITLE


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ("title=Nowhere", "has no page Nowhere"),
        ("title=Special:Version", "can have no history"),
        ("title=A[B", "invalid characters"),
        ("oldid=999999", "no page with oldid=999999"),
        ("curid=999999", "no page with curid=999999"),
    ],
)
def test_a_page_without_a_history_is_named(wiki, query, message):
    with pytest.raises(GistmarkError, match=message):
        read_article(f"{wiki.origin}/index.php?{query}")


def test_a_site_with_no_api_is_named(wiki):
    wiki.configure(NO_HINTS)
    wiki.front.fail(404, times=2)
    with pytest.raises(GistmarkError, match="No MediaWiki API"):
        read_article(wiki.history_url("Any"))


def test_a_private_wiki_sends_the_user_to_the_browser(wiki, ids):
    wiki.configure("$wgGroupPermissions['*']['read'] = false;")
    with pytest.raises(GistmarkError, match=r"logged in.*through the browser"):
        read_article(wiki.history_url(TITLE))


def test_the_api_and_the_export_give_the_same_summary(wiki, grow, tmp_path):
    edits = [Edit(text, user=f"Editor {number % 7 // 2}") for number, text in enumerate(grow(620))]
    edits[20].text = ""
    edits[21].text = edits[19].text
    edits[30].hidden = True
    edits[40].text = edits[40].text.replace("\n", "\r\n")
    edits[50].time = "2019-01-01T00:00:00Z"
    wiki.create("Compared", edits)
    from_api, from_export = through_both(wiki, "Compared", tmp_path)
    assert from_api.complete
    assert from_api == from_export


def test_a_real_history_is_equal_too_and_is_cached_in_a_twentieth(wiki, shared_data, tmp_path):
    path = shared_data / "histories" / "en-2006_Westchester_County_tornado.xml.xz"
    from_api, from_export = through_both(wiki, wiki.import_export(path)[0], tmp_path)
    assert from_api == from_export
    assert sum(status.st_size for status in cached_files().values()) < 0.05 * len(lzma.decompress(path.read_bytes()))


def test_a_stopped_read_advises_a_contact_and_resumes(wiki, short_history, monkeypatch, caplog):
    title, ids = short_history
    wiki.configure("$wgHooks['APIQuerySiteInfoGeneralInfo'][] = fn($api, &$site) => !!$site['generator'] .= '-wmf.1';")
    wiki.front.fail(429, after=1, retry_after="0")
    wiki.front.fail(429, after=3, retry_after="3600")
    advised_at = []
    with pytest.raises(GistmarkError, match="What was read is kept"):
        read_article(wiki.history_url(title), progress=lambda stage, *_: advised_at.append((stage, bool(caplog.text))))
    assert next(advised for stage, advised in advised_at if stage == "waiting")
    assert caplog.text.count("GISTMARK_CONTACT") == 1

    monkeypatch.setenv("GISTMARK_CONTACT", "reader_12@example.org")
    wiki.front.reset()
    stages = []
    found = find_phrase(wiki.history_url(title), "number 119", progress=lambda *step: stages.append(step))
    assert (found.complete, found.stands) == (True, True)
    assert sorted(wiki.front.texts_asked) == ids[:70]
    assert {("texts", 50, 120), ("texts", 120, 120)} <= set(stages)
    assert all("(reader_12@example.org)" in headers["User-Agent"] for headers in wiki.front.headers)


@pytest.mark.parametrize("limit", ["REVISIONS", "REVISION_SIZE", "DISTINCT_TEXT", "HISTORY_LINES"])
def test_limits_are_kept(wiki, short_history, monkeypatch, limit):
    monkeypatch.setattr(limits, limit, limits.Limit(100, "things"))
    with pytest.raises(GistmarkError, match="past the limit of 100 things"):
        read_article(wiki.history_url(short_history[0]))
