import re
import tomllib
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gistmark.history.text.texts import Texts
from tests.history.building import LEAD, article, rows

CASES = tomllib.loads(Path(__file__).with_name("cleaning.toml").read_text("utf-8"))
MARKS = "{{ }} [[ ]] [ ] | || {| |} <ref> </ref> <!-- --> '' == <b> &lt; &amp;amp; File:a.png de: = * word Name 12"


def passages(source, **options):
    texts = Texts(article(source, **options))
    return [texts.passage(line) for line in texts.lines(texts.versions[0])]


@pytest.mark.parametrize("case", CASES.values(), ids=CASES)
def test_a_reader_sees(case):
    found = passages(case["source"])
    assert [sentence for passage in found for sentence in passage.sentences] == case["sentences"]
    assert [list(field) for passage in found for field in passage.fields] == case.get("values", [])


def test_the_wikis_own_namespace_names_are_known():
    source = "Texte [[Catégorie: Phare|clé]] suivi."
    assert passages(source, namespaces={"Catégorie": 14})[0].sentences == ("Texte suivi.",)


@given(st.lists(st.sampled_from([*MARKS.split(), " ", "\n"]), max_size=40).map("".join))
def test_no_markup_survives_however_unbalanced(source):
    for passage in passages(source):
        assert not re.search(r"[{}|]|\[\[|\]\]|</?[a-z]+>|''|==|&\w+;", passage.text)


@pytest.mark.parametrize("unit", ["a", "word ", "{{a|", "[[a|", "[[File:a|[", "<ref>", "<!--", "{{a|b=1}}"])
def test_a_huge_line_of_vandalism_is_read_in_part(unit):
    history = rows(LEAD, f"{LEAD}\n{unit * (2_000_000 // len(unit))}", LEAD)
    assert [row.reverted for row in history] == [False, True, False]
    assert history[2].kind != "blanking"
    assert all(len(label.text) < 100 for row in history for label in row.labels)


def test_deep_nesting_shows_nothing():
    assert passages("Before " + "{{a|" * 2000 + "x" + "}}" * 2000 + " after")[0].sentences == ("Before after",)
