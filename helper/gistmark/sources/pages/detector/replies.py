"""Which post answers which."""

import re
from itertools import islice, pairwise

from gistmark.sources.pages.post import Post, nest_by_indent

INDENT = re.compile(r"(?:margin|padding)-(?:left|inline-start): ?(\d{1,4})|(?:depth|level|indent)[-_]?(\d{1,3})\b")

# Chosen by reading saved blog and forum pages, and checked with tests/bench/page_quality.py.
LONGEST_CHAIN = 5


def find_parents(posts: list[Post]) -> None:
    """A reply lies deeper in the markup than the post before it, or is indented by a style or a class."""
    if all(earlier.element.holds(later.element) for earlier, later in pairwise(posts)) and len(posts) > LONGEST_CHAIN:
        return  # A template that leaves a tag open puts each post inside the last.
    if len({post.element.depth for post in posts}) == 1:
        nest_by_indent([(_indent(post), post) for post in posts])
        return
    nest_by_indent([(post.element.depth, post) for post in posts])
    for post in posts:
        if post.parent and not any(each.holds(post.element) for each in islice(post.parent.element.ancestry(), 3)):
            post.parent = None
    opening = posts[0]
    stands_apart = opening.element.name != posts[1].element.name if opening.nested else len(posts) > LONGEST_CHAIN
    if stands_apart and all(post.parent for post in posts[1:]):
        for post in posts:  # A forum sets its opening post above or around the rest, which are no replies to it.
            post.parent = None if post.parent is opening else post.parent


def _indent(post: Post) -> int:
    attributes = post.element.attributes
    found = INDENT.search(f"{attributes.get('style', '')} {attributes.get('class', '')}")
    return int(found[1] or found[2]) if found else 0
