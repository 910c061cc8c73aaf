"""The command line, which is always cold: each command, its reports, and each file format."""

import sys
from contextlib import closing
from pathlib import Path
from statistics import median_low

from tests.bench.timing.inputs import PHRASE, QUERY, WRITERS, last_tenth
from tests.bench.timing.measure import heading, row, run
from tests.browser.harness.web import Web

GISTMARK = Path(sys.executable).with_name("gistmark")


def time_command_line(inputs):
    heading("Command line")
    report = inputs.folder / "report.html"
    _time("`--help`", "", "--help")
    with closing(Web()) as web:
        for size in inputs.sizes:
            thread, history = inputs.thread(size), inputs.history(size)
            _time("`comments`", size, "comments", thread)
            _time("`comments --html`", size, "comments", thread, "--html", report)
            _time("`comments --csv`", size, "comments", thread, "--csv")
            _time("`comments --find`", size, "comments", thread, "--find", QUERY)
            _time("`comments`, a paged thread", size, "comments", inputs.paged_thread(web, size), "--limit", "all")
            _time("`history`", size, "history", history)
            _time("`history --html`", size, "history", history, "--html", report)
            _time("`history --find`", size, "history", history, "--find", PHRASE)
            _time("`authors`", size, "authors", history)
            _time("`changes`, the last tenth", size, "changes", history, "--from", last_tenth(size))
    for form in WRITERS:
        taken, mb, _ = run(GISTMARK, "comments", inputs.thread(inputs.largest, 0, form), "--json")
        row(f"`comments --json`, {form}", inputs.largest, cold=taken, mb=mb)


def _time(job, size, *arguments):
    runs = [run(GISTMARK, *arguments)]
    if runs[0][0] < 1:  # Short runs are noisy, so they get the median of three.
        runs += [run(GISTMARK, *arguments), run(GISTMARK, *arguments)]
    taken, mb, _ = median_low(runs)
    row(job, size, cold=taken, mb=mb)
