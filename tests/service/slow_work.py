"""Calls for workers to run."""

import os
import re
import time
from pathlib import Path


def nothing():
    pass


def process_id(pause=0):
    time.sleep(pause)
    return os.getpid()


def hold_the_interpreter(started):
    """Stay inside C code, where no thread of this process gets a turn."""
    Path(started).write_text(str(os.getpid()))
    re.match(r"(a+)+b", "a" * 60)


def reads_the_null_device():
    return os.path.samestat(os.fstat(0), Path(os.devnull).stat())


def fail_quoting(text):
    print("a library's stray print")
    raise ValueError(text)
