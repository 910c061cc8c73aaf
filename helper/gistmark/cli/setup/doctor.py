"""`gistmark doctor`: start the helper as each browser would, and name what is wrong with its mend."""

import json
import os
import subprocess
from argparse import Namespace
from collections.abc import Iterator
from functools import cache
from importlib.metadata import version
from io import BytesIO
from pathlib import Path
from threading import Timer
from typing import NamedTuple

import msgspec

from gistmark.cli.setup.browsers import BROWSERS
from gistmark.cli.setup.extension import extension_folder, read_manifest
from gistmark.cli.setup.registration import Registration, host_manifest, recorded, registrations
from gistmark.errors import GistmarkError
from gistmark.reports.formatting import printable
from gistmark.service.framing import read_frames, write_message
from gistmark.service.messages import PROTOCOL, Hello, Welcome
from gistmark.settings import load_settings
from gistmark.sources.encoder import encoder_folder

ANSWER_SECONDS = 30
REINSTALL = "Run `gistmark install`."


class Finding(NamedTuple):
    healthy: bool
    text: str


def doctor(options: Namespace) -> int:
    findings = [*_check_browsers(), _check_extension(), _check_encoder()]
    for healthy, text in findings:
        print(f"{'ok   ' if healthy else 'FAULT'}  {text}")
    for browser in BROWSERS.values():
        for note in browser.sandboxes():
            print(f"note   {note}")
    return int(not all(finding.healthy for finding in findings))


def _check_browsers() -> Iterator[Finding]:
    places = recorded()
    if not places:
        found = [browser for browser in BROWSERS.values() if browser.is_installed()]
        places = {registrations(browser)[0] for browser in found}
    if not places:
        yield Finding(False, "Not registered: no browser was found. Run `gistmark install --browser NAME`.")
    for place in sorted(places):
        fault = _fault_of(place)
        state = fault or f"the helper answers ({place.manifest})."
        yield Finding(not fault, f"{BROWSERS[place.browser].title}: {state}")


def _fault_of(place: Registration) -> str | None:
    if not place.is_in_place():
        return f"not registered ({place.manifest} is missing). {REINSTALL}"
    try:
        manifest = json.loads(Path(place.manifest).read_bytes())
        launcher = Path(manifest["path"])
    except (ValueError, LookupError, TypeError):
        return f"not registered ({place.manifest} is damaged). {REINSTALL}"
    if manifest != host_manifest(BROWSERS[place.browser], launcher):
        return f"registered for another extension ({place.manifest}). {REINSTALL}"
    return _fault_of_launcher(launcher)


@cache
def _fault_of_launcher(launcher: Path) -> str | None:
    try:
        answer, complaint = _greet(launcher)
    except OSError as error:
        return f"the launcher {launcher} cannot be run ({error.strerror}). {REINSTALL}"
    if answer is None:
        return f"the interpreter is gone or the helper cannot start ({complaint or 'no answer'}). {REINSTALL}"
    if (answer.protocol, answer.version) != (PROTOCOL, version("gistmark")):
        return f"versions differ: it starts {answer.version}, and this is {version('gistmark')}. {REINSTALL}"
    return None


def _greet(launcher: Path) -> tuple[Welcome | None, str]:
    """Return the helper's answer to hello, and the last line of what it complained of."""
    # A browser has none of the shell's virtual environment, and starts the host in the host's own folder.
    bare = {name: value for name, value in os.environ.items() if not name.startswith(("PYTHON", "VIRTUAL_ENV"))}
    hello = BytesIO()
    write_message(hello, msgspec.json.encode(Hello(PROTOCOL)))
    pipe = subprocess.PIPE
    with subprocess.Popen([launcher], cwd=launcher.parent, env=bare, stdin=pipe, stdout=pipe, stderr=pipe) as host:
        assert host.stdin
        assert host.stdout
        deadline = Timer(ANSWER_SECONDS, host.kill)
        deadline.start()
        try:
            os.write(host.stdin.fileno(), hello.getvalue())
            frame = next(read_frames(host.stdout), None)
            answer = msgspec.json.decode(frame, type=Welcome) if isinstance(frame, bytes) else None
        except (OSError, msgspec.DecodeError):
            answer = None
        complaints = host.communicate()[1].decode(errors="replace").splitlines()
        deadline.cancel()
    return answer, printable(complaints[-1]) if complaints else ""


def _check_extension() -> Finding:
    folder = extension_folder()
    try:
        placed = read_manifest(folder)["version"]
    except (OSError, ValueError, KeyError):
        return Finding(False, f"Extension: missing from {folder}. {REINSTALL}")
    if placed != version("gistmark"):
        differ = f"versions differ: it is {placed}, and the helper {version('gistmark')}"
        return Finding(False, f"Extension: {differ}. Run `gistmark install`, then reload it in the browser.")
    return Finding(True, f"Extension: version {placed} in {folder}.")


def _check_encoder() -> Finding:
    try:
        if load_settings().encoder == "off":
            return Finding(True, "Sentence encoder: switched off, so comments are ranked on words alone.")
        folder = encoder_folder()
    except GistmarkError as error:
        return Finding(False, error.message)
    if folder:
        return Finding(True, f"Sentence encoder: in {folder}.")
    return Finding(False, f"Sentence encoder: model missing, so comments are ranked on words alone. {REINSTALL}")
