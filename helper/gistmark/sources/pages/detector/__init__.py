"""The general detector: comments on a page that no rule knows, from repeated structure and schema.org markup."""

from gistmark.sources.pages.detector.bodies import narrow_bodies
from gistmark.sources.pages.detector.boilerplate import omit_boilerplate
from gistmark.sources.pages.detector.bylines import read_bylines
from gistmark.sources.pages.detector.features import Features
from gistmark.sources.pages.detector.first_post import find_first_post
from gistmark.sources.pages.detector.groups import find_posts
from gistmark.sources.pages.detector.replies import find_parents
from gistmark.sources.pages.markup.document import Document
from gistmark.sources.pages.markup.element import common_ancestor
from gistmark.sources.pages.post import Post


def detect_posts(document: Document) -> list[Post]:
    features = Features(document, document.root)
    posts = find_posts(features)
    if not posts:
        return []
    narrow_bodies(posts, features)
    find_parents(posts)
    if opening := find_first_post(posts, features):
        posts.insert(0, opening)
    omit_boilerplate(posts, features)
    read_bylines(posts, features)
    return posts


def complete_posts(document: Document, posts: list[Post]) -> None:
    """Find what a rule cannot name, because each of the site's themes has its own markup."""
    features = Features(document, common_ancestor([post.element for post in posts]))
    narrow_bodies([post for post in posts if post.body is post.element], features)
    omit_boilerplate(posts, features)
    read_bylines(posts, features)
    if not any(post.parent for post in posts):
        find_parents(posts)
