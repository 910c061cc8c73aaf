"""The manual's examples run, its links lead somewhere, and its tables keep up with the code."""

import asyncio
import inspect
import json
import os
import re
import shlex
import subprocess
import sys
from pathlib import Path
from urllib.parse import unquote

import msgspec
import pytest

import gistmark
from gistmark import limits
from gistmark.cli.arguments import build_parser
from gistmark.cli.demo.site import HISTORY, THREAD, sample_site
from gistmark.cli.main import main
from gistmark.settings import load_settings, settings_file
from tests.needs import need
from tests.promises.fields import field_paths
from tests.servers.youtube import Video, YouTube, generate

ROOT = Path(__file__).parent.parent
PAGES = [*sorted(ROOT.glob("*.md")), *sorted(ROOT.glob("docs/*.md")), *sorted(ROOT.glob("native-messaging/*.md"))]
RELEASED = ROOT / "tests/promises/examples_of_0.1.0.md"
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text(), re.DOTALL | re.MULTILINE)


def commands(page):
    lines = "".join(blocks(page, "sh")).splitlines()
    return [shlex.split(line, comments=True)[1:] for line in lines if line.startswith("gistmark ")]


@pytest.fixture(autouse=True)
def example_files(tmp_path, monkeypatch):
    for sample in (THREAD, HISTORY):
        (tmp_path / sample.name).write_bytes(sample.read_bytes())
    (tmp_path / "comments.csv").write_text("author,text\nreader_1,The lid comes loose when the water boils.\n")
    (tmp_path / ".config/chromium").mkdir(parents=True)
    (tmp_path / "my-profile").mkdir()
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("GISTMARK_CONTACT", "")  # So that what --contact sets is undone.
    monkeypatch.delenv("XDG_CONFIG_HOME", raising=False)


@pytest.mark.parametrize("page", [page for page in [*PAGES, RELEASED] if commands(page)], ids=lambda page: page.name)
async def test_commands_run(page, aiohttp_server, monkeypatch, capsys):
    wiki = await aiohttp_server(sample_site())
    with YouTube(Video("abcdefghijk", generate(60))).serving() as youtube:
        monkeypatch.setattr("gistmark.sources.youtube.links.ORIGIN", youtube)
        for command in commands(page):
            local = [
                re.sub(r"^https://\w+\.wikipedia\.org/wiki/", f"{wiki.make_url('/index.php')}?title=", word)
                for word in command
            ]
            assert await asyncio.to_thread(main, local) == 0, command
            assert capsys.readouterr().out


@pytest.mark.parametrize("example", blocks(ROOT / "docs/library.md", "python") + blocks(RELEASED, "python"))
def test_library_examples_run(example, capsys):
    exec(example, {})
    assert capsys.readouterr().out


@pytest.mark.parametrize("page", [ROOT / "docs/command-line.md", RELEASED], ids=lambda page: page.name)
def test_the_curl_examples_get_both_summaries(page):
    need("curl", "curl")
    (example,) = blocks(page, "bash")
    environment = os.environ | {"GISTMARK_TOKEN": "secret"}
    command = [Path(sys.executable).with_name("gistmark"), "serve", "--port", "0"]
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as server:
        address = re.search(r"127\.0\.0\.1:\d+", server.stdout.readline())[0]
        script = example.replace("127.0.0.1:8765", address).replace("curl ", "curl -w '\\n' ")
        answers = subprocess.run(["sh", "-ec", script], env=environment, capture_output=True, text=True).stdout
        server.terminate()
    comments, history = map(json.loads, answers.splitlines())
    assert (comments["total"], history["title"]) == (1, "Saltmarsh Light")


def test_the_example_settings_load():
    settings_file().parent.mkdir()
    settings_file().write_text(*blocks(ROOT / "docs/install.md", "toml"))
    assert load_settings().cache_mb == 200


@each_page
def test_links_lead_to_files_and_headings(page):
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text()):
        linked = page.parent / unquote(target) if target else page
        assert linked.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", linked.read_text().lower(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", heading).replace(" ", "-") for heading in headings]


def test_every_limit_is_stated():
    stated = (ROOT / "docs/privacy.md").read_text()
    for limit in vars(limits).values():
        assert not isinstance(limit, limits.Limit) or f"| {limit.most:,} | {limit.unit} |" in stated


@pytest.mark.parametrize("name", gistmark.__all__)
def test_every_public_name_field_and_argument_is_described(name):
    public = getattr(gistmark, name)
    expected = {name}
    if inspect.isfunction(public):
        expected |= set(inspect.signature(public).parameters)
    elif issubclass(public, msgspec.Struct):
        expected |= {path.rpartition(".")[2] for path in field_paths(public)}
    code = " ".join(re.findall(r"`([^`\n]+)`", (ROOT / "docs/library.md").read_text()))
    assert expected <= set(re.findall(r"\w+", code))


@pytest.mark.parametrize("command", ["comments", "history", "authors", "changes", "serve", "install"])
def test_every_option_is_described(command, capsys):
    with pytest.raises(SystemExit):
        build_parser().parse_args([command, "--help"])
    manual = (ROOT / "docs/command-line.md").read_text() + (ROOT / "docs/install.md").read_text()
    option = re.compile(r"--[a-z-]+")
    assert set(option.findall(capsys.readouterr().out)) - {"--help"} <= set(option.findall(manual))


@each_page
def test_no_table_is_wrapped_like_a_paragraph(page):
    rules = [line for line in page.read_text().splitlines() if re.search(r"\| ?-{2,}:? ?\|", line)]
    assert [line for line in rules if not re.fullmatch(r"[ |:-]+", line)] == []
