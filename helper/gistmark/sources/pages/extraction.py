"""From a document to its thread: by a site's rule, else by the general detector, else from JSON-LD."""

from collections.abc import Iterator
from datetime import datetime

from gistmark.comments.thread import Comment
from gistmark.sources.pages.detector import complete_posts, detect_posts
from gistmark.sources.pages.markup.document import Document
from gistmark.sources.pages.markup.element import Element, common_ancestor
from gistmark.sources.pages.page import ExtractedPage
from gistmark.sources.pages.post import Post
from gistmark.sources.pages.rules.plausibility import is_plausible
from gistmark.sources.pages.rules.posts import posts_by_rule
from gistmark.sources.pages.rules.schema import load_rules
from gistmark.sources.pages.rules.soup import RuleSoup
from gistmark.sources.pages.thread import metadata
from gistmark.sources.pages.thread.addresses import absolute
from gistmark.sources.pages.thread.comments import to_comments
from gistmark.sources.pages.thread.linked_data import linked_posts
from gistmark.sources.pages.thread.page_links import find_pages


def read(document: Document, url: str | None, now: datetime | None) -> ExtractedPage:
    """`now` is when the page was seen. Without it, "2 days ago" tells nothing."""
    url = url or document.declared("property", "og:url")
    sites = [RuleSoup(document, rule) for rule in load_rules().sites if any(map(document.mentions, rule.markers))]
    for site, posts in _attempts(document, sites, url):
        if comments := to_comments(posts, document, url, now):
            page = _with_comments(document, site, comments, url)
            page.deleted = [post.id for post in posts if post.deleted and post.id]
            return page

    waiting = next((site for site in sites if site.select(site.rule.mount)), None)
    stated = to_comments(linked_posts(document.linked_data), document, url, now)
    thread = metadata.describe(document, waiting, None, list(stated.values()), url)
    return ExtractedPage(
        thread, {}, None, waiting.rule.name if waiting else None, bool(waiting) or metadata.has_opener(document)
    )


def _with_comments(
    document: Document, site: RuleSoup | None, comments: dict[Post, Comment], url: str | None
) -> ExtractedPage:
    elements = [post.element for post in comments]
    thread = metadata.describe(document, site, elements[0], list(comments.values()), url)
    nodes = {comment.id: _highlight(post).number for post, comment in comments.items()}
    page = ExtractedPage(thread, nodes, _container(site, elements).number, site=None, closed=False)
    if site:
        page.site, page.closed, page.unloads = site.rule.name, bool(site.select(site.rule.button)), site.rule.unloads
    if address := absolute(url, None):
        page.pages = find_pages(document, address, elements, thread.title, site.rule.page_address if site else None)
    return page


def _attempts(
    document: Document, sites: list[RuleSoup], url: str | None
) -> Iterator[tuple[RuleSoup | None, list[Post]]]:
    doubtful = []
    for site in sites:
        if posts := posts_by_rule(site, url):
            standing = [post for post in posts if not post.deleted]
            if site.rule.themed and standing:
                complete_posts(document, standing)
            if is_plausible(standing):
                yield site, posts
            else:
                doubtful.append((site, posts))
    yield None, detect_posts(document)
    yield from doubtful


def _highlight(post: Post) -> Element:
    """The largest element that holds the comment and none of its replies."""
    if post.highlight:
        return post.highlight
    chosen = post.body
    while chosen is not post.element and chosen.parent and not any(map(chosen.parent.holds, post.nested)):
        chosen = chosen.parent
    return chosen


def _container(site: RuleSoup | None, elements: list[Element]) -> Element:
    """An element that new comments will load into, so never a comment itself."""
    around = common_ancestor([elements[0].parent or elements[0], elements[-1]])
    marked = set(site.select(site.rule.container)) if site else set()
    return next((element for element in around.ancestry() if element in marked), around)
