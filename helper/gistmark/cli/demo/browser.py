"""A visible browser of Chromium's family, with an unpacked extension loaded through its debugging pipe.

Branded Chrome no longer takes --load-extension, and the pipe needs no port that other programs could reach.
"""

import json
import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import IO, Any

from gistmark.cli.setup.browsers import BROWSERS, Browser
from gistmark.errors import GistmarkError

# The browser reads commands on descriptor 3 and answers on 4, which only a shell can arrange without a fork of our own.
WITH_PIPES = ["/bin/sh", "-c", 'exec "$@" 3<&0 4>&1 </dev/null >/dev/null', "sh"]
FLAGS = [
    "--remote-debugging-pipe",
    "--enable-unsafe-extension-debugging",
    "--disable-blink-features=AutomationControlled",
    "--disable-background-networking",
    "--disable-component-update",
    "--no-first-run",
    "--no-default-browser-check",
    "--password-store=basic",
    "--use-mock-keychain",
    "--window-size=1200,950",
]


def find_browser() -> tuple[Browser, str]:
    if sys.platform == "win32":
        raise GistmarkError("setup", "The demo cannot drive a browser on Windows.")
    if sys.platform != "darwin" and not (os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")):
        raise GistmarkError("setup", "There is no display.")
    for browser in BROWSERS.values():
        if not browser.is_firefox and (program := browser.program()):
            return browser, program
    raise GistmarkError("setup", "Neither Chrome, Chromium, Edge nor Brave was found.")


class BrowserWindow:
    def __init__(self, commands: IO[bytes], answers: IO[bytes]) -> None:
        self._commands = commands
        self._messages = _messages(answers)
        self._numbers = count(1)

    def call(self, method: str, **params: object) -> dict[str, Any]:
        number = next(self._numbers)
        with suppress(BrokenPipeError):
            self._commands.write(json.dumps({"id": number, "method": method, "params": params}).encode() + b"\0")
        answer = next((message for message in self._messages if message.get("id") == number), None)
        if answer is None:
            raise GistmarkError("setup", "The browser closed as it started.")
        if "error" in answer:
            raise GistmarkError("setup", f"The browser refused {method}: {answer['error'].get('message')}.")
        result: dict[str, Any] = answer["result"]
        return result

    def tabs(self) -> list[str]:
        targets = self.call("Target.getTargets")["targetInfos"]
        return [target["targetId"] for target in targets if target["type"] == "page"]

    def wait_until_closed(self) -> None:
        for _ in self._messages:
            pass


@contextmanager
def open_window(program: str, profile: Path) -> Iterator[BrowserWindow]:
    """Closing the pipe quits the browser, so it lasts as long as the block."""
    as_root = ["--no-sandbox"] if os.geteuid() == 0 else []  # It will not start as root otherwise.
    command = [*WITH_PIPES, program, *FLAGS, *as_root, f"--user-data-dir={profile}", "about:blank"]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, bufsize=0, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL) as process:
        assert process.stdin
        assert process.stdout
        try:
            yield BrowserWindow(process.stdin, process.stdout)
        finally:
            process.stdin.close()
            process.wait()


def _messages(stream: IO[bytes]) -> Iterator[dict[str, Any]]:
    unfinished = b""
    while block := stream.read(2**16):
        *whole, unfinished = (unfinished + block).split(b"\0")
        yield from map(json.loads, whole)
