"""Posts as comments: with their own words, ids that last, ISO times and whole addresses."""

import re
from collections import defaultdict
from collections.abc import Iterator
from datetime import datetime
from hashlib import blake2b

from gistmark import limits
from gistmark.comments.thread import Comment
from gistmark.sources.pages.markup.document import Document
from gistmark.sources.pages.markup.text import Paragraph, paragraphs
from gistmark.sources.pages.post import Post
from gistmark.sources.pages.thread.addresses import absolute
from gistmark.sources.pages.thread.quotes import own_words
from gistmark.sources.pages.times import iso_times
from gistmark.sources.pages.words import any_of

LOOSE_BYLINE = re.compile(rf"(.{{1,40}}?) {any_of('says')} ?:(?:\n|$)", re.IGNORECASE)
DELETION_NOTICE = re.compile(rf"{any_of('deleted')}\.?", re.IGNORECASE)
CUT_MARK = " […]"


def to_comments(posts: list[Post], document: Document, url: str | None, now: datetime | None) -> dict[Post, Comment]:
    """Posts with no words are left out. So are those that only say that they were deleted, which get `deleted` set."""
    limits.COMMENTS.check(len(posts), "The page")
    written = {post: paragraphs(post.body, post.omitted | post.nested) for post in posts if not post.deleted}
    _read_loose_bylines(written)
    words = own_words(dict(_identified(written)))
    times = iso_times([post.time for post in words], document.language, now)
    comments: dict[Post, Comment] = {}
    for (post, text), time in zip(words.items(), times, strict=True):
        post.deleted = bool(DELETION_NOTICE.fullmatch(text))
        if text and post.id and not post.deleted:
            comments[post] = Comment(
                id=post.id,
                text=_within_limit(text),
                time=time,
                parent=post.parent.id if post.parent in comments else None,
                author=post.author,
                likes=post.likes,
                permalink=absolute(post.link, url, document.base) or absolute(_anchor(post), url),
                pinned=post.pinned,
                by_creator=post.by_creator,
            )
    return comments


def _within_limit(text: str) -> str:
    """Truncate an overlong comment, such as a pasted log, so that the thread is not refused."""
    most = limits.COMMENT_LENGTH.most
    return text if len(text) <= most else text[: most - len(CUT_MARK)] + CUT_MARK


def _read_loose_bylines(written: dict[Post, list[Paragraph]]) -> None:
    """Old templates write "Name says:" straight into the body. In a few posts only, it would introduce a quotation."""
    bylines = {post: found for post, own in written.items() if own and (found := LOOSE_BYLINE.match(own[0].text))}
    if 2 * len(bylines) > len(written):
        for post, byline in bylines.items():
            if post.author in (None, byline[1]):
                post.author = byline[1]
                first = written[post][0]
                rest = first.text[byline.end() :]
                written[post][:1] = [first._replace(text=rest)] if rest else []


def _identified(written: dict[Post, list[Paragraph]]) -> Iterator[tuple[Post, list[Paragraph]]]:
    """Posts that have no id are named after their author and words, so that a later capture names them the same."""
    times: dict[str, list[str | None]] = defaultdict(list)
    for post, own in written.items():
        if not post.id:
            content = "\n".join([post.author or "", *(paragraph.text for paragraph in own)])
            digest = blake2b(content.encode(errors="replace"), digest_size=6).hexdigest()
            earlier = times[digest]
            if post.author and post.time and earlier[:1] == [post.time]:
                continue  # The same comment, laid out again for another width of screen.
            earlier.append(post.time)
            post.id = digest if len(earlier) == 1 else f"{digest}-{len(earlier)}"
        yield post, own


def _anchor(post: Post) -> str | None:
    name = post.element.attributes.get("id", "")
    return f"#{name}" if any(map(str.isdigit, name)) else None
