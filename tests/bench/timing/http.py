"""`gistmark serve`: cold is a new server's first request."""

import os
import re
import subprocess
from statistics import median
from urllib.parse import urlencode
from urllib.request import Request, urlopen

from tests.bench.timing.command_line import GISTMARK
from tests.bench.timing.inputs import PHRASE, last_tenth
from tests.bench.timing.measure import family, heading, peak_memory, row, seconds, takes


def time_http(inputs):
    heading("HTTP")
    for size in inputs.sizes:
        _time("`POST /comments`", size, "comments", inputs.thread)
        _time("`POST /history`", size, "history", inputs.history)
        _time("`POST /history?find=`", size, f"history?{urlencode({'find': PHRASE})}", inputs.history)
        _time("`POST /authors`", size, "authors", inputs.history)
        _time("`POST /changes`, the last tenth", size, f"changes?from={last_tenth(size)}", inputs.history)


def _time(job, size, route, make):
    bodies = [make(size, take).read_bytes() for take in takes(size)]
    command, environment = [GISTMARK, "serve", "--port", "0"], os.environ | {"GISTMARK_TOKEN": "bench"}
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = re.search(r"http://[\d.]+:\d+", server.stdout.readline())[0]
            with peak_memory(family(server.pid)) as peak:
                cold, *warm = (seconds(_post, f"{address}/{route}", body) for body in bodies)
        finally:
            server.terminate()
    row(job, size, cold, median(warm), peak.mb)


def _post(url, body):
    with urlopen(Request(url, body, {"Authorization": "Bearer bench"})) as response:
        response.read()
