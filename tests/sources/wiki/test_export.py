import bz2
import gzip
import lzma
from unittest.mock import patch

import pytest
from hypothesis import given
from hypothesis import strategies as st
from lxml import etree

from gistmark import limits
from gistmark.errors import GistmarkError
from gistmark.jobs.progress import no_progress
from gistmark.sources.wiki import export as export_reader
from tests.servers.wiki_export import export, export_of, page, revision, texts_of

TEXTS = ["A tower.\n\nIt has a <b>lamp</b> & a bell.", "A tower.\n\nIt has a lamp.\n灯台", "", "A tower.\n"]
SAMPLE = export_of(TEXTS)


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    path = tmp_path_factory.mktemp("exports") / "history.xml"

    def read(content, title=None):
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return export_reader.read_export(path, title, no_progress)

    return read


def test_an_article_has_its_texts_authors_and_site(read):
    article = read(SAMPLE)
    assert texts_of(article) == TEXTS
    assert [revision.size for revision in article.revisions] == [len(text.encode()) for text in TEXTS]
    first = article.revisions[0]
    assert (first.id, first.time, first.user) == (1, "2020-01-01T00:00:01Z", "Editor 1")
    assert (article.title, article.language, article.namespaces) == ("Lighthouse", "de", {"Datei": 6})
    assert article.index_url == "https://de.wikipedia.org/w/index.php"


@pytest.mark.parametrize(
    "saved",
    [
        gzip.compress(SAMPLE.encode(), mtime=0),
        bz2.compress(SAMPLE.encode()),
        lzma.compress(SAMPLE.encode()),
        SAMPLE.encode("utf-8-sig"),
        SAMPLE.encode("utf-16"),
        SAMPLE.replace("\n", "\r\n"),
        SAMPLE.replace("\n", "\r"),
        SAMPLE.replace("0.11", "0.3"),
        f'<?xml version="1.0" encoding="ISO-8859-1"?>{SAMPLE}'.encode("latin-1", "xmlcharrefreplace"),
    ],
    ids=["gz", "bz2", "xz", "bom", "utf-16", "crlf", "cr", "schema", "latin-1"],
)
def test_the_way_it_was_saved_does_not_show(read, saved):
    assert read(saved) == read(SAMPLE)


def test_a_declared_encoding_holds_where_the_bytes_would_pass_for_utf8(read):
    content = f'<?xml version="1.0" encoding="ISO-8859-1"?>{export_of(["Ã©"])}'
    assert texts_of(read(content.encode("latin-1"))) == ["Ã©"]


FRAGMENTS = ["a", "b", "é", " ", "\n", "\n", "\n", "\r\n", "\r", "&lt;", "&amp;", "&#10;", "&#13;", "&#x706F;", ">"]
FRAGMENTS += ["<![CDATA[<text>x\n</text>]]>", "<!-- <text>y</text> -->"]
splices = st.tuples(st.integers(0, 30), st.integers(0, 4), st.lists(st.sampled_from(FRAGMENTS), max_size=8))


@given(st.lists(splices, min_size=1, max_size=12), st.sampled_from([7, 64, 300, 100_000]))
def test_any_texts_read_as_a_full_parser_reads_them(read, edits, block):
    fragments, revisions = [], []
    for id, (place, removed, added) in enumerate(edits, 1):
        fragments[place : place + removed] = added
        revisions.append(revision(id, text_element=f"<text>{''.join(fragments)}</text>"))
    content = export(page(*revisions)).encode()
    with patch.object(export_reader, "BLOCK", block):
        article = read(content)
    parsed = etree.fromstring(content, etree.XMLParser(remove_comments=True)).iter("{*}text")
    assert texts_of(article) == [(text.text or "").replace("\r\n", "\n").replace("\r", "\n") for text in parsed]
    assert len(set(article.lines)) == len(article.lines)


