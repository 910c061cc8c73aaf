"""Finds the group of repeated elements that is most like a thread."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator
from heapq import nlargest
from itertools import islice, pairwise, takewhile
from math import sqrt
from operator import itemgetter

from gistmark.sources.pages.detector.features import Features, is_form
from gistmark.sources.pages.detector.kinds import AUTHORS_TAGS, kind_by_parent
from gistmark.sources.pages.detector.scoring import (
    MOST,
    amount,
    best_possible,
    called_comment,
    has_byline,
    is_in_form,
    sample_of,
    score,
)
from gistmark.sources.pages.markup.element import Element, named
from gistmark.sources.pages.markup.naming import Kind
from gistmark.sources.pages.markup.text import BLOCKS, HEADINGS
from gistmark.sources.pages.post import Post

called_list = named("list")

# Chosen by reading saved blog and forum pages, and checked with tests/bench/page_quality.py.
CANDIDATES = 60
"""How many groups, those with the most prose, are scored."""
FINALISTS = 6
LARGEST_POST = 300
"""Elements in one comment."""
BYLINE_ROWS = 2
BYLINE_PROSE = 100
"""A row with more characters of prose is no byline."""
LIKENESS = 0.4
"""The share of the group's usual parts that a post must have."""

Group = tuple[Element, ...]


def find_posts(features: Features) -> list[Post]:
    scored: list[tuple[float, list[Post]]] = []
    top = 0.0
    for group in _candidates(features):
        if best_possible(group, features) > top / 2:
            posts = _as_posts(group, features)
            scored.append((score(posts, features), posts))
            top = max(top, scored[-1][0])
    finalists = [posts for points, posts in nlargest(FINALISTS, scored, key=itemgetter(0)) if points > top / 2]
    points, best = max((_refined(posts, features) for posts in finalists), key=itemgetter(0), default=(0, []))
    return best if points else []


def _refined(posts: list[Post], features: Features) -> tuple[float, list[Post]]:
    posts, likeness = _alike([post for post in posts if has_byline(post, features)])
    _widen(posts)
    return score(posts, features) * likeness, posts


def _candidates(features: Features) -> list[Group]:
    """Blocks of one kind, and blocks that stand side by side under one tag."""
    grouped: dict[Hashable, list[Element]] = defaultdict(list)
    for element in features.document.elements:
        if element.letters and (element.name in BLOCKS or "-" in element.name) and element.name not in HEADINGS:
            for kind in (*element.naming.kinds, kind_by_parent(element), (element.parent, element.name)):
                grouped[kind].append(element)

    def prose(group: Group) -> float:
        return sum(sqrt(features.prose.under(element)) for element in group)

    groups = list(dict.fromkeys(map(tuple, grouped.values())))
    several = [group for group in groups if len(group) > 1 and any(map(features.prose.under, group))]
    lone = [group for group in groups if len(group) == 1 and _may_be_only_comment(group[0], features)]
    return nlargest(CANDIDATES, several, key=prose) + nlargest(CANDIDATES, lone, key=prose)


def _may_be_only_comment(element: Element, features: Features) -> bool:
    """A single post must be named as a comment, and be neither the comment section nor its form."""
    if not called_comment(element) or called_list(element) or is_in_form(element):
        return False
    return element.last - element.order < LARGEST_POST and not any(
        part.letters and is_form(part) for part in features.document.within(element)
    )


def _as_posts(group: Group, features: Features) -> list[Post]:
    posts: list[Post] = []
    around: list[Post] = []
    for element in group:
        while around and not around[-1].element.holds(element):
            around.pop()
        if around:
            around[-1].nested.add(element)
        posts.append(Post(element, element))
        around.append(posts[-1])

    sample = sample_of(posts)
    whole = sum(bool(amount(features.time, post) and amount(features.author, post)) for post in sample)
    if len(posts) > 1 and 2 * whole < len(sample):
        rows = [
            _byline_rows(element, previous, features) for previous, element in zip((None, *group), group, strict=False)
        ]
        if 2 * sum(map(bool, rows)) > len(posts):
            for post, own in zip(posts, rows, strict=True):
                post.byline_rows = own
    return posts


def _byline_rows(element: Element, previous: Element | None, features: Features) -> list[Element]:
    """In tables and definition lists, the byline is a row of its own before the text."""
    while element.parent and element.parent.letters == element.letters:
        element = element.parent
    rows: list[Element] = []
    for row in _rows(element.before()):
        if (previous and row.holds(previous)) or features.prose.under(row) > BYLINE_PROSE:
            break
        rows.insert(0, row)
        if row.name == "dt":  # All up to the next term is this one's, such as a date below the text.
            below = takewhile(lambda each: each.name == "dd", _rows(element.after()))
            return rows + [each for each in below if features.prose.under(each) <= BYLINE_PROSE]
    return rows


def _rows(siblings: Iterable[object]) -> Iterator[Element]:
    return islice((each for each in siblings if isinstance(each, Element)), BYLINE_ROWS)


def _alike(posts: list[Post]) -> tuple[list[Post], float]:
    """The posts without other elements of their class, such as the article, and their similarity from 0 to 1."""
    kinds = {post: _kinds_in(post) for post in posts}
    counts = Counter(kind for found in kinds.values() for kind in found)
    usual = {kind for kind, count in counts.items() if 2 * count > len(posts)}
    kept = [post for post in posts if len(kinds[post] & usual) > LIKENESS * len(usual)]
    if len(posts) == 2 and len(usual) < LIKENESS * min(map(len, kinds.values())):
        return [], 0
    return kept, sqrt(sum(counts[kind] for kind in usual) / counts.total())


def _kinds_in(post: Post) -> set[Kind]:
    """The kinds of element that the template put in the post."""
    namings = {part.naming for root in (*post.byline_rows, post.element) for part in post.parts(root)}
    kinds = {naming.main_kind for naming in namings}
    return {(tag, name) for tag, name in kinds if name or tag not in AUTHORS_TAGS} or kinds


def _widen(posts: list[Post]) -> None:
    """Take in the wrappers that each post has to itself, which may hold its id or part of its byline."""
    while len(posts) > 1 and not any(post.nested for post in posts):
        parents = [post.element.parent or post.element for post in posts]
        [(tag, count)] = Counter(parent.name for parent in parents).most_common(1)
        # An opening post may have other wrappers than the rest.
        wrappers = [parent if parent.name == tag else post.element for post, parent in zip(posts, parents, strict=True)]
        if count < MOST * len(posts) or any(earlier.last >= later.order for earlier, later in pairwise(wrappers)):
            break
        for post, wrapper in zip(posts, wrappers, strict=True):
            post.element = post.body = wrapper
            post.byline_rows = [row for row in post.byline_rows if not wrapper.holds(row)]
