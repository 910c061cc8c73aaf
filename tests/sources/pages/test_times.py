import pytest

from gistmark.sources.pages.times import is_time, iso_times


@pytest.mark.parametrize(
    ("written", "language", "expected"),
    [
        ("2024-05-01T10:15:00.123Z", "en", "2024-05-01T10:15:00+00:00"),
        ("2024-05-01 10:15:00 +02:00", "en", "2024-05-01T10:15:00+02:00"),
        ("1714558500", "en", "2024-05-01T10:15:00+00:00"),
        ("1714558500000", "en", "2024-05-01T10:15:00+00:00"),
        ("Posted May 1st, 2024 at 12:05 a.m.", "en", "2024-05-01T00:05:00"),
        ("Wed May 01, 2024 3:15 pm", "en", "2024-05-01T15:15:00"),
        ("1. März 2024 um 10:15 Uhr", "en", "2024-03-01T10:15:00"),
        ("1er août 2024 à 10h15", "fr", "2024-08-01T10:15:00"),
        ("1 de mayo de 2024", "es", "2024-05-01"),
        ("1 maja 2024", "pl", "2024-05-01"),
        ("1 listopadu 2024", "cs", "2024-11-01"),
        ("2024年5月1日 10:15", "ja", "2024-05-01T10:15:00"),
        ("2024. máj. 1. 10:15", "hu", "2024-05-01T10:15:00"),
        ("01.05.24", "en", "2024-05-01"),
        ("01/05/2024", "en-GB", "2024-05-01"),
        ("01/05/2024", "en-US", None),
        ("31 February 2024", "en", None),
        ("Sunday 8th March", "en", None),
        ("3 days ago", "en", None),
    ],
)
def test_one_time(written, language, expected):
    assert iso_times([written], language, None) == [expected]


def test_one_clear_date_settles_the_order_of_day_and_month():
    assert iso_times(["01/05/2024", None, "25/12/2024"], "en", None) == ["2024-05-01", None, "2024-12-25"]
    assert iso_times(["01/05/2024", "12/25/2024"], "en", None) == ["2024-01-05", "2024-12-25"]


def test_vague_times_are_told_from_other_short_texts():
    assert all(map(is_time, ["3h", "vor 2 Tagen", "il y a 3 ans", "3日前", "Apr 24", "8th March", "Yesterday"]))
    assert not any(map(is_time, ["Page 2", "Posts: 1,204", "reader_12", "Version 1.2.3", "May"]))
