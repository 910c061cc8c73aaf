"""The library: every method, and the default beside its peers."""

import gzip
import lzma
import shutil
import sys
from statistics import median

from gistmark.comments.methods import METHODS as COMMENT_METHODS
from gistmark.history.methods import METHODS as HISTORY_METHODS
from tests.bench.timing.measure import HISTORY_SIZES, TAKES, THREAD_SIZES, heading, row, run

REAL_HISTORIES = ("en-Holy_Grail", "en-Love", "en-Kosovo")


def time_library(inputs):
    heading("Library")
    for method in COMMENT_METHODS:
        for size in (*THREAD_SIZES, 100_000) if method == "auto" else THREAD_SIZES:
            _time(f"Comments, `{method}`", size, "comments", method, [inputs.thread(size, take) for take in TAKES])
    for method in HISTORY_METHODS:
        for size in HISTORY_SIZES:
            _time(f"History, `{method}`", size, "history", method, [inputs.history(size, take) for take in TAKES])
    for size in THREAD_SIZES:
        _time("Extract comments", size, "extract", "", [inputs.thread(size, take, "html") for take in TAKES])


def time_peers(inputs):
    print(
        "\n### Beside peers\n\n| Job | Gistmark, s | Peer, s | Times as fast | Peak MB, each |\n|---|--:|--:|--:|--:|"
    )
    for size in (1_000, 3_000):
        _compare(f"{size:,} comments, warm; sumy", "comments", "sumy", [inputs.thread(size, n) for n in TAKES])
    _compare("1,000 made-up revisions, cold; WikiWho", "history", "wikiwho", [inputs.history(1_000)])
    pages = [inputs.thread(1_000, take, "html") for take in TAKES]
    _compare("A page of 1,000 comments, warm; trafilatura", "extract", "trafilatura", pages)
    if not inputs.data:
        return
    for name in REAL_HISTORIES:
        export = _unpack(lzma, inputs.data / "histories" / f"{name}.xml.xz", inputs.folder)
        _compare(f"{name[3:].replace('_', ' ')}, cold; WikiWho", "history", "wikiwho", [export])
        export.unlink()
    saved = [_unpack(gzip, page, inputs.folder / "pages") for page in (inputs.data / "pages").glob("*.gz")]
    _compare(f"{len(saved)} real pages, warm; trafilatura", "extract", "trafilatura", [pages[0], saved[0].parent])


def _call(name, method, paths):
    _, mb, output = run(sys.executable, "-m", "tests.bench.timing.calls", name, method or "auto", *paths)
    cold, *warm = map(float, output.split())
    return cold, median(warm) if warm else None, mb


def _time(job, size, name, method, paths):
    row(job, size, *_call(name, method, paths))


def _compare(job, ours, theirs, paths):
    (cold, warm, mb), (peer_cold, peer_warm, peer_mb) = _call(ours, "", paths), _call(theirs, "", paths)
    taken, peer = warm or cold, peer_warm or peer_cold
    print(f"| {job} | {taken:.2f} | {peer:.2f} | {peer / taken:.1f} | {mb:.0f}, {peer_mb:.0f} |", flush=True)


def _unpack(packer, path, folder):
    folder.mkdir(exist_ok=True)
    with packer.open(path) as packed, (folder / path.stem).open("wb") as plain:
        shutil.copyfileobj(packed, plain)
    return folder / path.stem
