import os
import subprocess
import sys
from pathlib import Path

import pytest


@pytest.fixture
def user_home(tmp_path, monkeypatch):
    """A user whose folders are found the usual way, and whose name is awkward in a path."""
    home = tmp_path / "Zoë's 家 $HOME"
    home.mkdir()
    monkeypatch.setenv("HOME", str(home))
    for name in [name for name in os.environ if name.startswith("XDG_")] + ["GISTMARK_HOME"]:
        monkeypatch.delenv(name)
    return home


@pytest.fixture
def gistmark():
    """Run the installed command, and check its exit status and that no traceback came."""

    def run(*arguments, status=0, **options):
        command = [Path(sys.executable).with_name("gistmark"), *map(str, arguments)]
        done = subprocess.run(command, capture_output=True, text=True, **options)
        assert "Traceback" not in done.stderr
        assert done.returncode == status, done.stdout + done.stderr
        return done

    return run
