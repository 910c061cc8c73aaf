"""The requests that Gistmark makes of MediaWiki's Action API. All of them only read."""

import asyncio
from collections.abc import AsyncGenerator, Iterable

from msgspec.structs import replace

from gistmark import limits
from gistmark.errors import GistmarkError
from gistmark.sources.fetching import Fetch, Progress, Reply, Request, fetch_patiently
from gistmark.sources.wiki.conventions import named_as_bot
from gistmark.sources.wiki.listing import UNKNOWN_REVISION, Entry, WikiSite, Window
from gistmark.sources.wiki.locks import Locks
from gistmark.sources.wiki.replies import Answer, ApiPage, ApiRevision, Query, asks_for_login, decode, worth_retrying
from gistmark.sources.wiki.request_queue import RequestQueue

# The most that the API gives to an ordinary account: https://www.mediawiki.org/wiki/API:Revisions
IDS_A_REQUEST = 50
ENTRIES_A_REQUEST = 500

QUERY = {"action": "query", "format": "json", "formatversion": "2"}
_METADATA = {"prop": "revisions", "rvprop": "ids|timestamp|user|comment|size|sha1"}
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
        self.is_public = False
        self.needs_login = False
        self._robot = robot
        self._after_newest: dict[str, str | int] = {}
        self._progress = progress
        self._queue = RequestQueue(origin, fetch, locks, urgent=urgent, robot=robot)
        # Requests that are not urgent back off when the wiki's databases lag.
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

    async def newest(self) -> Window:
        """The newest revisions, and a description of the wiki."""
        answer = await self._ask(self._listing_query(), self._fetch_logged_out_first)
        self._after_newest = answer.continuation
        return self._window(answer, has_current=True)

    async def older_windows(self) -> AsyncGenerator[Window]:
        """The rest of the listing, from where `newest` ended back to the first revision."""
        continuation = self._after_newest
        while "rvcontinue" in continuation:
            answer = await self._ask(self._listing_query() | {name: str(value) for name, value in continuation.items()})
            yield self._window(answer, has_current=False)
            if answer.continuation == continuation:
                raise GistmarkError("site-changed", "The wiki keeps sending the same part of the history.")
            continuation = answer.continuation

    async def window_from(self, revision: int, length: int, *, older: bool) -> Window:
        """A revision, and those just before or just after it."""
        return await self._window_from({"rvstartid": str(revision)}, length, older=older)

    async def window_until(self, time: str) -> Window:
        """The last revisions up to an ISO 8601 time."""
        return await self._window_from({"rvstart": time}, ENTRIES_A_REQUEST, older=True)

    async def latest_by(self, user: str) -> list[Entry]:
        """An editor's last revision, if any."""
        query = _METADATA | {"titles": self.title, "rvuser": user, "rvlimit": "1"}
        return self._entries(self._revisions(await self._ask(query)))

    async def first_unseen(self) -> str | None:
        """The time of the first edit that the logged-in reader has not seen, on a page that they watch."""
        answer = await self._ask({"prop": "info", "inprop": "notificationtimestamp", "titles": self.title})
        return next((page.notificationtimestamp for page in answer.query.pages), "") or None

    async def _window_from(self, start: dict[str, str], length: int, *, older: bool) -> Window:
        span = start | {"rvlimit": str(length), "rvdir": "older" if older else "newer"}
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

    def _listing_query(self) -> dict[str, str]:
        return _METADATA | _SITE | _BOTS | {"titles": self.title, "rvlimit": str(ENTRIES_A_REQUEST)}

    def _window(self, answer: Answer, *, has_current: bool) -> Window:
        self._learn_site(answer.query)
        page = self._existing_page(answer.query)
        self.title = page.title
        entries = self._entries(reversed(page.revisions))
        return Window(entries, has_first="rvcontinue" not in answer.continuation, has_current=has_current)

    async def _fetch_logged_out_first(self, request: Request) -> Reply:
        """Learn whether anyone may read the page. The wiki's list of rights would not show a login in front of it."""
        reply = await self._queue.fetch(replace(request, anonymous=True))
        self.needs_login = asks_for_login(reply)
        # A server that wants a client certificate gives no answer at all.
        self.is_public = not self.needs_login and reply.status != 0
        return reply if self.is_public or self._robot else await self._queue.fetch(request)

    async def _ask(self, query: dict[str, str], fetch: Fetch | None = None) -> Answer:
        request = Request(self.path, QUERY | self._manners | query)
        reply = await fetch_patiently(fetch or self._queue.fetch, request, self._progress, worth_retrying)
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
            summary=None if revision.commenthidden else revision.comment.strip() or None,
        )
