"""The sample thread, and the sample history with as much of MediaWiki as the extension asks for."""

from html import escape
from pathlib import Path
from string import Template
from typing import Any

from aiohttp import web

from gistmark.history.article import Article, Revision
from gistmark.jobs.history.library import read_article

SAMPLES = Path(__file__).with_name("samples")
THREAD = SAMPLES / "thread.html"
HISTORY = SAMPLES / "history.xml"
HISTORY_PATH = "/index.php?title=Saltmarsh_Light&action=history"
ARTICLE = web.AppKey("article", Article)


def sample_site() -> web.Application:
    app = web.Application()
    app[ARTICLE] = read_article(HISTORY)
    app.router.add_get("/", _thread)
    app.router.add_get("/index.php", _history)
    app.router.add_get("/api.php", _api)
    app.router.add_static("/", SAMPLES)
    return app


async def _thread(request: web.Request) -> web.FileResponse:
    return web.FileResponse(THREAD)


async def _history(request: web.Request) -> web.Response:
    if request.query.get("action") != "history":
        return web.Response(text="On a real wiki, this link shows the edit. The sample has only its history.")
    article = request.app[ARTICLE]
    template = Template((SAMPLES / "history.html").read_text("utf-8"))
    rows = "\n".join(map(_row, reversed(article.revisions)))
    return web.Response(text=template.substitute(title=escape(article.title), rows=rows), content_type="text/html")


def _row(revision: Revision) -> str:
    return (
        f'<li data-mw-revid="{revision.id}">{revision.time[:16].replace("T", " ")} '
        f'<b class="history-user">{escape(revision.user or "")}</b> '
        f'<span class="history-size">({revision.size:,} bytes)</span></li>'
    )


async def _api(request: web.Request) -> web.Response:
    article = request.app[ARTICLE]
    asked = request.query.get("revids")
    described = [_describe(article, place) for place in reversed(range(len(article.revisions)))]
    revisions = [revision for revision in described if not asked or str(revision["revid"]) in asked.split("|")]
    page = {"title": article.title, "revisions": revisions}
    return web.json_response({"query": {"pages": [page], "general": {"script": "/index.php", "lang": "en"}}})


def _describe(article: Article, place: int) -> dict[str, Any]:
    revision = article.revisions[place]
    text = "\n".join(article.lines[line] for line in revision.lines or ())
    return {
        "revid": revision.id,
        "parentid": article.revisions[place - 1].id if place else 0,
        "timestamp": revision.time,
        "user": revision.user,
        "size": revision.size,
        "slots": {"main": {"content": text}},
    }
