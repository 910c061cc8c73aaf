import msgspec
import numpy as np
import pytest

from gistmark.comments.encoder import DIMENSIONS
from gistmark.jobs.comments import worker
from gistmark.jobs.comments.page import CaptureParams, summarize_page
from tests.jobs.comments.contexts import context_for
from tests.servers.youtube import generate

TEXTS = list(dict.fromkeys(post.text for post in generate(120)))


def page(numbers, **params):
    def item(n):
        body = [n * 10 + 11, "div", {"class": "comment-content"}, [TEXTS[n]]]
        return [n * 10 + 10, "li", {"id": f"comment-{n}", "class": "comment depth-1"}, [body]]

    tree = [0, "html", {}, [[1, "body", {}, [[2, "ol", {"class": "commentlist"}, [item(n) for n in numbers]]]]]]
    return CaptureParams(url="https://example.org/bread", tree=msgspec.Raw(msgspec.json.encode(tree)), **params)


@pytest.fixture
def cold_encoder(monkeypatch):
    """A worker that has not used its encoder yet. The vectors mean nothing: only the order of events counts."""
    monkeypatch.setattr(worker, "load_encoder", lambda: lambda texts: np.eye(len(texts), DIMENSIONS))


async def test_comments_that_load_later_join_the_known_ones():
    context, partials = context_for()
    first = await summarize_page(context, page(range(20)))
    later = await summarize_page(
        context, page(range(15, 40), known=first.comments, article="The recipe.", stated_total=90)
    )
    assert [comment.text for comment in later.comments] == TEXTS[:40]
    assert (later.summary.total, len(later.nodes), later.container, later.article) == (40, 25, 2, "The recipe.")
    assert later.summary.stated_total == 90
    assert len(later.summary.picks) > 5
    assert partials == []


async def test_the_start_of_a_long_page_is_read_without_the_comment_that_was_cut():
    reading = await summarize_page(context_for()[0], page(range(20), cut_short=True))
    assert [comment.text for comment in reading.comments] == TEXTS[:19]


async def test_a_page_without_comments():
    assert (await summarize_page(context_for()[0], page([]))).summary.total == 0


@pytest.mark.usefixtures("cold_encoder")
async def test_word_picks_come_first_and_the_encoder_refines_them():
    context, partials = context_for()
    result = await summarize_page(context, page(range(30)))
    assert [reading.summary.engine for reading in [*partials, result]] == ["words", "encoder"]


@pytest.mark.usefixtures("cold_encoder")
async def test_a_page_whose_start_was_shown_is_ranked_once():
    context, partials = context_for()
    result = await summarize_page(context, page(range(30), previewed=True))
    assert (partials, result.summary.engine) == ([], "encoder")


async def test_a_browser_s_job_never_downloads(monkeypatch, gistmark_home):
    monkeypatch.delenv("GISTMARK_ENCODER")
    reading = await summarize_page(context_for()[0], page(range(30)))
    assert reading.summary.engine == "words"
    assert list(gistmark_home.iterdir()) == []
