"""Where each browser lives, and where it looks for native hosts."""

import os
import shutil
import sys
from pathlib import Path
from typing import NamedTuple

HOST = "org.gistmark.helper"


class Browser(NamedTuple):
    name: str
    title: str
    extensions_page: str
    commands: tuple[str, ...]
    linux: str
    """Its settings folder, under ~/.config."""
    macos: tuple[str, ...]
    """The folders that it reads under ~/Library/Application Support, its own first."""
    macos_app: str
    registry: str
    """Its key under HKEY_CURRENT_USER\\Software."""
    windows_program: str
    snap: str | None
    flatpak: str

    @property
    def is_firefox(self) -> bool:
        return self.name == "firefox"

    def program(self) -> str | None:
        app = f"Applications/{self.macos_app}.app/Contents/MacOS/{self.macos_app}"
        windows_folders = filter(None, map(os.environ.get, ("PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA")))
        paths = [Path("/", app), Path.home() / app, *(Path(folder, self.windows_program) for folder in windows_folders)]
        return next(filter(None, map(shutil.which, [*self.commands, *map(str, paths)])), None)

    def host_folders(self) -> list[Path]:
        """Where a host manifest goes. Windows has no such place: its registry names the file."""
        if sys.platform == "win32":
            return []
        if sys.platform == "darwin":
            return [Path.home() / "Library/Application Support" / name / "NativeMessagingHosts" for name in self.macos]
        if self.is_firefox:
            return [Path.home() / self.linux / "native-messaging-hosts"]
        config = Path(os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config")
        return [config / self.linux / "NativeMessagingHosts"]

    def registry_key(self) -> str:
        return rf"Software\{self.registry}\NativeMessagingHosts\{HOST}"

    def is_installed(self) -> bool:
        return bool(self.program()) or any(folder.parent.is_dir() for folder in self.host_folders()[:1])

    def sandboxes(self) -> list[str]:
        """Explain each sandboxed copy of this browser that has been run."""
        notes = []
        if self.snap and (Path.home() / "snap" / self.snap).is_dir():
            outlook = (
                "It reaches the helper through the desktop portal: allow it when asked."
                if self.is_firefox
                else "Its sandbox may keep it from starting the helper. If the popup says so, use a build outside Snap."
            )
            notes.append(f"{self.title} is installed as a Snap. {outlook}")
        if (Path.home() / ".var/app" / self.flatpak).is_dir():
            notes.append(
                f"{self.title} is installed as a Flatpak, whose sandbox cannot start programs outside it. "
                "Use a build outside Flatpak, or one that supports xdg-native-messaging-proxy."
            )
        return notes


BROWSERS = {
    browser.name: browser
    for browser in (
        Browser(
            name="chrome",
            title="Chrome",
            extensions_page="chrome://extensions",
            commands=("google-chrome", "google-chrome-stable"),
            linux="google-chrome",
            macos=("Google/Chrome",),
            macos_app="Google Chrome",
            registry=r"Google\Chrome",
            windows_program="Google/Chrome/Application/chrome.exe",
            snap=None,
            flatpak="com.google.Chrome",
        ),
        Browser(
            name="chromium",
            title="Chromium",
            extensions_page="chrome://extensions",
            commands=("chromium", "chromium-browser"),
            linux="chromium",
            macos=("Chromium",),
            macos_app="Chromium",
            registry="Chromium",
            windows_program="Chromium/Application/chrome.exe",
            snap="chromium",
            flatpak="org.chromium.Chromium",
        ),
        Browser(
            name="edge",
            title="Edge",
            extensions_page="edge://extensions",
            commands=("microsoft-edge", "microsoft-edge-stable"),
            linux="microsoft-edge",
            macos=("Microsoft Edge",),
            macos_app="Microsoft Edge",
            registry=r"Microsoft\Edge",
            windows_program="Microsoft/Edge/Application/msedge.exe",
            snap=None,
            flatpak="com.microsoft.Edge",
        ),
        Browser(
            name="brave",
            title="Brave",
            extensions_page="brave://extensions",
            commands=("brave-browser", "brave"),
            linux="BraveSoftware/Brave-Browser",
            # Outside Linux, Brave looks where Chrome does.
            macos=("BraveSoftware/Brave-Browser", "Google/Chrome"),
            macos_app="Brave Browser",
            registry=r"Google\Chrome",
            windows_program="BraveSoftware/Brave-Browser/Application/brave.exe",
            snap="brave",
            flatpak="com.brave.Browser",
        ),
        Browser(
            name="firefox",
            title="Firefox",
            extensions_page="about:debugging#/runtime/this-firefox",
            commands=("firefox", "firefox-esr"),
            linux=".mozilla",
            macos=("Mozilla",),
            macos_app="Firefox",
            registry="Mozilla",
            windows_program="Mozilla Firefox/firefox.exe",
            snap="firefox",
            flatpak="org.mozilla.firefox",
        ),
    )
}