@given(st.lists(st.lists(st.sampled_from(["", "a", "ab", "b"]), max_size=6).map("\n".join), min_size=1, max_size=10))
def test_texts_that_share_their_ends_are_kept_apart(read, texts):
    assert texts_of(read(export_of(texts))) == texts


@given(st.integers(0, len(SAMPLE.encode()) - 2))
def test_a_file_cut_anywhere_is_refused(read, length):
    with pytest.raises(GistmarkError, match=r"cut short|not a MediaWiki XML export"):
        read(SAMPLE.encode()[:length])


@given(st.integers(0, len(SAMPLE) - 1), st.binary(min_size=1, max_size=3))
def test_a_spoilt_file_is_read_or_refused_in_words(read, place, noise):
    content = SAMPLE.encode()
    try:
        outcome = read(content[:place] + noise + content[place + 1 :]).title
    except GistmarkError as error:
        outcome = error.message
    assert outcome


def test_hidden_and_missing_texts_are_unknown_and_an_empty_one_is_not(read):
    elements = ["<text>A</text>", '<text deleted="deleted" />', '<text bytes="9" id="4" />', "", '<text bytes="0" />']
    article = read(export(page(*(revision(id, text_element=text) for id, text in enumerate(elements, 1)))))
    assert texts_of(article) == ["A", None, None, None, ""]
    assert [revision.hidden for revision in article.revisions] == [False, True, True, True, False]


def test_a_hidden_author_has_no_name_and_a_bot_is_marked(read):
    content = export(
        page(revision(1, "A", user="X"), revision(2, "B", user="TidyBot"), revision(3, "C", user="Talbot"))
    )
    content = content.replace("<contributor><username>X</username><id>7</id>", '<contributor deleted="deleted">')
    authors = [(revision.user, revision.bot) for revision in read(content).revisions]
    assert authors == [(None, False), ("TidyBot", True), ("Talbot", False)]


def test_other_slots_are_not_the_text(read):
    slots = "<text>main</text><content><role>extra</role><text>other</text></content>"
    assert texts_of(read(export(page(revision(1, text_element=slots))))) == ["main"]


def test_revisions_are_put_in_order_of_time_and_taken_once(read):
    late, imported = revision(1, "late", time="2021-01-01T02:00:00+02:00"), revision(9, "early")
    article = read(export(page(late, imported), page(late, revision(10, "middle"))))
    assert texts_of(article) == ["early", "middle", "late"]
    assert article.revisions[-1].time == "2021-01-01T00:00:00Z"


def test_an_export_that_starts_late_does_not_start_with_a_creation(read):
    assert read(export(page(revision(8, "A", more="<parentid>7</parentid>")))).revisions[0].after_gap
    assert not read(SAMPLE).revisions[0].after_gap


def test_a_page_is_chosen_by_its_title_as_typed(read):
    content = export(page(revision(1, "A")), page(revision(2, "B"), title="Fog horn"), page(title="Buoy"))
    article = read(content, "fog_horn")
    assert (article.title, texts_of(article), article.lines) == ("Fog horn", ["B"], ["B"])
    with pytest.raises(GistmarkError, match="--page TITLE: Lighthouse; Fog horn; Buoy"):
        read(content)
    with pytest.raises(GistmarkError, match=r"no page Pier\. It holds: Lighthouse; Fog horn; Buoy"):
        read(content, "Pier")


def test_a_page_that_a_dump_holds_in_several_places_is_read_whole(read):
    dump = export(*(page(revision(id, "A"), title=f"Page {id % 13}") for id in range(1, 40)))
    assert [revision.id for revision in read(dump, "Page 3").revisions] == [3, 16, 29]


def test_edit_summaries_are_read_unless_hidden(read):
    summaries = ["<comment>/* Lamp */ a &amp; b</comment>", '<comment deleted="deleted" />', ""]
    article = read(export(page(*(revision(id, "A", more=more) for id, more in enumerate(summaries, 1)))))
    assert [revision.summary for revision in article.revisions] == ["/* Lamp */ a & b", None, None]


