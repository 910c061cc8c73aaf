"""The command line, which is always cold: each file format, the reports, phrase search and a period."""

import bz2
import gzip
import lzma
import sys
from pathlib import Path

from tests.bench.timing.inputs import WRITERS
from tests.bench.timing.measure import HISTORY_SIZES, THREAD_SIZES, heading, row, run

GISTMARK = Path(sys.executable).with_name("gistmark")


def time_command_line(inputs):
    heading("Command line")
    report = inputs.folder / "report.html"
    _time("`--help`", "", GISTMARK, "--help")
    _time("Importing gensim and scikit-learn", "", sys.executable, "-c", "import gensim, sklearn.cluster")
    _time("`comments`", 200, GISTMARK, "comments", inputs.thread(200))
    for size in THREAD_SIZES:
        _time("`comments`", size, GISTMARK, "comments", inputs.thread(size))
        _time("`comments --html`", size, GISTMARK, "comments", inputs.thread(size), "--html", report)
    _time("`comments --markdown`", 10_000, GISTMARK, "comments", inputs.thread(10_000), "--markdown")
    for form in WRITERS:
        _time(f"`comments --json`, {form}", 10_000, GISTMARK, "comments", inputs.thread(10_000, 0, form), "--json")
    for size in HISTORY_SIZES:
        history = (GISTMARK, "history", inputs.history(size))
        _time("`history`", size, *history)
        _time("`history --html`", size, *history, "--html", report)
        _time("`history --find`", size, *history, "--find", "the same")
        _time("`history --from`, the last tenth", size, *history, "--from", f"r{size - size // 10}", "--json")
    for suffix, packer in (("gz", gzip), ("bz2", bz2), ("xz", lzma)):
        packed = inputs.folder / f"history.xml.{suffix}"
        packed.write_bytes(packer.compress(inputs.history(1_000).read_bytes()))
        _time(f"`history --json`, {suffix}", 1_000, GISTMARK, "history", packed, "--json")


def _time(job, size, *command):
    runs = [run(*command)]
    if runs[0][0] < 2:  # Short runs are noisy, so they get the median of three.
        runs += [run(*command), run(*command)]
    taken, mb, _ = sorted(runs)[len(runs) // 2]
    row(job, size, cold=taken, mb=mb)
