"""A small thread on a processor that runs the encoder slowly, beside the import of the usual libraries."""

import shutil
import subprocess
import sys
from pathlib import Path
from statistics import median_low

from tests.bench.timing.command_line import GISTMARK
from tests.bench.timing.measure import heading, row, run

SIZE = 200
REPEATS = 7
IMPORT = (sys.executable, "-c", "import gensim, sklearn.cluster")
WITH_A_SLOW_ENCODER = """
from gistmark.cli.main import program
from gistmark.sources.encoder import _Model

encode = _Model._encode_one
_Model._encode_one = lambda model, text: [encode(model, text) for _ in range(4)][0]
program()
"""


def time_slow_processor(inputs):
    heading("A slower processor")
    arguments = ("comments", inputs.thread(SIZE))
    commands = {
        "Importing gensim and scikit-learn": IMPORT,
        "`comments`": (GISTMARK, *arguments),
        "`comments`, each text encoded four times": (sys.executable, "-c", WITH_A_SLOW_ENCODER, *arguments),
    }
    if hiding := _hiding_vnni(inputs.folder):
        commands["Importing gensim and scikit-learn, without VNNI"] = (*hiding, *IMPORT)
        commands["`comments`, without VNNI"] = (*hiding, GISTMARK, *arguments)
    else:
        print("| Hiding VNNI needs a C compiler, Linux and a processor that can trap CPUID | | | | |")
    rounds = [[run(*command) for command in commands.values()] for _ in range(REPEATS)]
    for job, runs in zip(commands, zip(*rounds, strict=True), strict=True):
        taken, mb, _ = median_low(runs)
        row(job, SIZE if "comments" in job else "", cold=taken, mb=mb)


def _hiding_vnni(folder):
    """What to put before a command, or None where this machine cannot do it."""
    source, library = Path(__file__).with_name("hide_vnni.c"), folder / "hide_vnni.so"
    prefix = ("env", f"LD_PRELOAD={library}")
    steps = (["cc", "-O2", "-shared", "-fPIC", "-o", library, source], [*prefix, "true"])
    works = shutil.which("cc") and all(subprocess.run(step, capture_output=True).returncode == 0 for step in steps)
    return prefix if works else None
