"""The helpers that browsers have started from this installation."""

import os
from contextlib import suppress
from pathlib import Path

import psutil

from gistmark.cli.setup.launcher import BRIDGE

GRACE_SECONDS = 3
"""The time that Firefox allows a host to exit before killing it."""


def end_helpers() -> int:
    """Returns how many there were. Their workers end with them."""
    helpers = [process for process in psutil.process_iter() if _is_our_helper(process)]
    for stop in (psutil.Process.terminate, psutil.Process.kill):
        for helper in helpers:
            with suppress(psutil.Error):
                stop(helper)
        psutil.wait_procs(helpers, GRACE_SECONDS)
    return len(helpers)


def _is_our_helper(process: psutil.Process) -> bool:
    """One with another home writes to other folders, and belongs to another installation or to a demo."""
    with suppress(psutil.Error, OSError):
        if process.cmdline()[-2:] == ["-m", BRIDGE] and process.username() == psutil.Process().username():
            return _home(process.environ()) == _home(dict(os.environ))
    return False


def _home(environment: dict[str, str]) -> Path | str | None:
    chosen = environment.get("GISTMARK_HOME")
    return Path(chosen).absolute() if chosen else environment.get("USERPROFILE") or environment.get("HOME")
