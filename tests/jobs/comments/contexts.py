"""A stand-in for the browser, for tests of the comment jobs."""

import asyncio

from gistmark.jobs.context import Context
from gistmark.jobs.progress import no_progress
from tests.jobs.computing import ComputeHere


def context_for(youtube=None, compute=None):
    async def fetch(request):
        await asyncio.sleep(0)
        return await youtube.fetch(request)

    partials = []
    return Context(
        "https://example.org", False, fetch, compute or ComputeHere(), no_progress, partials.append
    ), partials
