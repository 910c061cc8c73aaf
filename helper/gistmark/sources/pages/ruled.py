"""Posts by a site's rule."""

import re
from collections.abc import Callable, Iterator

from gistmark.sources.pages.counts import read_count
from gistmark.sources.pages.document import Document, Element
from gistmark.sources.pages.post import Post
from gistmark.sources.pages.prose import is_hidden, one_line
from gistmark.sources.pages.rules import Field, Lookup, Site
from gistmark.sources.pages.times import written_time


class Scopes:
    """Looks things up in many elements at once. A match belongs to the innermost of them, never to its parent."""

    def __init__(self, document: Document, scopes: list[Element]) -> None:
        self._document = document
        self._scopes = set(scopes)

    def around(self, element: Element | None) -> Element | None:
        while element is not None and element not in self._scopes:
            element = element.parent
        return element

    def matches(self, css: str | None) -> Iterator[tuple[Element, Element]]:
        for match in self._document.select(css):
            if (scope := self.around(match)) is not None:
                yield scope, match

    def first(self, *selectors: str | None) -> dict[Element, Element]:
        found: dict[Element, Element] = {}
        for css in selectors:
            if len(found) < len(self._scopes):
                for scope, match in self.matches(css):
                    found.setdefault(scope, match)
        return found

    def values(self, field: Field, read: Callable[[Element], str | None] = one_line) -> dict[Element, str]:
        found: dict[Element, str] = {}
        for place in field:
            lookup = Lookup(select=place) if isinstance(place, str) else place
            pairs = self.matches(lookup.select) if lookup.select else ((scope, scope) for scope in self._scopes)
            for scope, match in pairs:
                if scope not in found and (value := _value(match, lookup, read)):
                    found[scope] = value
        return found


def _value(element: Element, lookup: Lookup, read: Callable[[Element], str | None]) -> str | None:
    value = element.attributes.get(lookup.attribute) if lookup.attribute else read(element)
    if value and lookup.pattern:
        match = re.search(lookup.pattern, value)
        return match[1] if match else None
    return value


def posts_by_rule(document: Document, site: Site) -> list[Post]:
    elements = document.select(site.comment)
    if not elements:
        return []
    scopes = Scopes(document, elements)
    bodies = scopes.first(*site.text)
    removed = set(document.select(site.removed))
    omitted = {*document.select(site.omit), *elements}
    posts = {each: Post(each, bodies[each], omitted) for each in elements if each in bodies and each not in removed}

    ids = scopes.values((site.id,) if site.id else ())
    authors, links, likes = scopes.values(site.author), scopes.values(site.permalink), scopes.values(site.likes)
    times = scopes.values(site.time, written_time)
    highlights, pinned, by_creator = scopes.first(site.highlight), scopes.first(site.pinned), scopes.first(site.creator)
    parents = _parents(document, site, scopes)
    for element, post in posts.items():
        post.id = ids.get(element)
        post.author = authors.get(element)
        post.time = times.get(element)
        post.likes = read_count(likes.get(element, ""))
        post.link = links.get(element)
        post.highlight = highlights.get(element)
        post.pinned = element in pinned
        post.by_creator = element in by_creator
        post.parent = posts.get(parents[element]) if element in parents else None
    return _without_copies(list(posts.values()))


def _parents(document: Document, site: Site, scopes: Scopes) -> dict[Element, Element]:
    """Replies are indented, or share a branch with their parent, or stand inside it."""
    elements = document.select(site.comment)
    parents: dict[Element, Element | None] = {}
    if site.indent:
        indents = scopes.values(site.indent)
        above: list[tuple[int, Element]] = []
        for element in elements:
            indent = read_count(indents.get(element, "")) or 0
            while above and above[-1][0] >= indent:
                above.pop()
            parents[element] = above[-1][1] if above else None
            above.append((indent, element))
    elif site.branch:
        branches = Scopes(document, document.select(site.branch))
        heads: dict[Element | None, Element] = dict(branches.first(site.comment).items())
        parents = {head: heads.get(branches.around(branch.parent)) for branch, head in heads.items() if branch}
    else:
        parents = {element: scopes.around(element.parent) for element in elements}
    return {element: parent for element, parent in parents.items() if parent is not None}


def _without_copies(posts: list[Post]) -> list[Post]:
    """A site may hold a comment twice, once out of sight."""
    chosen: dict[str, Post] = {}
    for post in posts:
        if post.id and (post.id not in chosen or any(map(is_hidden, chosen[post.id].element.lineage()))):
            chosen[post.id] = post
    return [post for post in posts if not post.id or chosen[post.id] is post]
