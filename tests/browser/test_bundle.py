"""The built extension: that it matches its source, asks for little, and is fit for the stores."""

import json
import re
import subprocess
from importlib.metadata import version
from zipfile import ZipFile

import pytest

from tests.browser.harness.browser import EXTENSION, ROOT
from tests.needs import need

SOURCE = ROOT / "extension"
MANIFEST = json.loads((EXTENSION / "manifest.json").read_bytes())
PLURAL_FORM = re.compile(r"_(one|other)$")


def run_script(name, folder):
    subprocess.run([need("node", "nodejs npm"), SOURCE / "scripts" / name, folder], check=True)


def files_in(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def catalogues():
    return [json.loads(path.read_bytes()) for path in (SOURCE / "_locales/en").glob("*.json")]


def test_the_committed_bundle_is_fresh(tmp_path):
    run_script("build.js", tmp_path)
    built, committed = files_in(tmp_path), files_in(EXTENSION.parent)
    stale = sorted(name for name in built | committed if built.get(name) != committed.get(name))
    assert not stale, "run `npm run build` in extension/"


def test_extension_and_helper_have_one_version():
    assert MANIFEST["version"] == version("gistmark")


def test_installing_opens_no_site_but_youtube_and_wiki_histories_and_diffs():
    assert MANIFEST["permissions"] == ["activeTab", "contextMenus", "nativeMessaging", "scripting", "storage"]
    assert MANIFEST["host_permissions"] == ["https://www.youtube.com/*"]
    assert not MANIFEST.keys() & {"externally_connectable", "web_accessible_resources"}
    for script in MANIFEST["content_scripts"]:
        for pattern in script["matches"]:
            wiki_pages = r"action=history|diff=\*oldid=|oldid=\*diff="
            assert re.fullmatch(rf"https://(www\.youtube\.com/\*|\*\.\w*wik\w+\.org/\*({wiki_pages})\*)", pattern)


def test_no_shortcut_can_be_a_wikis_access_key():
    # An access key is a character, and MediaWiki with its extensions uses every letter and some punctuation.
    keys = [keys for command in MANIFEST["commands"].values() for keys in command["suggested_key"].values()]
    assert {each.rpartition("+")[2] for each in keys} <= {"Home", "End", "PageUp", "PageDown"}


def test_the_docs_explain_each_permission():
    docs = (ROOT / "docs/extension.md").read_text("utf-8")
    assert [name for name in MANIFEST["permissions"] if f"`{name}`" not in docs] == []


def test_every_message_is_used():
    # That every message in use is defined is checked by tsc, except for the manifest's.
    code = "".join(path.read_text("utf-8") for path in (SOURCE / "src").rglob("*.ts"))
    in_manifest = set(re.findall(r"__MSG_(\w+)__", json.dumps(MANIFEST)))
    used = set(re.findall(r'"(\w+)"', code)) | in_manifest
    defined = {key for catalogue in catalogues() for key in catalogue}
    assert in_manifest <= defined
    assert [key for key in defined if not {key, PLURAL_FORM.sub("", key)} & used] == []


def test_messages_are_defined_once_and_in_both_plural_forms():
    keys = [key.lower() for catalogue in catalogues() for key in catalogue]
    assert [key for key in keys if keys.count(key) > 1] == []
    counted = {PLURAL_FORM.sub("", key) for key in keys if PLURAL_FORM.search(key)}
    assert [stem for stem in counted if not {f"{stem}_one", f"{stem}_other"} <= set(keys)] == []


def test_no_script_parses_text_as_markup():
    sinks = re.compile(r"innerHTML|outerHTML|insertAdjacentHTML|document\.write|\beval\(")
    assert [path.name for path in EXTENSION.parent.rglob("*.js") if sinks.search(path.read_text("utf-8"))] == []


@pytest.fixture(scope="module")
def archives(tmp_path_factory):
    """Packing fails if web-ext lint finds an error."""
    folder = tmp_path_factory.mktemp("dist")
    run_script("dist.js", folder)
    found = {}
    for store in ("chrome", "firefox"):
        with ZipFile(folder / f"gistmark-{MANIFEST['version']}-{store}.zip") as archive:
            assert {name for name in archive.namelist() if not name.endswith("/")} == files_in(EXTENSION).keys()
            found[store] = json.loads(archive.read("manifest.json"))
    return found


def test_chromes_archive_has_no_key(archives):
    assert not archives["chrome"].keys() & {"key", "browser_specific_settings"}
    assert archives["chrome"]["background"] == {"service_worker": "background.js"}


def test_mozillas_archive_declares_what_the_helper_is_sent(archives):
    gecko = archives["firefox"]["browser_specific_settings"]["gecko"]
    assert gecko["data_collection_permissions"] == {"required": ["browsingActivity", "websiteContent"]}
    assert archives["firefox"]["background"] == {"scripts": ["background.js"]}
