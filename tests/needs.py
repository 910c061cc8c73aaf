"""System programs that tests need."""

import os
import shutil
from pathlib import Path

import pytest


def need(program_or_path, packages):
    """Return where it is. Without it a test is skipped with the command to run, or in CI fails."""
    found = program_or_path if Path(program_or_path).is_absolute() else shutil.which(program_or_path)
    if found and Path(found).exists():
        return str(found)
    stop = pytest.fail if os.environ.get("CI") else pytest.skip
    return stop(f"{program_or_path} is missing: sudo apt-get install --no-install-recommends {packages}")
