"""The requests that Gistmark makes of MediaWiki's Action API. All of them only read."""

import asyncio
from collections.abc import AsyncGenerator, Iterable

from gistmark import limits
from gistmark.errors import GistmarkError
from gistmark.sources.fetching import Fetch, Progress, Request, fetch_patiently
from gistmark.sources.wiki.conventions import named_as_bot
from gistmark.sources.wiki.listing import UNKNOWN_REVISION, Entry, WikiSite, Window
from gistmark.sources.wiki.locks import Locks
from gistmark.sources.wiki.replies import Answer, ApiPage, ApiRevision, Query, decode, worth_retrying
from gistmark.sources.wiki.request_queue import RequestQueue

# The most that the API gives to an ordinary account: https://www.mediawiki.org/wiki/API:Revisions
IDS_A_REQUEST = 50
ENTRIES_A_REQUEST = 500

QUERY = {"action": "query", "format": "json", "formatversion": "2"}
_METADATA = {"prop": "revisions", "rvprop": "ids|timestamp|user|size|sha1"}
_CONTENT = {"prop": "revisions", "rvprop": "ids|content", "rvslots": "main"}
_SITE = {"meta": "siteinfo", "siprop": "general|namespaces|namespacealiases"}
_BOTS = {"list": "allusers", "augroup": "bot", "aulimit": "500"}


class WikiApi:
    """One article on one wiki. `urgent` is for rows on screen, and `robot` for reads outside a browser."""

    def __init__(
        self,
        origin: str,
        path: str,
        title: str,
        fetch: Fetch,
        progress: Progress,
        locks: Locks,
        *,
        urgent: bool,
        robot: bool = False,
    ) -> None:
        self.origin = origin
        self.path = path
        self.title = title
        self.site = WikiSite()
        self.locks = locks
        self._progress = progress
        self._queue = RequestQueue(origin, fetch, locks, urgent=urgent, robot=robot)
        # Work that can wait gives way when the wiki's databases lag.
        self._manners = {} if urgent else {"maxlag": "5"}
        self._bots: set[str] = set()

    @property
    def wikimedia(self) -> bool:
        """Whether Wikimedia runs the wiki, which its first reply tells."""
        return self._queue.wikimedia

    @property
    def reply_size(self) -> int:
        """The bytes of text that fit in a reply, less room for the rest of it."""
        return (12 if self.wikimedia else 8) * limits.MIB - 50_000

    async def windows(self) -> AsyncGenerator[Window]:
        """The whole listing, from the newest revisions back. The first reply also describes the wiki."""
        query = _METADATA | _SITE | _BOTS | {"titles": self.title, "rvlimit": str(ENTRIES_A_REQUEST)}
        continuation: dict[str, str] = {}
        while True:
            answer = await self._ask(query | continuation)
            self._learn_site(answer.query)
            page = self._existing_page(answer.query)
            self.title = page.title
            more = "rvcontinue" in answer.continuation
            yield Window(self._entries(reversed(page.revisions)), has_first=not more, has_current=not continuation)
            if not more:
                return
            before, continuation = continuation, {name: str(value) for name, value in answer.continuation.items()}
            if continuation == before:
                raise GistmarkError("site-changed", "The wiki keeps sending the same part of the history.")

    async def window_from(self, revision: int, length: int, *, older: bool) -> Window:
        """A revision, and those just before or just after it."""
        span = {"rvstartid": str(revision), "rvlimit": str(length), "rvdir": "older" if older else "newer"}
        answer = await self._ask(_METADATA | span | {"titles": self.title})
        entries = self._entries(self._revisions(answer))
        if older:
            return Window(entries[::-1], has_first="rvcontinue" not in answer.continuation, has_current=False)
        return Window(entries, has_first=False, has_current=False)

    async def entries(self, ids: list[int]) -> list[Entry]:
        return self._entries(self._revisions(await self._ask(_METADATA | {"revids": "|".join(map(str, ids))})))

    async def texts(self, ids: list[int]) -> dict[int, str | None]:
        """None for a text that is hidden or gone. One that did not fit in the reply is left out."""
        answer = await self._ask(_CONTENT | {"revids": "|".join(map(str, ids))})
        # Ids name the same revisions even if the page was moved a moment ago.
        sent = {revision.revid: revision.public_text() for page in answer.query.pages for revision in page.revisions}
        texts = {id: sent[id] for id in ids if id in sent}
        for id, text in texts.items():
            limits.REVISION_SIZE.check(len(text or ""), f"Revision {id}")
        if not answer.continuation:
            return dict.fromkeys(ids) | texts
        # Replies run from the lowest id up, so with nothing sent that one is too large for the wiki to send.
        return texts or {min(ids): None}

    async def _ask(self, query: dict[str, str]) -> Answer:
        request = Request(self.path, QUERY | self._manners | query)
        reply = await fetch_patiently(self._queue.fetch, request, self._progress, worth_retrying)
        return await asyncio.to_thread(decode, reply)

    def _learn_site(self, query: Query) -> None:
        self._bots.update(user.name for user in query.allusers)
        if general := query.general:
            names = {
                name: namespace.id
                for namespace in (*query.namespaces.values(), *query.namespacealiases)
                for name in (namespace.name, namespace.canonical, namespace.alias)
                if name
            }
            self.site = WikiSite(
                self.origin + general.script if general.script[:1] == "/" else None, general.lang, names
            )
            self._queue.wikimedia = "wmf" in general.generator

    def _existing_page(self, query: Query) -> ApiPage:
        page = query.pages[0] if query.pages else ApiPage()
        if page.invalidreason or page.special:
            reason = page.invalidreason or "It is a special page."
            raise GistmarkError("bad-input", f"{self.title} can have no history. {reason}")
        if not page.revisions:
            raise GistmarkError("not-found", f"The wiki has no page {self.title}. It may have been deleted.")
        return page

    def _revisions(self, answer: Answer) -> list[ApiRevision]:
        return [revision for page in answer.query.pages if page.title == self.title for revision in page.revisions]

    def _entries(self, revisions: Iterable[ApiRevision]) -> list[Entry]:
        return [self._entry(revision) for revision in revisions]

    def _entry(self, revision: ApiRevision) -> Entry:
        if revision.timestamp is None:
            raise GistmarkError("site-changed", f"The wiki gives no time for revision {revision.revid}.")
        user = None if revision.userhidden else revision.user or None
        return Entry(
            id=revision.revid,
            previous=revision.parentid or UNKNOWN_REVISION,
            time=revision.timestamp,
            user=user,
            bot=user in self._bots or named_as_bot(user),
            size=revision.size,
            # Old wikis lack some checksums. Such a text is taken to equal no other.
            checksum=None if revision.sha1hidden else revision.sha1 or f"revision {revision.revid}",
        )
