"""Host manifests: what tells a browser that the helper exists, and the record of those we wrote."""

import json
import sys
from contextlib import suppress
from pathlib import Path

import msgspec

from gistmark.cli.setup.browsers import BROWSERS, HOST, Browser
from gistmark.cli.setup.extension import chromium_id, firefox_id
from gistmark.settings import data_folder


class Registration(msgspec.Struct, frozen=True, order=True):
    browser: str
    manifest: str

    def write(self, launcher: Path) -> None:
        path = Path(self.manifest)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps(host_manifest(BROWSERS[self.browser], launcher), indent=2) + "\n")
        if sys.platform == "win32":
            import winreg

            winreg.SetValue(winreg.HKEY_CURRENT_USER, BROWSERS[self.browser].registry_key(), winreg.REG_SZ, str(path))

    def is_in_place(self) -> bool:
        if sys.platform == "win32":
            import winreg

            try:
                named = winreg.QueryValue(winreg.HKEY_CURRENT_USER, BROWSERS[self.browser].registry_key())
            except FileNotFoundError:
                return False
            return Path(named).is_file()
        return Path(self.manifest).is_file()

    def has_lost_its_profile(self) -> bool:
        """Whether the folder that it was written into is gone, and no browser would make it again."""
        browser = BROWSERS[self.browser]
        is_usual = self in registrations(browser)
        return not Path(self.manifest).parents[1].exists() and not (is_usual and browser.is_installed())

    def remove(self) -> None:
        path = Path(self.manifest)
        path.unlink(missing_ok=True)
        with suppress(OSError):  # Other hosts may share the folder.
            path.parent.rmdir()
        if sys.platform == "win32":
            import winreg

            with suppress(FileNotFoundError):
                winreg.DeleteKey(winreg.HKEY_CURRENT_USER, BROWSERS[self.browser].registry_key())


def host_manifest(browser: Browser, launcher: Path) -> dict[str, object]:
    allowed = (
        {"allowed_extensions": [firefox_id()]}
        if browser.is_firefox
        else {"allowed_origins": [f"chrome-extension://{chromium_id()}/"]}
    )
    return {"name": HOST, "description": "Gistmark's helper", "path": str(launcher), "type": "stdio", **allowed}


def registrations(browser: Browser, profile: Path | None = None) -> list[Registration]:
    # Only Chromium's family reads hosts from its profile, and not on Windows.
    if profile and not browser.is_firefox and sys.platform != "win32":
        folders = [profile.absolute() / "NativeMessagingHosts"]
    else:
        folders = browser.host_folders() or [data_folder() / "hosts" / browser.name]
    return [Registration(browser.name, str(folder / f"{HOST}.json")) for folder in folders]


def recorded() -> set[Registration]:
    try:
        return msgspec.json.decode(_record().read_bytes(), type=set[Registration])
    except (FileNotFoundError, msgspec.DecodeError):
        return set()


def record(written: list[Registration]) -> None:
    """Record the registrations, since those in a custom profile could not be found again otherwise."""
    _record().write_bytes(msgspec.json.encode(sorted(recorded().union(written))))


def forget(place: Registration) -> None:
    _record().write_bytes(msgspec.json.encode(sorted(recorded() - {place})))


def seen_browsers() -> set[str]:
    """Those that were on this machine at the last install. If that is not known, all are taken to have been."""
    try:
        return msgspec.json.decode(_seen_record().read_bytes(), type=set[str])
    except (FileNotFoundError, msgspec.DecodeError):
        return set(BROWSERS)


def record_seen_browsers() -> None:
    _seen_record().write_bytes(msgspec.json.encode([name for name, found in BROWSERS.items() if found.is_installed()]))


def _seen_record() -> Path:
    return data_folder() / "browsers.json"


def _record() -> Path:
    return data_folder() / "registrations.json"
