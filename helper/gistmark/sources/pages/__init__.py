"""Comments out of a web page, given as HTML or as the tree that the content script captured."""

from datetime import UTC, datetime

from gistmark.comments.thread import Comment
from gistmark.sources.pages.page import ExtractedPage

__all__ = ["ExtractedPage", "extract_comments", "read_html", "read_tree"]


def extract_comments(html: str | bytes, url: str | None = None) -> list[Comment]:
    """The page's comments in reading order. `url` is the page's address, which permalinks need."""
    return read_html(html, url).thread.comments


def read_html(html: str | bytes, url: str | None = None) -> ExtractedPage:
    from gistmark.sources.pages import extraction  # The parsers load on first use.
    from gistmark.sources.pages.markup import parsing

    return extraction.read(parsing.parse_html(html), url, now=None)


def read_tree(tree: object, url: str | None = None) -> ExtractedPage:
    """Read a captured `[number, tag, {attribute: value}, [child, ...]]`: a whole document or one container."""
    from gistmark.sources.pages import extraction
    from gistmark.sources.pages.markup import parsing

    return extraction.read(parsing.parse_tree(tree), url, now=datetime.now(UTC))
