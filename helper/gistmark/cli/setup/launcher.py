"""The script that a browser runs to start the helper.

It stands between them so that a browser can tell a vanished interpreter (the script exits) from a missing registration.
"""

import shlex
import sys
from pathlib import Path

BRIDGE = "gistmark.service.bridge"
ARGUMENTS = f"-P -m {BRIDGE}"


def write_launcher(folder: Path, variables: dict[str, str]) -> Path:
    """The script sets `variables`, since a browser does not see those of the user's shell."""
    if sys.platform == "win32":
        name = "gistmark-helper.bat"
        settings = [f'set "{key}={value}"' for key, value in variables.items()]
        # chcp reads standard input, and would swallow the browser's first message.
        commands = ["@echo off", "chcp 65001 >nul <nul", *settings, f'"{sys.executable}" {ARGUMENTS}']
        lines = [command.replace("%", "%%") for command in commands]
    else:
        name = "gistmark-helper"
        settings = [f"export {key}={shlex.quote(value)}" for key, value in variables.items()]
        lines = ["#!/bin/sh", *settings, f"exec {shlex.quote(sys.executable)} {ARGUMENTS}"]
    launcher = folder / name
    launcher.parent.mkdir(parents=True, exist_ok=True)
    launcher.write_text("\n".join(lines) + "\n", encoding="utf-8")
    launcher.chmod(0o755)
    return launcher
