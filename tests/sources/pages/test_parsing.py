"""Any input gives a page or a clear error."""

import html
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gistmark import limits
from gistmark.errors import GistmarkError
from gistmark.limits import Limit
from gistmark.sources.pages import extract_comments, read_html, read_tree
from tests.sources.pages.capturing import capture, read_capture

DEEPEST_CAPTURE = 450
COMMENT = '<li class="depth-1" id="comment-{}"><div class="comment-content">{}</div></li>'

tags = st.sampled_from(["div", "li", "p", "a", "time", "blockquote", "pre", "br", "form", "template", "tr", "h1"])
attributes = st.dictionaries(
    st.sampled_from(["class", "id", "href", "datetime", "lang", "title", "itemprop", "hidden"]),
    st.sampled_from(
        ["comment", "comment depth-1", "comment-501", "author", "/u/1", "http://[", "zz", "9" * 13, "text"]
    ),
    max_size=3,
)
texts = st.sampled_from(["Reply", "2 days ago", "99/99/99 99:99", "> said:", "A remark of some length."]) | st.text()
trees = st.recursive(
    st.tuples(st.integers(), tags, attributes, st.lists(texts, max_size=2)),
    lambda nodes: st.tuples(st.integers(), tags, attributes, st.lists(nodes | texts, max_size=5)),
    max_leaves=40,
)
json_values = st.recursive(st.none() | st.integers() | st.text(max_size=3) | attributes, st.lists)
sentences = st.lists(st.text(st.characters(categories=["L", "N", "P", "S"]), min_size=1), min_size=1).map(" ".join)


def refusal(read, given):
    with pytest.raises(GistmarkError) as raised:
        read(given)
    return raised.value


@given(trees, st.integers(1, 3))
def test_any_tree_gives_a_consistent_page(tree, copies):
    page = read_capture([0, "html", {}, [tree] * copies], "https://example.org/")
    seen = set()
    for comment in page.thread.comments:
        assert comment.text.strip()
        assert comment.id not in seen
        assert comment.parent is None or comment.parent in seen
        seen.add(comment.id)
    assert set(page.nodes) == seen


@given(json_values)
def test_any_json_gives_a_page_or_a_clear_error(value):
    with suppress(GistmarkError):
        assert read_capture([1, "html", {}, [value]]).thread.comments == []


@given(st.text() | st.binary())
def test_any_text_or_bytes_is_a_page(markup):
    assert extract_comments(markup) == []


@given(st.lists(sentences.map("Said {}".format), min_size=1, max_size=4))
def test_a_comments_words_come_back_as_written_by_either_way_in(written):
    markup = "".join(COMMENT.format(number, html.escape(text)) for number, text in enumerate(written))
    comments = extract_comments(markup)
    assert [comment.text for comment in comments] == written
    assert read_capture(capture(markup)[0]).thread.comments == comments


@pytest.mark.parametrize("tree", [None, "html", [], [1, "p", {}], [1, "p", {"id": 5}, []], [1, "p", {}, [7]]])
def test_a_malformed_tree_is_named(tree):
    error = refusal(read_capture, tree)
    assert error.code == "bad-input"
    assert "[number, tag, attributes, children]" in error.message


def test_the_nodes_of_html_count_up():
    assert read_html(COMMENT.format(1, "Hello") + COMMENT.format(2, "Again")).nodes == {"1": 3, "2": 5}


def test_a_page_is_text_or_bytes():
    assert "not NoneType" in refusal(read_html, None).message


@pytest.mark.parametrize(
    ("declared", "encoding"),
    [("utf-8", "utf-8-sig"), ("utf-8", "utf-16"), ("windows-1251", "cp1251"), ("windows-1251", "utf-8")],
)
def test_saved_pages_in_any_encoding(declared, encoding):
    markup = f'<meta charset="{declared}">' + COMMENT.format(1, "Мост открыт")
    assert extract_comments(markup.encode(encoding))[0].text == extract_comments(markup)[0].text == "Мост открыт"


def test_a_permalink_is_a_web_address():
    markup = COMMENT.format(1, "Hello").replace("<div", '<a href="javascript:go()"><time>1 May 2024</time></a><div')
    assert extract_comments(markup, "https://example.org/")[0].permalink == "https://example.org/#comment-1"
    assert extract_comments(markup, "file:///saved.html")[0].permalink is None


def nested_tree(depth):
    top = b'[0, "div", {"class": "depth-1", "id": "comment-1"}, [[1, "div", {"class": "comment-content"}, ['
    return top + b'[2, "div", {}, [' * depth + b'"At the bottom"' + b"]]" * (depth + 2)


def test_nesting_up_to_the_limit_is_read():
    depth = limits.MARKUP_DEPTH.most - 10
    assert extract_comments("<div>" * depth + COMMENT.format(1, "At the bottom"))[0].text == "At the bottom"
    assert extract_comments(COMMENT.format(1, "<div>" * depth + "At the bottom"))[0].text == "At the bottom"
    assert read_tree(nested_tree(DEEPEST_CAPTURE)).thread.comments[0].text == "At the bottom"


def test_nesting_past_the_limit_is_refused():
    for read, deep in ((read_html, "<div>" * 100_000), (read_html, "<svg>" * 2000), (read_tree, nested_tree(20_000))):
        assert "nested" in refusal(read, deep).message


def test_size_past_the_limits_is_refused(monkeypatch):
    text = "x" * (limits.MARKUP_SIZE.most + 1)
    assert refusal(read_html, text).code == refusal(read_capture, [1, "p", {}, [text]]).code == "too-large"
    monkeypatch.setattr(limits, "MARKUP_ELEMENTS", Limit(100, "elements"))
    assert "100 elements" in refusal(read_html, "<br>" * 200).message
    assert "100 elements" in refusal(read_capture, [0, "p", {}, [[1, "br", {}, []]] * 200]).message
    assert extract_comments(COMMENT.format(1, "1 < " * 200))
