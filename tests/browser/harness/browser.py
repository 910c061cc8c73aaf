"""What the drivers for Chromium and Firefox share."""

import os
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import psutil

from tests.browser.harness import scripted_helper

ROOT = Path(__file__).parents[3]
EXTENSION = ROOT / "helper/gistmark/bundle/extension"
PATIENCE = 40


def wait_until(condition, seconds=PATIENCE):
    """Return the first true value of `condition()`."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, f"still {value!r} after {seconds} s"
        time.sleep(0.05)
    return value


class Browser:
    """A browser on a throwaway profile, with the shipped extension and the real helper.

    Each driver has `visit(url)`, `address()`, `in_page(script)`, `open_popup()`, `in_popup(script)` and
    `close_popup()`, where a script is a JavaScript expression, so that one test can run on both.
    """

    name: str

    def __init__(self, folder, encoder="off"):
        self.profile = folder / "profile"
        self.profile.mkdir(parents=True)
        self.home = folder / "gistmark"
        self.launcher = self.home / "data/gistmark-helper"
        inherited = {name: value for name, value in os.environ.items() if not name.startswith("XDG_")}
        self.environment = inherited | {
            "HOME": str(folder),
            "GISTMARK_HOME": str(self.home),
            "GISTMARK_ENCODER": str(encoder),
        }

    def gistmark(self, *arguments):
        command = [Path(sys.executable).with_name("gistmark"), *arguments]
        return subprocess.run(command, env=self.environment, check=True, stdout=subprocess.PIPE, text=True).stdout

    def install_helper(self):
        self.gistmark("install", "--browser", self.name, "--profile", self.profile)

    def helpers(self):
        """This browser's helper processes."""
        return self._processes("gistmark.service.bridge") + self._processes(scripted_helper.__file__)

    def workers(self):
        return self._processes("gistmark.service.worker")

    def kill_helpers(self):
        helpers = self.helpers()
        for helper in helpers:
            with suppress(psutil.NoSuchProcess):
                helper.kill()
        psutil.wait_procs(helpers, timeout=PATIENCE)

    def _processes(self, module):
        found = []
        for process in psutil.process_iter():
            with suppress(psutil.Error):
                if module in process.cmdline() and process.environ().get("GISTMARK_HOME") == str(self.home):
                    found.append(process)
        return found
