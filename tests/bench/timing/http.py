"""`gistmark serve`: cold is a new server's first request."""

import os
import re
import subprocess
from statistics import median
from urllib.request import Request, urlopen

from tests.bench.timing.command_line import GISTMARK
from tests.bench.timing.measure import HISTORY_SIZES, TAKES, THREAD_SIZES, family, heading, peak_memory, row, seconds


def time_http(inputs):
    heading("HTTP")
    for route, make, sizes in (("comments", inputs.thread, THREAD_SIZES), ("history", inputs.history, HISTORY_SIZES)):
        for size in sizes:
            bodies = [make(size, take).read_bytes() for take in TAKES]
            command, environment = [GISTMARK, "serve", "--port", "0"], os.environ | {"GISTMARK_TOKEN": "bench"}
            with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as server:
                address = re.search(r"http://[\d.]+:\d+", server.stdout.readline())[0]
                with peak_memory(family(server.pid)) as peak:
                    cold, *warm = (seconds(_post, f"{address}/{route}", body) for body in bodies)
                server.terminate()
            row(f"`POST /{route}`", size, cold, median(warm), peak.mb)


def _post(url, body):
    with urlopen(Request(url, body, {"Authorization": "Bearer bench"})) as response:
        response.read()
