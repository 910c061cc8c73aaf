"""The extension as the package carries it, and its copy for browsers."""

import filecmp
import json
import shutil
from base64 import b64decode
from hashlib import sha256
from pathlib import Path
from typing import Any

from gistmark.cli.setup.package import reinstall_command
from gistmark.settings import data_folder

BUNDLED = Path(__file__).parents[2] / "bundle" / "extension"


def read_manifest(folder: Path = BUNDLED) -> dict[str, Any]:
    manifest: dict[str, Any] = json.loads((folder / "manifest.json").read_bytes())
    return manifest


def chromium_id() -> str:
    digits = sha256(b64decode(read_manifest()["key"])).hexdigest()[:32]
    return digits.translate(str.maketrans("0123456789abcdef", "abcdefghijklmnop"))


def firefox_id() -> str:
    return str(read_manifest()["browser_specific_settings"]["gecko"]["id"])


def extension_folder() -> Path:
    """Outside the package, because an upgrade may move that and a browser remembers the path."""
    return data_folder() / "extension"


def is_outdated(folder: Path) -> bool:
    """Whether the folder holds another build, which a browser goes on running until it is reloaded."""
    names = [str(path.relative_to(BUNDLED)) for path in BUNDLED.rglob("*") if path.is_file()]
    _, differing, missing = filecmp.cmpfiles(BUNDLED, folder, names, shallow=False)
    return folder.is_dir() and bool(differing or missing)


def place_extension() -> Path:
    folder = extension_folder()
    shutil.copytree(BUNDLED, folder, dirs_exist_ok=True, copy_function=shutil.copyfile)
    for path in [path for path in folder.rglob("*") if path.is_file()]:
        if not (BUNDLED / path.relative_to(folder)).exists():
            path.unlink()
    # The popup shows this when the helper cannot start, and so cannot be asked.
    (folder / "reinstall.txt").write_text(reinstall_command(), "utf-8")
    return folder
