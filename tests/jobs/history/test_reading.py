import asyncio
from types import SimpleNamespace

import pytest

from gistmark.jobs.history.reading import read_showing_partials


class SlowAnalysis:
    """A reader of a hundred texts, whose results after the first are ready only when all is fetched."""

    def __init__(self):
        self.done = 0
        self.fetched = asyncio.Event()
        self.partials = []

    async def read_texts(self, wanted):
        for self.done in range(1, 100):
            yield self.done
            await asyncio.sleep(0)
        self.fetched.set()

    async def result(self):
        done = self.done
        if done > 1:
            await self.fetched.wait()
        return done

    async def run(self, shown=0):
        context = SimpleNamespace(partial=self.partials.append)
        await read_showing_partials(context, self, [None] * 100, self.result, shown)


async def test_fetching_goes_on_during_a_partial_analysis():
    job = SlowAnalysis()
    await asyncio.wait_for(job.run(), 30)
    assert job.partials == [1, 3]


@pytest.mark.parametrize(("shown", "partials"), [(0, [1, 3, 9, 27]), (10, [30]), (20, [])])
async def test_no_partial_analysis_repeats_what_is_shown_or_holds_up_the_final_one(shown, partials):
    class Quick(SlowAnalysis):
        async def result(self):
            return self.done

    job = Quick()
    await job.run(shown)
    assert job.partials == partials


async def test_a_partial_analysis_that_fails_ends_the_job():
    class Failing(SlowAnalysis):
        async def result(self):
            return 1 / (await super().result() == 1)

    with pytest.raises(ZeroDivisionError):
        await Failing().run()
