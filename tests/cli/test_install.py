import json
import os
import re
import shlex
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from gistmark.cli.main import main
from gistmark.cli.setup.browsers import BROWSERS
from gistmark.cli.setup.extension import chromium_id
from gistmark.cli.setup.registration import host_manifest
from tests.service.host import Host

ROOT = Path(__file__).parents[2]
HOSTS_PAGE = (ROOT / "native-messaging/HOSTS.md").read_text()
MANIFEST = "org.gistmark.helper.json"


def files(folder):
    return {path for path in folder.rglob("*") if path.is_file()}


@pytest.fixture
def no_programs(monkeypatch):
    monkeypatch.setenv("PATH", "")


def test_install_finds_each_browser_and_the_registered_helper_answers(gistmark, user_home, no_programs):
    folders = [".config/google-chrome", ".config/microsoft-edge", ".config/BraveSoftware/Brave-Browser", ".mozilla"]
    for folder in folders:
        (user_home / folder).mkdir(parents=True)
    printed = gistmark("install").stdout
    manifests = list(user_home.rglob(MANIFEST))
    assert {str(path.parents[1].relative_to(user_home)) for path in manifests} == set(folders)
    assert f"Choose {gistmark('extension-path').stdout}" in printed
    with Host([json.loads(manifests[0].read_text())["path"]], cwd="/") as host:
        host.send({"type": "hello", "protocol": 2})
        assert host.receive()["type"] == "hello"


def test_install_can_run_again_and_drops_the_files_of_an_older_extension(gistmark, user_home):
    gistmark("install", "--browser", "chromium")
    before = {path: path.read_bytes() for path in files(user_home)}
    Path(gistmark("extension-path").stdout.strip(), "older.js").touch()
    gistmark("install", "--browser", "Chromium")
    assert {path: path.read_bytes() for path in files(user_home)} == before


def test_uninstall_removes_all_that_was_written_and_nothing_else(gistmark, user_home):
    theirs = {user_home / "profile/NativeMessagingHosts/other.json", user_home / ".config/gistmark/settings.toml"}
    for path in theirs:
        path.parent.mkdir(parents=True)
        path.touch()
    gistmark("install", "--browser", "chromium", "--profile", "profile", cwd=user_home)
    gistmark("install", "--browser", "firefox")
    assert (user_home / "profile/NativeMessagingHosts" / MANIFEST).exists()
    gistmark("uninstall")
    gistmark("uninstall")
    assert files(user_home) == theirs


def test_uninstall_spares_the_users_files_in_a_home_that_they_chose(gistmark, user_home, monkeypatch):
    monkeypatch.setenv("GISTMARK_HOME", str(user_home))
    theirs = {user_home / "data/thesis.txt", user_home / "cache/photos/one.jpg"}
    for path in [*theirs, user_home / "data/encoder/tokenizer.json", user_home / "cache/histories/one.sqlite"]:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch()
    gistmark("install", "--browser", "firefox")
    gistmark("uninstall")
    assert files(user_home) == theirs


def test_sandboxed_browsers_are_explained(gistmark, user_home, no_programs):
    (user_home / ".var/app/com.brave.Browser").mkdir(parents=True)
    assert "Brave is installed as a Flatpak" in gistmark("install", status=1).stderr
    (user_home / "snap/firefox").mkdir(parents=True)
    assert "Firefox is installed as a Snap" in gistmark("install", "--browser", "firefox").stdout


def test_a_profile_needs_its_browser(gistmark, user_home):
    assert "--browser" in gistmark("install", "--profile", user_home, status=1).stderr


def test_a_mistyped_profile_is_not_created(gistmark, user_home):
    done = gistmark("install", "--browser", "edge", "--profile", user_home / "porfile", status=1)
    assert "There is no folder" in done.stderr
    assert not list(user_home.iterdir())


def test_a_folder_that_cannot_be_written_is_named(gistmark, user_home):
    (user_home / "NativeMessagingHosts").touch()
    done = gistmark("install", "--browser", "edge", "--profile", user_home, status=1)
    assert "NativeMessagingHosts: File exists" in done.stderr


