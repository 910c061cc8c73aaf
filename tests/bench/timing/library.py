"""The library: each function, the papers' methods, and the default beside its peers."""

import gzip
import lzma
import shutil
import sys
from contextlib import closing
from functools import partial
from statistics import median, median_low

from gistmark.comments.methods import METHODS as COMMENT_METHODS
from gistmark.history.methods import METHODS as HISTORY_METHODS
from tests.bench.timing.inputs import PHRASE, last_tenth
from tests.bench.timing.measure import heading, row, run, takes
from tests.browser.harness.web import Web

REAL_HISTORIES = ("en-Rio_Grande", "en-Holy_Grail", "en-Love", "en-Kosovo")
USUAL_SIZE = 1_000


def time_library(inputs):
    heading("Library")
    for size in [*inputs.sizes, 10 * inputs.largest]:
        _time("`summarize_comments`", size, "comments", "auto", inputs.thread)
    with closing(Web()) as web:
        jobs = {
            "`extract_comments`": ("extract", "", partial(inputs.thread, form="html")),
            "`read_comments` of a paged thread, and its summary": ("paged", "", partial(inputs.paged_thread, web)),
            "`summarize_history`": ("history", "auto", inputs.history),
            "`find_phrase`": ("find", PHRASE, inputs.history),
            "`find_authors`": ("authors", "", inputs.history),
        }
        for job, call in jobs.items():
            for size in inputs.sizes:
                _time(job, size, *call)
    for size in inputs.sizes:
        _time("`summarize_changes`, the last tenth", size, "changes", last_tenth(size), inputs.history)
    usual = min(USUAL_SIZE, inputs.largest)
    for method in COMMENT_METHODS[1:]:
        _time(f"Comments, `{method}`", usual, "comments", method, inputs.thread)
    for method in HISTORY_METHODS[1:]:
        _time(f"History, `{method}`", usual, "history", method, inputs.history)


def time_peers(inputs):
    print(
        "\n### Beside peers\n\n| Job | Gistmark, s | Peer, s | Times as fast | Peak MB, each |\n|---|--:|--:|--:|--:|"
    )
    usual = min(USUAL_SIZE, inputs.largest)
    for size in (usual, 3 * usual):
        _compare(f"{size:,} comments, warm; sumy", "comments", "sumy", [inputs.thread(size, n) for n in takes(size)])
    pages = [inputs.thread(usual, take, "html") for take in takes(usual)]
    _compare(f"A page of {usual:,} comments, warm; trafilatura", "extract", "trafilatura", pages)
    _compare(f"{usual:,} made-up revisions, cold; WikiWho", "history", "wikiwho", [inputs.history(usual)])
    if not inputs.data:
        return
    for name in REAL_HISTORIES:
        export = _unpack(lzma, inputs.data / "histories" / f"{name}.xml.xz", inputs.folder)
        with export.open("rb") as lines:
            size = sum(line.count(b"<revision>") for line in lines)
        if size <= max(inputs.largest, USUAL_SIZE):
            job = f"{name[3:].replace('_', ' ')}, {size:,} revisions, cold"
            repeats = 5 if size < USUAL_SIZE else 1
            peer = _median_call("wikiwho", [export], repeats)
            _print_pair(f"{job}: all labels; WikiWho", _median_call("history", [export], repeats), peer)
            _print_pair(f"{job}: authors; WikiWho", _median_call("authors", [export], repeats), peer)
        export.unlink()
    saved = [_unpack(gzip, page, inputs.folder / "pages") for page in (inputs.data / "pages").glob("*.gz")]
    _compare(f"{len(saved)} real pages, warm; trafilatura", "extract", "trafilatura", [pages[0], saved[0].parent])


def _call(name, option, sources):
    _, mb, output = run(sys.executable, "-m", "tests.bench.timing.calls", name, option, *sources)
    cold, *warm = map(float, output.split())
    return cold, median(warm) if warm else None, mb


def _time(job, size, name, option, make):
    row(job, size, *_call(name, option, [make(size, take) for take in takes(size)]))


def _median_call(name, sources, repeats=1):
    """Seconds and memory: warm where there are several sources, and otherwise cold."""
    calls = (_call(name, "auto", sources) for _ in range(repeats))
    return median_low((warm or cold, mb) for cold, warm, mb in calls)


def _compare(job, ours, theirs, sources):
    _print_pair(job, _median_call(ours, sources), _median_call(theirs, sources))


def _print_pair(job, ours, theirs):
    (taken, mb), (peer, peer_mb) = ours, theirs
    print(f"| {job} | {taken:.2f} | {peer:.2f} | {peer / taken:.2f} | {mb:.0f}, {peer_mb:.0f} |", flush=True)


def _unpack(packer, path, folder):
    folder.mkdir(exist_ok=True)
    with packer.open(path) as packed, (folder / path.stem).open("wb") as plain:
        shutil.copyfileobj(packed, plain)
    return folder / path.stem
