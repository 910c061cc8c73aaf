"""The XML exports of WordPress and Disqus."""

import html
import io
from typing import Any

from lxml import etree
from lxml.etree import Element

from gistmark import limits
from gistmark.comments.thread import Thread
from gistmark.errors import GistmarkError
from gistmark.sources.exports.markup import html_to_text
from gistmark.sources.exports.rows import Row, Table, columns_of

_DISQUS_ID = "{http://disqus.com/disqus-internals}id"


def read_xml(text: str, name: str) -> Table:
    rows: list[Row] = []
    threads: dict[str, Thread] = {}
    limits.CELLS.check(text.count("<") // 2, name)
    options: dict[str, Any] = {"encoding": "utf-8", "tag": ("{*}item", "{*}thread", "{*}post")}
    try:
        for _, element in etree.iterparse(io.BytesIO(text.lstrip().encode(errors="replace")), **options):
            kind = etree.QName(element).localname
            if kind == "item":
                threads[key := str(len(threads))] = _thread(element, element.findtext("{*}encoded"))
                rows += _wordpress_comments(element, key)
            elif kind == "post":
                rows += _disqus_post(element)
            elif len(element):
                threads[element.get(_DISQUS_ID, "")] = _thread(element, None)
            else:
                continue  # A post names its thread with an empty element.
            element.clear()
            limits.COMMENTS.check(len(rows), name)
    except etree.XMLSyntaxError as error:
        raise GistmarkError("bad-input", f"{name} is damaged or cut short: {error.msg}.") from error
    return Table(name, columns_of(rows), rows, is_plain=True, threads=threads)


def _thread(element: Element, article: str | None) -> Thread:
    link = _field(element, "link")
    url = link if link.startswith(("http://", "https://")) else None
    return Thread([], html.unescape(_field(element, "title")) or None, url, article=html_to_text(article or "") or None)


def _wordpress_comments(post: Element, thread: str) -> list[Row]:
    """Those that readers see: no spam, nothing held for approval, and no pingbacks."""
    link = _field(post, "link")
    return [
        {
            "thread": thread,
            "id": _field(comment, "comment_id"),
            "text": html_to_text(_field(comment, "comment_content")),
            "date_gmt": _field(comment, "comment_date_gmt"),
            "date": _field(comment, "comment_date"),
            "parent": _field(comment, "comment_parent"),
            "author": html.unescape(_field(comment, "comment_author")),
            "permalink": f"{link}#comment-{_field(comment, 'comment_id')}",
        }
        for comment in post.iterfind("{*}comment")
        if _field(comment, "comment_approved") in ("", "1")
        and _field(comment, "comment_type") in ("", "comment", "review")
    ]


def _disqus_post(post: Element) -> list[Row]:
    if "true" in (_field(post, "isDeleted"), _field(post, "isSpam")):
        return []
    named = {etree.QName(child).localname: child.get(_DISQUS_ID) for child in post.iterfind("{*}*")}
    row = {"thread": named.get("thread"), "id": post.get(_DISQUS_ID), "parent": named.get("parent")}
    text = html_to_text(_field(post, "message"))
    return [row | {"text": text, "time": _field(post, "createdAt"), "author": _field(post, "author/{*}name")}]


def _field(element: Element, path: str) -> str:
    return element.findtext(f"{{*}}{path}", "").strip()
