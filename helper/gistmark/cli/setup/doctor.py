"""`gistmark doctor`: try the helper as each browser would, and say what is wrong and how to fix it."""

import json
from argparse import Namespace
from collections.abc import Callable, Iterator
from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import Literal, NamedTuple

from gistmark.cli.setup.browsers import BROWSERS
from gistmark.cli.setup.extension import extension_folder, is_outdated, read_manifest
from gistmark.cli.setup.package import STORE_PYTHON, is_store_python, own_command, quoted
from gistmark.cli.setup.registration import Registration, forget, host_manifest, recorded, registrations, seen_browsers
from gistmark.cli.setup.trial import try_helper
from gistmark.errors import GistmarkError
from gistmark.service.messages import PROTOCOL
from gistmark.sources.encoder import encoder_folder, encoder_state


class Finding(NamedTuple):
    state: Literal["ok", "note", "ERROR"]
    text: str


def doctor(options: Namespace) -> int:
    findings = [*_check_browsers(), _check_extension(), _check_encoder()]
    findings += [Finding("ERROR", STORE_PYTHON)] if is_store_python() else []
    findings += [Finding("note", note) for browser in BROWSERS.values() for note in browser.sandboxes()]
    for state, text in findings:
        print(f"{state:<5}  {text}")
    return int(any(finding.state == "ERROR" for finding in findings))


def _install(*arguments: str) -> str:
    return f"Run `{' '.join([own_command(), 'install', *arguments])}`"


def _check_browsers() -> Iterator[Finding]:
    lost = {place for place in recorded() if place.has_lost_its_profile()}
    places = recorded() - lost
    registered = {place.browser for place in places}
    others = [browser for browser in BROWSERS.values() if browser.is_installed() and browser.name not in registered]
    # A browser that was present at the last install was left unregistered on purpose.
    left_out = [browser for browser in others if places and browser.name in seen_browsers()]
    places |= {registrations(browser)[0] for browser in others if browser not in left_out}
    if not places:
        yield Finding("ERROR", f"Not registered: no browser was found. {_install('--browser', 'NAME')}.")
    problem_of_launcher = cache(_problem_of_launcher)
    for place in sorted(places):
        problem = _problem_of(place, problem_of_launcher)
        state = problem or f"the helper answers, and summarises comments and a history ({place.manifest})."
        yield Finding("ERROR" if problem else "ok", f"{BROWSERS[place.browser].title}: {state}")
    for browser in left_out:
        yield Finding("note", f"{browser.title}: not registered. {_install('--browser', browser.name)} to use it.")
    for place in sorted(lost):
        forget(place)
        folder = Path(place.manifest).parents[1]
        yield Finding("note", f"{BROWSERS[place.browser].title}: {folder} is gone, so it is no longer checked.")


def _problem_of(place: Registration, problem_of_launcher: Callable[[Path], str | None]) -> str | None:
    is_usual = place in registrations(BROWSERS[place.browser])
    profile = () if is_usual else ("--browser", place.browser, "--profile", quoted(Path(place.manifest).parents[1]))
    advice = _install(*profile)
    if not place.is_in_place():
        return f"not registered ({place.manifest} is missing). {advice}."
    try:
        manifest = json.loads(Path(place.manifest).read_bytes())
        launcher = Path(manifest["path"])
    except (ValueError, LookupError, TypeError):
        return f"not registered ({place.manifest} is damaged). {advice}."
    if manifest != host_manifest(BROWSERS[place.browser], launcher):
        return f"registered for another extension ({place.manifest}). {advice}."
    return problem_of_launcher(launcher)


def _problem_of_launcher(launcher: Path) -> str | None:
    try:
        trial = try_helper(launcher)
    except OSError as error:
        return f"the launcher {launcher} cannot be run ({error.strerror}). {_install()}."
    if trial.version is None:
        return f"the interpreter is gone or the helper cannot start ({trial.problem}). {_install()}."
    if (trial.protocol, trial.version) != (PROTOCOL, version("gistmark")):
        return f"versions differ: it starts {trial.version}, and this is {version('gistmark')}. {_install()}."
    return trial.problem and f"the helper starts, but {trial.problem}."


def _check_extension() -> Finding:
    folder = extension_folder()
    try:
        placed = read_manifest(folder)["version"]
    except (OSError, ValueError, KeyError):
        return Finding("ERROR", f"Extension: missing from {folder}. {_install()}.")
    if is_outdated(folder):
        same = placed == version("gistmark")
        differ = "it is another build" if same else f"it is {placed}, and the helper {version('gistmark')}"
        advice = f"{_install()}, then press Reload on the browser's extensions page"
        return Finding("ERROR", f"Extension: versions differ: {differ}. {advice}.")
    return Finding("ok", f"Extension: version {placed} in {folder}.")


def _check_encoder() -> Finding:
    try:
        state = encoder_state()
    except GistmarkError as error:
        return Finding("ERROR", error.message)
    if state == "ready":
        return Finding("ok", f"Sentence encoder: in {encoder_folder()}.")
    if state == "off":
        return Finding("ok", "Sentence encoder: switched off, so comments are ranked on words alone.")
    return Finding("ERROR", f"Sentence encoder: model {state}, so comments are ranked on words alone. {_install()}.")
