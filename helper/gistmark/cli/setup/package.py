"""How this copy of Gistmark was installed, for advice that works as it is printed."""

import json
import shlex
import shutil
import subprocess
import sys
from importlib.metadata import distribution
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

STORE_PYTHON = (
    "This Python comes from the Microsoft Store, which hides from browsers what Gistmark registers. "
    "Install Gistmark with `uv tool install --managed-python --python 3.13`, or on a Python from python.org."
)


def is_store_python() -> bool:
    """Its writes to AppData and the registry go to a private copy.

    https://docs.python.org/3.13/using/windows.html#redirection-of-local-data-registry-and-temporary-paths
    """
    return sys.platform == "win32" and "pythonsoftwarefoundation.python." in sys.base_prefix.lower()


def own_command() -> str:
    """`gistmark`, or its whole path where that name would find nothing or another copy, as after `make demo`."""
    ours = shutil.which("gistmark", path=Path(sys.executable).parent)
    found = shutil.which("gistmark")
    return "gistmark" if not ours or (found and Path(found).samefile(ours)) else quoted(ours)


def reinstall_command() -> str:
    """The command does not use the current Python, which may be gone when the user runs it."""
    if _is_from_pipx():
        return "pipx reinstall gistmark"
    return f"uv tool install --force --python 3.13 {quoted(_source())}"


def removal_command() -> str:
    if _is_from_pipx():
        return "pipx uninstall gistmark"
    if Path(sys.prefix, "uv-receipt.toml").exists():
        return "uv tool uninstall gistmark"
    return f"{quoted(sys.executable)} -m pip uninstall gistmark"


def quoted(word: str | Path) -> str:
    return subprocess.list2cmdline([word]) if sys.platform == "win32" else shlex.quote(str(word))


def _is_from_pipx() -> bool:
    return Path(sys.prefix, "pipx_metadata.json").exists()


def _source() -> str:
    """https://packaging.python.org/en/latest/specifications/direct-url/"""
    origin = json.loads(distribution("gistmark").read_text("direct_url.json") or "{}")
    url: str = origin.get("url", ".")
    if checkout := origin.get("vcs_info"):
        revision = checkout.get("requested_revision")
        return f"{checkout['vcs']}+{url}" + (f"@{revision}" if revision else "")
    return url2pathname(urlsplit(url).path) if url.startswith("file:") else url
