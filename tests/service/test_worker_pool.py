import asyncio
import os
import subprocess
import sys
from pathlib import Path

import psutil
import pytest

from gistmark import limits
from gistmark.errors import GistmarkError
from gistmark.service import worker_pool
from gistmark.service.worker_pool import WorkerPool
from tests.service import slow_work
from tests.service.host import have_ended


@pytest.fixture
async def workers(monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(Path(__file__).parents[2]))
    pool = WorkerPool(2, slow_work.nothing)
    yield pool
    await pool.close()


async def stuck_process(started):
    while not (started.exists() and started.read_text()):  # noqa: ASYNC110 (another process writes it)
        await asyncio.sleep(0.02)
    return psutil.Process(int(started.read_text()))


async def test_a_worker_is_reused(workers):
    workers.warm()
    first = await workers(slow_work.process_id)
    assert first == await workers(slow_work.process_id) != os.getpid()


async def test_calls_beyond_the_pools_size_wait_their_turn(workers):
    assert len(set(await asyncio.gather(*(workers(slow_work.process_id, 0.05) for _ in range(8))))) == 2


async def test_a_key_returns_to_its_worker(workers):
    homes = await asyncio.gather(*(workers(slow_work.process_id, 0.1, key=key) for key in "ab"))
    assert [await workers(slow_work.process_id, key=key) for key in "abab"] == homes * 2
    assert homes[0] != homes[1]


async def test_cancelling_kills_a_stuck_worker_and_the_pool_goes_on(workers, tmp_path):
    call = asyncio.create_task(workers(slow_work.hold_the_interpreter, tmp_path / "started"))
    stuck = await stuck_process(tmp_path / "started")
    call.cancel()
    assert await asyncio.to_thread(have_ended, [stuck])
    assert await workers(slow_work.process_id) != stuck.pid


async def test_a_worker_that_dies_fails_only_its_own_call(workers):
    with pytest.raises(GistmarkError, match="worker process ended"):
        await workers(os._exit, 1)
    assert await workers(abs, -2) == 2


async def test_a_worker_killed_while_idle_is_replaced(workers):
    idle = psutil.Process(await workers(slow_work.process_id))
    idle.kill()
    while idle.is_running():  # noqa: ASYNC110 (until asyncio has reaped it)
        await asyncio.sleep(0.02)
    await asyncio.sleep(0.1)
    assert await workers(abs, -2) == 2


async def test_an_idle_worker_retires_and_a_busy_one_does_not(workers, monkeypatch):
    monkeypatch.setattr(worker_pool, "IDLE_SECONDS", 0.1)
    first = psutil.Process(await workers(slow_work.process_id))
    assert await workers(slow_work.process_id, 0.3) == first.pid
    assert await asyncio.to_thread(have_ended, [first])
    assert await workers(abs, -2) == 2


async def test_libraries_never_see_the_pipe_that_a_thread_is_reading(workers):
    assert await workers(slow_work.reads_the_null_device)


async def test_a_refusal_keeps_its_code(workers):
    with pytest.raises(GistmarkError, match="The thread is past the limit") as caught:
        await workers(limits.COMMENTS.check, 10**9, "The thread")
    assert caught.value.code == "too-large"


async def test_a_crash_tells_its_type_but_never_the_text(workers, capfd):
    with pytest.raises(GistmarkError, match="ValueError") as caught:
        await workers(slow_work.fail_quoting, "a private remark")
    assert "private" not in caught.value.message + "".join(capfd.readouterr())


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere a worker ends once its C call returns")
async def test_a_stuck_worker_ends_with_its_killed_parent(workers, tmp_path):
    program = f"""
import asyncio
from gistmark.service import worker_pool
from gistmark.service.worker_pool import WorkerPool
from tests.service.slow_work import *
asyncio.run(WorkerPool(1, nothing)(hold_the_interpreter, {str(tmp_path / "started")!r}))
"""
    with subprocess.Popen([sys.executable, "-c", program]) as parent:  # noqa: ASYNC220
        stuck = await stuck_process(tmp_path / "started")
        parent.kill()
    assert have_ended([stuck])
