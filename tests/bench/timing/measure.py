"""Clocks, peak memory and the table of results."""

import platform
import re
import subprocess
import threading
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from types import SimpleNamespace

import psutil


def takes(size):
    """One cold run, and three warm ones for a median. A long run varies less, so one warm run will do."""
    return range(4 if size < 3_000 else 2)


def processor():
    if not (listing := Path("/proc/cpuinfo")).exists():
        return platform.processor()
    facts = dict(re.findall(r"(?m)^(.+?)\s*: (.*)", listing.read_text()))
    generation = f" (family {facts['cpu family']}, model {facts['model']})" if "cpu family" in facts else ""
    vnni = "with" if "vnni" in facts.get("flags", "") else "without"
    return f"{facts.get('model name', platform.machine())}{generation} {vnni} VNNI"


def seconds(work, *arguments, **options):
    start = time.perf_counter()
    work(*arguments, **options)
    return time.perf_counter() - start


@contextmanager
def peak_memory(processes):
    """Sample the resident memory of `processes()` together. The peak, in MB, is the result's `mb`."""
    peak, done = SimpleNamespace(mb=0), threading.Event()

    def watch():
        while True:
            with suppress(psutil.Error):
                peak.mb = max(peak.mb, sum(process.memory_info().rss for process in processes()) / 1e6)
            if done.wait(0.05):
                return

    watcher = threading.Thread(target=watch)
    watcher.start()
    try:
        yield peak
    finally:
        done.set()
        watcher.join()


def family(pid):
    return lambda: [psutil.Process(pid), *psutil.Process(pid).children(recursive=True)]


def run(*command):
    """Return a command's seconds, peak memory and output."""
    start = time.perf_counter()
    process = subprocess.Popen(list(map(str, command)), stdout=subprocess.PIPE, stderr=subprocess.PIPE)
    with peak_memory(family(process.pid)) as peak:
        output, complaint = process.communicate()
        taken = time.perf_counter() - start
    assert process.returncode == 0, complaint.decode()
    return taken, peak.mb, output


def heading(title):
    print(f"\n### {title}\n\n| Job | Input | Cold, s | Warm, s | Peak, MB |\n|---|--:|--:|--:|--:|")


def row(job, size="", cold=None, warm=None, mb=None):
    size = f"{size:,}" if isinstance(size, int) else size
    times = ["" if taken is None else f"{taken:.{3 if taken < 0.1 else 2}f}" for taken in (cold, warm)]
    print(f"| {job} | {size} | {times[0]} | {times[1]} | {'' if mb is None else round(mb)} |", flush=True)
