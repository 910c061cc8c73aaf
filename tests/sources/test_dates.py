from datetime import datetime, timedelta, timezone

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gistmark.sources.dates import ambiguous_date, read_dates


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        ("March 5, 2024 3:10 PM EST", "2024-03-05T15:10:00-05:00"),
        ("5 mars 2024", "2024-03-05"),
        ("Tue Mar 05 2024 15:10:00 GMT+0100 (Central European Standard Time)", "2024-03-05T15:10:00+01:00"),
        ("Mar 5, 2024, 3:10\u202fPM GMT-3", "2024-03-05T15:10:00-03:00"),
        ("5 March 2024 15:10 UTC+5:30", "2024-03-05T15:10:00+05:30"),
        ("Tue Mar 05 15:10:00 +0000 2024", "2024-03-05T15:10:00+00:00"),
        ("Tue Mar  5 15:10:00 2024", "2024-03-05T15:10:00"),
        ("2024-03-05 15:10:00.250 UTC", "2024-03-05T15:10:00+00:00"),
        ("15:10 - 25/03/2024", "2024-03-25T15:10:00"),
        ("2024. 3. 5. 오후 3:10", "2024-03-05T15:10:00"),
        ("05MAR2024", "2024-03-05"),
        ("Mar-05-24", "2024-03-05"),
        ("2024-Mar-05", "2024-03-05"),
        ("20240305", "2024-03-05"),
        ("03/03/2024", "2024-03-03"),
    ],
)
def test_spellings(written, expected):
    assert read_dates([written])[0].isoformat() == expected


@pytest.mark.parametrize("written", ["", "March 2024", "15:10", "5 people 20", "31 February 2024", "7", "9e999"])
def test_nothing_is_made_up(written):
    assert read_dates([written]) == [None]


def test_dates_in_both_orders_settle_nothing():
    written = ["25/03/2024", "03/25/2024", "01/02/2024"]
    assert [found and found.isoformat() for found in read_dates(written)] == ["2024-03-25", "2024-03-25", None]
    assert ambiguous_date(written) == "01/02/2024"
    assert ambiguous_date(written[1:]) is None


FORMATS = ["%a, %d %b %Y %H:%M:%S %z", "%B %d, %Y %I:%M:%S %p GMT%z", "%Y/%m/%d %H:%M:%S%z", "%d.%m.%Y, %H:%M:%S %z"]


@given(st.datetimes(datetime(1990, 1, 1), datetime(2060, 1, 1)), st.integers(-48, 56), st.sampled_from(FORMATS))
def test_what_strftime_writes_comes_back(moment, quarters, form):
    moment = moment.replace(microsecond=0, tzinfo=timezone(timedelta(minutes=15 * quarters)))
    assert read_dates([moment.strftime(form)]) == [moment]
