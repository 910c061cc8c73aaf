"""Posts by a site's rule."""

import re

from gistmark.sources.counts import parse_count
from gistmark.sources.pages.markup.element import Element
from gistmark.sources.pages.markup.text import is_hidden
from gistmark.sources.pages.post import Post, nest_by_indent
from gistmark.sources.pages.rules.fields import FieldReader
from gistmark.sources.pages.rules.soup import RuleSoup
from gistmark.sources.pages.times import written_time


def posts_by_rule(soup: RuleSoup, url: str | None) -> list[Post]:
    rule = soup.rule
    elements = soup.select(rule.comment)
    if not elements:
        return []
    fields = FieldReader(soup, elements, ignored=soup.select(rule.embedded))
    ids, authors, links = fields.values(rule.id), fields.values(rule.author), fields.values(rule.permalink)
    times, likes = fields.values(rule.time, written_time), fields.values(rule.likes)
    bodies, highlights = fields.first(*rule.text), fields.first(rule.highlight)
    pinned, by_creator = fields.first(rule.pinned), fields.first(rule.creator)
    posts = {
        element: Post(
            element,
            bodies.get(element, element),
            highlight=highlights.get(element),
            id=ids.get(element),
            author=authors.get(element),
            time=times.get(element),
            likes=parse_count(likes.get(element, ""), soup.document.language),
            link=links.get(element),
            pinned=element in pinned,
            by_creator=element in by_creator,
        )
        for element in elements
    }
    for element, omitted in fields.matches(rule.omit):
        posts[element].omitted.add(omitted)
    for element, post in posts.items():
        if outer := fields.around(element.parent):
            post.parent = posts[outer]
            posts[outer].nested.add(element)
    _find_parents_beside(soup, fields, posts)

    for element in soup.select(rule.removed):
        if element in posts:
            posts[element].deleted = True
    kept = [post for element, post in posts.items() if rule.themed or element in bodies or post.deleted]
    if rule.same_page and (page := re.search(rule.same_page, url or "")):
        kept = [post for post in kept if not (own := re.search(rule.same_page, post.link or "")) or own[1] == page[1]]
    return _without_copies(kept)


def _find_parents_beside(soup: RuleSoup, fields: FieldReader, posts: dict[Element, Post]) -> None:
    """Replies that are not inside their parent are indented under it, or share a branch with it."""
    rule = soup.rule
    if rule.indent:
        indents = fields.values(rule.indent)
        nest_by_indent([(parse_count(indents.get(element, "")) or 0, post) for element, post in posts.items()])
    elif rule.branch:
        branches = FieldReader(soup, soup.select(rule.branch))
        heads = branches.first(rule.comment)
        for branch, head in heads.items():
            if (outer := branches.around(branch.parent)) in heads:
                posts[head].parent = posts[heads[outer]]


def _without_copies(posts: list[Post]) -> list[Post]:
    """A site may hold a comment twice, once out of sight."""
    chosen: dict[str, Post] = {}
    for post in posts:
        if post.id and (post.id not in chosen or any(map(is_hidden, chosen[post.id].element.ancestry()))):
            chosen[post.id] = post
    return [post for post in posts if not post.id or chosen[post.id] is post]
