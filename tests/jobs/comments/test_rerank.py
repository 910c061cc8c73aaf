from gistmark.comments.thread import Comment
from gistmark.jobs.comments.rerank import RerankParams, rerank
from tests.jobs.comments.contexts import context_for
from tests.servers.youtube import generate


async def test_known_comments_are_ranked_by_another_method():
    comments = [Comment(str(number), post.text) for number, post in enumerate(generate(30))]
    reading = await rerank(context_for()[0], RerankParams(comments, "Bread", stated_total=90, method="lexrank"))
    summary = reading.summary
    assert (summary.method, summary.title, summary.total, summary.stated_total) == (
        "lexrank",
        "Bread",
        len(comments),
        90,
    )
    assert reading.comments == comments
    assert summary.picks