def test_a_dump_with_no_page_chosen_is_read_no_further_than_needed(read):
    dump = export(*(page(revision(id, "A"), title=f"Page {id}") for id in range(1, 40)))[:-200]
    with pytest.raises(GistmarkError, match="Page 10 and more"):
        read(dump)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "not a MediaWiki XML export"),
        ('{"query": {}}', "not a MediaWiki XML export"),
        ("<rss></rss>", "begins with <rss>"),
        (export(), "holds no page"),
        (export(page(revision(1, text_element='<text bytes="9" />'))), "holds no text"),
        (SAMPLE.replace("&amp;", "&nbsp;"), "damaged: Entity 'nbsp' not defined"),
        (SAMPLE.replace("<id>2</id>", "<a>" * 5000), "damaged after revision 1: Excessive depth"),
        (SAMPLE.replace("灯", "<b>灯</b>"), "damaged after revision 1"),
        (SAMPLE.replace("<id>2</id>", "<id>two</id>"), "without a numeric id after revision 1"),
        (SAMPLE.replace("2020-01-01T00:00:02Z", "01/02/2020"), "revision 2 the time '01/02/2020'"),
        (SAMPLE + SAMPLE, "Extra content at the end"),
        (gzip.compress(SAMPLE.encode(), mtime=0)[:-20], "cut short"),
        ('<!DOCTYPE mediawiki [<!ENTITY x "expanded">]>' + SAMPLE.replace("&amp;", "&x;"), "DOCTYPE"),
    ],
    ids=lambda value: value[:24] if isinstance(value, str) else "packed",
)
def test_a_foreign_or_damaged_file_is_named_as_such(read, content, message):
    with pytest.raises(GistmarkError, match=message):
        read(content)


@pytest.mark.parametrize("limit", ["REVISIONS", "EXPORT_SIZE", "DISTINCT_TEXT", "HISTORY_LINES"])
def test_limits_are_kept(read, monkeypatch, limit):
    monkeypatch.setattr(limits, limit, limits.Limit(3, "things"))
    with pytest.raises(GistmarkError, match="past the limit of 3 things"):
        read(SAMPLE)


@pytest.mark.parametrize("opening", ["<text>", "<!--", '<text a="'])
def test_an_endless_text_or_tag_is_refused_at_the_limit(read, opening):
    content = export(page(revision(1, text_element=opening + "x" * (limits.REVISION_SIZE.most + 2 * limits.MIB))))
    with pytest.raises(GistmarkError, match="characters in one revision"):
        read(content)


def test_a_line_of_two_megabytes_is_read(read):
    texts = ["A", "<&> " * 500_000, "A"]
    assert texts_of(read(export_of(texts))) == texts


def test_real_exports_read_as_a_full_parser_reads_them(shared_data):
    small = [path for path in (shared_data / "histories").iterdir() if path.stat().st_size < 100_000]
    assert small
    for path in small:
        article = export_reader.read_export(path, None, no_progress)
        texts = dict(zip((revision.id for revision in article.revisions), texts_of(article), strict=True))
        with lzma.open(path) as stream:
            for _, node in etree.iterparse(stream, tag="{*}revision"):
                text = node.find("{*}text")
                expected = None if text.get("deleted") else (text.text or "").replace("\r\n", "\n")
                assert texts.pop(int(node.findtext("{*}id"))) == expected
                node.clear()
        assert not texts


def test_progress_goes_by_the_packed_file(tmp_path):
    path = tmp_path / "history.xml.xz"
    size = path.write_bytes(lzma.compress(SAMPLE.encode()))
    steps = []
    export_reader.read_export(path, None, lambda *step: steps.append(step))
    assert steps == [("export", size, size)]


def test_what_only_looks_like_many_texts_does_not_stall(read):
    decoys = "<text>" * 200_000
    content = export(page(revision(1, text_element=f"<!--{decoys}--><text><![CDATA[{decoys}]]></text>")))
    assert texts_of(read(content)) == [decoys]
