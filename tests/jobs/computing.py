"""In place of the helper's workers, for tests of the page's jobs."""

from gistmark.jobs.state import State


class ComputeHere:
    """A new worker that runs in the test's own process."""

    def __init__(self):
        self._state = State()

    async def __call__(self, work, /, *arguments, key=None):
        return self._state.call(work, arguments)
