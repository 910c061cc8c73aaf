"""Posts as comments: with their own words, ids that last, ISO times and whole addresses."""

import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from hashlib import blake2b
from urllib.parse import urljoin

from gistmark import limits
from gistmark.comments.thread import Comment
from gistmark.sources.pages.markup.text import Paragraph, paragraphs
from gistmark.sources.pages.post import Post
from gistmark.sources.pages.thread.quotes import own_words
from gistmark.sources.pages.times import iso_times
from gistmark.sources.pages.words import any_of

LOOSE_BYLINE = re.compile(rf"(.{{1,40}}?) {any_of('says')} ?:(?:\n|$)", re.IGNORECASE)
"""Old templates write "Name says:" straight into the element that holds the words."""


def to_comments(posts: list[Post], url: str | None, language: str, now: datetime | None) -> dict[Post, Comment]:
    limits.COMMENTS.check(len(posts), "The page")
    words = own_words(dict(_identified(posts)))
    times = iso_times([post.time for post in words], language, now)
    comments: dict[Post, Comment] = {}
    for (post, text), time in zip(words.items(), times, strict=True):
        if text and post.id:
            comments[post] = Comment(
                id=post.id,
                text=text,
                time=time,
                parent=post.parent.id if post.parent in comments else None,
                author=post.author,
                likes=post.likes,
                permalink=_address(post.link, url) or _address(_anchor(post), url),
                pinned=post.pinned,
                by_creator=post.by_creator,
            )
    return comments


def _identified(posts: list[Post]) -> Iterator[tuple[Post, list[Paragraph]]]:
    """Posts that have no id are named after their author and words, so that a later capture names them the same."""
    times: dict[str, list[str | None]] = defaultdict(list)
    for post in posts:
        written = paragraphs(post.body, post.omitted | post.nested)
        if written and not post.author and (byline := LOOSE_BYLINE.match(written[0].text)):
            post.author = byline[1]
            rest = written[0].text[byline.end() :]
            written[:1] = [written[0]._replace(text=rest)] if rest else []
        if not post.id:
            content = "\n".join([post.author or "", *(paragraph.text for paragraph in written)])
            digest = blake2b(content.encode(errors="replace"), digest_size=6).hexdigest()
            earlier = times[digest]
            if post.author and post.time and earlier[:1] == [post.time]:
                continue  # The same comment, laid out again for another width of screen.
            earlier.append(post.time)
            post.id = digest if len(earlier) == 1 else f"{digest}-{len(earlier)}"
        yield post, written


def _anchor(post: Post) -> str | None:
    name = post.element.attributes.get("id", "")
    return f"#{name}" if any(map(str.isdigit, name)) else None


def _address(link: str | None, url: str | None) -> str | None:
    with suppress(ValueError):
        if link and (address := urljoin(url or "", link)).startswith(("http://", "https://")):
            return address
    return None
