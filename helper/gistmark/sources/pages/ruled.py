"""Posts by a site's rule."""

import re

from gistmark.sources.counts import parse_count
from gistmark.sources.pages.document import Document
from gistmark.sources.pages.element import Element
from gistmark.sources.pages.post import Post, nest_by_indent
from gistmark.sources.pages.prose import is_hidden
from gistmark.sources.pages.rules import Site
from gistmark.sources.pages.scopes import Scopes
from gistmark.sources.pages.times import written_time


def posts_by_rule(document: Document, site: Site, url: str | None) -> list[Post]:
    elements = document.select(site.comment)
    if not elements:
        return []
    scopes = Scopes(document, elements)
    ids, authors, links = scopes.values((site.id,)), scopes.values(site.author), scopes.values(site.permalink)
    times, likes = scopes.values(site.time, written_time), scopes.values(site.likes)
    bodies, highlights = scopes.first(*site.text), scopes.first(site.highlight)
    pinned, by_creator = scopes.first(site.pinned), scopes.first(site.creator)
    posts = {
        element: Post(
            element,
            bodies.get(element, element),
            highlight=highlights.get(element),
            id=ids.get(element),
            author=authors.get(element),
            time=times.get(element),
            likes=parse_count(likes.get(element, ""), document.language),
            link=links.get(element),
            pinned=element in pinned,
            by_creator=element in by_creator,
        )
        for element in elements
    }
    for element, omitted in scopes.matches(site.omit):
        posts[element].omitted.add(omitted)
    for element, post in posts.items():
        if outer := scopes.around(element.parent):
            post.parent = posts[outer]
            posts[outer].nested.add(element)
    _find_parents_beside(document, site, scopes, posts)

    removed = set(document.select(site.removed))
    kept = [post for element, post in posts.items() if element not in removed and (site.themed or element in bodies)]
    if site.same_page and (page := re.search(site.same_page, url or "")):
        kept = [post for post in kept if not (own := re.search(site.same_page, post.link or "")) or own[1] == page[1]]
    return _without_copies(kept)


def _find_parents_beside(document: Document, site: Site, scopes: Scopes, posts: dict[Element, Post]) -> None:
    """Replies that are not inside their parent are indented under it, or share a branch with it."""
    if site.indent:
        indents = scopes.values(site.indent)
        nest_by_indent([(parse_count(indents.get(element, "")) or 0, post) for element, post in posts.items()])
    elif site.branch:
        branches = Scopes(document, document.select(site.branch))
        heads = branches.first(site.comment)
        for branch, head in heads.items():
            if (outer := branches.around(branch.parent)) in heads:
                posts[head].parent = posts[heads[outer]]


def _without_copies(posts: list[Post]) -> list[Post]:
    """A site may hold a comment twice, once out of sight."""
    chosen: dict[str, Post] = {}
    for post in posts:
        if post.id and (post.id not in chosen or any(map(is_hidden, chosen[post.id].element.lineage()))):
            chosen[post.id] = post
    return [post for post in posts if not post.id or chosen[post.id] is post]
