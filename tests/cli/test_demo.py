import os
import shlex
import shutil
import signal
import subprocess
import sys
from functools import partial
from pathlib import Path

import psutil
import pytest
from playwright.sync_api import expect, sync_playwright

from tests.needs import need
from tests.service.host import have_ended


@pytest.fixture
def display():
    command = [need("Xvfb", "xvfb"), "-displayfd", "1", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        yield f":{server.stdout.readline().strip()}"
        server.terminate()


def chrome_on_path(folder, monkeypatch, script):
    (folder / "google-chrome").write_text(f"#!/bin/sh\n{script}\n")
    (folder / "google-chrome").chmod(0o755)
    monkeypatch.setenv("PATH", f"{folder}:{os.environ['PATH']}")


@pytest.mark.skipif(sys.platform != "linux", reason="macOS always has a display")
@pytest.mark.parametrize(
    ("screen", "script", "cause"), [("", None, "no display"), (":9", None, "was found"), (":9", "exit 1", "closed")]
)
def test_without_a_browser_both_summaries_are_printed(gistmark, monkeypatch, tmp_path, screen, script, cause):
    monkeypatch.delenv("WAYLAND_DISPLAY", raising=False)
    monkeypatch.setenv("DISPLAY", screen)
    monkeypatch.setenv("PATH", "")
    if script:
        chrome_on_path(tmp_path, monkeypatch, script)
    printed = gistmark("demo").stdout
    assert all(words in printed for words in ("Harbour Street", "Saltmarsh Light", "--html", cause))
    advised = next(shlex.split(line)[0] for line in printed.splitlines() if line.endswith("thread.html"))
    assert shutil.which(advised)


@pytest.mark.parametrize("ending", ["SIGINT", "SIGHUP"])
def test_the_demo_shows_both_samples_and_leaves_nothing_behind(
    ending, display, monkeypatch, tmp_path, tmp_path_factory
):
    loopback_only = "--host-resolver-rules='MAP * ~NOTFOUND,EXCLUDE 127.0.0.1'"
    chromium = need("chromium", "chromium")
    chrome_on_path(tmp_path, monkeypatch, f'exec {chromium} --remote-debugging-port=0 {loopback_only} "$@"')
    scratch = tmp_path_factory.mktemp("t")
    environment = os.environ | {"DISPLAY": display, "TMPDIR": str(scratch), "HOME": str(tmp_path)}
    command = [Path(sys.executable).with_name("gistmark"), "demo"]
    # A shell's background job ignores SIGINT and `nohup` ignores SIGHUP, and children inherit that.
    heed = partial(signal.signal, getattr(signal, ending), signal.SIG_DFL)
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True, preexec_fn=heed) as demo:
        try:
            assert "is open on" in demo.stdout.readline()
            (profile,) = scratch.glob("gistmark-demo-*/profile")
            port = (profile / "DevToolsActivePort").read_text().split()[0]
            with sync_playwright() as playwright:
                pages = playwright.chromium.connect_over_cdp(f"http://127.0.0.1:{port}").contexts[0].pages
                thread, history = sorted((page for page in pages if page.url[:4] == "http"), key=lambda page: page.url)
                expect(thread.locator("[data-gistmark-rank]")).to_have_count(5, timeout=60_000)
                history.bring_to_front()
                for fate in ("surviving", "extinct"):
                    expect(history.locator(f"[data-gistmark-fate={fate}]").first).to_be_visible(timeout=60_000)
            family = psutil.Process(demo.pid).children(recursive=True)
        finally:
            demo.send_signal(getattr(signal, ending))
    assert have_ended(family)
    assert not profile.exists()