def test_install_says_how_to_reach_the_folder_and_when_to_reload(gistmark, user_home):
    first = gistmark("install", "--browser", "chromium").stdout
    assert ("Ctrl+L" in first, "Reload" in first) == (True, False)
    assert "Reload" not in gistmark("install", "--browser", "chromium").stdout
    (user_home / ".local/share/gistmark/extension/popup.js").write_text("// An earlier build.")
    assert "Reload" in gistmark("install", "--browser", "chromium").stdout


def test_the_popup_is_left_a_command_that_needs_no_present_python(gistmark, user_home):
    command = Path(gistmark("extension-path").stdout.strip(), "reinstall.txt").read_text()
    assert shlex.split(command) == ["uv", "tool", "install", "--force", "--python", "3.13", str(ROOT)]


def test_uninstall_ends_its_own_helpers_and_names_the_last_command(gistmark, user_home, tmp_path):
    gistmark("install", "--browser", "chromium")
    launcher = user_home / ".local/share/gistmark/gistmark-helper"
    with Host([launcher]) as ours, Host([launcher], env=os.environ | {"GISTMARK_HOME": str(tmp_path)}) as other:
        for host in (ours, other):
            host.send({"type": "hello", "protocol": 2})
            host.receive()
        printed = gistmark("uninstall").stdout
        assert (ours.process.poll() is None, other.process.poll() is None) == (False, True)
    assert "Ended 1 running helper." in printed
    assert printed.endswith("-m pip uninstall gistmark\n")


def test_python_from_the_microsoft_store_is_turned_away(user_home, monkeypatch, capsys):
    prefix = r"C:\Program Files\WindowsApps\PythonSoftwareFoundation.Python.3.13_3.13.752.0_x64__qbz5n2kfra8p0"
    monkeypatch.setattr("gistmark.cli.setup.package.sys", SimpleNamespace(platform="win32", base_prefix=prefix))
    assert main(["install", "--browser", "edge"]) == 1
    assert "python.org" in capsys.readouterr().err
    assert not files(user_home)


def test_on_macos_brave_is_registered_in_chromes_folder_too(user_home, monkeypatch):
    monkeypatch.setattr("gistmark.cli.setup.browsers.sys", SimpleNamespace(platform="darwin"))
    assert main(["install", "--browser", "brave"]) == 0
    support = user_home / "Library/Application Support"
    homes = {path.parents[1] for path in user_home.rglob(MANIFEST)}
    assert homes == {support / "Google/Chrome", support / "BraveSoftware/Brave-Browser"}


def test_on_windows_the_registry_names_a_manifest_that_names_a_batch_file(user_home, monkeypatch):
    keys = {}

    def query(root, key):
        if key not in keys:
            raise FileNotFoundError(key)
        return keys[key]

    registry = SimpleNamespace(
        HKEY_CURRENT_USER=0,
        REG_SZ=1,
        SetValue=lambda root, key, kind, value: keys.update({key: value}),
        QueryValue=query,
        DeleteKey=lambda root, key: keys.pop(key),
    )
    monkeypatch.setitem(sys.modules, "winreg", registry)
    windows = SimpleNamespace(platform="win32", executable=r"C:\100% Zoë\python.exe")
    for module in ("browsers", "launcher", "registration"):
        monkeypatch.setattr(f"gistmark.cli.setup.{module}.sys", windows)
    assert main(["install", "--browser", "edge"]) == 0
    manifest = Path(keys[r"Software\Microsoft\Edge\NativeMessagingHosts\org.gistmark.helper"])
    launcher = Path(json.loads(manifest.read_text())["path"])
    assert launcher.suffix == ".bat"
    assert r'"C:\100%% Zoë\python.exe" -P -m' in launcher.read_text("utf-8")
    assert "chcp 65001 >nul <nul" in launcher.read_text("utf-8")
    assert main(["uninstall"]) == 0
    assert (keys, files(user_home)) == ({}, set())


def test_the_hosts_page_shows_what_is_written():
    shown = re.findall(r"```json\n(.*?)```", HOSTS_PAGE.replace("EXTENSION_ID", chromium_id()), re.DOTALL)
    written = [host_manifest(BROWSERS[name], Path("LAUNCHER")) for name in ("chrome", "firefox")]
    assert list(map(json.loads, shown)) == written
    for browser in BROWSERS.values():
        (row,) = re.findall(rf"^\| {browser.title} \|.*", HOSTS_PAGE, re.MULTILINE)
        assert re.findall("`(.*?)`", row) == [browser.linux, *browser.macos, browser.registry]
