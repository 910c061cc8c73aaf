"""Comments out of a web page, given as HTML or as the tree that the content script captured."""

from datetime import UTC, datetime

from gistmark.comments.thread import Comment
from gistmark.sources.pages.page import ExtractedPage

__all__ = ["ExtractedPage", "extract_comments", "read_html", "read_tree", "text_of_html"]


def extract_comments(html: str | bytes, url: str | None = None) -> list[Comment]:
    """The page's comments in reading order. `url` is the page's address, which permalinks need."""
    return read_html(html, url).thread.comments


def read_html(html: str | bytes, url: str | None = None) -> ExtractedPage:
    from gistmark.sources.pages import extraction  # The parsers load on first use.
    from gistmark.sources.pages.markup import parsing

    return extraction.read(parsing.parse_html(html), url, now=None)


def read_tree(tree: bytes, url: str | None = None, base: str | None = None) -> ExtractedPage:
    """Read the JSON of a captured `[number, tag, {attribute: value}, [child, ...]]`: a whole document or one container.

    `base` is the address that its links start from, since a container comes without the page's <base>.
    """
    from gistmark.sources.pages import extraction
    from gistmark.sources.pages.markup import parsing

    document = parsing.parse_tree(tree)
    document.base = base or document.base
    return extraction.read(document, url, now=datetime.now(UTC))


def text_of_html(markup: str) -> str:
    """The text of one comment's HTML, as that of a comment in a page: quotations marked, struck-out words left out."""
    from gistmark.sources.pages.markup import parsing
    from gistmark.sources.pages.thread.quotes import marked_text

    return marked_text(parsing.parse_html(markup).root)
