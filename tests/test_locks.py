"""`make demo` installs the locked versions, so each needs a wheel on every system that we name."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PLATFORMS = [
    "x86_64-apple-darwin",
    "aarch64-apple-darwin",
    "x86_64-pc-windows-msvc",
    "x86_64-manylinux_2_28",
    "aarch64-manylinux_2_28",
]


@pytest.mark.parametrize("python", ["3.11", "3.13"])
@pytest.mark.parametrize("platform", PLATFORMS)
def test_the_lock_has_a_wheel_for_everything_that_is_needed(platform, python):
    target = ["--python-platform", platform, "--python-version", python, "--only-binary", ":all:"]
    command = [Path(sys.executable).with_name("uv"), "pip", "compile", "--quiet", "--no-annotate", *target]
    environment = os.environ | {"MACOSX_DEPLOYMENT_TARGET": "13.0"}
    sources = ["pyproject.toml", "--constraints", "requirements/run.txt"]
    done = subprocess.run([*command, *sources], cwd=ROOT, env=environment, capture_output=True, text=True)
    if "Failed to fetch" in done.stderr and not os.environ.get("CI"):
        pytest.skip("the package index cannot be reached")
    assert done.returncode == 0, done.stderr
    locked = (ROOT / "requirements/run.txt").read_text().split()
    assert [pin for pin in done.stdout.split() if "==" in pin and pin not in locked] == []
