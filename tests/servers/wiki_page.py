"""A history page as the helper sees it: it starts jobs and carries their requests, with no browser."""

import msgspec

from gistmark.jobs.context import Context
from gistmark.jobs.history import article_view, changes
from gistmark.jobs.history import page as history_page
from gistmark.jobs.state import State
from gistmark.sources.http_client import open_site
from tests.jobs.computing import ComputeHere


class WikiPage:
    def __init__(self, wiki, title, *, private=False, origin=None, compute=None, state=None):
        self.wiki = wiki
        self.title = title
        self.private = private
        self.origin = origin or wiki.origin
        self.compute = compute or ComputeHere()
        self.state = state or State()
        self.logged_in = False
        self.partials = []
        self.requests_at_partials = []
        """How many content requests had been made when each partial came."""
        self.stages = []
        self.on_partial = self.on_progress = lambda what: None

    async def rows(self, oldest_first, **params):
        return await self._run(history_page.label_rows, history_page.RowsParams, revisions=oldest_first[::-1], **params)

    async def overview(self, **params):
        return await self._run(history_page.read_overview, history_page.OverviewParams, **params)

    async def find(self, phrase, **params):
        return await self._run(history_page.find_in_history, history_page.FindParams, phrase=phrase, **params)

    async def changes(self, since, **params):
        return await self._run(changes.read_changes, changes.ChangesParams, since=since, **params)

    async def authors(self, revision, blocks, **params):
        params |= {"revision": revision, "blocks": blocks}
        return await self._run(article_view.find_page_authors, article_view.AuthorsParams, **params)

    async def who_wrote(self, revision, blocks, phrase, **params):
        block = next(place for place, text in enumerate(blocks) if phrase in text)
        start = blocks[block].index(phrase)
        selected = [{"block": block, "start": start, "end": start + len(phrase)}]
        params |= {"revision": revision, "blocks": blocks, "selected": selected}
        return await self._run(article_view.find_selection_authors, article_view.SelectionParams, **params)

    async def clear_cache(self):
        return await self._run(history_page.forget_histories, history_page.NoParams)

    async def _run(self, task, params_type, **params):
        self.partials, self.requests_at_partials, self.stages = [], [], []
        params = msgspec.convert({"api": "/api.php", "title": self.title} | params, params_type)
        async with open_site(self.wiki.origin) as fetch_logged_out:

            async def fetch(request):
                login = {"member": "1"} if self.logged_in and not request.anonymous else {}
                return await fetch_logged_out(msgspec.structs.replace(request, query=request.query | login))

            return await task(
                Context(self.origin, self.private, fetch, self.compute, self._progress, self._partial, self.state),
                params,
            )

    def _progress(self, stage, done, total):
        self.stages.append((stage, done, total))
        self.on_progress(stage)

    def _partial(self, result):
        self.partials.append(result)
        self.requests_at_partials.append(len(self.wiki.front.content_requests))
        self.on_partial(result)
