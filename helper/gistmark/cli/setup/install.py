"""`gistmark install`, `uninstall` and `extension-path`."""

import os
import shutil
from argparse import Namespace
from contextlib import suppress
from pathlib import Path

from gistmark.cli.setup.browsers import BROWSERS, Browser
from gistmark.cli.setup.extension import place_extension
from gistmark.cli.setup.launcher import write_launcher
from gistmark.cli.setup.registration import record, recorded, registrations
from gistmark.errors import GistmarkError
from gistmark.jobs.progress import progress_bar
from gistmark.settings import cache_folder, data_folder, load_settings
from gistmark.sources.encoder import download_encoder, encoder_folder

# Removed by name, since the folders may hold the user's settings, or with GISTMARK_HOME anything at all.
OURS_IN_CACHE = ("histories",)
OURS_IN_DATA = ("encoder", "extension", "hosts", "gistmark-helper", "gistmark-helper.bat", "registrations.json")


def install(options: Namespace) -> None:
    browsers = _chosen_browsers(options.browser, options.profile)
    home = os.environ.get("GISTMARK_HOME")
    launcher = write_launcher(data_folder(), {"GISTMARK_HOME": str(Path(home).absolute())} if home else {})
    folder = place_extension()
    for browser in browsers:
        places = registrations(browser, options.profile)
        record(places)
        for place in places:
            place.write(launcher)
        print(f"Registered the helper with {browser.title}.")
    for browser in [BROWSERS[options.browser]] if options.browser else BROWSERS.values():
        for note in browser.sandboxes():
            print(note)
    fetch_encoder()
    for browser in browsers:
        print(f"\nIn {browser.title}, open {browser.extensions_page} and:\n{_clicks(browser, folder)}")
    print("\nA page opens to confirm the connection. If it does not connect, run `gistmark doctor`.")


def uninstall(options: Namespace) -> None:
    usual = [place for browser in BROWSERS.values() for place in registrations(browser)]
    for place in sorted(recorded().union(usual)):
        if place.is_in_place():
            place.remove()
            print(f"Removed {place.manifest}")
    _remove_from(cache_folder(), OURS_IN_CACHE)  # First, as on Windows it lies inside the data folder.
    _remove_from(data_folder(), OURS_IN_DATA)
    print("Gistmark is uninstalled. Remove the extension on your browser's extensions page.")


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
        print(f"{error}\nComments are ranked on words alone until you run `gistmark install` again.")
    else:
        print("Downloaded the sentence encoder.")


def _clicks(browser: Browser, folder: Path) -> str:
    if browser.is_firefox:
        return (
            f"  1. Press Load Temporary Add-on.\n  2. Choose {folder / 'manifest.json'}\n"
            "  It lasts until Firefox closes: release Firefox keeps only add-ons that Mozilla has signed."
        )
    return f"  1. Switch on Developer mode.\n  2. Press Load unpacked.\n  3. Choose {folder}"
