"""A summary as one self-contained page, drawn by the overlay's own code."""

from base64 import b64encode
from hashlib import sha256
from html import escape
from pathlib import Path

import msgspec

from gistmark.comments.summary import CommentSummary
from gistmark.comments.thread import Comment
from gistmark.history.article_view.summary import AuthorsReport
from gistmark.history.changes.summary import ChangeSummary
from gistmark.history.summary import HistorySummary
from gistmark.reports.digest import digest
from gistmark.reports.folded_text import changes_without_folded, without_folded

BUNDLE = Path(__file__).parents[1] / "bundle"

PAGE = """<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src '{hash}'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="referrer" content="no-referrer">
<title>{title} · Gistmark</title>
<style>
:root {{ color-scheme: light dark; font: 16px/1.5 system-ui, sans-serif; }}
body {{ background: light-dark(#fff, #16181c); color: light-dark(#1b1d21, #e8eaed); margin: 0; }}
main {{ max-width: {width}rem; margin: auto; padding: 1.5rem 1rem 3rem; }}
</style>
</head>
<body>
<main id="gistmark-report"><noscript>This report is drawn by a script in the file. Allow it to run.</noscript></main>
<script type="application/json" id="gistmark-data">{data}</script>
<script>{script}</script>
</body>
</html>
"""


def comments_page(summary: CommentSummary, comments: list[Comment], k: int) -> str:
    """The page is made to be sent to others, so it holds neither withheld text nor the path of the source."""
    from gistmark.comments.corpus.screen import without_withheld  # Late, as histories need none.
    from gistmark.comments.search import Filter, passes

    summary, comments = without_withheld(msgspec.structs.replace(summary, source=None), comments)
    filters: tuple[Filter, ...] = ("questions", "timestamps")
    marks = {name: [each.id for each in comments if passes(each, name)] for name in filters}
    data = {"summary": summary, "comments": comments, "digest": digest(summary), "marks": marks, "k": k}
    return _page(summary.title or "Comments", data, "report-comments.js", width=52)


def history_page(summary: HistorySummary, find_index: str | None = None) -> str:
    """Without an index the page has no Find."""
    return _page(
        summary.title, {"summary": without_folded(summary), "index": find_index}, "report-history.js", width=72
    )


def changes_page(summary: ChangeSummary) -> str:
    return _page(summary.title, changes_without_folded(summary), "report-changes.js", width=62)


def authors_page(report: AuthorsReport) -> str:
    return _page(report.title, report, "report-authors.js", width=52)


def _page(title: str, data: object, script_name: str, width: int) -> str:
    script = (BUNDLE / script_name).read_text("utf-8")
    return PAGE.format(
        title=escape(title),
        # With no "<" in it, the data cannot close its element.
        data=msgspec.json.encode(data).decode().replace("<", r"\u003c"),
        script=script,
        hash=f"sha256-{b64encode(sha256(script.encode()).digest()).decode()}",
        width=width,
    )
