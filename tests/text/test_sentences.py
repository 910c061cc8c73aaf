import pytest
from hypothesis import given
from hypothesis import strategies as st

from gistmark.text.sentences import sentence_spans

TEXTS = st.text(st.sampled_from("ab Z.'1,?\"\n😀東京の。\ud83d")) | st.text()


def sentences(text, language=None):
    return [text[start:end] for start, end in sentence_spans(text, language)]


@pytest.mark.parametrize(
    ("language", "marked"),
    [
        ("en", "😀 Mr. Li came. | Did he stay? | 你好。 | 再见"),
        ("en", "The U.S. Senate met. | It sits in the U.S. | The rest is history."),
        ("en", "See No. 5 and vol. 2 by J. K. Marsh. | It costs 20. | Buy it."),
        ("en", "the lid is loose. | it leaks approx. five drops. | send it back"),
        ("en", 'She asked "why?" and left. | Try example.org/watch?v=1 instead.'),
        ("en", "1. Descale it. | 2. Rinse it."),
        ("de", "Es kostet ca. 740 Tausend Franken, z. B. Löhne. | Ab dem 14. Oktober gilt das. | Schade."),
        ("es", "La Dra. Ruiz vive en EE. UU. desde mayo. | Nadie lo sabía."),
        ("fr", "M. Blanc et Mme. Roux sont partis. | Dommage."),
        ("ru", "Это стоит 5 тыс. Рублей, т.е. Очень дорого. | Жаль."),
    ],
)
def test_sentences_end_where_a_reader_would_end_them(language, marked):
    assert sentences(marked.replace(" | ", " "), language) == marked.split(" | ")


def test_a_line_break_ends_a_sentence_unless_the_line_was_wrapped():
    wrapped = "The council promised a ramp for the pier more than three years\nago, and built nothing."
    assert sentences(f"Some news\n{wrapped}\nshame") == ["Some news", wrapped, "shame"]


@given(TEXTS)
def test_sentences_lose_nothing_but_space(text):
    assert "".join("".join(sentences(text)).split()) == "".join(text.split())
