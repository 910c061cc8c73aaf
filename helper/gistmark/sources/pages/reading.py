"""From a document to its thread: by a site's rule, else by the general detector, else from JSON-LD."""

from collections.abc import Iterator
from datetime import datetime

from gistmark.sources.pages import about
from gistmark.sources.pages.comments import to_comments
from gistmark.sources.pages.detector import complete_posts, detect_posts
from gistmark.sources.pages.document import Document
from gistmark.sources.pages.element import Element, common_ancestor
from gistmark.sources.pages.linked_data import linked_posts
from gistmark.sources.pages.page import Page
from gistmark.sources.pages.post import Post
from gistmark.sources.pages.ruled import posts_by_rule
from gistmark.sources.pages.rules import Lookup, Site, load_rules
from gistmark.sources.pages.scopes import look_up

OWN_ADDRESS = (Lookup("meta[property='og:url']", "content"),)


def read(document: Document, url: str | None, now: datetime | None) -> Page:
    """`now` is when the page was seen. Without it, "2 days ago" tells nothing. The document is used up."""
    try:
        return _read(document, url or look_up(document, OWN_ADDRESS), now)
    finally:
        document.release()


def _read(document: Document, url: str | None, now: datetime | None) -> Page:
    for site, posts in _attempts(document, url):
        if comments := to_comments(posts, url, document.language, now):
            elements = [post.element for post in comments]
            thread = about.describe(document, site, elements[0], list(comments.values()), url)
            nodes = {comment.id: _highlight(post).number for post, comment in comments.items()}
            closed = bool(site and document.select(site.button))
            return Page(thread, nodes, _container(document, site, elements).number, site.name if site else None, closed)

    waiting = next((site for site in load_rules().sites if document.select(site.mount)), None)
    stated = to_comments(linked_posts(document.linked_data), url, document.language, now)
    thread = about.describe(document, waiting, None, list(stated.values()), url)
    return Page(thread, {}, None, waiting.name if waiting else None, bool(waiting) or about.has_opener(document))


def _attempts(document: Document, url: str | None) -> Iterator[tuple[Site | None, list[Post]]]:
    for site in load_rules().sites:
        if posts := posts_by_rule(document, site, url):
            if site.themed:
                complete_posts(document, posts)
            yield site, posts
    yield None, detect_posts(document)


def _highlight(post: Post) -> Element:
    """The largest element that holds the comment and none of its replies."""
    if post.highlight:
        return post.highlight
    chosen = post.body
    while chosen is not post.element and chosen.parent and not any(map(chosen.parent.holds, post.nested)):
        chosen = chosen.parent
    return chosen


def _container(document: Document, site: Site | None, elements: list[Element]) -> Element:
    """An element that new comments will load into, so never a comment itself."""
    around = common_ancestor([elements[0].parent or elements[0], elements[-1]])
    marked = set(document.select(site.container)) if site else set()
    return next((element for element in around.lineage() if element in marked), around)
