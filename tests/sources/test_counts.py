import pytest
from hypothesis import given
from hypothesis import strategies as st
from icu4py.messageformat import MessageFormat

from gistmark.sources.counts import parse_count

LANGUAGES = [
    "en",
    "en-GB",
    "en-IN",
    "de",
    "de-CH",
    "fr",
    "es",
    "pt",
    "ru",
    "ja",
    "zh",
    "ko",
    "hi",
    "ar",
    "fa",
    "tr",
    "vi",
]


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("9.8k", 9800),
        ("19.946", 19_946),
        ("21,056 Comments", 21_056),
        ("1,2\xa0Mio.", 1_200_000),
        ("1.9万", 19_000),
        ("3,4 тыс.", 3400),
        ("1'234", 1234),
        ("12.0", 12),
        ("1,234.00", 1234),
        ("1.25E+04", 12_500),
        ("−3 points", -3),
        (" ", None),
        ("Like", None),
    ],
)
def test_counts_in_an_unknown_language(text, count):
    assert parse_count(text) == count


@given(st.integers(0, 900_000_000), st.sampled_from(LANGUAGES))
def test_reads_back_what_icu_writes(count, language):
    whole, short = (MessageFormat(f"{{n, number{style}}}", language) for style in ("", ", ::compact-short"))
    assert parse_count(whole.format({"n": count}), language) == count
    assert parse_count(short.format({"n": count}), language) == pytest.approx(count, rel=0.05)
