from datetime import date, datetime, timedelta, timezone

import pytest

import gistmark
from gistmark.errors import GistmarkError
from gistmark.jobs.history.library import find_phrase
from tests.servers.wiki_export import export, page, revision

TIMES = {
    30: "2007-12-31T23:59:59Z",
    10: "2008-02-01T00:00:00Z",
    2009: "2008-02-17T12:30:15Z",
    40: "2008-02-29T23:59:59Z",
    50: "2009-06-01T08:00:00Z",
}


@pytest.fixture
def history(tmp_path):
    path = tmp_path / "history.xml"
    path.write_text(
        export(page(*(revision(id, f"Der Turm misst {id} Fuß.", time=at) for id, at in TIMES.items()))), "utf-8"
    )
    return path


@pytest.mark.parametrize(
    ("start", "end", "ids"),
    [
        (None, None, [30, 10, 2009, 40, 50]),
        (30, "10", [30, 10]),
        (2009, None, [2009, 40, 50]),
        (None, "r2009", [30, 10, 2009]),
        ("2008", "2008", [10, 2009, 40]),
        (2008, 2008, [10, 2009, 40]),
        ("2008-2", "2008/02", [10, 2009, 40]),
        (date(2008, 2, 17), date(2008, 2, 29), [2009, 40]),
        ("2008-02-17 12:30", "2008-02-17T12:30", [2009]),
        ("2008-02-17T12:30:16Z", "2030-01-01", [40, 50]),
        (None, datetime(2008, 1, 1, 1, 59, 59, tzinfo=timezone(timedelta(hours=2))), [30]),
    ],
)
def test_a_period_includes_both_its_ends(history, start, end, ids):
    assert [row.id for row in gistmark.summarize_history(history, start=start, end=end).revisions] == ids


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"start": "01/02/2008"}, "neither a revision id nor a date"),
        ({"end": "2008-02-30"}, "neither a revision id nor a date"),
        ({"start": 77}, "has no revision 77"),
        ({"start": "20080217"}, "has no revision 20080217. A date is written 2008-02-17"),
        ({"start": "2009"}, "Write 2009-01 for the year, or r2009"),
        ({"start": 40, "end": 30}, "ends before it starts"),
        ({"start": 40, "end": 2009}, "ends before it starts"),
        ({"start": "2010"}, "holds no revision.*2007-12-31 to 2009-06-01"),
        ({"start": "2008-03", "end": "2008-04"}, "holds no revision"),
        ({"method": "best"}, "no method 'best'.*supergram"),
    ],
)
def test_a_slip_is_named(history, options, message):
    with pytest.raises(GistmarkError, match=message):
        gistmark.summarize_history(history, **options)


def test_a_phrase_is_found_in_a_file(history):
    sightings = find_phrase(str(history), "misst 10 Fuß").sightings
    assert [(seen.revision, seen.change) for seen in sightings] == [(10, "added"), (2009, "removed")]
    with pytest.raises(GistmarkError, match="Give a phrase"):
        find_phrase(history, " ")
