"""Cutting a page down for a rule changes no selector's answer."""

import re
from pathlib import Path

import msgspec
import pytest
from bs4 import BeautifulSoup
from hypothesis import given
from hypothesis import strategies as st

from gistmark.sources.pages.markup.parsing import parse_html, parse_tree
from gistmark.sources.pages.rules.schema import SiteRule, load_rules
from gistmark.sources.pages.rules.soup import RuleSoup

SELECTORS = [
    "li",
    ".a .b",
    "li.a > p",
    "[id^=c-]:not(.b)",
    "a[href*='/u/']",
    "a[href$=u]",
    "li:has(> .b)",
    "li:has(p.a, a)",
    "li:has(p .a)",
    "div:not(:has(.a))",
    "#c:has(*)",
    "p + div",
    "p ~ .a",
    "li:first-child",
    "[class~=b]",
]
tags = st.sampled_from(["div", "li", "p", "a"])
attributes = st.fixed_dictionaries(
    {},
    optional={
        "class": st.sampled_from(["a", "b", "a b", "ab"]),
        "id": st.sampled_from(["c", "c-1", "c-22", "xc-1"]),
        "href": st.sampled_from(["/u/1", "/u", "/u/u"]),
    },
)
trees = st.recursive(
    st.tuples(st.just(0), tags, attributes, st.just([])),
    lambda nodes: st.tuples(st.just(0), tags, attributes, st.lists(nodes, max_size=4)),
    max_leaves=25,
)
each_rule = pytest.mark.parametrize("rule", load_rules().sites, ids=lambda rule: rule.name)


def in_whole_soup(document, css):
    soup = BeautifulSoup("", "lxml")
    tags = {document.root: soup}
    for element in document.elements[1:]:
        tags[element] = soup.new_tag(element.name, attrs=element.attributes, sourceline=element.order)
        tags[element.parent].append(tags[element])
    return [document.elements[tag.sourceline] for tag in soup.select(css)]


@given(st.lists(trees, max_size=4))
def test_any_tree_answers_as_its_whole_soup_does(nodes):
    document = parse_tree(msgspec.json.encode([0, "html", {}, nodes]))
    for css in SELECTORS:
        rule = SiteRule("test", "Test", "notes", (), css, css, ())
        assert RuleSoup(document, rule).select(css) == in_whole_soup(document, css), css


@each_rule
def test_a_rules_fixture_answers_as_its_whole_soup_does(rule):
    document = parse_html((Path(__file__).parent / "sites" / f"{rule.name}.html").read_bytes())
    soup = RuleSoup(document, rule)
    for css in rule.selectors():
        assert soup.select(css) == in_whole_soup(document, css), css


@each_rule
def test_no_selector_tests_the_digits_of_an_id(rule):
    """Ids that differ only in their numbers share one tag of the soup."""
    assert not re.search(r"(?:#|\[id\W+)[\w-]*\d", " ".join(rule.selectors()))


def test_a_rule_is_tried_only_where_the_page_has_its_marker(monkeypatch):
    from gistmark.sources.pages import extraction, read_html

    html = (Path(__file__).parent / "sites" / "lobsters.html").read_bytes()
    assert read_html(html).site == "lobsters"
    unmarked = [msgspec.structs.replace(rule, markers=("absent",)) for rule in load_rules().sites]
    monkeypatch.setattr(extraction, "load_rules", lambda: msgspec.structs.replace(load_rules(), sites=unmarked))
    assert read_html(html).site is None
