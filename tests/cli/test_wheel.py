"""The built wheel, away from the checkout."""

import json
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

from tests.service.host import Host, page_of

ROOT = Path(__file__).parents[2]


def test_a_wheel_installs_and_answers_from_a_path_with_spaces(user_home, tmp_path):
    def run(*command):
        return subprocess.run(command, check=True, cwd=user_home, stdout=subprocess.PIPE, text=True).stdout

    run(sys.executable, "-m", "build", "--wheel", "--no-isolation", "--outdir", tmp_path, ROOT)
    tool = tmp_path / "my tööls"
    venv.create(tool)
    (wheel,) = tmp_path.glob("*.whl")
    run(sys.executable, "-m", "pip", "--python", tool / "bin/python", "install", "--no-deps", "--no-index", wheel)
    # The dependencies are lent by path. That does not follow the link to the checkout, which is a .pth file too.
    (packages,) = tool.glob("lib/*/site-packages")
    (packages / "lent.pth").write_text(sysconfig.get_path("purelib"))

    gistmark = tool / "bin/gistmark"
    run(gistmark, "install", "--browser", "firefox")
    assert "the helper answers" in run(gistmark, "doctor")
    assert str(packages) in run("env", "DISPLAY=", "WAYLAND_DISPLAY=", gistmark, "demo")
    assert (Path(run(gistmark, "extension-path").strip()) / "background.js").is_file()
    (manifest,) = user_home.rglob("org.gistmark.helper.json")
    with Host([json.loads(manifest.read_text())["path"]]) as host:
        host.start("a", "comments", page_of(["The hinge broke after two weeks of careful use."]))
        assert len(host.wait_for("result")["data"]["summary"]["picks"]) == 1
