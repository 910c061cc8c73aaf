"""Posts as comments: with their own words, ids that last, ISO times and whole addresses."""

from collections import Counter
from contextlib import suppress
from datetime import datetime
from hashlib import blake2b
from urllib.parse import urljoin

from gistmark import limits
from gistmark.comments.thread import Comment
from gistmark.sources.pages.post import Post
from gistmark.sources.pages.prose import Paragraph, paragraphs
from gistmark.sources.pages.quotes import own_words
from gistmark.sources.pages.times import iso_times


def to_comments(posts: list[Post], url: str | None, language: str, now: datetime | None) -> dict[Post, Comment]:
    limits.COMMENTS.check(len(posts), "The page")
    written = _identify({post: paragraphs(post.body, post.omitted | post.nested) for post in posts})
    words = own_words(written)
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
                permalink=_address(post.link, url),
                pinned=post.pinned,
                by_creator=post.by_creator,
            )
    return comments


def _identify(written: dict[Post, list[Paragraph]]) -> dict[Post, list[Paragraph]]:
    """Name posts that have no id after their author and words, so that a later capture names them the same."""
    hashes: Counter[str] = Counter()
    for post, found in written.items():
        if not post.id:
            content = "\n".join([post.author or "", *(paragraph.text for paragraph in found)])
            digest = blake2b(content.encode(errors="replace"), digest_size=6).hexdigest()
            hashes[digest] += 1
            post.id = digest if hashes[digest] == 1 else f"{digest}-{hashes[digest]}"
    return written


def _address(link: str | None, url: str | None) -> str | None:
    with suppress(ValueError):
        if link and (address := urljoin(url or "", link)).startswith(("http://", "https://")):
            return address
    return None
