import json
import shutil
import sys
from importlib.metadata import version

import pytest

from gistmark.cli.main import main
from gistmark.cli.setup import trial
from gistmark.service.messages import PROTOCOL
from tests.service.host import frame


@pytest.fixture
def data(gistmark, user_home):
    gistmark("install", "--browser", "chromium")
    return user_home / ".local/share/gistmark"


def test_a_healthy_install_passes(gistmark, data):
    assert "ok     Chromium: the helper answers" in gistmark("doctor").stdout


def test_a_browser_installed_later_is_a_fault_and_one_left_out_is_not(gistmark, user_home, monkeypatch):
    monkeypatch.setenv("PATH", "")
    (user_home / ".mozilla").mkdir()
    gistmark("install", "--browser", "chromium")
    assert "note   Firefox: not registered" in gistmark("doctor").stdout
    (user_home / ".config/google-chrome").mkdir()
    assert "ERROR  Chrome: not registered" in gistmark("doctor", status=1).stdout


def test_a_profile_is_mended_with_its_option_and_forgotten_once_deleted(gistmark, data, user_home):
    (profile := user_home / "work").mkdir()
    gistmark("install", "--browser", "edge", "--profile", profile)
    shutil.rmtree(profile / "NativeMessagingHosts")
    assert "install --browser edge --profile '" in gistmark("doctor", status=1).stdout
    profile.rmdir()
    assert "no longer checked" in gistmark("doctor").stdout
    assert "Edge" not in gistmark("doctor").stdout


@pytest.mark.parametrize(("library", "kind"), [("numpy", "comments"), ("mwparserfromhell", "history")])
def test_a_helper_that_greets_but_cannot_work_is_named(gistmark, data, library, kind):
    (data / f"{library}.py").write_text("raise ImportError('a broken library')")
    launcher = data / "gistmark-helper"
    launcher.write_text(launcher.read_text().replace("exec", "PYTHONPATH=. exec"))
    assert f"a {kind} job" in gistmark("doctor", status=1).stdout


def test_a_job_that_hangs_is_named(data, monkeypatch, capsys):
    (data / "hello").write_bytes(frame({"type": "hello", "protocol": PROTOCOL, "version": version("gistmark")}))
    (data / "gistmark-helper").write_text("#!/bin/sh\ncat hello\nexec sleep 60\n")
    monkeypatch.setattr(trial, "ANSWER_SECONDS", 1)
    assert main(["doctor"]) == 1
    assert "a comments job crashed it or gave no result" in capsys.readouterr().out


def test_a_truncated_model_is_named(gistmark, data, monkeypatch):
    monkeypatch.delenv("GISTMARK_ENCODER")
    (data / "encoder/onnx").mkdir(parents=True)
    for name in ("onnx/model_quantized.onnx", "tokenizer.json"):
        (data / "encoder" / name).write_text("cut short")
    assert "model damaged" in gistmark("doctor", status=1).stdout


def test_before_install_nothing_is_registered(gistmark, user_home):
    (user_home / ".config/google-chrome").mkdir(parents=True)
    assert "Chrome: not registered" in gistmark("doctor", status=1).stdout


@pytest.mark.parametrize("content", ["", "[]", '{"path": "/elsewhere"}'])
def test_a_spoilt_manifest_is_named(gistmark, data, user_home, content):
    (manifest,) = user_home.rglob("org.gistmark.helper.json")
    manifest.write_text(content)
    assert str(manifest) in gistmark("doctor", status=1).stdout.splitlines()[0]


def test_a_vanished_interpreter_is_named(gistmark, data):
    launcher = data / "gistmark-helper"
    launcher.write_text(launcher.read_text().replace(sys.executable, "/gone/python"))
    line = gistmark("doctor", status=1).stdout.splitlines()[0]
    assert all(words in line for words in ("interpreter is gone", "/gone/python", "gistmark install`"))


def test_a_helper_of_another_version_is_named(gistmark, data):
    (data / "hello").write_bytes(frame({"type": "hello", "protocol": 2, "version": "0.0.1", "encoder": True}))
    (data / "gistmark-helper").write_text("#!/bin/sh\ncat hello - \n")
    assert "versions differ: it starts 0.0.1" in gistmark("doctor", status=1).stdout


def test_an_extension_of_another_version_is_named(gistmark, data):
    (data / "extension/manifest.json").write_text(json.dumps({"version": "0.0.1"}))
    assert "Extension: versions differ" in gistmark("doctor", status=1).stdout


def test_a_missing_model_is_named(gistmark, data, monkeypatch):
    monkeypatch.delenv("GISTMARK_ENCODER")
    assert "model missing" in gistmark("doctor", status=1).stdout


def test_a_wrong_setting_is_named(gistmark, data, user_home):
    settings = user_home / ".config/gistmark/settings.toml"
    settings.parent.mkdir()
    settings.write_text('cache_mb = "plenty"')
    assert "cache_mb" in gistmark("doctor", status=1).stdout
