import re

import pytest

from gistmark.history.aligner.phrase import RenderedPhrase


def found(phrase, marked):
    """In `marked`, braces stand around what was derived from a template."""
    text = marked.replace("{", " ").replace("}", " ")
    templated = [call.span() for call in re.finditer(r"\{.*?\}", marked)]
    return [" ".join(text[start:end].split()) for start, end in RenderedPhrase(phrase).spans_in(text, templated)]


BEAM = "Its beam reaches {13 mi} out to sea."


@pytest.mark.parametrize(
    ("phrase", "text", "expected"),
    [
        ("THE KEEPER, left", "The keeper left. So the keeper left.", ["The keeper left", "the keeper left"]),
        ("lit in 1873.[1] It burned[citation needed]", "Lit in 1873.\nIt burned oil.", ["Lit in 1873. It burned"]),
        ("[2] It burned", "It burned oil.", ["It burned"]),
        ("a lite [sic] house", "He saw a lite [sic] house.", ["a lite [sic] house"]),
        ("[sic]", "He saw a lite [sic] house.", ["sic"]),
        ("beam reaches 13 miles (21 km) out to", BEAM, ["beam reaches 13 mi out to"]),
        ("beam reaches 13 miles (21 km)", BEAM, ["beam reaches 13 mi"]),
        ("13 miles (21 km) out to sea", BEAM, ["13 mi out to sea"]),
        ("13 mi", BEAM, ["13 mi"]),
        ("Skerrow (/ˈskɛroʊ/ SKERR-oh) is a rock", "Skerrow ({…}) is a rock.", ["Skerrow ( … ) is a rock"]),
        ("from 1,200 feet (370 m) to 3 miles (5 km) off", "from {1200 ft} to {3 mi} off", ["from 1200 ft to 3 mi off"]),
        ("holds 106 litres", "It holds 10⁶ litres.", ["holds 10⁶ litres"]),
        ("is -5 C", "The record is −5 °C.", ["is −5 °C"]),
        ("统一六国", "秦王统一六国之后", ["统一六国"]),
    ],
)
def test_a_rendered_phrase_is_found(phrase, text, expected):
    assert found(phrase, text) == expected


@pytest.mark.parametrize(
    ("phrase", "text"),
    [
        ("was not convicted", "He was convicted."),
        ("was convicted", "He was not convicted."),
        ("keep", "The keeper left."),
        ("is −5 °C", "The record is 5 °C."),
        ("is 5 °C", "The record is −5 °C."),
        ("cost $5", "It cost €5."),
        ("rose 3", "It rose 3.5 metres."),
        ("reaches 14 miles (23 km) out to sea", BEAM),
        ("beam reaches 13 miles (21 km) inland", BEAM),
        ("13 cats", BEAM),
        ("is a large island", "It is a {…}"),
        ("...", "Anything."),
    ],
)
def test_another_wording_is_not(phrase, text):
    assert found(phrase, text) == []
