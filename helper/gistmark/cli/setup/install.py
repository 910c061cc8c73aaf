"""`gistmark install`, `uninstall` and `extension-path`."""

import os
import shutil
import sys
from argparse import Namespace
from contextlib import suppress
from pathlib import Path

from gistmark.cli.setup.browsers import BROWSERS, Browser
from gistmark.cli.setup.extension import extension_folder, is_outdated, place_extension
from gistmark.cli.setup.launcher import write_launcher
from gistmark.cli.setup.package import STORE_PYTHON, is_store_python, own_command, removal_command
from gistmark.cli.setup.registration import record, record_seen_browsers, recorded, registrations
from gistmark.cli.setup.running import end_helpers
from gistmark.errors import GistmarkError
from gistmark.jobs.progress import progress_bar
from gistmark.settings import cache_folder, data_folder, load_settings
from gistmark.sources.encoder import download_encoder, encoder_folder

# Removed by name, since the folders may hold the user's settings, or with GISTMARK_HOME anything at all.
OURS_IN_CACHE = ("histories",)
OURS_IN_DATA = (
    "encoder",
    "extension",
    "hosts",
    "gistmark-helper",
    "gistmark-helper.bat",
    "registrations.json",
    "browsers.json",
)
REACHING_A_FOLDER = {
    "linux": "Press Ctrl+L in it, and paste the path.",
    "darwin": "Press Command+Shift+G in it, and paste the path.",
    "win32": "Paste the path into its address bar.",
}


def install(options: Namespace) -> None:
    if is_store_python():
        raise GistmarkError("setup", STORE_PYTHON)
    browsers = _chosen_browsers(options.browser, options.profile)
    home = os.environ.get("GISTMARK_HOME")
    launcher = write_launcher(data_folder(), {"GISTMARK_HOME": str(Path(home).absolute())} if home else {})
    is_upgrade = is_outdated(extension_folder())
    folder = place_extension()
    for browser in browsers:
        places = registrations(browser, options.profile)
        record(places)
        for place in places:
            place.write(launcher)
        print(f"Registered the helper with {browser.title}.")
    record_seen_browsers()
    for browser in [BROWSERS[options.browser]] if options.browser else BROWSERS.values():
        for note in browser.sandboxes():
            print(note)
    fetch_encoder()
    for browser in browsers:
        print(f"\nIn {browser.title}, open {browser.extensions_page} and:\n{_clicks(browser, folder)}")
    if any(part.startswith(".") or part in ("Library", "AppData") for part in folder.parts):
        print(f"\nThe dialog hides that folder. {REACHING_A_FOLDER.get(sys.platform, REACHING_A_FOLDER['linux'])}")
    if is_upgrade:
        print("\nThe extension has changed. Where it is loaded already, press its Reload button on that page instead.")
    print(f"\nA page opens to confirm the connection. If it does not connect, run `{own_command()} doctor`.")


def uninstall(options: Namespace) -> None:
    usual = [place for browser in BROWSERS.values() for place in registrations(browser)]
    for place in sorted(recorded().union(usual)):
        if place.is_in_place():
            place.remove()
            print(f"Removed {place.manifest}")
    if ended := end_helpers():  # Now that no browser can start another, and before they can write the cache again.
        print(f"Ended {ended} running {'helper' if ended == 1 else 'helpers'}.")
    _remove_from(cache_folder(), OURS_IN_CACHE)  # First, as on Windows it lies inside the data folder.
    _remove_from(data_folder(), OURS_IN_DATA)
    print("Two steps remain:\n  1. Remove the extension on your browser's extensions page.")
    print(f"  2. Remove the program and its libraries: {removal_command()}")


def extension_path(options: Namespace) -> None:
    print(place_extension())


def _remove_from(folder: Path, names: tuple[str, ...]) -> None:
    for path in filter(Path.exists, map(folder.joinpath, names)):
        if path.is_dir():
            shutil.rmtree(path)
        else:
            path.unlink()
        print(f"Removed {path}")
    with suppress(OSError):
        folder.rmdir()


def _chosen_browsers(name: str | None, profile: Path | None) -> list[Browser]:
    if name and profile and not profile.is_dir():
        advice = "Give the folder that the browser's --user-data-dir names, after starting the browser once."
        raise GistmarkError("not-found", f"There is no folder {profile}. {advice}")
    if name:
        return [BROWSERS[name]]
    if profile:
        raise GistmarkError("bad-input", "--profile needs --browser, to say whose profile it is.")
    if found := [browser for browser in BROWSERS.values() if browser.is_installed()]:
        return found
    notes = [note for browser in BROWSERS.values() for note in browser.sandboxes()]
    advice = f"No browser was found. Name yours with --browser ({', '.join(BROWSERS)})."
    raise GistmarkError("setup", " ".join([advice, *notes]))


def fetch_encoder() -> None:
    if load_settings().encoder or encoder_folder():
        return
    try:
        with progress_bar() as progress:
            download_encoder(progress)
    except GistmarkError as error:
        print(f"{error}\nComments are ranked on words alone until you run `{own_command()} install` again.")
    else:
        print("Downloaded the sentence encoder.")


def _clicks(browser: Browser, folder: Path) -> str:
    if browser.is_firefox:
        return (
            f"  1. Press Load Temporary Add-on.\n  2. Choose {folder / 'manifest.json'}\n"
            "  It lasts until Firefox closes: release Firefox keeps only add-ons that Mozilla has signed."
        )
    return f"  1. Switch on Developer mode.\n  2. Press Load unpacked.\n  3. Choose {folder}"
