"""Reading a wiki without a browser, for the command line and the library."""

import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from yarl import URL

from gistmark.errors import GistmarkError
from gistmark.settings import load_settings
from gistmark.sources.fetching import Progress, Reply, Request
from gistmark.sources.http_client import open_site
from gistmark.sources.wiki.address import locate
from gistmark.sources.wiki.api import WikiApi
from gistmark.sources.wiki.cache.articles import ArticleCaches
from gistmark.sources.wiki.conventions import is_wikimedia
from gistmark.sources.wiki.locks import Locks
from gistmark.sources.wiki.reader import WikiReader

log = logging.getLogger(__name__)
CONTACT_ADVICE = "Wikimedia allows 20 times the requests once GISTMARK_CONTACT holds your e-mail address or user page."
_AFTERWORDS = {
    "rate-limited": "What was read is kept.",
    "login-required": "Gistmark can log in only through the browser: open the history there.",
}


@asynccontextmanager
async def open_wiki(url: str, title: str | None, progress: Progress) -> AsyncIterator[WikiReader]:
    api: WikiApi | None = None
    has_contact_or_advice = bool(load_settings().contact)
    async with open_site(url) as fetch:

        async def fetch_with_advice(request: Request) -> Reply:
            nonlocal has_contact_or_advice
            reply = await fetch(request)
            on_wikimedia = is_wikimedia(URL(url).host) or (api and api.wikimedia)
            if reply.status == 429 and on_wikimedia and not has_contact_or_advice:
                has_contact_or_advice = True
                log.warning("The wiki is limiting requests. %s", CONTACT_ADVICE)
            return reply

        try:
            address = await locate(url, title, fetch_with_advice, progress)
            api = WikiApi(*address, fetch_with_advice, progress, Locks(), urgent=False, robot=True)
            yield await WikiReader.open(api, ArticleCaches(), progress)
        except GistmarkError as error:
            if error.code not in _AFTERWORDS:
                raise
            raise GistmarkError(error.code, f"{error} {_AFTERWORDS[error.code]}") from error
