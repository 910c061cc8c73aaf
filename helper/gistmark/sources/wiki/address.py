"""From the address of an article, a history or a diff to the wiki's API and the page's title."""

import html
import re
from typing import NamedTuple

import msgspec
from yarl import URL

from gistmark.errors import GistmarkError
from gistmark.sources.fetching import Fetch, Progress, Request, fetch_once, fetch_patiently
from gistmark.sources.wiki.api import QUERY
from gistmark.sources.wiki.conventions import plain_title
from gistmark.sources.wiki.replies import decode, worth_retrying

_EDIT_URI = re.compile(r"<link\b[^<>]*\brel=[\"']?EditURI\b[^<>]*>")
_HREF_PATH = re.compile(r"\bhref=[\"']?(?:(?:https?:)?//[^/\"'\s]*)?(/[^?\"'\s>]*)")
_PAGE_NAME = re.compile(r'"wgRelevantPageName": ?("(?:[^"\\]|\\.)*")')
_TITLE_IN_PATH = re.compile(r"(?:.*?/(?:index\.php|wiki))?/(.+)")
_API_REPLY = re.compile(r'\W*\{"(batchcomplete|query|error|warnings)"')


class Address(NamedTuple):
    origin: str
    api: str
    title: str


async def locate(url: str, title: str | None, fetch: Fetch, progress: Progress) -> Address:
    """The page itself names both, and has followed any redirect. Failing that, they are found by convention."""
    address = URL(url)
    page = await fetch_once(fetch, Request(address.raw_path_qs), progress)
    if page.status == 0:  # Usually a mistyped address, so it is not retried.
        raise GistmarkError("network", f"{address.host} could not be reached: {page.text}")
    api = _advertised_api(page.text) or await _conventional_api(address, fetch, progress)
    if not title and not _title_in(address):
        title = await _title_by_id(address, api, fetch, progress)
    # An error page has a name of its own.
    title = title or (page.status == 200 and _page_name(page.text)) or _title_in(address)
    if not title:
        raise GistmarkError("bad-input", f"{url} names no article. Give the address of an article or of its history.")
    return Address(str(address.origin()), api, plain_title(title))


def _advertised_api(page: str) -> str | None:
    link = _EDIT_URI.search(page)
    path = _HREF_PATH.search(html.unescape(link[0])) if link else None
    # WordPress has such a link too.
    return path[1] if path and path[1].endswith("/api.php") else None


async def _conventional_api(address: URL, fetch: Fetch, progress: Progress) -> str:
    script = re.search(r"/index\.php|/wiki/", address.raw_path)
    folder = address.raw_path[: script.start()] if script else ""
    statuses = []
    for path in (f"{folder}/w/api.php", f"{folder}/api.php"):
        reply = await fetch_patiently(fetch, Request(path, QUERY | {"meta": "siteinfo"}), progress, worth_retrying)
        if _API_REPLY.match(reply.text):
            return path
        statuses.append(reply.status)
    if refusal := next((status for status in statuses if status in (401, 403)), None):
        raise GistmarkError("login-required", f"{address.host} refuses Gistmark (HTTP {refusal}).")
    raise GistmarkError("not-found", f"No MediaWiki API was found at {address.host}. Is this a wiki's address?")


async def _title_by_id(address: URL, api: str, fetch: Fetch, progress: Progress) -> str | None:
    """Ask the API, since for an id that it lacks a wiki shows its main page."""
    for name, parameter in (("diff", "revids"), ("oldid", "revids"), ("curid", "pageids")):
        id = address.query.get(name, "")
        if id.isdecimal() and id != "0":
            reply = await fetch_patiently(fetch, Request(api, QUERY | {parameter: id}), progress, worth_retrying)
            if title := next((page.title for page in decode(reply).query.pages), None):
                return title
            raise GistmarkError("not-found", f"{address.host} has no page with {name}={id}. It may have been deleted.")
    return None


def _page_name(page: str) -> str | None:
    try:
        named = _PAGE_NAME.search(page)
        return msgspec.json.decode(named[1], type=str) if named else None
    except msgspec.DecodeError:
        return None


def _title_in(address: URL) -> str | None:
    if address.path.endswith("/index.php") or "title" in address.query:
        return address.query.get("title")
    in_path = _TITLE_IN_PATH.fullmatch(address.path)
    return in_path[1] if in_path else None
