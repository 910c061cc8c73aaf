"""Requests and cache size on real histories, imported into Debian's MediaWiki.

python -m tests.bench.wiki_requests DATA_FOLDER [PART_OF_A_FILE_NAME]
"""

import asyncio
import os
import sys
import tempfile
from pathlib import Path

from rich.box import MARKDOWN
from rich.console import Console
from rich.table import Table

import gistmark
from gistmark.jobs.history.library import read_article
from gistmark.sources.wiki.cache.file import cached_files, delete_files
from tests.servers.mediawiki import serve_mediawiki
from tests.servers.wiki_page import WikiPage

ROWS = 50
COLUMNS = (
    "History",
    "Revisions",
    "First page",
    "Middle page",
    "Overview",
    "Read all",
    "Fetched twice",
    "Revisit",
    "Raw MB",
    "Cache",
    "Equal",
)


async def requests_of(wiki, job):
    """Content requests, and all requests."""
    content, every = len(wiki.front.content_requests), len(wiki.front.requests)
    await job
    return f"{len(wiki.front.content_requests) - content} / {len(wiki.front.requests) - every}"


async def count(wiki, title, ids):
    page = WikiPage(wiki, title)
    delete_files()
    middle = await requests_of(wiki, page.rows(ids[: len(ids) // 2][-ROWS:]))
    delete_files()
    wiki.front.reset()
    first = await requests_of(wiki, page.rows(ids[-ROWS:]))
    overview = await requests_of(wiki, page.overview())
    rest = await requests_of(wiki, page.overview(all=True))
    asked = wiki.front.texts_asked
    return first, middle, overview, rest, len(asked) - len(set(asked)), await requests_of(wiki, page.rows(ids[-ROWS:]))


def measure(wiki, export, scratch):
    title, ids = wiki.import_export(export)
    counts = asyncio.run(count(wiki, title, ids))
    cached = sum(status.st_size for status in cached_files().values())
    raw = sum(revision.size for revision in read_article(export).revisions if not revision.hidden)
    own_export = scratch / "export.xml"
    own_export.write_text(wiki.export(title), "utf-8")
    from_api, from_file = (gistmark.summarize_history(source) for source in (wiki.history_url(title), own_export))
    from_file.index_url = from_api.index_url  # An export cannot know the port.
    return title, f"{len(ids):,}", *counts, f"{raw / 1e6:.1f}", f"{cached / raw:.1%}", from_api == from_file


def main(folder, part=""):
    table = Table(*COLUMNS, box=MARKDOWN, caption="Requests are given as content / all.")
    with serve_mediawiki() as wiki, tempfile.TemporaryDirectory() as scratch:
        os.environ["GISTMARK_HOME"] = scratch
        for export in sorted(Path(folder, "histories").glob("*.xml.xz")):
            if part in export.name:
                table.add_row(*map(str, measure(wiki, export, Path(scratch))))
    Console(width=170).print(table)


if __name__ == "__main__":
    main(*sys.argv[1:])
