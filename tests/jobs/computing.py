"""In place of the helper's workers, for tests of the page's jobs."""


async def compute_here(work, /, *arguments, key=None):
    return work(*arguments)
