"""A blog post with a thread in WordPress's markup, and the comments for it."""

from html import escape
from pathlib import Path

TEXTS = Path(__file__).with_name("blog_comments.txt").read_text("utf-8").splitlines()
COMMENTS = [{"id": str(101 + n), "text": text, "author": f"reader_{n}"} for n, text in enumerate(TEXTS)]
LATE = {
    "id": "900",
    "author": "reader_90",
    "text": "The council's own audit found that school routes carry 4,000 pupils a day on contracts that end in June. "
    "If they lapse, parents will drive, and every other route will slow down with them.",
}

STYLE = """
body { margin: 0; font: 17px/1.55 Georgia, serif; background: #fff; color: #222 }
body.dark { background: #15171a; color: #ddd }
main { max-width: 720px; margin: auto; padding: 16px }
a { color: inherit }
.comment-list, .children { list-style: none; padding: 0 }
.children { padding-inline-start: 32px }
.comment-body { margin-block: 24px }
.comment-content p { margin: 4px 0 }
"""


def item(comment, replies=""):
    number = comment["id"]
    return f"""<li id="comment-{number}" class="comment depth-1">
<article id="div-comment-{number}" class="comment-body">
<footer class="comment-meta"><div class="comment-author vcard"><b class="fn">{escape(comment["author"])}</b></div>
<div class="comment-metadata">
<a href="#comment-{number}"><time datetime="2026-03-01T10:00:00Z">1 March</time></a></div></footer>
<div class="comment-content"><p dir="auto">{escape(comment["text"])}</p></div></article>{replies}</li>"""


def thread(comments=COMMENTS, parent=None):
    def replies(comment):
        has_any = any(other.get("parent") == comment["id"] for other in comments)
        return thread(comments, comment["id"]) if has_any else ""

    items = "".join(item(comment, replies(comment)) for comment in comments if comment.get("parent") == parent)
    if parent:
        return f'<ol class="children">{items}</ol>'
    return f'<div id="comments"><h2>Comments</h2><ol class="comment-list">{items}</ol></div>'


def post(below=None, *, article_height=0, body_attributes=""):
    """`below` is the markup under the article, by default the thread."""
    return f"""<!doctype html><html lang="en"><meta charset="utf-8"><title>A plan for the buses</title>
<meta name="viewport" content="width=device-width"><style>{STYLE}</style>
<body {body_attributes}><main><article style="min-height: {article_height}px"><h1>A plan for the buses</h1>
<p>The council has published its plan and wants to hear from those who ride.</p></article>
{thread() if below is None else below}</main></body></html>"""
