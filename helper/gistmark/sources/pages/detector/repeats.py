"""Of all that repeats in a page, the run of elements that is most like a thread."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator
from heapq import nlargest
from itertools import islice, pairwise, takewhile
from math import sqrt
from operator import itemgetter

from gistmark.sources.pages.detector.evidence import (
    MOST,
    amount,
    best_possible,
    called_comment,
    has_byline,
    is_in_form,
    sample_of,
    score,
)
from gistmark.sources.pages.detector.kinds import AUTHORS_TAGS, Kind, kind_by_parent, named_kinds, template_kind
from gistmark.sources.pages.detector.names import named
from gistmark.sources.pages.detector.signs import Signs, is_form
from gistmark.sources.pages.element import Element
from gistmark.sources.pages.post import Post
from gistmark.sources.pages.prose import BLOCKS, HEADINGS

called_section = named(r"[ck]omments|kommentare|list$|^(?:area|section|discussion)$")
CANDIDATES = 60
"""How many groups, those with the most prose, are scored."""
FINALISTS = 6
LARGEST_POST = 300
"""Elements in one comment."""
LEAD_ROWS = 2
LEAD_PROSE = 100
"""A row with more characters of prose is no byline."""
LIKENESS = 0.4
"""The share of the group's usual parts that a post must have."""

Group = tuple[Element, ...]


def find_posts(signs: Signs) -> list[Post]:
    scored: list[tuple[float, list[Post]]] = []
    top = 0.0
    for group in _candidates(signs):
        if best_possible(group, signs) > top / 2:
            posts = _as_posts(group, signs)
            scored.append((score(posts, signs), posts))
            top = max(top, scored[-1][0])
    finalists = [posts for points, posts in nlargest(FINALISTS, scored, key=itemgetter(0)) if points > top / 2]
    points, best = max((_refined(posts, signs) for posts in finalists), key=itemgetter(0), default=(0, []))
    return best if points else []


def _refined(posts: list[Post], signs: Signs) -> tuple[float, list[Post]]:
    posts, likeness = _alike([post for post in posts if has_byline(post, signs)])
    _widen(posts)
    return score(posts, signs) * likeness, posts


def _candidates(signs: Signs) -> list[Group]:
    """Blocks of one kind, and blocks that stand side by side under one tag."""
    grouped: dict[Hashable, list[Element]] = defaultdict(list)
    for element in signs.document.elements:
        if element.letters and (element.name in BLOCKS or "-" in element.name) and element.name not in HEADINGS:
            for kind in (*named_kinds(element), kind_by_parent(element), (element.parent, element.name)):
                grouped[kind].append(element)

    def prose(group: Group) -> float:
        return sum(sqrt(signs.prose.under(element)) for element in group)

    groups = list(dict.fromkeys(map(tuple, grouped.values())))
    several = [group for group in groups if len(group) > 1 and any(map(signs.prose.under, group))]
    lone = [group for group in groups if len(group) == 1 and _may_be_only_comment(group[0], signs)]
    return nlargest(CANDIDATES, several, key=prose) + nlargest(CANDIDATES, lone, key=prose)


def _may_be_only_comment(element: Element, signs: Signs) -> bool:
    """With no repetition to go by, it must be called a comment, and be neither the section nor its form."""
    if not called_comment(element) or called_section(element) or is_in_form(element):
        return False
    return element.last - element.order < LARGEST_POST and not any(
        part.letters and is_form(part) for part in signs.document.within(element)
    )


def _as_posts(group: Group, signs: Signs) -> list[Post]:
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
    whole = sum(bool(amount(signs.time, post) and amount(signs.author, post)) for post in sample)
    if len(posts) > 1 and 2 * whole < len(sample):
        leads = [_lead(element, previous, signs) for previous, element in zip((None, *group), group, strict=False)]
        if 2 * sum(map(bool, leads)) > len(posts):
            for post, lead in zip(posts, leads, strict=True):
                post.lead = lead
    return posts


def _lead(element: Element, previous: Element | None, signs: Signs) -> list[Element]:
    """In tables and definition lists, the byline is a row of its own before the text."""
    while element.parent and element.parent.letters == element.letters:
        element = element.parent
    rows: list[Element] = []
    for row in _rows(element.previous_siblings):
        if (previous and row.holds(previous)) or signs.prose.under(row) > LEAD_PROSE:
            break
        rows.insert(0, row)
        if row.name == "dt":  # All up to the next term is this one's, such as a date below the text.
            below = takewhile(lambda each: each.name == "dd", _rows(element.next_siblings))
            return rows + [each for each in below if signs.prose.under(each) <= LEAD_PROSE]
    return rows


def _rows(siblings: Iterable[object]) -> Iterator[Element]:
    return islice((each for each in siblings if isinstance(each, Element)), LEAD_ROWS)


def _alike(posts: list[Post]) -> tuple[list[Post], float]:
    """The posts without strangers that share their class, such as the article, and how alike they are, up to 1."""
    kinds = {post: _kinds_in(post) for post in posts}
    counts = Counter(kind for found in kinds.values() for kind in found)
    usual = {kind for kind, count in counts.items() if 2 * count > len(posts)}
    kept = [post for post in posts if len(kinds[post] & usual) > LIKENESS * len(usual)]
    if len(posts) == 2 and len(usual) < LIKENESS * min(map(len, kinds.values())):
        return [], 0
    return kept, sqrt(sum(counts[kind] for kind in usual) / counts.total())


def _kinds_in(post: Post) -> set[Kind]:
    """What the template put there."""
    namings = {part.naming for root in (*post.lead, post.element) for part in post.parts(root)}
    kinds = set(map(template_kind, namings))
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
            post.lead = [row for row in post.lead if not wrapper.holds(row)]
