"""Time every feature through every interface, and print Markdown tables."""

import os
from argparse import ArgumentParser
from pathlib import Path
from tempfile import TemporaryDirectory

from gistmark.cli.setup.install import fetch_encoder
from gistmark.sources.encoder import encoder_folder
from tests.bench.timing.command_line import time_command_line
from tests.bench.timing.http import time_http
from tests.bench.timing.inputs import Inputs
from tests.bench.timing.library import time_library, time_peers
from tests.bench.timing.measure import processor, seconds
from tests.bench.timing.page import time_comment_pages
from tests.bench.timing.slow_processor import time_slow_processor
from tests.bench.timing.wiki_pages import time_wiki_pages

PARTS = {
    "peers": time_peers,
    "slow": time_slow_processor,
    "page": time_comment_pages,
    "wiki": time_wiki_pages,
    "cli": time_command_line,
    "library": time_library,
    "http": time_http,
}

parser = ArgumentParser(prog="python -m tests.bench.timing", description=__doc__)
parser.add_argument("data", nargs="?", type=Path, help="a folder of real data; without it, all input is made up")
parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
parser.add_argument("--sizes", nargs="+", type=int, default=[100, 1_000, 10_000], help="of threads and histories")
options = parser.parse_args()

fetch_encoder()
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # An installed package has its bytecode.
with TemporaryDirectory(prefix="gistmark-bench-") as folder:
    os.environ |= {"GISTMARK_ENCODER": str(encoder_folder() or "off"), "GISTMARK_HOME": folder}
    print(f"{os.cpu_count()} cores of {processor()}, {'with' if encoder_folder() else 'WITHOUT'} the sentence encoder.")
    inputs = Inputs(Path(folder), options.data, options.sizes)
    for part in options.only:
        print(f"\nThis part took {seconds(PARTS[part], inputs):.0f} s.", flush=True)
