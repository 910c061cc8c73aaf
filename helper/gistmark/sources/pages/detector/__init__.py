"""The general detector: comments on a page that no rule knows, from repeated structure and schema.org markup."""

from gistmark.sources.pages.detector.bodies import narrow_bodies
from gistmark.sources.pages.detector.bylines import read_bylines
from gistmark.sources.pages.detector.furniture import omit_furniture
from gistmark.sources.pages.detector.opening import find_opening
from gistmark.sources.pages.detector.repeats import find_posts
from gistmark.sources.pages.detector.replies import find_parents
from gistmark.sources.pages.detector.signs import Signs
from gistmark.sources.pages.document import Document
from gistmark.sources.pages.element import common_ancestor
from gistmark.sources.pages.post import Post


def detect_posts(document: Document) -> list[Post]:
    signs = Signs(document, document.root)
    posts = find_posts(signs)
    if not posts:
        return []
    narrow_bodies(posts, signs)
    find_parents(posts)
    if opening := find_opening(posts, signs):
        posts.insert(0, opening)
    omit_furniture(posts, signs)
    read_bylines(posts, signs)
    return posts


def complete_posts(document: Document, posts: list[Post]) -> None:
    """Find what a rule cannot name, because each of the site's themes has its own markup."""
    signs = Signs(document, common_ancestor([post.element for post in posts]))
    narrow_bodies([post for post in posts if post.body is post.element], signs)
    omit_furniture(posts, signs)
    read_bylines(posts, signs)
    if not any(post.parent for post in posts):
        find_parents(posts)
