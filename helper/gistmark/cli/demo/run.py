"""Sets up the demo in a temporary folder, shows it, and cleans up."""

import asyncio
import json
import shutil
import time
from argparse import Namespace
from pathlib import Path
from tempfile import TemporaryDirectory

from gistmark.cli.demo.browser import BrowserWindow, find_browser, open_window
from gistmark.cli.demo.site import HISTORY, HISTORY_PATH, THREAD, sample_site
from gistmark.cli.setup.browsers import Browser
from gistmark.cli.setup.extension import BUNDLED, chromium_id, read_manifest
from gistmark.cli.setup.install import fetch_encoder
from gistmark.cli.setup.launcher import write_launcher
from gistmark.cli.setup.package import own_command, quoted
from gistmark.cli.setup.registration import registrations
from gistmark.cli.signals import on_end_signal
from gistmark.errors import GistmarkError
from gistmark.jobs.comments.library import read_threads, summarize_thread
from gistmark.jobs.history.library import summarize_history
from gistmark.reports.formatting import web_address
from gistmark.reports.terminal_comments import print_comments
from gistmark.reports.terminal_history import print_history
from gistmark.service.app import listening
from gistmark.sources.encoder import encoder_folder

WELCOME_SECONDS = 10


def demo(options: Namespace) -> None:
    if options.url and not web_address(options.url):
        raise GistmarkError("bad-input", f"{options.url} is not an http or https address.")
    try:
        browser, program = find_browser()
        fetch_encoder()
        with TemporaryDirectory(prefix="gistmark-demo-", ignore_cleanup_errors=True) as folder:
            asyncio.run(_show(browser, program, Path(folder), options.url))
    except GistmarkError as obstacle:
        _print_samples(obstacle)


def _print_samples(obstacle: GistmarkError) -> None:
    print_comments(summarize_thread(read_threads(THREAD)[0]))
    print("\n")
    print_history(summarize_history(HISTORY))
    command = own_command()
    print(
        f"\n{obstacle} So the two samples were printed instead. To see them in a page, write these and open them:\n"
        f"  {command} comments {quoted(THREAD)} --html thread.html\n"
        f"  {command} history {quoted(HISTORY)} --html history.html\n"
        f"To use the extension in your own browser, run `{command} install`."
    )


async def _show(browser: Browser, program: str, folder: Path, url: str | None) -> None:
    profile, extension = _prepare_profile(browser, folder), _prepare_extension(folder)
    ended = on_end_signal()
    async with listening(sample_site()) as origin:
        with open_window(program, profile) as window:
            await asyncio.to_thread(_open_pages, window, extension, [url] if url else [origin, origin + HISTORY_PATH])
            print(f"{browser.title} is open on {url or origin}. Gistmark's toolbar button sets k.")
            print("Close the browser, or press Ctrl-C, to end the demo.", flush=True)
            closed = asyncio.create_task(asyncio.to_thread(window.wait_until_closed))
            closed.add_done_callback(lambda _: ended.set())
            await ended.wait()


def _prepare_profile(browser: Browser, folder: Path) -> Path:
    profile = folder / "profile"
    variables = {"GISTMARK_HOME": str(folder), "GISTMARK_ENCODER": str(encoder_folder() or "off")}
    launcher = write_launcher(folder, variables)
    for registration in registrations(browser, profile):
        registration.write(launcher)
    (profile / "Default").mkdir()
    (profile / "Default/Preferences").write_text(json.dumps({"extensions": {"pinned_extensions": [chromium_id()]}}))
    return profile


def _prepare_extension(folder: Path) -> Path:
    """A copy that also runs by itself on the samples' site, as it would after "Always on this site"."""
    extension = folder / "extension"
    shutil.copytree(BUNDLED, extension, copy_function=shutil.copyfile)
    manifest = read_manifest()
    manifest["content_scripts"] += [
        {"matches": ["http://127.0.0.1/"], "js": ["comments.js"]},
        {"matches": ["http://127.0.0.1/*action=history"], "js": ["history.js"], "run_at": "document_start"},
    ]
    (extension / "manifest.json").write_text(json.dumps(manifest))
    return extension


def _open_pages(window: BrowserWindow, extension: Path, urls: list[str]) -> None:
    window.call("Extensions.loadUnpacked", path=str(extension))
    # The first-run page opens by itself, and would come up in front of ours.
    deadline = time.monotonic() + WELCOME_SECONDS
    while len(others := window.tabs()) < 2 and time.monotonic() < deadline:
        time.sleep(0.05)
    opened = [window.call("Target.createTarget", url=url)["targetId"] for url in urls]
    for tab in others:
        window.call("Target.closeTarget", targetId=tab)
    window.call("Target.activateTarget", targetId=opened[0])
