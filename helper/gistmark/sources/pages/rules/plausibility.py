"""Whether a rule still fits its site. After a redesign it may take the wrong part of each comment for the text."""

from collections import Counter

from gistmark.sources.pages.post import Post
from gistmark.sources.pages.times import LONGEST, is_time

# Chosen by reading saved pages of the sites that have rules.
SAMPLE = 25
SHORTEST_PROSE = 20
"""Characters in a text that is more than a name or a label."""


def is_plausible(posts: list[Post]) -> bool:
    """False if most posts have a text outside the body that is longer than the body."""
    sample = posts[:: 1 + len(posts) // SAMPLE]
    outside = {post: _texts_outside_body(post) for post in sample}
    repeats = Counter(text for texts in outside.values() for text in texts)
    missed = sum(
        any(repeats[text] == 1 and len(text) > max(SHORTEST_PROSE, post.body.letters) for text in texts)
        for post, texts in outside.items()
    )
    return 2 * missed <= len(sample)


def _texts_outside_body(post: Post) -> set[str]:
    """Without links and dates, which bylines are made of."""
    return {
        part.own_text
        for part in post.parts(post.element)
        if not post.body.holds(part) and "href" not in part.attributes and not is_time(part.own_text[:LONGEST])
    }
