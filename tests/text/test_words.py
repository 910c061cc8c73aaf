import pytest
from hypothesis import given
from hypothesis import strategies as st

from gistmark.text import language, words
from gistmark.text.frequency import frequencies
from gistmark.text.stems import stemmer
from gistmark.text.stop_words import stop_words

TEXTS = st.text(st.sampled_from("ab Z.'1,\n😀東京のภาษाक𠀀\ud83d")) | st.text()


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Don't pay 122,227.Ever", ["Don't", "pay", "122,227", "Ever"]),
        ("Don’t pay 122,227.Ever 😀", ["Don’t", "pay", "122,227", "Ever"]),
        ("東京は日本の首都", ["東京", "は", "日本", "の", "首都"]),
        ("ภาษาไทย", ["ภาษา", "ไทย"]),
        ("हिन्दी भाषा।", ["हिन्दी", "भाषा"]),
    ],
)
def test_split(text, expected):
    assert words.split(text) == expected


@given(TEXTS)
def test_spans_hold_the_words(text):
    assert [text[start:end] for start, end in words.spans(text)] == words.split(text)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("great video", "en"),
        ("Das ist ein sehr gutes Fahrrad", "de"),
        ("Questa bicicletta è molto bella", "it"),
        ("Це дуже гарний велосипед, і я його люблю", "uk"),
        ("Это очень хороший велосипед", "ru"),
        ("Chiếc xe đạp này rất đẹp", "vi"),
        ("😀 123", None),
    ],
)
def test_detect(text, expected):
    assert language.detect([text]) == expected


def test_shares_of_a_mixed_thread():
    texts = ["this is a very good bicycle"] * 3 + ["esta es una bicicleta muy buena"]
    assert language.shares(texts) == {"en": 0.75, "es": 0.25}


def test_word_lists():
    assert {"the", "don't"} <= stop_words("en")
    assert stop_words("en").isdisjoint({"world", "research", "fire"})
    assert stemmer("en")("batteries") == stemmer("en")("battery")
    assert stemmer("ja")("可愛い") == stemmer("ja")("可愛く")
    assert frequencies("zh")["的"] > frequencies("zh")["电池"]


@pytest.mark.parametrize("unknown", [None, "xx"])
def test_an_unknown_language_has_no_lists(unknown):
    assert (stop_words(unknown), frequencies(unknown), stemmer(unknown)("cats")) == (frozenset(), {}, "cats")
